package dev.revolve.modules.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.revolve.api.library.LibraryException;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.spi.RetainedKey;
import dev.revolve.launcher.support.Folders;
import dev.revolve.modules.loading.LoadedLibraries;
import dev.revolve.spi.adapter.ScratchFolder;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.guest.Linkage;
import dev.revolve.spi.guest.Natives;
import dev.revolve.spi.guest.SharedLibrary;
import dev.revolve.spi.stage.SceneFailure;
import dev.revolve.spi.support.BundledLibraries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;

/**
 * The libraries of a bundle's {@code Bundle-NativeCode}, in a private folder. The system finds a dependency by its name
 * among all that the process has loaded, where the version being replaced would answer. So in this copy, the first
 * letters of each dependency's name are replaced, in its file and in those that need it.
 */
final class PackedLibraries implements Registration {
    private static final RetainedKey<AtomicInteger> SERIAL = RetainedKey.of(PackedLibraries.class, "serial");
    private static final int PREFIX_LENGTH = 3;
    private static final Comparator<String> FILE_ORDER =
            Natives.WINDOWS ? String.CASE_INSENSITIVE_ORDER : Comparator.naturalOrder();

    private final Bundle bundle;
    private final Map<String, String> entries = new TreeMap<>(FILE_ORDER);
    private final Path parent;
    private final AtomicInteger serial;
    private final LoadedLibraries loaded;
    private final Map<String, Part> parts = new TreeMap<>(FILE_ORDER);
    private @Nullable Path folder;

    /** A staged file, and the names of the parts that it needs. */
    private record Part(Path file, List<String> needs) {}

    PackedLibraries(Bundle bundle, List<String> nativeCode, Launch launch, Faults faults) {
        this.bundle = bundle;
        nativeCode.forEach(entry -> entries.putIfAbsent(entry.replaceFirst(".*[/\\\\]", ""), entry));
        parent = launch.settings().home().resolve("cache/native");
        serial = launch.retained().get(SERIAL, AtomicInteger::new);
        loaded = new LoadedLibraries(launch, faults);
    }

    boolean has(String fileName) {
        return entries.containsKey(fileName);
    }

    /** Maps a library after those that it needs, so that it takes no run path to find them. */
    void open(String fileName, LibraryLoad load) {
        Map<String, Part> staged = staged();
        Set<String> order = new LinkedHashSet<>();
        collect(fileName, staged, new HashSet<>(), order);
        order.forEach(name -> load.map(requireNonNull(staged.get(name)).file(), name));
    }

    private static void collect(String name, Map<String, Part> staged, Set<String> seen, Set<String> order) {
        if (seen.add(name)) {
            requireNonNull(staged.get(name)).needs().forEach(need -> collect(need, staged, seen, order));
            order.add(name);
        }
    }

    private synchronized Map<String, Part> staged() {
        if (parts.isEmpty()) {
            try {
                stage();
            } catch (FaultException e) {
                throw new LibraryException(String.valueOf(e.getMessage()), e);
            } catch (SceneFailure e) {
                throw new LibraryException(e.problem() + ". " + e.remedy(), e);

            } catch (IndexOutOfBoundsException e) {
                throw new LibraryException("one of " + this + " has damaged headers. Build it again", e);
            }
        }
        return parts;
    }

    private void stage() {
        Map<String, byte[]> contents = new LinkedHashMap<>();
        Map<String, Linkage> links = new LinkedHashMap<>();
        Map<String, String> providers = new TreeMap<>(FILE_ORDER);
        entries.forEach((name, entry) -> {
            byte[] content = BundledLibraries.readLoadable(bundle, entry);
            Linkage linkage = Linkage.of(content);
            contents.put(name, content);
            links.put(name, linkage);
            providers.put(name, name);
            linkage.own().ifPresent(own -> providers.putIfAbsent(own.text(), name));
        });
        // Before the renaming, which would make each copy count as another build.
        loaded.admitStatics(
                contents.entrySet().stream().collect(toMap(each -> Path.of(each.getKey()), Map.Entry::getValue)));
        Map<String, String> aliases = new TreeMap<>(FILE_ORDER);
        Map<String, String> fileNames = new HashMap<>();
        links.values().stream().flatMap(linkage -> linkage.needed().stream()).forEach(need -> {
            String provider = providers.get(need.text());
            if (provider != null) {
                fileNames.put(provider, aliases.computeIfAbsent(need.text(), this::aliasOf));
            }
        });
        close();
        folder = ScratchFolder.fill(
                parent, "a library", into -> write(into, contents, links, providers, aliases, fileNames));
    }

    private Path write(
            Path into,
            Map<String, byte[]> contents,
            Map<String, Linkage> links,
            Map<String, String> providers,
            Map<String, String> aliases,
            Map<String, String> fileNames)
            throws IOException {
        Map<Path, byte[]> files = new LinkedHashMap<>();
        Map<String, Part> staged = new HashMap<>();
        links.forEach((name, linkage) -> {
            byte[] content = requireNonNull(contents.get(name));
            Stream.concat(linkage.own().stream(), linkage.needed().stream())
                    .forEach(link -> overwrite(content, link.offset(), aliases.getOrDefault(link.text(), "")));
            Path file = into.resolve(fileNames.getOrDefault(name, name));
            files.put(file, content);
            staged.put(
                    name,
                    new Part(
                            file,
                            linkage.needed().stream()
                                    .flatMap(need -> Stream.ofNullable(providers.get(need.text())))
                                    .toList()));
        });

        for (Map.Entry<Path, byte[]> file : files.entrySet()) {
            Files.write(file.getKey(), file.getValue());
        }
        parts.putAll(staged);
        return into;
    }

    private static void overwrite(byte[] content, int offset, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        System.arraycopy(bytes, 0, content, offset, bytes.length);
    }

    /** A name of the same length, since it must fit in the same place. */
    private String aliasOf(String name) {
        String stem = name.replaceFirst("[^\\w-].*", "");
        int length = Math.min(PREFIX_LENGTH, stem.length());
        for (int tries = 0; tries < 1000; tries++) {
            String digits =
                    "0".repeat(length) + Integer.toUnsignedString(serial.incrementAndGet(), Character.MAX_RADIX);
            String alias = digits.substring(digits.length() - length) + name.substring(length);
            if (!SharedLibrary.isLoaded(Path.of(alias))) {
                return alias;
            }
        }
        throw new LibraryException("too many builds of " + name + " are loaded. Restart the game");
    }

    @Override
    public synchronized void close() {
        parts.values().forEach(part -> loaded.noteIfMapped(bundle, part.file()));
        if (folder != null) {
            Folders.delete(folder);
        }
    }

    /** The file names, for a message. */
    @Override
    public String toString() {
        return entries.isEmpty() ? "none for this machine" : String.join(", ", entries.keySet());
    }
}
