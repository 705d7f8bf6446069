package dev.revolve.scenes;

import dev.revolve.api.input.InputEvent;
import dev.revolve.api.input.Key;
import dev.revolve.api.input.MouseButton;
import dev.revolve.api.input.PadAxis;
import dev.revolve.api.scene.State;
import dev.revolve.api.scene.Values;
import dev.revolve.fuzz.Fuzzing;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.scenes.input.InputQueue;
import dev.revolve.scenes.input.Screen;
import dev.revolve.scenes.recording.TapeReader;
import dev.revolve.scenes.recording.TapeWriter;
import dev.revolve.spi.stage.SavedStage;
import dev.revolve.spi.stage.Snapshot;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

public class TapeFuzzTest extends Fuzzing {
    private final Path file = dir.resolve("tape");

    @Override
    protected List<byte[]> seeds() throws IOException {
        SavedStage stage = new SavedStage(
                List.of(new SavedStage.SavedScene(
                        "level", Values.of("a", 1), 2, new Snapshot(State.of(1, new byte[5]), 9))),
                Map.of("b", "c"),
                1,
                0);
        InputQueue input = new InputQueue();
        List.of(
                        new InputEvent.KeyDown(Key.A, false),
                        new InputEvent.Text("ё"),
                        new InputEvent.MouseDown(MouseButton.LEFT, 1, 2),
                        new InputEvent.PadMove(1, PadAxis.LEFT_X, 1),
                        new InputEvent.PadConnection(1, false))
                .forEach(input);
        try (TapeWriter writer = new TapeWriter(file)) {
            writer.begin(stage, Map.of("level/Jump", "Space"));
            writer.add("saves/of-level/slot-a.sav", 3, new ByteArrayInputStream(new byte[3]));
            writer.go("other", Values.EMPTY);
            writer.frame(16, new Screen(), input);
        }
        return List.of(Files.readAllBytes(file));
    }

    @Override
    protected boolean takes(byte[] input) throws IOException {
        try (TapeReader reader = new TapeReader(Files.write(file, input))) {
            for (TapeReader.Entry entry = reader.next(); entry != null; entry = reader.next()) {
                if (entry instanceof TapeReader.Played frame) {
                    frame.input().drop();
                }
            }
            return true;
        } catch (UserException | StreamCorruptedException e) {
            return false;
        }
    }
}
