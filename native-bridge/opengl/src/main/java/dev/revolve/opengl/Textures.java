package dev.revolve.opengl;

import static org.lwjgl.opengl.GL33C.*;

import dev.revolve.api.graphics.Filter;
import dev.revolve.spi.media.Pixels;
import dev.revolve.spi.render.DrawList;
import org.lwjgl.system.MemoryUtil;

/** The GL texture of each slot. They are bound to unit 0. */
final class Textures {
    private final int[] names = new int[DrawList.SLOTS];
    private int bound;
    private int count;

    void create(int slot, Pixels pixels, Filter filter) {
        delete(slot);
        names[slot] = glGenTextures();
        count++;
        bind(slot);
        int sampling = filter == Filter.SMOOTH ? GL_LINEAR : GL_NEAREST;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, sampling);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, sampling);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexImage2D(
                GL_TEXTURE_2D,
                0,
                GL_RGBA8,
                pixels.width(),
                pixels.height(),
                0,
                GL_BGRA,
                GL_UNSIGNED_INT_8_8_8_8_REV,
                pixels.argb());
    }

    void update(int slot, Pixels pixels, int firstRow, int rows) {
        bind(slot);
        int count = rows * pixels.width();
        long staging = MemoryUtil.nmemAllocChecked((long) count * Integer.BYTES);
        try {
            MemoryUtil.memCopy(pixels.argb(), staging, firstRow * pixels.width(), count);
            glTexSubImage2D(
                    GL_TEXTURE_2D, 0, 0, firstRow, pixels.width(), rows, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, staging);
        } finally {
            MemoryUtil.nmemFree(staging);
        }
    }

    void delete(int slot) {
        if (names[slot] != 0) {
            glDeleteTextures(names[slot]);
            names[slot] = 0;
            bound = 0;
            count--;
        }
    }

    /** Says whether the slot has a texture. */
    boolean bind(int slot) {
        if (names[slot] != bound) {
            bound = names[slot];
            glBindTexture(GL_TEXTURE_2D, bound);
        }
        return bound != 0;
    }

    void forgetBinding() {
        glActiveTexture(GL_TEXTURE0);
        glBindSampler(0, 0);
        glBindTexture(GL_TEXTURE_2D, 0);
        bound = 0;
    }

    int count() {
        return count;
    }

    void close() {
        for (int slot = 0; slot < names.length; slot++) {
            delete(slot);
        }
    }
}
