package dev.revolve.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.api.scene.State;
import dev.revolve.api.storage.SaveException;
import dev.revolve.fuzz.Fuzzing;
import java.util.Arrays;
import java.util.List;

public class SaveFuzzTest extends Fuzzing {
    @Override
    protected List<byte[]> seeds() {
        return List.of(SaveFile.encode(State.of(3, "what was saved".getBytes(UTF_8))));
    }

    @Override
    protected boolean takes(byte[] input) {
        try {
            State state = SaveFile.decode(input, dir);
            assertThat(state == null || Arrays.equals(SaveFile.encode(state), input))
                    .as("only what was written is read")
                    .isTrue();
            return state != null;
        } catch (SaveException e) {
            return false;
        }
    }
}
