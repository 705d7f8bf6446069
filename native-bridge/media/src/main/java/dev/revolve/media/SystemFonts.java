package dev.revolve.media;

import static java.util.Objects.requireNonNullElse;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.launcher.spi.OperatingSystem;
import dev.revolve.spi.media.Typeface;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a font of the system for a character that a game's own fonts lack. Files are looked at only as far as needed. */
final class SystemFonts {
    private final List<Candidate> candidates = new ArrayList<>();
    private boolean listed;

    private static final class Candidate {
        final Path file;

        @Nullable
        BitSet characters;

        @Nullable
        FreeTypeFace face;

        Candidate(Path file) {
            this.file = file;
        }
    }

    synchronized Optional<Typeface> find(int codePoint) {
        if (!listed) {
            listed = true;
            folders()
                    .flatMap(SystemFonts::filesIn)
                    .sorted(Comparator.comparingInt(SystemFonts::rank).thenComparing(Comparator.naturalOrder()))
                    .map(Candidate::new)
                    .forEach(candidates::add);
        }
        for (Candidate candidate : candidates) {
            if (has(candidate, codePoint)) {
                return Optional.ofNullable(candidate.face);
            }
        }
        return Optional.empty();
    }

    private static boolean has(Candidate candidate, int codePoint) {
        if (candidate.characters != null && (!candidate.characters.get(codePoint) || candidate.face != null)) {
            return candidate.characters.get(codePoint);
        }
        candidate.characters = new BitSet();
        try {
            FreeTypeFace face = FreeTypeFace.map(candidate.file);
            candidate.characters = face.characters();
            if (candidate.characters.get(codePoint)) {
                candidate.face = face;
            } else {
                face.close();
            }
        } catch (IOException | AssetException e) {
            // It is no font that can be used, so it has no characters.
        }
        return candidate.face != null;
    }

    private static Stream<Path> folders() {
        Path user = Path.of(System.getProperty("user.home"));
        return switch (OperatingSystem.current()) {
            case WINDOWS -> Stream.of(Path.of(requireNonNullElse(System.getenv("WINDIR"), "C:\\Windows"), "Fonts"));
            case MACOS -> Stream.of(Path.of("/System/Library/Fonts"), Path.of("/Library/Fonts"));
            case LINUX ->
                Stream.of(
                        Path.of("/usr/share/fonts"),
                        Path.of("/usr/local/share/fonts"),
                        user.resolve(".local/share/fonts"));
        };
    }

    private static Stream<Path> filesIn(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().matches("(?i).*\\.(ttf|otf|ttc)")).toList().stream();
        } catch (IOException | UncheckedIOException e) {
            return Stream.of();
        }
    }

    /** Upright, plain faces without serifs come first. */
    private static int rank(Path file) {
        String name = String.valueOf(file.getFileName());
        return (name.matches("(?i).*(bold|italic|oblique|light|thin|black|medium|condensed|mono).*") ? 2 : 0)
                + (name.matches("(?i).*sans.*") ? 0 : 1);
    }

    synchronized void close() {
        candidates.forEach(candidate -> Optional.ofNullable(candidate.face).ifPresent(FreeTypeFace::close));
    }
}
