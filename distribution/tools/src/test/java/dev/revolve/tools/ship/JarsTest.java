package dev.revolve.tools.ship;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarsTest {
    @TempDir
    Path dir;

    @Test
    void aJarIsWrittenInOrderAndTheSameEachTime() throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        entries.put("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nBundle-SymbolicName: caves\n".getBytes(UTF_8));
        entries.put("z/Ёж.class", new byte[] {1});
        entries.put("module-info.class", new byte[] {1});
        entries.put("a.png", new byte[] {1});
        Jars.rewriteClasses(entries, _ -> new byte[] {2});
        Jars.store(dir.resolve("one.jar"), entries);
        Map<String, byte[]> read = Jars.read(dir.resolve("one.jar"));
        Jars.store(dir.resolve("two.jar"), read);

        assertThat(read.keySet()).containsExactlyElementsOf(entries.keySet());
        assertThat(read.values().stream().skip(1).map(content -> (int) content[0]))
                .containsExactly(2, 1, 1);
        assertThat(Jars.headers(dir.resolve("one.jar")).getValue("Bundle-SymbolicName"))
                .isEqualTo("caves");
        assertThat(dir.resolve("two.jar")).hasSameBinaryContentAs(dir.resolve("one.jar"));
    }

    @Test
    void aCopyOfAReadOnlyTreeCanBeChanged() throws IOException {
        Path from = Files.createDirectories(dir.resolve("from/bin"));
        assertThat(Files.createFile(from.resolve("run")).toFile().setReadOnly()).isTrue();
        Files.createFile(from.resolve("unwanted"));
        Trees.copy(dir.resolve("from"), dir.resolve("to"), "bin/run"::equals);
        assertThat(Files.getPosixFilePermissions(dir.resolve("to/bin/run"))).contains(PosixFilePermission.OWNER_WRITE);
        assertThat(dir.resolve("to/bin/unwanted")).doesNotExist();
    }
}
