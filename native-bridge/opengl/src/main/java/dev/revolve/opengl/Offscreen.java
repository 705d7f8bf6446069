package dev.revolve.opengl;

import static org.lwjgl.opengl.GL33C.*;

import dev.revolve.spi.backend.DeviceException;
import dev.revolve.spi.backend.Output;
import org.lwjgl.opengl.ARBES2Compatibility;
import org.lwjgl.opengl.GL;

/** A screen of another colour depth, or with more samples, than the window has. */
final class Offscreen {
    final int width;
    final int height;
    private final int[] renderbuffers = new int[3];
    private final int[] framebuffers = new int[2];
    private final boolean multisampled;

    Offscreen(int width, int height, Output output, Errors errors) {
        this.width = width;
        this.height = height;
        multisampled = output.samples() > 1;
        int format = switch (output.colorDepth()) {
            case 16 -> GL.getCapabilities().GL_ARB_ES2_compatibility ? ARBES2Compatibility.GL_RGB565 : GL_RGB5;
            case 30 -> GL_RGB10_A2;
            default -> GL_RGBA8;
        };
        glGenRenderbuffers(renderbuffers);
        glGenFramebuffers(framebuffers);
        if (multisampled) {
            attach(framebuffers[1], GL_COLOR_ATTACHMENT0, renderbuffers[2], format, 0);
        }
        int samples = multisampled ? output.samples() : 0;
        attach(framebuffers[0], GL_COLOR_ATTACHMENT0, renderbuffers[0], format, samples);
        attach(framebuffers[0], GL_DEPTH_ATTACHMENT, renderbuffers[1], GL_DEPTH_COMPONENT24, samples);
        errors.checkMemory(
                "a screen of " + width + "x" + height + " pixels", 8L * width * height * output.samples(), this::close);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            close();
            throw new DeviceException("it can't draw " + width + "x" + height + " pixels of " + output.colorDepth()
                    + " bits with " + output.samples() + " samples");
        }
    }

    private void attach(int framebuffer, int attachment, int renderbuffer, int format, int samples) {
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    }

    int framebuffer() {
        return framebuffers[0];
    }

    /** Binds the picture, with one sample to a pixel, for reading. */
    void resolve() {
        if (multisampled) {
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffers[1]);
            glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
            glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffers[1]);
        }
    }

    void close() {
        glDeleteFramebuffers(framebuffers);
        glDeleteRenderbuffers(renderbuffers);
    }
}
