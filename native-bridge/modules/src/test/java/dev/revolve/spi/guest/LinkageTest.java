package dev.revolve.spi.guest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinkageTest {
    @TempDir
    Path dir;

    @Test
    void aDllNamesWhatItImports() throws Exception {
        Files.writeString(dir.resolve("low.c"), "int low(void) { return 1; }");
        Files.writeString(dir.resolve("high.c"), "int low(void); int high(void) { return low(); }");
        run(dir, "x86_64-w64-mingw32-gcc", "-shared", "low.c", "-o", "low.dll");
        run(dir, "x86_64-w64-mingw32-gcc", "-shared", "high.c", "low.dll", "-o", "high.dll");
        byte[] library = Files.readAllBytes(dir.resolve("high.dll"));

        List<Linkage.Name> needed = Linkage.of(library).needed();
        assertThat(needed).map(Linkage.Name::text).contains("low.dll", "KERNEL32.dll");
        assertThat(needed)
                .allMatch(name -> new String(library, name.offset(), name.text().length(), UTF_8).equals(name.text()));
    }

    private static void run(Path folder, String... command) throws Exception {
        assertThat(new ProcessBuilder(command)
                        .directory(folder.toFile())
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start()
                        .waitFor())
                .isZero();
    }
}
