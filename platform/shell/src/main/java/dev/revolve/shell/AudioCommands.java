package dev.revolve.shell;

import dev.revolve.api.audio.Audio;
import dev.revolve.api.audio.Bus;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.spi.audio.AudioSystem;
import dev.revolve.spi.data.PlayerData;
import dev.revolve.spi.data.Settings;
import dev.revolve.spi.data.SettingsKind;
import java.util.Locale;
import org.apache.felix.service.command.CommandSession;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The commands for sound. */
final class AudioCommands extends Commands {
    AudioCommands(Platform platform, CommandSession session) {
        super(platform, session);
    }

    @Command(
            name = "audio",
            abbreviateSynopsis = true,
            description = "Show the sound device and the volumes, set them, or record a headless game.")
    String audio(
            @Option(names = "--master", paramLabel = "PERCENT") @Nullable Integer master,
            @Option(names = "--music", paramLabel = "PERCENT") @Nullable Integer music,
            @Option(names = "--effects", paramLabel = "PERCENT") @Nullable Integer effects,
            @Option(names = "--record", paramLabel = "FILE", description = "Write all that is mixed to a WAV file.")
                    @Nullable
                    String file,
            @Option(names = "--stop", description = "End that file.") boolean stop) {
        platform.settledStage();
        AudioSystem system = platform.get(AudioSystem.class);
        if (stop || file != null) {
            system.record(file == null ? null : resolve(file));
        }
        Bundle shell = FrameworkUtil.getBundle(AudioCommands.class);
        Settings volumes = platform.get(PlayerData.class).accessFor(shell).settings(SettingsKind.VOLUMES);
        try (AudioSystem.Owned audio = system.open(shell, 0, Runnable::run, volumes)) {
            return "device   " + system.device() + volume(audio, Bus.MASTER, master) + volume(audio, Bus.MUSIC, music)
                    + volume(audio, Bus.EFFECTS, effects);
        }
    }

    private static String volume(Audio audio, Bus bus, @Nullable Integer percent) {
        if (percent != null) {
            if (percent < 0 || percent > 100) {
                throw new UserException("A volume is from 0 to 100, not " + percent + ".");
            }
            audio.setVolume(bus, percent / 100f);
        }
        return String.format(
                Locale.ROOT, "\n%-8s %d%%", bus.name().toLowerCase(Locale.ROOT), Math.round(audio.volume(bus) * 100));
    }
}
