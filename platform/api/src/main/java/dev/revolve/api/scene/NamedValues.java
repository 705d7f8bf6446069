package dev.revolve.api.scene;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Text, numbers and flags by name. All are kept as text, so they cross between bundles, languages and the shell alike.
 */
@ProviderType
public interface NamedValues {
    /** The value as text, or null if there is none. */
    @Nullable
    String find(String name);

    default String getString(String name, String fallback) {
        return requireNonNullElse(find(name), fallback);
    }

    /** Reads a whole number, and throws {@link IllegalArgumentException} if the value is something else. */
    default long getLong(String name, long fallback) {
        String text = find(name);
        try {
            return text == null ? fallback : Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(mismatch(name, text, "a whole number"), e);
        }
    }

    /** Reads a number, and throws {@link IllegalArgumentException} if the value is something else. */
    default double getDouble(String name, double fallback) {
        String text = find(name);
        try {
            return text == null ? fallback : Double.parseDouble(text);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(mismatch(name, text, "a number"), e);
        }
    }

    /** Reads true or false, and throws {@link IllegalArgumentException} if the value is something else. */
    default boolean getBoolean(String name, boolean fallback) {
        String text = find(name);
        if (text != null && !text.equals("true") && !text.equals("false")) {
            throw new IllegalArgumentException(mismatch(name, text, "true or false"));
        }
        return text == null ? fallback : text.equals("true");
    }

    private static String mismatch(String name, @Nullable String text, String expected) {
        return "the value '" + name + "' is '" + text + "', which is not " + expected;
    }
}
