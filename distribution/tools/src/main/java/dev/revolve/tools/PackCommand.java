package dev.revolve.tools;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.revolve.launcher.spi.Tool;
import dev.revolve.tools.build.ModuleBuild;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code revolve pack}. */
@ServiceProvider(Tool.class)
@Command(name = "pack", description = "Builds a module into a bundle. The same sources give the same bytes.")
public final class PackCommand implements Tool {
    @Parameters(paramLabel = "DIR", description = "The module's folder.")
    private Path folder = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The jar to write. Default: DIR/target/NAME.jar.")
    private @Nullable Path output;

    @Option(
            names = "--library",
            paramLabel = "FILE",
            description =
                    "A prebuilt library for any system, as those in DIR/prebuilt are. It can be given more than once.")
    private List<Path> libraries = new ArrayList<>();

    @Override
    public Integer call() {
        ModuleBuild module = new ModuleBuild(folder, ModuleBuild.Purpose.RELEASE, libraries, System.err::println);
        try (module) {
            Path jar = module.build(output, List.of());
            System.out.println("Packed " + module.name() + " into " + jar + ".");
            module.neededBundles().forEach(needed -> System.out.println("Deploy it together with " + needed + "."));
        }
        return 0;
    }
}
