package dev.revolve.tools;

import static java.util.Objects.requireNonNullElse;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.revolve.launcher.spi.Tool;
import dev.revolve.tools.build.ModuleBuild;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code revolve pack}. */
@ServiceProvider(Tool.class)
@Command(
        name = "pack",
        description = "Builds a module into a bundle. The same sources give the same bytes, but for a signature.")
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

    @Mixin
    private SigningOptions signing = new SigningOptions();

    @Override
    public Integer call() {
        jdk.security.jarsigner.JarSigner signer = signing.signer().orElse(null);
        ModuleBuild module = new ModuleBuild(folder, ModuleBuild.Purpose.RELEASE, libraries, System.err::println);
        try (module) {
            Path jar =
                    module.build(signer == null ? output : module.workFolder().resolve("unsigned.jar"), List.of());
            if (signer != null) {
                Path unsigned = jar;
                jar = requireNonNullElse(
                        output, module.folder().resolve("target").resolve(module.name() + ".jar"));
                SigningOptions.sign(signer, unsigned, jar);
            }
            System.out.println(
                    (signer == null ? "Packed " : "Packed and signed ") + module.name() + " into " + jar + ".");
            module.neededBundles().forEach(needed -> System.out.println("Deploy it together with " + needed + "."));
        }
        return 0;
    }
}
