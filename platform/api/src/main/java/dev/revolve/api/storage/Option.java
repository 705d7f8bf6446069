package dev.revolve.api.storage;

import java.util.List;

/**
 * One value on a page of options.
 *
 * @param min the least of a number, which may be infinite
 * @param choices the values of a choice
 * @param choiceLabels what players see for each
 */
public record Option(
        String name,
        String label,
        String description,
        Kind kind,
        double min,
        double max,
        List<String> choices,
        List<String> choiceLabels) {
    public enum Kind {
        FLAG,
        WHOLE_NUMBER,
        NUMBER,
        TEXT,
        CHOICE
    }
}
