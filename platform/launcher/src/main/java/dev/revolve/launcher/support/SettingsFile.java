package dev.revolve.launcher.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.revolve.launcher.spi.UserException;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A properties file of the home, in UTF-8, which a person may have edited. */
public record SettingsFile(Path file) {
    /** Empty if there is none. What can't be read is reported. */
    public Map<String, String> load(Consumer<String> problems) {
        Properties saved = new Properties();
        try {
            if (Files.exists(file)) {
                saved.load(new StringReader(Files.readString(file).replace("\uFEFF", "")));
            }
        } catch (IOException | IllegalArgumentException e) {
            problems.accept(file + " is ignored, since it is not a properties file in UTF-8.");
        }
        Map<String, String> values = new TreeMap<>();
        saved.forEach(
                (name, value) -> values.put(name.toString(), value.toString().strip()));
        return values;
    }

    /** As {@link #load}, leaving out and reporting each line that the check throws an {@link IllegalArgumentException} for. */
    public Map<String, String> load(BiConsumer<String, String> check, Consumer<String> problems) {
        Map<String, String> usable = new TreeMap<>();
        load(problems).forEach((name, value) -> {
            try {
                check.accept(name, value);
                usable.put(name, value);
            } catch (IllegalArgumentException e) {
                problems.accept(file + ": the line of " + name + " is ignored. " + e.getMessage());
            }
        });
        return usable;
    }

    public void save(Map<String, String> values) {
        Properties saved = new Properties();
        saved.putAll(values);
        StringWriter text = new StringWriter();
        try {
            saved.store(text, null);
            Folders.replace(file, text.toString().getBytes(UTF_8));
        } catch (IOException e) {
            throw UserException.cannot("write " + file, e);
        }
    }
}
