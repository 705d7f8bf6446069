package dev.revolve.api.graphics;

import org.osgi.annotation.versioning.ProviderType;

/**
 * Makes images and fonts for one owner, a scene or a bundle, and frees them when the owner ends. Paths name files in
 * the owner's bundle; asking for one twice costs nothing. Safe on any thread.
 */
@ProviderType
public interface Assets {
    /** Loads a PNG or JPEG file, to be scaled smoothly. */
    default Image image(String path) {
        return image(path, Filter.SMOOTH);
    }

    /**
     * Loads a PNG or JPEG file.
     *
     * @throws AssetException if it is missing, damaged or too large
     */
    Image image(String path, Filter filter);

    /** Makes a texture from a copy of the given colours, row by row from the top. */
    Texture texture(int width, int height, int[] argb, Filter filter);

    /**
     * Loads a TrueType or OpenType file.
     *
     * @throws AssetException if it is missing or damaged
     */
    Font font(String path);

    /** The platform's font. */
    Font regularFont();

    /** The bold weight of the platform's font. */
    Font boldFont();
}
