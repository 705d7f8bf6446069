package dev.revolve.spi.data;

import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;

/** The lines of one settings file. */
@ProviderType
public interface Settings {
    /** It is the same object until they change. */
    Map<String, String> values();

    /** Edits them, now and for later runs. */
    void change(Consumer<Map<String, String>> edit);

    /** Reports and leaves out each line of the file that the check throws an {@link IllegalArgumentException} for. */
    void validate(BiConsumer<String, String> check);
}
