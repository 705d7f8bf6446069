package dev.revolve.models;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.spi.media.ModelReader;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.osgi.service.component.annotations.Component;

/** Tells the formats apart, and turns whatever a reader throws at a damaged file into a message. */
@Component
public final class ModelFiles implements ModelReader {
    /** Held, or its level would go with it. The readers' warnings would land in the player's terminal. */
    private final java.util.logging.Logger readersLog = java.util.logging.Logger.getLogger("de.javagl");

    public ModelFiles() {
        readersLog.setLevel(java.util.logging.Level.OFF);
    }

    @Override
    public List<Part> read(String name, byte[] file, Function<String, byte[]> beside) {
        boolean obj = name.matches("(?i).*\\.obj");
        if (!obj && !name.matches("(?i).*\\.(gltf|glb)")) {
            throw new AssetException("its name ends in none of .gltf, .glb and .obj");
        }
        try {
            return obj ? new ObjModel(beside).read(file) : new GltfScene(beside).read(file);
        } catch (AssetException e) {
            throw e;
        } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError e) {
            String why = e instanceof IOException || e instanceof IllegalArgumentException
                    ? String.valueOf(e.getMessage()).lines().findFirst().orElse("")
                    : "its parts don't fit each other";
            throw new AssetException("it is damaged, or is not " + (obj ? "OBJ" : "glTF 2.0") + " (" + why + ")", e);
        }
    }
}
