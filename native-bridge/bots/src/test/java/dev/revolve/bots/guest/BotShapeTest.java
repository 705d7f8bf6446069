package dev.revolve.bots.guest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.api.arena.Sketch;
import org.junit.jupiter.api.Test;

class BotShapeTest {
    @Test
    void aNativeBotCanDrawAsMuchAsAJavaOne() {
        assertThat(BotShape.LIMIT).isEqualTo(Sketch.MAX_SHAPES);
    }
}
