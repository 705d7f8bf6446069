package dev.revolve.render;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.api.graphics.Shader;
import dev.revolve.spi.backend.ShaderLibrary;
import java.util.List;

/** A scene's shader: one program for quads and one for meshes, which a good new source replaces. */
final class LoadedShader extends Resource implements Shader {
    private final Store store;
    private volatile List<Program> programs = List.of();

    LoadedShader(Store store) {
        this.store = store;
    }

    /** Throws {@link AssetException}, and stays as it was, if the source has a mistake. */
    void compile(String name, String source) {
        Program quads = store.compile(ShaderLibrary.Kind.SPRITES_AND_SHAPES, name, source);
        try {
            List<Program> compiled = List.of(quads, store.compile(ShaderLibrary.Kind.MESHES_WITH_HOLES, name, source));
            free();
            programs = compiled;
        } catch (AssetException e) {
            store.programs.release(quads);
            throw e;
        }
    }

    Program program(boolean forMeshes) {
        return programs.get(forMeshes ? 1 : 0);
    }

    @Override
    void free() {
        programs.forEach(store.programs::release);
    }
}
