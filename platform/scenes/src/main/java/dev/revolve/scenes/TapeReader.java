package dev.revolve.scenes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.revolve.api.input.InputEvent;
import dev.revolve.api.scene.State;
import dev.revolve.api.scene.Values;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.spi.stage.SavedStage;
import dev.revolve.spi.stage.Snapshot;
import dev.revolve.spi.support.Actions;
import dev.revolve.spi.window.FlatEvent;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a recording, one entry at a time. One that was cut off in its last entry ends before that entry. */
final class TapeReader implements Closeable {
    private static final FlatEvent.Type[] TYPES = FlatEvent.Type.values();

    sealed interface Entry {}

    record Played(long elapsedNanos, int width, int height, float scale, InputQueue input) implements Entry {}

    record Go(String id, Values arguments) implements Entry {}

    private final DataInputStream in;
    private final SavedStage stage;
    private final Map<String, String> bindings;

    TapeReader(Path file) throws IOException {
        in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)));
        try {
            stage = readStage(file);
            bindings = values();
            bindings.values().forEach(Actions::controlsOf);
        } catch (IOException | RuntimeException e) {
            in.close();
            if (e instanceof EOFException
                    || e instanceof StreamCorruptedException
                    || e instanceof IllegalArgumentException) {
                throw new UserException(
                        file + " is not a recording, or it is damaged. Make one with 'record FILE'.", e);
            }
            throw e;
        }
    }

    private SavedStage readStage(Path file) throws IOException {
        require(in.readInt() == Tape.MAGIC);
        int format = in.readInt();
        if (format > Tape.FORMAT) {
            throw new UserException(
                    file + " was recorded by a newer Revolve (format " + format + "). Replay it there.");
        }
        long seed = in.readLong();
        Map<String, String> shared = values();
        List<SavedStage.SavedScene> stack = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            String id = text();
            Values arguments = new Values(values());
            long sceneSeed = in.readLong();
            long ticks = in.readLong();
            boolean hasState = in.readBoolean();
            State state = State.of(in.readInt(), bytes());
            stack.add(new SavedStage.SavedScene(
                    id, arguments, sceneSeed, new Snapshot(hasState ? state : State.NONE, ticks)));
        }
        require(!stack.isEmpty());
        return new SavedStage(stack, shared, seed, 0);
    }

    SavedStage stage() {
        return stage;
    }

    Map<String, String> bindings() {
        return bindings;
    }

    /** Null at the end. */
    @Nullable
    Entry next() throws IOException {
        try {
            int tag = in.readUnsignedByte();
            require(tag == Tape.FRAME || tag == Tape.GO);
            return tag == Tape.GO ? new Go(text(), new Values(values())) : played();
        } catch (EOFException e) {
            return null;
        }
    }

    private Played played() throws IOException {
        Played frame = new Played(in.readLong(), in.readInt(), in.readInt(), in.readFloat(), new InputQueue());
        require(frame.elapsedNanos >= 0 && frame.width > 0 && frame.height > 0 && frame.scale > 0);
        frame.input.before.readHeld(in);
        for (int left = in.readInt(); left > 0; left--) {
            frame.input.events.add(event());
        }
        return frame;
    }

    private InputEvent event() throws IOException {
        try {
            return new FlatEvent(
                            TYPES[in.readUnsignedByte()],
                            in.readUnsignedByte(),
                            in.readBoolean(),
                            in.readUnsignedByte(),
                            in.readFloat(),
                            in.readFloat(),
                            text())
                    .toEvent();
        } catch (IndexOutOfBoundsException e) {
            throw damaged();
        }
    }

    private Map<String, String> values() throws IOException {
        Map<String, String> values = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            values.put(text(), text());
        }
        return values;
    }

    private String text() throws IOException {
        return new String(bytes(), UTF_8);
    }

    private byte[] bytes() throws IOException {
        int length = in.readInt();
        require(length >= 0 && length <= State.MAX_BYTES);
        byte[] content = in.readNBytes(length);
        if (content.length < length) {
            throw new EOFException();
        }
        return content;
    }

    private static void require(boolean sound) throws IOException {
        if (!sound) {
            throw damaged();
        }
    }

    private static IOException damaged() {
        return new StreamCorruptedException("the recording is damaged");
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
