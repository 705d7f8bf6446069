package dev.revolve.scenes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.revolve.api.input.InputEvent;
import dev.revolve.api.scene.State;
import dev.revolve.api.scene.Values;
import dev.revolve.spi.stage.SavedStage;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** Writes a recording. Each frame reaches the file at once, so that the recording of a crash is whole. */
final class TapeWriter implements Closeable {
    private final DataOutputStream out;

    TapeWriter(Path file, SavedStage stage) throws IOException {
        Files.createDirectories(requireNonNullElse(file.getParent(), file));
        out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
        out.writeInt(Tape.MAGIC);
        out.writeInt(Tape.FORMAT);
        out.writeLong(stage.seed());
        values(stage.shared());
        out.writeInt(stage.stack().size());
        for (SavedStage.SavedScene scene : stage.stack()) {
            text(scene.id());
            values(scene.arguments().asMap());
            out.writeLong(scene.seed());
            out.writeLong(scene.snapshot().ticks());
            State state = scene.snapshot().state();
            out.writeBoolean(!state.equals(State.NONE));
            out.writeInt(state.version());
            bytes(state.bytes());
        }
        out.flush();
    }

    void frame(long elapsedNanos, Screen screen, InputQueue input) throws IOException {
        out.writeByte(Tape.FRAME);
        out.writeLong(elapsedNanos);
        out.writeInt(screen.width());
        out.writeInt(screen.height());
        out.writeFloat(screen.scale());
        input.before.writeHeld(out);
        out.writeInt(input.events.size());
        for (InputEvent event : input.events) {
            switch (event) {
                case InputEvent.KeyDown down -> event(Tape.KEY_DOWN, down.key().code(), down.repeat() ? 1 : 0, 0, "");
                case InputEvent.KeyUp up -> event(Tape.KEY_UP, up.key().code(), 0, 0, "");
                case InputEvent.Text typed -> event(Tape.TEXT, 0, 0, 0, typed.text());
                case InputEvent.MouseDown down ->
                    event(Tape.MOUSE_DOWN, down.button().ordinal(), down.x(), down.y(), "");
                case InputEvent.MouseUp up -> event(Tape.MOUSE_UP, up.button().ordinal(), up.x(), up.y(), "");
                case InputEvent.MouseMove move -> event(Tape.MOUSE_MOVE, 0, move.x(), move.y(), "");
                case InputEvent.Wheel turn -> event(Tape.WHEEL, 0, turn.dx(), turn.dy(), "");
                default -> throw new IOException("a recording can't hold " + event);
            }
        }
        out.flush();
    }

    void go(String id, Values arguments) throws IOException {
        out.writeByte(Tape.GO);
        text(id);
        values(arguments.asMap());
    }

    private void event(int type, int code, float x, float y, String text) throws IOException {
        out.writeByte(type);
        out.writeByte(code);
        out.writeFloat(x);
        out.writeFloat(y);
        text(text);
    }

    private void values(Map<String, String> values) throws IOException {
        out.writeInt(values.size());
        for (Map.Entry<String, String> value : new TreeMap<>(values).entrySet()) {
            text(value.getKey());
            text(value.getValue());
        }
    }

    private void text(String text) throws IOException {
        bytes(text.getBytes(UTF_8));
    }

    private void bytes(byte[] content) throws IOException {
        out.writeInt(content.length);
        out.write(content);
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
