package dev.revolve.audio;

import static java.util.stream.Collectors.toMap;

import dev.revolve.api.audio.Bus;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.SettingsFile;
import dev.revolve.spi.fault.Faults;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The player's volumes, which {@code audio.properties} keeps as percentages. */
final class Volumes {
    private final SettingsFile file;
    private final Faults faults;
    private final Map<Bus, Float> levels = new ConcurrentHashMap<>();

    Volumes(Path home, Faults faults) {
        this.faults = faults;
        file = new SettingsFile(home.resolve("audio.properties"));
        file.load(
                (name, percent) -> {
                    if (!name.matches("(?i)master|music|effects") || !percent.matches("\\d+(\\.\\d*)?")) {
                        throw new IllegalArgumentException(
                                "Use master, music or effects, with a number from 0 to 100.");
                    }
                    levels.put(
                            Bus.valueOf(name.toUpperCase(Locale.ROOT)),
                            Channel.within(Float.parseFloat(percent) / 100, 0, 1));
                },
                problem -> faults.announce("revolve: " + problem));
    }

    float of(Bus bus) {
        return levels.getOrDefault(bus, 1f);
    }

    synchronized void set(Bus bus, float level) {
        if (level == of(bus)) {
            return;
        }
        levels.put(bus, level);
        try {
            file.save(Arrays.stream(Bus.values())
                    .collect(toMap(
                            each -> each.name().toLowerCase(Locale.ROOT),
                            each -> Integer.toString(Math.round(100 * of(each))))));
        } catch (UserException e) {
            faults.announce("revolve: " + UserException.describe(e));
        }
    }
}
