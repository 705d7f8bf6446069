package dev.revolve.modules.guest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.api.arena.Sketch;
import dev.revolve.api.arena.World;
import dev.revolve.modules.Compilers;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.StructLayout;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the Java side of the bots' ABI to what the C compiler makes of {@code revolve_bot.h}. */
class BotAbiTest {
    @Test
    void structsAndConstantsAgree(@TempDir Path dir) throws Exception {
        Map<String, Long> expected = new LinkedHashMap<>(Map.of(
                "RV_BOT_VERSION", (long) BotAbi.VERSION,
                "RV_MAX_PODS", (long) World.MAX_PODS,
                "RV_MOVE", (long) BotAbi.MOVE,
                "RV_SHOOT", (long) BotAbi.SHOOT));
        for (StructLayout struct :
                List.of(BotAbi.INFO, BotAbi.GAME, BotAbi.SETUP, BotAbi.VECTOR, BotAbi.POD, BotAbi.TEAM, BotAbi.WORLD)) {
            String type = struct.name().orElseThrow();
            expected.put("sizeof(" + type + ")", struct.byteSize());
            for (MemoryLayout member : struct.memberLayouts()) {
                String name = member.name().orElseThrow();
                expected.put("offsetof(" + type + ", " + name + ")", Natives.offset(struct, name));
            }
        }
        assertThat(Compilers.evaluate(dir, expected.keySet())).isEqualTo(expected);
        assertThat(BotAbi.MAX_SHAPES).isEqualTo(Sketch.MAX_SHAPES);
    }
}
