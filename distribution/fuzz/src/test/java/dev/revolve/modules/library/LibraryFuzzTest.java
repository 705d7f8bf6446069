package dev.revolve.modules.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.fuzz.Fuzzing;
import dev.revolve.spi.guest.Linkage;
import dev.revolve.spi.support.LibraryHeader;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

public class LibraryFuzzTest extends Fuzzing {
    @Override
    protected List<byte[]> seeds() throws Exception {
        Files.writeString(dir.resolve("a.c"), "int puts(const char *); int a(void) { return puts(\"a\"); }");
        List<byte[]> seeds = new ArrayList<>();
        for (String compiler : List.of(
                "gcc -fPIC",
                "x86_64-w64-mingw32-gcc",
                "clang -target arm64-apple-macos11 -fuse-ld=lld -nostdlib -undefined dynamic_lookup")) {
            assertThat(new ProcessBuilder("sh", "-c", compiler + " -shared a.c -o a.lib")
                            .directory(dir.toFile())
                            .start()
                            .waitFor())
                    .as(compiler)
                    .isZero();
            seeds.add(Files.readAllBytes(dir.resolve("a.lib")));
        }
        return seeds;
    }

    @Override
    protected boolean takes(byte[] input) {
        try {
            assertThat(LibraryHeader.targetsOf(input)).isNotNull();
        } catch (LibraryHeader.BadLibraryException e) {
            return false;
        }
        try {
            assertThat(Linkage.of(input).needed()).allMatch(name -> name.offset() < input.length);
            return true;
        } catch (IndexOutOfBoundsException e) {
            // The library service reports this as damaged headers.
            return false;
        }
    }
}
