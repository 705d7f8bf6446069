package dev.revolve.opengl;

import dev.revolve.spi.backend.Backend;
import dev.revolve.spi.backend.Device;
import dev.revolve.spi.backend.DeviceException;
import dev.revolve.spi.window.OpenGlSurface;
import dev.revolve.spi.window.Window;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryUtil;
import org.osgi.service.component.annotations.Component;

/** Offers OpenGL to the renderer. */
@Component
public final class OpenGlBackend implements Backend {
    @Override
    public String api() {
        return "opengl";
    }

    @Override
    public Device open(Window window) {
        OpenGlSurface surface = window.openGl();
        // Entry points come from the window, which knows whether its context is GLX's, EGL's or WGL's.
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        GL.create(name -> surface.function(MemoryUtil.memASCII(MemoryUtil.memAddress(name))));
        try {
            if (!GL.createCapabilities(true).OpenGL33) {
                throw new DeviceException("the driver does not have OpenGL 3.3");
            }
            return new OpenGlDevice(surface);
        } catch (RuntimeException e) {
            GL.destroy();
            throw e;
        }
    }
}
