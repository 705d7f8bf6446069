package dev.revolve.deploy.folder;

import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Threads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Wakes the scan when the watched folder changes. It also looks now and then, for file systems that never tell. */
public final class FolderWatcher implements Registration {
    private static final long LOOK_MILLIS = 500;

    /** Files that one command copies come closer together than this, and are deployed as one transaction. */
    private static final long BURST_MILLIS = 3;

    private final WatchService watcher;
    private final Path folder;

    public FolderWatcher(Path folder, BooleanSupplier due, Consumer<Set<String>> scan) throws IOException {
        this.folder = Files.createDirectories(folder);
        watcher = folder.getFileSystem().newWatchService();
        Threads.startLasting("revolve-watch", () -> {
            try {
                watch(due, scan);
            } catch (ClosedWatchServiceException | InterruptedException e) {
                // This bundle is stopping.
            }
        });
    }

    private void watch(BooleanSupplier due, Consumer<Set<String>> scan) throws InterruptedException {
        boolean registered = false;
        while (true) {
            registered = registered || register();
            Set<String> touched = new HashSet<>();
            WatchKey key = watcher.poll(LOOK_MILLIS, TimeUnit.MILLISECONDS);
            long start = System.nanoTime();
            while (key != null) {
                key.pollEvents().forEach(event -> touched.add(String.valueOf(event.context())));
                // It fails if the folder itself was deleted.
                registered &= key.reset();
                boolean overdue = System.nanoTime() - start > TimeUnit.MILLISECONDS.toNanos(LOOK_MILLIS);
                key = overdue ? null : watcher.poll(BURST_MILLIS, TimeUnit.MILLISECONDS);
            }
            try {
                if (!touched.isEmpty() || due.getAsBoolean()) {
                    scan.accept(touched);
                }
            } catch (UserException e) {
                // The folder can't be read just now; the next look tries again.
            }
        }
    }

    private boolean register() {
        try {
            Files.createDirectories(folder)
                    .register(
                            watcher,
                            StandardWatchEventKinds.ENTRY_CREATE,
                            StandardWatchEventKinds.ENTRY_MODIFY,
                            StandardWatchEventKinds.ENTRY_DELETE);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public void close() {
        try {
            watcher.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
