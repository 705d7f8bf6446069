package dev.revolve.harness;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A home on a file system of 48 MiB, which only the games that it starts can see. It needs no privileges. */
public final class SmallDisk implements AutoCloseable {
    private final Path mountPoint;
    private final Process holder;

    public SmallDisk(Path mountPoint) {
        this.mountPoint = mountPoint;
        holder = Unchecked.get(() -> Run.builder(
                        Map.of(),
                        "unshare",
                        "--map-root-user",
                        "--mount",
                        "sh",
                        "-c",
                        "mount -t tmpfs -o size=48m disk \"$0\" && echo mounted && exec cat",
                        Files.createDirectories(mountPoint))
                .start());
        new Transcript(holder).await(0, "mounted");
    }

    /** The home as the test can read it. */
    public Path home() {
        return Path.of("/proc/" + holder.pid() + "/root" + mountPoint, "home");
    }

    public Game headless(Object... options) {
        List<Object> command = new ArrayList<>(List.of(
                "nsenter",
                "--target",
                holder.pid(),
                "--user",
                "--mount",
                "--preserve-credentials",
                Product.PROGRAM,
                "--headless",
                "--size",
                "320x180"));
        command.addAll(List.of(options));
        return new Game(mountPoint.resolve("home"), Map.of("TMPDIR", String.valueOf(mountPoint.getParent())), command)
                .withScreenshotsIn(mountPoint.resolveSibling("shots"));
    }

    public void fill() {
        Run.of(Path.of("."), Map.of(), "sh", "-c", "cat /dev/zero >> \"$0\"", home().resolveSibling("filler"));
    }

    public void free() {
        Unchecked.run(() -> Files.deleteIfExists(home().resolveSibling("filler")));
    }

    @Override
    public void close() {
        holder.destroy();
    }
}
