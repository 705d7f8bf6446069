package dev.revolve.opengl;

import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL33C.glGetError;
import static org.lwjgl.opengl.GL33C.glGetInteger;

import dev.revolve.spi.backend.DeviceException;
import dev.revolve.spi.backend.OutOfDeviceMemoryException;
import org.lwjgl.opengl.ARBRobustness;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.KHRRobustness;

/** Turns OpenGL's errors into the SPI's exceptions. Asking makes a threaded driver wait, so steady frames seldom do. */
final class Errors {
    /** A driver may hold one error of each kind. */
    private static final int KINDS_OF_ERROR = 8;

    /** Asked at once, since a context that has been reset answers no such question. */
    private final boolean tellsOfResets = GL.getCapabilities().GL_ARB_robustness
            && glGetInteger(ARBRobustness.GL_RESET_NOTIFICATION_STRATEGY_ARB)
                    == ARBRobustness.GL_LOSE_CONTEXT_ON_RESET_ARB;

    /** Takes the errors so far, and says whether memory sufficed. */
    boolean checkAlive() {
        boolean reset = tellsOfResets && ARBRobustness.glGetGraphicsResetStatusARB() != GL_NO_ERROR;
        boolean enoughMemory = true;
        for (int i = 0, error; i < KINDS_OF_ERROR && (error = glGetError()) != GL_NO_ERROR; i++) {
            reset |= error == KHRRobustness.GL_CONTEXT_LOST;
            enoughMemory &= error != GL_OUT_OF_MEMORY;
        }
        if (reset) {
            throw new DeviceException("the driver has reset the GPU");
        }
        return enoughMemory;
    }

    /** After a call that takes memory. */
    void checkMemory(String what, long bytes, Runnable undo) {
        if (!checkAlive()) {
            undo.run();
            throw new OutOfDeviceMemoryException(what, bytes);
        }
    }
}
