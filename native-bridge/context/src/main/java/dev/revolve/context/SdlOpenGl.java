package dev.revolve.context;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLVideo.*;

import dev.revolve.spi.backend.DeviceException;
import dev.revolve.spi.window.OpenGlSurface;
import org.lwjgl.sdl.SDLVideo;

/** An OpenGL 3.3 core context on the window. */
final class SdlOpenGl implements OpenGlSurface {
    private final long window;
    private final long context;
    private final DisplayConnection connection;

    SdlOpenGl(long window, DisplayConnection connection) {
        this.connection = connection;
        this.window = window;
        // Only a context that asks for it hears of a reset of the GPU, and not every driver can tell.
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, SDL_GL_CONTEXT_RESET_LOSE_CONTEXT);
        long made = SDL_GL_CreateContext(window);
        if (made == 0) {
            SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, SDL_GL_CONTEXT_RESET_NO_NOTIFICATION);
            made = SDL_GL_CreateContext(window);
        }
        if (made == 0) {
            throw new DeviceException("OpenGL 3.3 is needed: " + SDL_GetError());
        }
        context = made;
    }

    /** Before the window is made, since they choose its pixel format. */
    static void setAttributes() {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
        SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 0);
    }

    @Override
    public long function(String name) {
        return SDL_GL_GetProcAddress(name);
    }

    @Override
    public long functionLookup() {
        return SDLVideo.Functions.GL_GetProcAddress;
    }

    @Override
    public void setVsync(boolean on) {
        SDL_GL_SetSwapInterval(on ? 1 : 0);
    }

    @Override
    public void swap() {
        if (!connection.isLost()) {
            SDL_GL_SwapWindow(window);
        }
    }

    void close() {
        if (!connection.isLost()) {
            SDL_GL_DestroyContext(context);
        }
    }
}
