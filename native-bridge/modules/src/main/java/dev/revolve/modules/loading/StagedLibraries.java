package dev.revolve.modules.loading;

import static java.util.stream.Collectors.toSet;

import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.support.Folders;
import dev.revolve.spi.adapter.ScratchFolder;
import dev.revolve.spi.nativecode.NativeTarget;
import dev.revolve.spi.stage.SceneFailure;
import dev.revolve.spi.support.BundledLibraries;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.osgi.framework.Bundle;

/** A private copy of a bundle's libraries, in a folder of their own: a path that was used before can give old code. */
public final class StagedLibraries implements Registration {
    private static final int DELETE_TRIES = 30;

    private final Path folder;
    private final Map<Path, byte[]> contents = new LinkedHashMap<>();
    private final List<Path> files;

    /** The first entry is the module; the others are what it depends on. */
    public StagedLibraries(Bundle bundle, List<String> entries, Path parent) {
        if (entries.isEmpty()) {
            throw new SceneFailure(
                    "it has no library for this machine, " + NativeTarget.current(), "Build one and pack it again.");
        }
        List<byte[]> libraries = entries.stream()
                .map(entry -> BundledLibraries.readLoadable(bundle, entry))
                .toList();
        folder = ScratchFolder.fill(parent, "its library", into -> {
            contents.clear();
            for (int i = 0; i < entries.size(); i++) {
                Path file = into.resolve(entries.get(i).replaceFirst(".*[/\\\\]", ""));
                contents.put(Files.write(file, libraries.get(i)), libraries.get(i));
            }
            return into;
        });
        files = List.copyOf(contents.keySet());
    }

    public Path folder() {
        return folder;
    }

    public Path module() {
        return files.getFirst();
    }

    public Set<String> names() {
        return files.stream().map(file -> String.valueOf(file.getFileName())).collect(toSet());
    }

    /** Their bytes, once. */
    public Map<Path, byte[]> takeContents() {
        Map<Path, byte[]> taken = new LinkedHashMap<>(contents);
        contents.clear();
        return taken;
    }

    @Override
    public void close() {
        delete(DELETE_TRIES);
    }

    /** Windows lets go of a child's files a little after its end. What outlasts the tries goes at the next start. */
    private void delete(int triesLeft) {
        Folders.delete(folder);
        if (triesLeft > 1 && Files.exists(folder)) {
            CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS).execute(() -> delete(triesLeft - 1));
        }
    }
}
