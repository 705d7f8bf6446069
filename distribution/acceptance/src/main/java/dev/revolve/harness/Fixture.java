package dev.revolve.harness;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A scene to test with, in Java or C. It draws a background, and a white square of 10 pixels whose x is its state; the
 * right arrow moves it by a pixel in each step. Code can be put into any of its functions.
 */
public abstract class Fixture {
    protected final String id;
    protected final JavaBundle bundle;

    private final Map<String, String> code = new HashMap<>();

    protected Fixture(String id, int color) {
        this.id = id;
        bundle = new JavaBundle(id);
        in("ID", id).in("COLOR", Integer.toString(color)).in("KIND", "LEVEL").in("STATE_VERSION", "1");
    }

    public static JavaFixture java(String id, int color) {
        return new JavaFixture(id, color);
    }

    public static NativeFixture c(String id, int color) {
        return new NativeFixture(id, color);
    }

    /** The language is "java" or "c". */
    public static Fixture in(String language, String id, int color) {
        return language.equals("c") ? c(id, color) : java(id, color);
    }

    /** Puts code at a place of the source: top, load, restore, input, update, draw, resume, save or close. */
    public final Fixture in(String place, String text) {
        code.put(place, text);
        return this;
    }

    public Fixture actions(String declared) {
        return in("ACTIONS", declared);
    }

    public final Fixture with(Consumer<JavaBundle> change) {
        change.accept(bundle);
        return this;
    }

    /** Runs the code in the step in which Space goes down. */
    public abstract Fixture onSpace(String text);

    /** Writes its bundle as a new file in the folder. */
    public abstract Path jar(Path folder);

    protected final String fill(String template) {
        return Pattern.compile("@(\\w+)@")
                .matcher(template)
                .replaceAll(place -> Matcher.quoteReplacement(code.getOrDefault(place.group(1), "")));
    }
}
