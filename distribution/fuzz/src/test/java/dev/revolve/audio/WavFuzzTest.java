package dev.revolve.audio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.fuzz.Fuzzing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

public class WavFuzzTest extends Fuzzing {
    @Override
    protected List<byte[]> seeds() throws IOException {
        Path file = dir.resolve("seed.wav");
        try (WavWriter writer = new WavWriter(file)) {
            writer.write(new float[] {0, 0.5f, -1, 1, 0.25f, 0}, 3);
        }
        return List.of(Files.readAllBytes(file));
    }

    @Override
    protected boolean takes(byte[] input) {
        try {
            Clip clip = WavFile.decode(input);
            assertThat(clip.channels()).isBetween(1, 2);
            assertThat(clip.samples().length).isLessThanOrEqualTo(input.length);
            return true;
        } catch (AssetException e) {
            return false;
        }
    }
}
