package dev.revolve.harness;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Files from Debian's packages that are unpacked and not installed, since they depend on emulators that nothing here runs. */
public final class Debian {
    private static final Path FOLDER = Product.CHECKOUT.resolve("distribution/acceptance/target/debian");

    private Debian() {}

    public static Path mgba() {
        return file("libretro-mgba", "mgba_libretro.so");
    }

    public static Path nestopia() {
        return file("libretro-nestopia", "nestopia_libretro.so");
    }

    /** A game for the NES. */
    public static Path efp() {
        return file("efp", "efp.nes");
    }

    public static synchronized Path file(String packageName, String name) {
        Path unpacked = FOLDER.resolve(packageName);
        if (!Files.exists(unpacked)) {
            Path work = Unchecked.get(() -> Files.createTempDirectory(Files.createDirectories(FOLDER), "download"));
            Run.of(work, Map.of(), "apt-get", "-qq", "download", packageName).ok();
            Run.ok("dpkg-deb", "--extract", Disk.filesIn(work).getFirst(), work.resolve("files"));
            Unchecked.run(() -> Files.move(work.resolve("files"), unpacked));
        }
        return Disk.filesIn(unpacked).stream()
                .filter(file -> file.endsWith(name))
                .findFirst()
                .orElseThrow();
    }
}
