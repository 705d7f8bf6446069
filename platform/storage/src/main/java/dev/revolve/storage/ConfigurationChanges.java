package dev.revolve.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.revolve.launcher.spi.UserException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.Base64;
import java.util.Dictionary;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.service.cm.Configuration;
import org.osgi.service.cm.ConfigurationAdmin;

/** Follows Configuration Admin value by value. Its events don't say what a value was, so this keeps a copy. */
final class ConfigurationChanges implements TextStore {
    /** What a configuration may hold: numbers, texts, and arrays and collections of those. */
    private static final ObjectInputFilter PLAIN_VALUES =
            ObjectInputFilter.Config.createFilter("java.lang.*;java.util.*;!*");

    private final Supplier<ConfigurationAdmin> admin;
    private final Map<String, Map<String, String>> known = new ConcurrentHashMap<>();
    private static final ThreadLocal<Boolean> UNDOING = ThreadLocal.withInitial(() -> false);
    private volatile OptionStore.@Nullable Observer observer;

    ConfigurationChanges(Supplier<ConfigurationAdmin> admin) {
        this.admin = admin;
    }

    synchronized void observe(OptionStore.Observer wanted) {
        if (observer == null) {
            stored(null).forEach(configuration -> known.put(configuration.getPid(), textsOf(configuration)));
            observer = wanted;
        }
    }

    /** After a configuration has changed, on the thread that changed it. */
    void follow(String pid) {
        OptionStore.Observer told = observer;
        if (told == null) {
            return;
        }
        Map<String, String> after = textsOf(pid);
        Map<String, String> before = requireNonNullElse(known.put(pid, after), Map.of());
        if (!UNDOING.get()) {
            Stream.concat(before.keySet().stream(), after.keySet().stream())
                    .distinct()
                    .filter(name -> !Objects.equals(before.get(name), after.get(name)))
                    .forEach(name -> told.changed(
                            URLEncoder.encode(pid, UTF_8) + "/" + name, before.get(name), after.get(name)));
        }
    }

    @Override
    public @Nullable String get(String name) {
        String[] parts = name.split("/", 2);
        return textsOf(URLDecoder.decode(parts[0], UTF_8)).get(parts[1]);
    }

    @Override
    public void set(String name, @Nullable String value) {
        String[] parts = name.split("/", 2);
        UNDOING.set(true);
        try {
            Configuration configuration = admin.get().getConfiguration(URLDecoder.decode(parts[0], UTF_8), "?");
            Map<String, Object> values = valuesOf(configuration);
            values.compute(parts[1], (_, _) -> value == null ? null : decode(value));
            if (values.isEmpty()) {
                configuration.delete();
            } else {
                configuration.update(FrameworkUtil.asDictionary(values));
            }
        } catch (IOException e) {
            throw UserException.cannot("put the option " + name + " back", e);
        } finally {
            UNDOING.remove();
        }
    }

    private Map<String, String> textsOf(String pid) {
        return stored("(" + Constants.SERVICE_PID + "=" + pid.replaceAll("[\\\\*()]", "\\\\$0") + ")")
                .findFirst()
                .map(ConfigurationChanges::textsOf)
                .orElse(Map.of());
    }

    private Stream<Configuration> stored(@Nullable String filter) {
        try {
            return Stream.ofNullable(admin.get().listConfigurations(filter)).flatMap(Arrays::stream);
        } catch (IOException e) {
            throw UserException.cannot("read the options", e);
        } catch (InvalidSyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Map<String, Object> valuesOf(Configuration configuration) {
        Dictionary<String, Object> stored = configuration.getProperties();
        Map<String, Object> values = new HashMap<>(stored == null ? Map.of() : FrameworkUtil.asMap(stored));
        values.keySet().removeAll(Set.of(Constants.SERVICE_PID, ConfigurationAdmin.SERVICE_FACTORYPID));
        return values;
    }

    private static Map<String, String> textsOf(Configuration configuration) {
        return valuesOf(configuration).entrySet().stream()
                .collect(toMap(Map.Entry::getKey, entry -> encode(entry.getValue())));
    }

    private static String encode(Object value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private static Object decode(String text) {
        try (ObjectInputStream in = new ObjectInputStream(
                new ByteArrayInputStream(Base64.getDecoder().decode(text)))) {
            in.setObjectInputFilter(PLAIN_VALUES);
            return in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new UserException("The earlier value of an option is damaged, so it stays as it is.", e);
        }
    }
}
