package dev.revolve.libretro.guest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.spi.guest.Natives;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.StructLayout;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the Java side of libretro to what the C compiler makes of the header in Debian's {@code retroarch-dev}. */
class LibretroTest {
    @Test
    void structsAndConstantsAgree(@TempDir Path dir) throws Exception {
        Map<String, Long> expected = new LinkedHashMap<>();
        for (Field field : Libretro.class.getDeclaredFields()) {
            if (field.get(null) instanceof StructLayout struct) {
                describe(struct, expected);
            } else {
                String cast = field.getName().equals("HW_FRAME_BUFFER_VALID") ? "(intptr_t)" : "";
                expected.put(cast + "RETRO_" + field.getName(), ((Number) field.get(null)).longValue());
            }
        }
        for (EnvironmentCall call : EnvironmentCall.values()) {
            expected.put("RETRO_ENVIRONMENT_" + call, (long) call.number);
        }
        Map.<String, Enum<?>[]>of(
                        "DEVICE_ID_JOYPAD_",
                        Libretro.Button.values(),
                        "MEMORY_",
                        Libretro.Memory.values(),
                        "PIXEL_FORMAT_",
                        Libretro.PixelFormat.values())
                .forEach((prefix, all) -> Arrays.stream(all)
                        .forEach(each ->
                                expected.put("RETRO_" + prefix + each.name().replace("XRGB1555", "0RGB1555"), (long)
                                        each.ordinal())));

        assertThat(expected).hasSizeGreaterThan(150);
        assertThat(Compilers.evaluate(dir, List.of("libretro-common/libretro.h"), expected.keySet()))
                .isEqualTo(expected);
    }

    private static void describe(StructLayout struct, Map<String, Long> expected) {
        String type = "struct " + struct.name().orElseThrow();
        expected.put("sizeof(" + type + ")", struct.byteSize());
        for (MemoryLayout member : struct.memberLayouts()) {
            member.name().ifPresent(name -> {
                expected.put("offsetof(" + type + ", " + name + ")", Natives.offset(struct, name));
                expected.put("sizeof(((" + type + " *)0)->" + name + ")", member.byteSize());
            });
        }
    }
}
