package dev.revolve.bricks;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.graphics.Align;
import dev.revolve.api.graphics.Assets;
import dev.revolve.api.graphics.Blend;
import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.graphics.Color;
import dev.revolve.api.graphics.Font;
import dev.revolve.api.graphics.Image;
import dev.revolve.api.input.Input;
import dev.revolve.api.input.InputEvent;
import dev.revolve.api.input.Key;
import dev.revolve.api.input.MouseButton;
import dev.revolve.api.scene.Command;
import dev.revolve.api.scene.Frame;
import dev.revolve.api.scene.Scene;
import dev.revolve.api.scene.SceneContext;
import dev.revolve.api.scene.SceneInfo;
import dev.revolve.api.scene.State;
import dev.revolve.api.scene.Tick;
import dev.revolve.api.scene.Values;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ServiceScope;

/** The scene: input for the court, and its picture. */
@Component(scope = ServiceScope.PROTOTYPE)
@SceneInfo(id = "bricks", title = "Bricks", description = "Clear the wall with three balls. Written in Java.")
public final class Bricks implements Scene {
    private static final int[] ROW_COLORS = {0xF2668B, 0xFF8E53, 0xFFC857, 0x4FD1C5, 0x5B9BFF};
    private static final int MUTED = Color.rgb(0x93A0BD);
    private static final float CENTRE = Court.WIDTH / 2f;

    private final StringBuilder label = new StringBuilder();
    private Court court = new Court();
    private @Nullable Art art;

    private record Art(Image brick, Image glow, Font regular, Font bold) {}

    @Override
    public void load(SceneContext context) {
        context.setResolution(Court.WIDTH, Court.HEIGHT);
        Assets assets = context.assets();
        Image sheet = assets.image("bricks.png");
        art = new Art(
                sheet.region(0, 0, 180, 72), sheet.region(184, 0, 72, 72), assets.regularFont(), assets.boldFont());
    }

    @Override
    public Command input(InputEvent event) {
        if (event instanceof InputEvent.MouseMove move && !court.over()) {
            court.movePaddleTo(move.x());
        }
        return Command.STAY;
    }

    @Override
    public Command update(Tick tick) {
        Input input = tick.input();
        if (input.pressed(Key.ESCAPE) || (court.over() && input.pressed(Key.RETURN))) {
            return Command.pop(Values.of("scene", "bricks").with("score", court.score));
        }
        boolean fire = input.pressed(Key.SPACE) || input.pressed(MouseButton.LEFT);
        if (fire && court.over()) {
            court = new Court();
        } else if (fire) {
            court.serve();
        }
        if (!court.over()) {
            court.step(Integer.signum(input.axis(Key.LEFT, Key.RIGHT) + input.axis(Key.A, Key.D)), tick.seconds());
        }
        return Command.STAY;
    }

    @Override
    public void draw(Canvas canvas, Frame frame) {
        Art look = requireNonNull(art);
        canvas.clear(Color.rgb(0x151B2C));
        canvas.box(
                Court.LEFT - 4,
                Court.TOP - 4,
                Court.RIGHT - Court.LEFT + 8,
                Court.HEIGHT,
                12,
                4,
                Color.rgb(0x2C3857),
                0);
        for (int row = 0; row < Court.ROWS; row++) {
            for (int column = 0; column < Court.COLUMNS; column++) {
                if (court.stands(column, row)) {
                    float x = Court.LEFT + column * Court.BRICK_WIDTH;
                    float y = Court.WALL_TOP + row * Court.BRICK_HEIGHT;
                    canvas.sprite(
                            look.brick(), x, y, Court.BRICK_WIDTH, Court.BRICK_HEIGHT, Color.rgb(ROW_COLORS[row]), 0);
                }
            }
        }
        canvas.roundRect(
                court.paddle - Court.PADDLE_WIDTH / 2,
                Court.PADDLE_TOP,
                Court.PADDLE_WIDTH,
                18,
                9,
                Color.rgb(0xE8EDF9));
        if (!court.over()) {
            canvas.blend(Blend.ADD);
            canvas.sprite(look.glow(), court.x - 36, court.y - 36, 72, 72, Color.rgba(0xFFB547, 0.8f), 0);
            canvas.blend(Blend.ALPHA);
            canvas.circle(court.x, court.y, Court.BALL_RADIUS, Color.WHITE);
        }
        drawWords(canvas, look);
    }

    private void drawWords(Canvas canvas, Art look) {
        label.setLength(0);
        canvas.text(
                look.bold(), label.append("Score ").append(court.score), Court.LEFT, 20, 26, Color.WHITE, Align.LEFT);
        for (int i = 0; i < court.lives; i++) {
            canvas.circle(Court.RIGHT - 12 - 30 * i, 36, 9, Color.rgb(0xFFB547));
        }
        if (court.over()) {
            canvas.text(
                    look.bold(),
                    court.won() ? "Wall cleared" : "Game over",
                    CENTRE,
                    390,
                    56,
                    Color.WHITE,
                    Align.CENTER);
            canvas.text(
                    look.regular(),
                    "Space to play again   ·   Enter for the menu",
                    CENTRE,
                    475,
                    22,
                    MUTED,
                    Align.CENTER);
        } else if (court.waitingForServe()) {
            canvas.text(
                    look.regular(),
                    "← → or mouse to move   ·   Space to serve   ·   Esc for the menu",
                    CENTRE,
                    475,
                    22,
                    MUTED,
                    Align.CENTER);
        }
    }

    @Override
    public State save() {
        return State.of(court.save());
    }

    @Override
    public void restore(State state) {
        court.restore(state.read(court.save()));
    }
}
