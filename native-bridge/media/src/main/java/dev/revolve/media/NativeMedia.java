package dev.revolve.media;

import static java.util.Objects.requireNonNull;

import dev.revolve.spi.media.Media;
import dev.revolve.spi.media.Pixels;
import dev.revolve.spi.media.Typeface;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.osgi.service.component.annotations.Component;

/** The decoders, as a service. */
@Component(immediate = true)
public final class NativeMedia implements Media {
    @Override
    public Pixels decodeImage(byte[] file) {
        return StbImages.decode(file);
    }

    @Override
    public byte[] encodePng(Pixels pixels) {
        return StbImages.encodePng(pixels);
    }

    @Override
    public Typeface openFont(byte[] file) {
        return new FreeTypeFace(file);
    }

    @Override
    public Typeface openDefaultFont(boolean bold) {
        String name = bold ? "/fonts/DejaVuSans-Bold.ttf" : "/fonts/DejaVuSans.ttf";
        try (InputStream font = requireNonNull(NativeMedia.class.getResourceAsStream(name), name)) {
            return openFont(font.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
