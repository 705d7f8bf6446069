package dev.revolve.libretro.guest;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.revolve.spi.guest.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** The options that a core has declared, and the values that the player has chosen. */
final class CoreOptions {

    private final ToLongFunction<String> texts;
    private final Map<String, CoreOption> declared = new LinkedHashMap<>();
    private Map<String, String> chosen = Map.of();
    private boolean updated;
    private boolean events;

    /** @param texts gives the address of a text that stays valid */
    CoreOptions(ToLongFunction<String> texts) {
        this.texts = texts;
    }

    synchronized void choose(Message request) {
        Map<String, String> before = declared.keySet().stream().collect(toMap(key -> key, this::valueOf));
        chosen = new HashMap<>();
        for (int left = request.getInt(); left > 0; left--) {
            chosen.put(request.getText(), request.getText());
        }
        updated |= before.entrySet().stream().anyMatch(old -> !old.getValue().equals(valueOf(old.getKey())));
    }

    /** A value that another version of the core offered may be gone. */
    private String valueOf(String key) {
        CoreOption option = requireNonNull(declared.get(key));
        String value = chosen.getOrDefault(key, option.usual());
        return option.values().contains(value) ? value : option.usual();
    }

    synchronized boolean answer(long address) {
        Struct variable = new Struct(Libretro.VARIABLE, address);
        String key = variable.getText("key");
        boolean known = declared.containsKey(key);
        variable.setLong("value", known ? texts.applyAsLong(valueOf(key)) : 0);
        return known;
    }

    synchronized boolean takeUpdate() {
        boolean taken = updated;
        updated = false;
        return taken;
    }

    /** Each reads like {@code Speed; slow|fast}. */
    synchronized void declareVariables(long array) {
        for (Struct each = new Struct(Libretro.VARIABLE, array); each.has("key"); each = each.next()) {
            String[] parts = each.getText("value").split("; ?", 2);
            if (parts.length == 2) {
                List<String> values = List.of(parts[1].split("\\|", -1));
                declare(new CoreOption(each.getText("key"), parts[0], "", values, values, values.getFirst()));
            }
        }
    }

    synchronized void declareOptions(long array) {
        for (Struct each = new Struct(Libretro.OPTION, array); array != 0 && each.has("key"); each = each.next()) {
            List<String> values = new ArrayList<>();
            List<String> labels = new ArrayList<>();
            for (Struct value = new Struct(Libretro.OPTION_VALUE, each.addressOf("values"));
                    values.size() < Libretro.NUM_CORE_OPTION_VALUES_MAX && value.has("value");
                    value = value.next()) {
                values.add(value.getText("value"));
                labels.add(value.getText(value.has("label") ? "label" : "value"));
            }
            String usual = each.getText("default_value");
            if (!values.isEmpty()) {
                declare(new CoreOption(
                        each.getText("key"),
                        each.getText("desc"),
                        each.getText("info"),
                        values,
                        labels,
                        values.contains(usual) ? usual : values.getFirst()));
            }
        }
    }

    private void declare(CoreOption option) {
        declared.put(option.key(), option);
        events = true;
    }

    /** Has the next events list them, even if there are none. */
    synchronized void announce() {
        events = true;
    }

    synchronized void putEvents(Message reply) {
        if (events) {
            events = false;
            CoreEvent.OPTIONS.begin(reply).putInt(declared.size());
            declared.values().forEach(option -> option.writeTo(reply));
        }
    }
}
