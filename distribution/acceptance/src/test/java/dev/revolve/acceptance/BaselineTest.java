package dev.revolve.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import aQute.bnd.differ.Baseline;
import aQute.bnd.differ.DiffPluginImpl;
import aQute.bnd.header.Parameters;
import aQute.bnd.osgi.Jar;
import aQute.bnd.osgi.Processor;
import dev.revolve.harness.Disk;
import dev.revolve.harness.Product;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** bnd's baseline, of the exported packages against those of the last release in distribution/baseline. */
class BaselineTest {
    private static List<String> mismatches(Path newer, Path older) throws Exception {
        try (Processor reporter = new Processor();
                Jar now = new Jar(newer.toFile());
                Jar before = new Jar(older.toFile())) {
            return new Baseline(reporter, new DiffPluginImpl())
                    .baseline(now, before, null).stream()
                            .filter(info -> info.mismatch || (info.newerVersion == null && info.olderVersion != null))
                            .map(info -> info.packageName
                                    + (info.newerVersion == null
                                            ? " is gone"
                                            : " has a " + info.packageDiff.getDelta() + " change, and needs @Version(\""
                                                    + info.suggestedVersion + "\")"))
                            .toList();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"platform/dev.revolve.api.jar", "platform/dev.revolve.spi.jar", "lib/dev.revolve.launcher.jar"})
    void eachPackagesVersionTellsHowItHasChanged(String name) throws Exception {
        Path jar = Product.ROOT.resolve(name);

        assertThat(new Parameters(Disk.header(jar, "Export-Package")).values())
                .isNotEmpty()
                .allMatch(clause -> clause.getVersion().matches("[1-9].*"));
        assertThat(mismatches(
                        jar, Product.CHECKOUT.resolve("distribution/baseline").resolve(jar.getFileName())))
                .as(
                        "Raise the versions in package-info.java. For a release, or if the baseline was never released, run distribution/baseline/update")
                .isEmpty();
    }

    @Test
    void aBreakingChangeIsCaught(@TempDir Path dir) throws Exception {
        Path api = Product.ROOT.resolve("platform/dev.revolve.api.jar");
        Path broken = Disk.editJar(
                api, dir.resolve("api.jar"), entries -> entries.remove("dev/revolve/api/graphics/Color.class"));

        assertThat(mismatches(broken, api))
                .singleElement()
                .asString()
                .contains("dev.revolve.api.graphics has a MAJOR change");
    }
}
