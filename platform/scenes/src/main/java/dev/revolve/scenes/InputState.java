package dev.revolve.scenes;

import dev.revolve.api.input.Input;
import dev.revolve.api.input.InputEvent;
import dev.revolve.api.input.Key;
import dev.revolve.api.input.MouseButton;
import dev.revolve.spi.render.View;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;

/** The keyboard and the mouse as a stream of events leaves them. */
final class InputState implements Input {
    private static final int WORDS = Key.CODE_LIMIT / Long.SIZE + 1;

    private final long[] held = new long[WORDS];
    private final long[] pressed = new long[WORDS];
    private final long[] released = new long[WORDS];
    private float pixelX;
    private float pixelY;
    private float wheel;
    private float scale = 1;
    private int marginX;
    private int marginY;

    /** Takes an event with positions in pixels. */
    void apply(InputEvent event) {
        switch (event) {
            case InputEvent.KeyDown down -> change(down.key().code(), true);
            case InputEvent.KeyUp up -> change(up.key().code(), false);
            case InputEvent.MouseDown down -> changeAt(down.button(), true, down.x(), down.y());
            case InputEvent.MouseUp up -> changeAt(up.button(), false, up.x(), up.y());
            case InputEvent.MouseMove move -> moveTo(move.x(), move.y());
            case InputEvent.Wheel turn -> wheel += turn.dy();
            default -> {}
        }
    }

    /** The last event that was applied, with its position in the view. */
    InputEvent inView(InputEvent event) {
        return switch (event) {
            case InputEvent.MouseDown down -> new InputEvent.MouseDown(down.button(), mouseX(), mouseY());
            case InputEvent.MouseUp up -> new InputEvent.MouseUp(up.button(), mouseX(), mouseY());
            case InputEvent.MouseMove _ -> new InputEvent.MouseMove(mouseX(), mouseY());
            default -> event;
        };
    }

    void setView(float width, float height, int windowWidth, int windowHeight) {
        scale = View.scale(width, height, windowWidth, windowHeight);
        marginX = View.margin(width, scale, windowWidth);
        marginY = View.margin(height, scale, windowHeight);
    }

    /** Takes over what is held, so that no key sticks in a scene that missed its release. */
    void copyHeld(InputState other) {
        System.arraycopy(other.held, 0, held, 0, WORDS);
        moveTo(other.pixelX, other.pixelY);
    }

    void writeHeld(DataOutput out) throws IOException {
        for (long word : held) {
            out.writeLong(word);
        }
        out.writeFloat(pixelX);
        out.writeFloat(pixelY);
    }

    void readHeld(DataInput in) throws IOException {
        for (int i = 0; i < WORDS; i++) {
            held[i] = in.readLong();
        }
        moveTo(in.readFloat(), in.readFloat());
    }

    void endStep() {
        Arrays.fill(pressed, 0);
        Arrays.fill(released, 0);
        wheel = 0;
    }

    private void changeAt(MouseButton button, boolean down, float x, float y) {
        moveTo(x, y);
        change(indexOf(button), down);
    }

    private void moveTo(float x, float y) {
        pixelX = x;
        pixelY = y;
    }

    private void change(int index, boolean down) {
        if (has(held, index) != down) {
            held[index / Long.SIZE] ^= 1L << index;
            (down ? pressed : released)[index / Long.SIZE] |= 1L << index;
        }
    }

    private static boolean has(long[] set, int index) {
        return (set[index / Long.SIZE] & 1L << index) != 0;
    }

    private static int indexOf(MouseButton button) {
        return Key.CODE_LIMIT + button.ordinal();
    }

    @Override
    public boolean down(Key key) {
        return has(held, key.code()) || pressed(key);
    }

    @Override
    public boolean down(MouseButton button) {
        return has(held, indexOf(button)) || pressed(button);
    }

    @Override
    public boolean pressed(Key key) {
        return has(pressed, key.code());
    }

    @Override
    public boolean pressed(MouseButton button) {
        return has(pressed, indexOf(button));
    }

    @Override
    public boolean released(Key key) {
        return has(released, key.code());
    }

    @Override
    public boolean released(MouseButton button) {
        return has(released, indexOf(button));
    }

    @Override
    public float mouseX() {
        return (pixelX - marginX) / scale;
    }

    @Override
    public float mouseY() {
        return (pixelY - marginY) / scale;
    }

    @Override
    public float wheel() {
        return wheel;
    }
}
