package dev.revolve.opengl;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.lwjgl.opengl.GL33C.*;

import dev.revolve.spi.backend.FramePlan;
import dev.revolve.spi.window.OpenGlSurface;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Objects;

/** Takes a frame's sources to the GPU as they are, in one buffer that is both a texture and the uniform block. */
final class DataStream {
    static final int TEXTURE_UNIT = 1;

    /** Buffers take turns, so that the driver never waits for a frame that the GPU is still drawing. */
    private static final int FRAMES_IN_FLIGHT = 3;

    /** A critical call, so that the driver reads straight from the Java heap. */
    private static final MethodHandle BUFFER_SUB_DATA = Linker.nativeLinker()
            .downcallHandle(
                    FunctionDescriptor.ofVoid(JAVA_INT, JAVA_LONG, JAVA_LONG, ADDRESS), Linker.Option.critical(true));

    private final MemorySegment bufferSubData;
    private final int[] buffers = new int[FRAMES_IN_FLIGHT];
    private final int[] textures = new int[FRAMES_IN_FLIGHT];
    private final long[] capacities = new long[FRAMES_IN_FLIGHT];
    private final long[] plansHeld = new long[FRAMES_IN_FLIGHT];
    private final Errors errors;
    final long maxBytes = Integer.toUnsignedLong(glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE)) * FramePlan.TEXEL_BYTES;
    private int turn;
    private int boundWorld;

    DataStream(OpenGlSurface surface, Errors errors) {
        this.errors = errors;
        bufferSubData = MemorySegment.ofAddress(surface.function("glBufferSubData"));
        glGenBuffers(buffers);
        glGenTextures(textures);
    }

    void upload(FramePlan plan) {

        turn = (turn + 1) % FRAMES_IN_FLIGHT;
        boundWorld = -1;
        glActiveTexture(GL_TEXTURE0 + TEXTURE_UNIT);
        glBindBuffer(GL_TEXTURE_BUFFER, buffers[turn]);
        glBindTexture(GL_TEXTURE_BUFFER, textures[turn]);
        boolean resized = !plan.suits(capacities[turn]);
        if (resized) {
            capacities[turn] = plan.roomyBytes(maxBytes);
            plansHeld[turn] = 0;
            glBufferData(GL_TEXTURE_BUFFER, capacities[turn], GL_STREAM_DRAW);
            glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, buffers[turn]);
        }
        glActiveTexture(GL_TEXTURE0);
        if (resized) {
            errors.checkMemory(
                    "a frame of " + plan.streamBytes + " bytes", plan.streamBytes, () -> capacities[turn] = 0);
        }
        for (int i = 0; i < plan.sources.size(); i++) {
            FramePlan.Source source = plan.sources.get(i);
            if (source.bytes > 0 && source.changedIn > plansHeld[turn]) {
                write(source);
            }
        }
        plansHeld[turn] = plan.number;
    }

    private void write(FramePlan.Source source) {
        Objects.checkFromIndexSize(0, source.bytes, source.data.byteSize());
        try {
            BUFFER_SUB_DATA.invokeExact(
                    bufferSubData, GL_TEXTURE_BUFFER, (long) source.offset, (long) source.bytes, source.data);
        } catch (Throwable e) {
            throw new IllegalStateException("can't upload the frame's data", e);
        }
    }

    void bindWorld(int offset) {
        if (boundWorld != offset) {
            boundWorld = offset;
            glBindBufferRange(GL_UNIFORM_BUFFER, 0, buffers[turn], offset, FramePlan.WORLD_BYTES);
        }
    }

    void close() {
        glDeleteTextures(textures);
        glDeleteBuffers(buffers);
    }
}
