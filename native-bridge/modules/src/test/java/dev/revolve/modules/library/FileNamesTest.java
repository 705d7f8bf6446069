package dev.revolve.modules.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.launcher.spi.OperatingSystem;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class FileNamesTest {
    @Test
    void namesAreDecoratedForEachSystemAndMode() {
        OptionalInt none = OptionalInt.empty();
        assertThat(FileNames.of("box", none, false, OperatingSystem.LINUX)).containsExactly("libbox.so");
        assertThat(FileNames.of("box", none, true, OperatingSystem.MACOS))
                .containsExactly("libbox_d.dylib", "libbox.dylib");
        assertThat(FileNames.of("box", none, true, OperatingSystem.WINDOWS))
                .containsExactly("box_d.dll", "libbox_d.dll", "box.dll", "libbox.dll");
        assertThat(FileNames.of("z", OptionalInt.of(1), false, OperatingSystem.LINUX))
                .containsExactly("libz.so.1");
        assertThat(FileNames.of("z", OptionalInt.of(1), false, OperatingSystem.MACOS))
                .containsExactly("libz.1.dylib");
        assertThat(FileNames.of("zlib", OptionalInt.of(1), false, OperatingSystem.WINDOWS))
                .containsExactly("zlib1.dll", "libzlib-1.dll");
        assertThat(FileNames.of("libz.so.1", none, true, OperatingSystem.LINUX)).containsExactly("libz.so.1");
    }
}
