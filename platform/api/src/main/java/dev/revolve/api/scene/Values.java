package dev.revolve.api.scene;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The arguments or the result of a scene. Immutable. */
public record Values(Map<String, String> asMap) implements NamedValues {
    public static final Values EMPTY = new Values(Map.of());

    public Values {
        asMap = Map.copyOf(asMap);
    }

    /** One value: a string, a number, a boolean or an enum constant. */
    public static Values of(String name, Object value) {
        return EMPTY.with(name, value);
    }

    /** These values and one more: a string, a number, a boolean or an enum constant. */
    public Values with(String name, Object value) {
        Map<String, String> more = new HashMap<>(asMap);
        more.put(name, toText(name, value));
        return new Values(more);
    }

    @Override
    public @Nullable String find(String name) {
        return asMap.get(name);
    }

    static String toText(String name, Object value) {
        return switch (value) {
            case Enum<?> constant -> constant.name();
            // A whole number reads back as one, whichever type it was put as.
            case Double number when number == number.longValue() -> Long.toString(number.longValue());
            case Float number -> toText(name, Double.valueOf(number.toString()));
            case CharSequence _, Number _, Boolean _ -> value.toString();
            default ->
                throw new IllegalArgumentException("the value '" + name + "' is a "
                        + value.getClass().getName() + "; pass a string, a number, a boolean or an enum constant");
        };
    }
}
