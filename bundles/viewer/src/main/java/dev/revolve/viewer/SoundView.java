package dev.revolve.viewer;

import dev.revolve.api.audio.Sound;
import dev.revolve.api.audio.Voice;
import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.scene.Command;
import dev.revolve.api.scene.Frame;
import dev.revolve.api.scene.Scene;
import dev.revolve.api.scene.SceneContext;
import dev.revolve.api.scene.Tick;
import dev.revolve.api.ui.Ui;
import java.net.URI;
import java.util.Locale;

/** A sound, which plays at once, and again on request. */
final class SoundView implements Scene {
    private final Ui ui;
    private final Sound sound;
    private final String name;
    private Voice voice;
    private float played;

    SoundView(SceneContext context, String file) {
        ui = context.ui();
        sound = context.audio().sound(file);
        name = URI.create(file).getPath().replaceFirst(".*/", "");
        voice = sound.play();
    }

    @Override
    public Command update(Tick tick) {
        played = Math.min(sound.seconds(), played + tick.seconds());
        ui.panel(name, 720);
        ui.progress(String.format(Locale.ROOT, "%.1f of %.1f s", played, sound.seconds()), played / sound.seconds());
        if (ui.button("Play again")) {
            voice.stop();
            voice = sound.play();
            played = 0;
        }
        return Command.STAY;
    }

    @Override
    public void draw(Canvas canvas, Frame frame) {}
}
