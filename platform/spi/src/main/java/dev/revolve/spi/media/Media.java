package dev.revolve.spi.media;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.api.graphics.HeightMap;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** The decoders. Each throws {@link AssetException} with the cause, and the caller adds the file's name. */
@ProviderType
public interface Media {
    /** Decodes PNG or JPEG, with straight alpha, and turned upright as its EXIF data says. */
    Pixels decodeImage(byte[] file);

    /** Decodes an image's brightness at its full depth, as heights from 0 to 1. */
    HeightMap decodeHeights(byte[] file);

    byte[] encodePng(Pixels pixels);

    Typeface openFont(byte[] file);

    /** The font that ships with the platform. */
    Typeface openDefaultFont(boolean bold);

    /** A font of the system that has a character. It is shared, so it must not be closed. */
    Optional<Typeface> systemFontFor(int codePoint);
}
