package dev.revolve.viewer;

import dev.revolve.api.graphics.Camera;
import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.graphics.Model;
import dev.revolve.api.graphics.Vector3;
import dev.revolve.api.input.Input;
import dev.revolve.api.input.Key;
import dev.revolve.api.input.MouseButton;
import dev.revolve.api.scene.Command;
import dev.revolve.api.scene.Frame;
import dev.revolve.api.scene.Scene;
import dev.revolve.api.scene.Tick;
import dev.revolve.api.scene.Values;

/** A model, which the arrow keys or a drag turn, and the wheel brings closer. */
final class ModelView implements Scene {
    private static final float FIELD_OF_VIEW = 0.6f;
    private static final float STEEPEST = 1.55f;
    private static final float RADIANS_PER_POINT = 0.008f;

    private final Model model;
    private float yaw;
    private float pitch;
    private float zoom = 1;
    private float fitted;
    private float mouseX;
    private float mouseY;

    ModelView(Model model, Values arguments) {
        this.model = model;
        yaw = (float) Math.toRadians(arguments.getDouble("yaw", 0));
        pitch = (float) Math.toRadians(arguments.getDouble("pitch", 0));
    }

    @Override
    public Command update(Tick tick) {
        Input input = tick.input();
        float drag = input.down(MouseButton.LEFT) && !input.pressed(MouseButton.LEFT) ? RADIANS_PER_POINT : 0;
        yaw += input.axis(Key.RIGHT, Key.LEFT) * 2 * tick.seconds() - (input.mouseX() - mouseX) * drag;
        pitch = Math.clamp(
                pitch + input.axis(Key.UP, Key.DOWN) * 2 * tick.seconds() + (input.mouseY() - mouseY) * drag,
                -STEEPEST,
                STEEPEST);
        zoom = Math.clamp(zoom * (float) Math.pow(0.9, input.wheel()), 0.05f, 20);
        mouseX = input.mouseX();
        mouseY = input.mouseY();
        return Command.STAY;
    }

    @Override
    public void draw(Canvas canvas, Frame frame) {
        Vector3 centre = model.min().plus(model.max()).times(0.5f);
        float radius = Math.max(1e-6f, model.max().minus(model.min()).length() / 2);
        if (fitted == 0) {
            fitted = distanceThatFits(centre, canvas.width() / canvas.height());
        }
        float distance = zoom * fitted;
        Vector3 towardsEye = towardsEye();
        canvas.space(Camera.perspective(centre.plus(towardsEye.times(distance)), centre)
                        .withFieldOfView(FIELD_OF_VIEW)
                        .withRange(Math.max(distance / 100, distance - 1.1f * radius), distance + 1.1f * radius))
                .draw(model);
    }

    private Vector3 towardsEye() {
        return new Vector3((float) (Math.sin(yaw) * Math.cos(pitch)), (float) Math.sin(pitch), (float)
                (Math.cos(yaw) * Math.cos(pitch)));
    }

    /** From where each corner of the model's box is in view, with a margin. */
    private float distanceThatFits(Vector3 centre, float aspect) {
        Vector3 half = model.max().minus(centre);
        Vector3 back = towardsEye();
        Vector3 right = Vector3.UP.cross(back).unit();
        float distance = 1e-6f;
        for (int i = 0; i < 8; i++) {
            Vector3 corner = new Vector3(
                    (i & 1) == 0 ? half.x() : -half.x(),
                    (i & 2) == 0 ? half.y() : -half.y(),
                    (i & 4) == 0 ? half.z() : -half.z());
            float reach =
                    1.12f * Math.max(Math.abs(corner.dot(right)) / aspect, Math.abs(corner.dot(back.cross(right))));
            distance = Math.max(distance, corner.dot(back) + reach / (float) Math.tan(FIELD_OF_VIEW / 2));
        }
        return distance;
    }
}
