package dev.revolve.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.revolve.api.scene.State;
import dev.revolve.api.storage.SaveException;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Folders;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The saves of one bundle. A slot's latest is {@code slot-NAME.sav}, and the last of each other version is
 * {@code slot-NAME.vN.sav}.
 */
final class SaveFolder {
    private static final int MAX_NAME_BYTES = 60;
    private static final Pattern FILE = Pattern.compile("slot-((?:[a-z0-9_-]|%\\p{XDigit}{2})+)(\\.v-?\\d+)?\\.sav");

    private final Path folder;
    private final String bundleName;
    private final Faults faults;

    private final Map<String, Long> changes = new HashMap<>();
    private long changesOfAll;

    SaveFolder(Path folder, String bundleName, Faults faults) {
        this.folder = folder;
        this.bundleName = bundleName;
        this.faults = faults;
    }

    /** A name such as "con" is a device on Windows, whatever follows a dot, so it gets a prefix. */
    static String folderNameOf(String bundleName) {
        return "of-" + escape(bundleName, "[a-z0-9_.-]").replaceFirst("\\.$", "%2E");
    }

    static Optional<String> bundleNameOf(String folderName) {
        return folderName.matches("of-([a-z0-9_.-]|%\\p{XDigit}{2})++")
                ? Optional.of(URLDecoder.decode(folderName.substring("of-".length()), UTF_8))
                : Optional.empty();
    }

    /** The name of a slot's latest save. Throws {@link IllegalArgumentException} for a name that can't be a slot's. */
    static Path fileOf(String slot) {
        return Path.of(stemOf(slot) + ".sav");
    }

    static boolean isSave(Path name) {
        return FILE.matcher(name.toString()).matches();
    }

    static boolean holds(Path name, String slot) {
        return name.toString().startsWith(stemOf(slot) + ".");
    }

    /** A number that differs once the slot does. */
    synchronized long changesOf(String slot) {
        return changesOfAll + changes.getOrDefault(slot, 0L);
    }

    /** Its files have been replaced behind its back. */
    synchronized void changedOutside() {
        changesOfAll++;
    }

    boolean holdsTheSame(String slot, SaveFolder other) {
        return isSame(
                read(slot, Integer.MAX_VALUE).orElse(null),
                other.read(slot, Integer.MAX_VALUE).orElse(null));
    }

    private static boolean isSame(@Nullable State one, @Nullable State other) {
        return one == null || other == null
                ? one == null && other == null
                : one.version() == other.version() && Arrays.equals(one.bytes(), other.bytes());
    }

    /** An empty state deletes the slot. */
    void change(String slot, Optional<State> state) {
        state.ifPresentOrElse(saved -> write(slot, saved), () -> delete(slot));
    }

    /** Capitals are escaped too, since some systems can't tell them from small letters. */
    private static String escape(String name, String plain) {
        StringBuilder escaped = new StringBuilder();
        for (byte each : name.getBytes(UTF_8)) {
            String letter = String.valueOf((char) each);
            escaped.append(
                    letter.matches(plain)
                            ? letter
                            : "%" + HexFormat.of().withUpperCase().toHexDigits(each));
        }
        return escaped.toString();
    }

    private static String stemOf(String slot) {
        if (slot.isEmpty() || slot.getBytes(UTF_8).length > MAX_NAME_BYTES) {
            throw new IllegalArgumentException(
                    "a slot's name has from 1 to " + MAX_NAME_BYTES + " bytes, unlike '" + slot + "'");
        }
        return "slot-" + escape(slot, "[a-z0-9_-]");
    }

    synchronized List<String> slots() {
        return files().map(file -> URLDecoder.decode(file.group(1), UTF_8))
                .distinct()
                .toList();
    }

    private Stream<MatchResult> files() {
        try (Stream<Path> all = Files.list(folder)) {
            return all
                    .map(file -> FILE.matcher(String.valueOf(file.getFileName())))
                    .filter(Matcher::matches)
                    .map(Matcher::toMatchResult)
                    .toList()
                    .stream();
        } catch (NoSuchFileException e) {
            return Stream.of();
        } catch (IOException e) {
            throw failure("list the saves of " + bundleName, e);
        }
    }

    private List<Path> filesOf(String slot) {
        String stem = stemOf(slot);
        return files().filter(file -> stem.equals("slot-" + file.group(1)))
                .map(file -> folder.resolve(file.group()))
                .toList();
    }

    synchronized Optional<State> read(String slot, int newestVersion) {
        try {
            State latest = load(folder.resolve(stemOf(slot) + ".sav"), slot);
            if (latest != null && latest.version() <= newestVersion) {
                return Optional.of(latest);
            }
            List<State> kept = new ArrayList<>();
            for (Path file : filesOf(slot)) {
                Optional.ofNullable(load(file, slot)).ifPresent(kept::add);
            }
            return kept.stream()
                    .filter(state -> state.version() <= newestVersion)
                    .max(Comparator.comparingInt(State::version));
        } catch (IOException e) {
            throw failure("read the save '" + slot + "' of " + bundleName, e);
        }
    }

    /** A damaged file is moved out of the way of later saves. */
    private @Nullable State load(Path file, String slot) throws IOException {
        if (!Files.exists(file)) {
            return null;
        }
        State state = Files.size(file) > SaveFile.MAX_BYTES ? null : SaveFile.decode(Files.readAllBytes(file), file);
        if (state == null) {
            Path aside = Folders.moveOver(file, Folders.newName(folder, file.getFileName() + ".", ".damaged"));
            faults.report(new FaultException(Fault.of(
                    bundleName,
                    "its save '" + slot + "' is damaged",
                    "It is kept as " + aside + ", and the game goes on without it.")));
        }
        return state;
    }

    private synchronized void write(String slot, State state) {
        String stem = stemOf(slot);
        Path file = folder.resolve(stem + ".sav");
        try {
            boolean isNew = !Files.isDirectory(folder);
            Files.createDirectories(folder);
            State before = load(file, slot);
            if (!isSame(before, state)) {
                changes.merge(slot, 1L, Long::sum);
            }
            if (before != null && before.version() != state.version()) {
                Folders.replace(folder.resolve(stem + ".v" + before.version() + ".sav"), SaveFile.encode(before));
            }
            Folders.replace(file, SaveFile.encode(state));
            Trees.syncEntries(folder);
            if (isNew) {
                Trees.syncEntries(folder.resolve(".."));
                Trees.syncEntries(folder.resolve("../.."));
            }
        } catch (IOException e) {
            throw failure("write the save '" + slot + "' of " + bundleName, e);
        }
    }

    private synchronized void delete(String slot) {
        try {
            // The latest goes last, so that an interrupted delete never brings an older save back.
            for (Path file :
                    filesOf(slot).stream().sorted(Comparator.reverseOrder()).toList()) {
                if (load(file, slot) != null) {
                    changes.merge(slot, 1L, Long::sum);
                    Files.delete(file);
                }
            }
        } catch (IOException e) {
            throw failure("delete the save '" + slot + "' of " + bundleName, e);
        }
    }

    static SaveException failure(String action, IOException cause) {
        return new SaveException(UserException.describe(UserException.cannot(action, cause)), cause);
    }
}
