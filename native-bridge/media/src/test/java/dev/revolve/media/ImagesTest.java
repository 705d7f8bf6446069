package dev.revolve.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.Gson;
import dev.revolve.api.graphics.AssetException;
import dev.revolve.spi.media.Media;
import dev.revolve.spi.media.Pixels;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

class ImagesTest {
    private final Media media = new NativeMedia();

    @Test
    void aPngComesBackAsItWasWritten() {
        int[] colors = new Random(1).ints(35).toArray();
        Pixels read = media.decodeImage(media.encodePng(new Pixels(7, 5, colors)));

        assertThat(read.width()).isEqualTo(7);
        assertThat(read.argb()).isEqualTo(colors);
    }

    @Test
    void anAbsurdSizeIsRefusedBeforeMemoryIsTaken() {
        byte[] png = media.encodePng(new Pixels(1, 1, new int[1]));
        ByteBuffer.wrap(png).putInt(16, 20_000);
        assertThatThrownBy(() -> media.decodeImage(png))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("20000x1");
    }

    /** The PngSuite is by Willem van Schaik. */
    @Test
    @EnabledIfEnvironmentVariable(named = "REVOLVE_TEST_DATA", matches = ".+")
    void everyKindOfPngMatchesItsReference() throws IOException {
        List<Path> references;
        try (Stream<Path> files = Files.list(Path.of(System.getenv("REVOLVE_TEST_DATA"), "pngsuite"))) {
            references = files.filter(file -> file.toString().endsWith(".json")).toList();
        }
        assertThat(references).hasSizeGreaterThan(20);
        for (Path reference : references) {
            String name = reference.getFileName().toString().replace(".json", "");
            int[] rgba = new Gson().fromJson(Files.readString(reference), int[].class);
            int[] argb = media.decodeImage(Files.readAllBytes(reference.resolveSibling(name + ".png")))
                    .argb();
            assertThat(argb).as(name).hasSize(rgba.length / 4);
            for (int i = 0; i < rgba.length; i++) {
                int channel = Integer.rotateLeft(argb[i / 4], 8) >> (24 - 8 * (i % 4)) & 0xFF;
                assertThat(channel)
                        .as(name)
                        .isCloseTo(name.endsWith("a16") ? rgba[i] >> 8 : rgba[i], within(name.endsWith("16") ? 1 : 0));
            }
        }
    }
}
