package @PACKAGE@;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.revolve.api.graphics.Color;
import dev.revolve.api.input.Key;
import dev.revolve.testing.RevolveTest;
import dev.revolve.testing.Screenshot;
import dev.revolve.testing.TestGame;
import org.junit.jupiter.api.Test;

@RevolveTest
class @CLASS@Test {
    @Test
    void theArrowKeysMoveTheSquare(TestGame game) {
        game.go("@ID@");
        Screenshot start = game.screenshot();
        assertEquals(Color.WHITE, start.pixel(640, 360));

        game.press(Key.RIGHT, 30);
        Screenshot moved = game.screenshot();
        assertNotEquals(Color.WHITE, moved.pixel(640, 360));
        assertEquals(Color.WHITE, moved.pixel(790, 360));

        game.press(Key.LEFT, 30);
        game.screenshot().assertLooksLike(start);
    }
}
