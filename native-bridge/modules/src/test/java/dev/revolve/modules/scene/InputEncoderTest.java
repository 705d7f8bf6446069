package dev.revolve.modules.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.abi.description.InputHeader;
import dev.revolve.spi.window.FlatEvent;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class InputEncoderTest {
    @Test
    void eventsHaveTheNumbersOfTheHeader() {
        assertThat(Arrays.toString(FlatEvent.Type.values())).isEqualTo(Arrays.toString(InputHeader.EventType.values()));
    }
}
