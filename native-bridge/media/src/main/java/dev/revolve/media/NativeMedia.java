package dev.revolve.media;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.graphics.HeightMap;
import dev.revolve.spi.media.Media;
import dev.revolve.spi.media.Pixels;
import dev.revolve.spi.media.Typeface;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;

/** The decoders, as a service. */
@Component(immediate = true)
public final class NativeMedia implements Media {
    private final SystemFonts systemFonts = new SystemFonts();

    @Deactivate
    void close() {
        systemFonts.close();
    }

    @Override
    public Pixels decodeImage(byte[] file) {
        return ExifOrientation.upright(StbImages.decode(file), file);
    }

    @Override
    public HeightMap decodeHeights(byte[] file) {
        return StbImages.decodeHeights(file);
    }

    @Override
    public Optional<Typeface> systemFontFor(int codePoint) {
        return systemFonts.find(codePoint);
    }

    @Override
    public byte[] encodePng(Pixels pixels) {
        return StbImages.encodePng(pixels);
    }

    @Override
    public Typeface openFont(byte[] file) {
        return FreeTypeFace.of(file);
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
