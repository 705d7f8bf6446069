package dev.revolve.storage;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.revolve.api.scene.Values;
import dev.revolve.api.storage.Option;
import dev.revolve.api.storage.OptionsPage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.osgi.service.metatype.AttributeDefinition;
import org.osgi.service.metatype.ObjectClassDefinition;

/** One configuration's description, read from Metatype into values that hold nothing of its bundle. */
record DescribedPage(OptionsPage page, Map<String, Integer> types, Map<String, String> defaults) {
    /** Lists and passwords have no widget, and are left out. */
    static DescribedPage of(String pid, ObjectClassDefinition definition) {
        List<Option> options = new ArrayList<>();
        Map<String, Integer> types = new HashMap<>();
        Map<String, String> defaults = new HashMap<>();
        for (AttributeDefinition each : requireNonNullElse(
                definition.getAttributeDefinitions(ObjectClassDefinition.ALL), new AttributeDefinition[0])) {
            if (each.getCardinality() == 0 && each.getType() != AttributeDefinition.PASSWORD) {
                options.add(optionOf(each));
                types.put(each.getID(), each.getType());
                Stream.ofNullable(each.getDefaultValue())
                        .flatMap(Arrays::stream)
                        .findFirst()
                        .ifPresent(value -> defaults.put(each.getID(), value));
            }
        }
        return new DescribedPage(
                new OptionsPage(
                        pid,
                        requireNonNullElse(definition.getName(), pid),
                        requireNonNullElse(definition.getDescription(), ""),
                        List.copyOf(options)),
                types,
                defaults);
    }

    private static Option optionOf(AttributeDefinition attribute) {
        List<String> choices = List.of(requireNonNullElse(attribute.getOptionValues(), new String[0]));
        Option.Kind kind = !choices.isEmpty()
                ? Option.Kind.CHOICE
                : switch (attribute.getType()) {
                    case AttributeDefinition.BOOLEAN -> Option.Kind.FLAG;
                    case AttributeDefinition.BYTE,
                            AttributeDefinition.SHORT,
                            AttributeDefinition.INTEGER,
                            AttributeDefinition.LONG -> Option.Kind.WHOLE_NUMBER;
                    case AttributeDefinition.FLOAT, AttributeDefinition.DOUBLE -> Option.Kind.NUMBER;
                    default -> Option.Kind.TEXT;
                };
        String[] labels = requireNonNullElse(attribute.getOptionLabels(), new String[choices.size()]);
        boolean number = kind == Option.Kind.NUMBER || kind == Option.Kind.WHOLE_NUMBER;
        return new Option(
                attribute.getID(),
                requireNonNullElse(attribute.getName(), attribute.getID()),
                requireNonNullElse(attribute.getDescription(), ""),
                kind,
                number ? limit(attribute, -1, kind) : Double.NEGATIVE_INFINITY,
                number ? limit(attribute, 1, kind) : Double.POSITIVE_INFINITY,
                choices,
                IntStream.range(0, choices.size())
                        .mapToObj(i -> requireNonNullElse(labels[i], choices.get(i)))
                        .toList());
    }

    /** Metatype tells only whether a value is valid, so the limit is found by halving, from the default outwards. */
    private static double limit(AttributeDefinition attribute, int direction, Option.Kind kind) {
        long unit = kind == Option.Kind.NUMBER ? 1000 : 1;
        LongPredicate valid = steps -> requireNonNullElse(
                        attribute.validate(unit == 1 ? Long.toString(steps) : Double.toString((double) steps / unit)),
                        "")
                .isEmpty();
        String usual = Stream.ofNullable(attribute.getDefaultValue())
                .flatMap(Arrays::stream)
                .findFirst()
                .orElse("0");
        long inside = usual.matches("-?\\d{1,9}(\\.\\d*)?") ? Math.round(Double.parseDouble(usual) * unit) : 0;
        long outside = direction * (long) Integer.MAX_VALUE;
        if (!valid.test(inside) || valid.test(outside)) {
            return direction * Double.POSITIVE_INFINITY;
        }
        while (Math.abs(outside - inside) > 1) {
            long middle = (inside + outside) / 2;
            inside = valid.test(middle) ? middle : inside;
            outside = inside == middle ? outside : middle;
        }
        return (double) inside / unit;
    }

    /** The value in the type that its component expects. Throws {@link IllegalArgumentException} if it does not fit. */
    Object typed(String name, String text) {
        Option option = page.options().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(page.title() + " has no option '" + name + "'"));
        try {
            Object value = switch (requireNonNull(types.get(name))) {
                case AttributeDefinition.BOOLEAN -> new Values(Map.of(name, text)).getBoolean(name, false);
                case AttributeDefinition.BYTE -> Byte.valueOf(text.strip());
                case AttributeDefinition.SHORT -> Short.valueOf(text.strip());
                case AttributeDefinition.INTEGER -> Integer.valueOf(text.strip());
                case AttributeDefinition.LONG -> Long.valueOf(text.strip());
                case AttributeDefinition.FLOAT -> Float.valueOf(text);
                case AttributeDefinition.DOUBLE -> Double.valueOf(text);
                default -> text;
            };
            double number = value instanceof Number ? Double.parseDouble(text) : 0;
            if (option.kind() == Option.Kind.CHOICE
                    ? option.choices().contains(text)
                    : number >= option.min() && number <= option.max()) {
                return value;
            }
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(option.label() + " takes a number, not '" + text + "'", e);
        }
        throw new IllegalArgumentException(option.label() + " can't be '" + text + "'");
    }
}
