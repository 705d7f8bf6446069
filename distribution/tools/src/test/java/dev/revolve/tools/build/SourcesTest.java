package dev.revolve.tools.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourcesTest {
    @TempDir
    Path module;

    @Test
    void editorsFilesCountNowhereAndABuildsOnlyBelowTheTop() throws IOException {
        for (String name : List.of(
                "pom.xml",
                "level.jar",
                "target/A.class",
                ".git/HEAD",
                "src/A.java",
                "src/A.java~",
                "src/.A.java.swp",
                "src/#A.java#",
                "src/target/aim.png")) {
            Files.createDirectories(module.resolve(name).getParent());
            Files.createFile(module.resolve(name));
        }
        assertThat(Sources.filesIn(module, true))
                .map(file -> Sources.entryName(module, file))
                .containsExactly("pom.xml", "src/A.java", "src/target/aim.png");
    }

    @Test
    void aFolderThatIsMissingOrHoldsItselfDoesNoHarm() throws IOException {
        Files.createSymbolicLink(module.resolve("loop"), module);
        assertThat(Sources.filesIn(module)).isEmpty();
        assertThat(Sources.filesIn(module.resolve("missing"))).isEmpty();
    }

    @Test
    void aByteOrderMarkIsNoPartOfTheText() throws IOException {
        assertThat(Sources.read(Files.writeString(module.resolve("bnd.bnd"), "\uFEFFa: b")))
                .isEqualTo("a: b");
    }
}
