package dev.revolve.tools.ship;

import dev.revolve.launcher.spi.Installation;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.tools.build.ModuleBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The last steps of the SDK's own build, on the image that this class runs from. */
public final class ImageFinisher {
    private ImageFinisher() {}

    /** The arguments are the build's folder, whether it is a quick build, and the folders of native modules. */
    public static void main(String[] arguments) throws IOException {
        Installation image = Installation.current();
        Path target = Path.of(arguments[0]);
        try {
            for (String folder : List.of(arguments).subList(2, arguments.length)) {
                pack(Path.of(folder), image);
            }
            Libraries.tune(image);
            Files.copy(target.resolve("libraries.json"), image.sdk().resolve("game/libraries.json"));
            Notices.write(image.root(), image);
            new StartupCaches(image, image.root().resolve("bin/revolve"), System.err::println)
                    .provide(target.resolve("caches"), Boolean.parseBoolean(arguments[1]));
        } catch (UserException e) {
            System.err.println(e.getMessage());
            System.exit(1);
        }
    }

    private static void pack(Path folder, Installation image) throws IOException {
        ModuleBuild module = new ModuleBuild(folder, ModuleBuild.Purpose.RELEASE, List.of(), System.err::println);
        try (module) {
            Path jar = module.build(null, List.of());
            Files.copy(jar, image.root().resolve("bundles").resolve(jar.getFileName()));
        }
    }
}
