package dev.revolve.audio;

import dev.revolve.api.audio.Bus;
import dev.revolve.spi.data.Settings;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** The player's volumes, which {@code audio.properties} keeps as percentages. */
final class Volumes {
    private record Parsed(Map<String, String> lines, Map<Bus, Float> levels) {}

    private final Settings settings;
    private volatile Parsed parsed = new Parsed(Map.of(), Map.of());

    Volumes(Settings settings) {
        this.settings = settings;
    }

    void validate() {
        settings.validate((name, percent) -> {
            if (!isUsable(name, percent)) {
                throw new IllegalArgumentException("Use master, music or effects, with a number from 0 to 100.");
            }
        });
    }

    private static boolean isUsable(String name, String percent) {
        return name.matches("(?i)master|music|effects") && percent.matches("\\d+(\\.\\d*)?");
    }

    @SuppressWarnings("ReferenceEquality") // The map is replaced, never changed.
    float of(Bus bus) {
        Map<String, String> lines = settings.values();
        Parsed known = parsed;
        if (known.lines != lines) {
            Map<Bus, Float> levels = new EnumMap<>(Bus.class);
            lines.forEach((name, percent) -> {
                if (isUsable(name, percent)) {
                    levels.put(
                            Bus.valueOf(name.toUpperCase(Locale.ROOT)),
                            Channel.within(
                                    new BigDecimal(percent).movePointLeft(2).floatValue(), 0, 1));
                }
            });
            known = new Parsed(lines, levels);
            parsed = known;
        }
        return known.levels.getOrDefault(bus, 1f);
    }

    void set(Bus bus, float level) {
        String name = bus.name().toLowerCase(Locale.ROOT);
        String percent = new BigDecimal(Float.toString(level))
                .movePointRight(2)
                .stripTrailingZeros()
                .toPlainString();
        settings.change(lines -> {
            if (level != of(bus)) {
                lines.keySet().removeIf(name::equalsIgnoreCase);
                lines.put(name, percent);
            }
        });
    }
}
