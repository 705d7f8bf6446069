package dev.revolve.opengl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.*;

import dev.revolve.spi.backend.Device;
import dev.revolve.spi.render.DrawList;
import org.jspecify.annotations.Nullable;

/** The vertex array of each slot, with its buffers. */
final class Meshes {
    private final @Nullable Buffers[] meshes = new Buffers[DrawList.SLOTS];
    private int bound;

    private record Buffers(int array, int vertices, int indices) {}

    void create(int slot, int[] vertices, int[] indices) {
        Buffers mesh = new Buffers(glGenVertexArrays(), glGenBuffers(), glGenBuffers());
        meshes[slot] = mesh;
        bind(slot);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
        if (vertices.length > 0) {
            glBindBuffer(GL_ARRAY_BUFFER, mesh.vertices);
            glBufferData(GL_ARRAY_BUFFER, vertices, GL_STATIC_DRAW);
            long offset = 0;
            for (int i = 0; i < Device.VERTEX_ATTRIBUTES.size(); i++) {
                int words = Device.VERTEX_ATTRIBUTES.get(i);
                boolean bytes = words == 1;
                glEnableVertexAttribArray(i);
                glVertexAttribPointer(
                        i,
                        bytes ? 4 : words,
                        bytes ? GL_UNSIGNED_BYTE : GL_FLOAT,
                        bytes,
                        Device.VERTEX_WORDS * Integer.BYTES,
                        offset);
                offset += (long) words * Integer.BYTES;
            }
            glBindBuffer(GL_ARRAY_BUFFER, 0);
        }
    }

    void bind(int slot) {
        if (bound != slot) {
            bound = slot;
            glBindVertexArray(requireNonNull(meshes[slot]).array);
        }
    }

    void forgetBinding() {
        glBindVertexArray(0);
        bound = 0;
    }

    void delete(int slot) {
        Buffers mesh = meshes[slot];
        if (mesh != null) {
            forgetBinding();
            glDeleteVertexArrays(mesh.array);
            glDeleteBuffers(new int[] {mesh.vertices, mesh.indices});
            meshes[slot] = null;
        }
    }
}
