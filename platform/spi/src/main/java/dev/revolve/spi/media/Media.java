package dev.revolve.spi.media;

import org.osgi.annotation.versioning.ProviderType;

/** The decoders. Each throws {@link AssetException} with the cause, and the caller adds the file's name. */
@ProviderType
public interface Media {
    /** Decodes PNG or JPEG, with straight alpha. */
    Pixels decodeImage(byte[] file);

    byte[] encodePng(Pixels pixels);

    Typeface openFont(byte[] file);

    /** The font that ships with the platform. */
    Typeface openDefaultFont(boolean bold);
}
