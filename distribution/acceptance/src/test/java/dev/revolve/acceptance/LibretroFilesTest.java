package dev.revolve.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.harness.Disk;
import dev.revolve.harness.Game;
import dev.revolve.harness.Product;
import dev.revolve.harness.Testbed;
import dev.revolve.harness.Unchecked;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a core writes around its content, and the system files that its bundle brings. */
class LibretroFilesTest extends Scenario {
    /** The probe core, but B writes into and beside its content, and Start calls exit(0). */
    private static final String CORE =
            """
            #define retro_load_game probe_load_game
            #define retro_unload_game probe_unload_game
            #define retro_run probe_run
            #include "%s"
            #undef retro_load_game
            #undef retro_unload_game
            #undef retro_run
            static char content[4096], beside[4100];
            static long grow(const char *path, const char *more) {
                FILE *file = fopen(path, "a"); fputs(more, file); long size = ftell(file); fclose(file); return size;
            }
            bool retro_load_game(const struct retro_game_info *game) {
                sprintf(beside, "%%s.sav", strcpy(content, game->path));
                bool loaded = probe_load_game(game);
                SAY("%%s: content %%ld, beside %%ld.", quirk, grow(content, ""), grow(beside, ""));
                return loaded;
            }
            void retro_run(void) {
                if (input(0, RETRO_DEVICE_JOYPAD, 0, RETRO_DEVICE_ID_JOYPAD_START)) exit(0);
                if (input(0, RETRO_DEVICE_JOYPAD, 0, RETRO_DEVICE_ID_JOYPAD_B)) { grow(content, "x"); grow(beside, "yy"); }
                probe_run();
            }
            void retro_unload_game(void) {}
            """.formatted(Product.CHECKOUT.resolve("distribution/acceptance/src/test/resources/probe-core.c"));

    private Path wrap(Path core, String bios) {
        Path jar = dir.resolve(bios + ".jar");
        Product.revolve(
                        "wrap",
                        core,
                        "--id",
                        "probe",
                        "--content",
                        Disk.write(dir.resolve("disk.txt"), "12345"),
                        "--system",
                        Disk.write(dir.resolve("probe.bios"), "1 60 44100 0 " + bios),
                        "-o",
                        jar)
                .ok();
        return jar;
    }

    @Test
    void writesAreKeptAndACorrectedSystemFileTakesEffect() {
        Path core = Testbed.compile(
                "gcc",
                dir.resolve("core.so"),
                List.of("-DBY_PATH=false", Disk.write(dir.resolve("core.c"), CORE), "-lm"));
        Game game = headless("--script", "-");
        game.ok("deploy", wrap(core, "wrong"), "; go probe; press Z 1");
        game.ok("deploy", wrap(core, "right"));
        game.awaitLog("right: content 6, beside 2.");

        game.ok("press Z 1; press Return; frames 1");
        assertThat(game.scene()).isEqualTo("menu");
        game.ok("go probe");
        game.awaitLog("right: content 7, beside 4.");

        game.ok("press Z 1");
        Path kept = home().resolve("saves/libretro/of-probe/beside-content/disk.txt.sav");
        Unchecked.await(
                "the running game's write is kept", () -> Disk.text(kept).length() == 6);
    }
}
