package dev.revolve.api.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class ValuesTest {
    @Test
    void aValueReadsBackAsAnyTypeThatItFits() {
        Values values =
                Values.of("whole", 3.0).with("part", 0.1f).with("flag", true).with("kind", SceneKind.MENU);

        assertThat(values.getLong("whole", 0)).isEqualTo(3);
        assertThat(values.getDouble("part", 0)).isEqualTo(0.1);
        assertThat(values.getBoolean("flag", false)).isTrue();
        assertThat(values.getString("kind", "")).isEqualTo("MENU");
        assertThat(values.getLong("absent", 7)).isEqualTo(7);
    }

    @Test
    void aMismatchOrABundlesOwnObjectIsRefusedByName() {
        assertThatThrownBy(() -> Values.of("score", "lots").getLong("score", 0))
                .hasMessageContainingAll("'score'", "'lots'");
        assertThatThrownBy(() -> Values.of("player", new Object())).hasMessageContaining("'player'");
    }
}
