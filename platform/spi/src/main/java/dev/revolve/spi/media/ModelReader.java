package dev.revolve.spi.media;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.api.graphics.Filter;
import dev.revolve.api.graphics.Material;
import dev.revolve.api.graphics.Mesh;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/** Reads glTF and OBJ. */
@ProviderType
public interface ModelReader {
    /** A mesh and its material, whose texture, if it has one, is still an image file. */
    record Part(Mesh mesh, Material material, @Nullable TextureFile texture) {}

    /** Parts that use one file share one instance. */
    record TextureFile(String name, byte[] content, Filter filter) {}

    /**
     * Throws {@link AssetException} with the cause.
     *
     * @param beside reads a file by its path from the model's folder
     */
    List<Part> read(String name, byte[] file, Function<String, byte[]> beside);
}
