package dev.revolve.spi.support;

import static java.util.stream.Collectors.joining;

import dev.revolve.api.display.DisplayException;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Finds a device or a monitor as a user names it. */
public final class Choices {
    private Choices() {}

    /** The index of the one with that name, or that number from 1, or that part of a name. */
    public static int indexOf(String wanted, List<String> names, String kind) {
        int index = names.indexOf(wanted);
        if (index < 0 && wanted.matches("\\d{1,2}")) {
            index = Integer.parseInt(wanted) - 1;
        } else if (index < 0) {
            index = IntStream.range(0, names.size())
                    .filter(i -> names.get(i).toLowerCase(Locale.ROOT).contains(wanted.toLowerCase(Locale.ROOT)))
                    .findFirst()
                    .orElse(-1);
        }
        if (index < 0 || index >= names.size()) {
            throw new DisplayException("there is no " + kind + " '" + wanted + "'; there is "
                    + IntStream.range(0, names.size())
                            .mapToObj(i -> (i + 1) + ": " + names.get(i))
                            .collect(joining(", ")));
        }
        return index;
    }
}
