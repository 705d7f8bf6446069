package dev.revolve.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.harness.Disk;
import dev.revolve.harness.Game;
import dev.revolve.harness.Product;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A game whose Java and native modules share a library bundle. */
class LibraryBundleTest extends Scenario {
    @Test
    void modulesArePackedTogetherAndANativeOneDeclaresWhoseAssetsItUses() {
        Path library = Product.newModule("java", dir.resolve("palette"));
        Disk.write(
                library.resolve("src/main/java/palette/Palette.java"),
                "package palette; public class Palette { public static int color() { return 0x802020; } }");
        Disk.write(library.resolve("bnd.bnd"), "Export-Package: palette\n");
        Path level = Product.newModule("java", dir.resolve("level"));
        Disk.edit(
                level.resolve("pom.xml"),
                "<dependencies>",
                "<dependencies>" + SdkTest.dependency("palette:palette:1.0.0", "provided"));
        Disk.edit(Product.sourceOf(level), "0x203040", "palette.Palette.color()");
        Path mine = Product.newModule("c", dir.resolve("mine"));
        Disk.edit(mine.resolve("bnd.bnd"), "Bundle-Version", "Require-Bundle: palette\nBundle-Version");

        Path jars = dir.resolve("jars");
        assertThat(Product.revolve("pack", level, mine, library, "-o", jars).ok())
                .doesNotContain("warning");

        Game game = headless();
        assertThat(game.fails("deploy '" + jars.resolve("mine.jar") + "'")).contains("requires the bundle palette");
        game.ok("deploy", jars.resolve("mine.jar"), jars.resolve("level.jar"), jars.resolve("palette.jar"));
        game.ok("go level");
        assertThat(game.shot().background()).isEqualTo(RED);
        assertThat(game.ok("deploy", jars.resolve("palette.jar"))).contains("reloaded", "level", "mine");
    }
}
