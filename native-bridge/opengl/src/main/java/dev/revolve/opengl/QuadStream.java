package dev.revolve.opengl;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.lwjgl.opengl.GL33C.*;

import dev.revolve.spi.backend.Pass;
import dev.revolve.spi.backend.Pass.Batch;
import dev.revolve.spi.backend.Pool;
import dev.revolve.spi.render.DrawList;
import dev.revolve.spi.window.OpenGlSurface;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Objects;

/**
 * Takes a frame's quads to the GPU as they are, in a buffer texture that the vertex shader reads. Instancing would do
 * as well on a GPU, but costs software drivers twice the vertex time.
 */
final class QuadStream {
    static final int TEXTURE_UNIT = 1;

    /** Buffers take turns, so that the driver never waits for a frame that the GPU is still drawing. */
    private static final int FRAMES_IN_FLIGHT = 3;

    private static final int[] CORNERS = {0, 1, 2, 2, 1, 3};

    /** A critical call, so that the driver reads quads straight from the Java heap. */
    private static final MethodHandle BUFFER_SUB_DATA = Linker.nativeLinker()
            .downcallHandle(
                    FunctionDescriptor.ofVoid(JAVA_INT, JAVA_LONG, JAVA_LONG, ADDRESS), Linker.Option.critical(true));

    private final MemorySegment bufferSubData;
    private final int vertexArray = glGenVertexArrays();
    private final int indices = glGenBuffers();
    private final int[] buffers = new int[FRAMES_IN_FLIGHT];
    private final int[] textures = new int[FRAMES_IN_FLIGHT];
    private int[] sourceStarts = new int[0];
    private int capacity;
    private int turn;

    QuadStream(OpenGlSurface surface) {
        bufferSubData = MemorySegment.ofAddress(surface.function("glBufferSubData"));
        glGenBuffers(buffers);
        glGenTextures(textures);
    }

    void bind() {
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    }

    void upload(Pass pass) {
        Pool<Pass.Source> sources = pass.sources();
        if (sourceStarts.length < sources.size()) {
            sourceStarts = new int[2 * sources.size()];
        }
        int total = 0;
        for (int i = 0; i < sources.size(); i++) {
            sourceStarts[i] = total;
            total += sources.get(i).count;
        }
        glActiveTexture(GL_TEXTURE0 + TEXTURE_UNIT);
        if (total > capacity) {
            grow(total + total / 2);
        }
        turn = (turn + 1) % FRAMES_IN_FLIGHT;
        select(turn);
        glActiveTexture(GL_TEXTURE0);
        for (int i = 0; i < sources.size(); i++) {
            if (sources.get(i).count > 0) {
                write(sourceStarts[i], sources.get(i));
            }
        }
    }

    private void select(int index) {
        glBindBuffer(GL_TEXTURE_BUFFER, buffers[index]);
        glBindTexture(GL_TEXTURE_BUFFER, textures[index]);
    }

    private void write(long start, Pass.Source source) {
        long bytes = (long) source.count * DrawList.QUAD_BYTES;
        Objects.checkFromIndexSize(0, bytes, source.quads.byteSize());
        try {
            BUFFER_SUB_DATA.invokeExact(
                    bufferSubData, GL_TEXTURE_BUFFER, start * DrawList.QUAD_BYTES, bytes, source.quads);
        } catch (Throwable e) {
            throw new IllegalStateException("can't upload quads", e);
        }
    }

    private void grow(int quads) {
        capacity = quads;
        int[] pattern = new int[quads * CORNERS.length];
        Arrays.setAll(pattern, i -> i / CORNERS.length * 4 + CORNERS[i % CORNERS.length]);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, pattern, GL_STATIC_DRAW);
        for (int i = 0; i < FRAMES_IN_FLIGHT; i++) {
            select(i);
            glBufferData(GL_TEXTURE_BUFFER, (long) quads * DrawList.QUAD_BYTES, GL_STREAM_DRAW);
            glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, buffers[i]);
        }
    }

    /** Where a batch begins in the buffer. */
    int firstOf(Batch batch) {
        return sourceStarts[batch.source] + batch.first;
    }

    void draw(int count) {
        glDrawElements(GL_TRIANGLES, count * CORNERS.length, GL_UNSIGNED_INT, 0);
    }

    void close() {
        glDeleteVertexArrays(vertexArray);
        glDeleteTextures(textures);
        glDeleteBuffers(buffers);
        glDeleteBuffers(indices);
    }
}
