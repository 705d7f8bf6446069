package dev.revolve.tools.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.fuzz.Fuzzing;
import dev.revolve.launcher.spi.UserException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

public class DescriptorFuzzTest extends Fuzzing {
    @Override
    protected List<byte[]> seeds() {
        return List.of("""
            # A comment
            Bundle-SymbolicName: caves
            Bundle-Version: 1.2.3
            Revolve-Scenes: caves; title="The caves"; order=3; actions="Jump: Space, PadSouth; Run: D", \\
              pause; kind=pause; hidden=true
            """.getBytes(UTF_8));
    }

    @Override
    protected boolean takes(byte[] input) throws IOException {
        try {
            return new Descriptor(Files.write(dir.resolve("bnd.bnd"), input)).scenes() != null;
        } catch (UserException e) {
            assertThat(e).hasMessageContaining("bnd.bnd");
            return false;
        }
    }
}
