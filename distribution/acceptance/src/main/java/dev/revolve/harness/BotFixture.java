package dev.revolve.harness;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A bot in C that runs at the ball and shoots at the goal. If its configuration names a file, it notes each call there.
 * Code can be put at {@code top}, and at the end of {@code info}, {@code init}, {@code play} and {@code dispose}.
 */
public final class BotFixture {
    private static final String SOURCE = """
            #include <math.h>
            #include <revolve_bot.h>
            #include <stdio.h>
            #include <stdlib.h>
            #include <string.h>
            #include <unistd.h>
            #ifdef _WIN32
            #include <windows.h>
            static FILE *append(const char *name) { wchar_t wide[999]; MultiByteToWideChar(CP_UTF8, 0, name, -1, wide, 999); return _wfopen(wide, L"a"); }
            #define fopen(name, mode) append(name)
            #endif
            typedef struct { const rv_bot_setup *setup; const rv_game_info *game; FILE *journal; int plays; } Memory;
            #define NOTE(...) do { if (memory->journal) fprintf(memory->journal, __VA_ARGS__), fflush(memory->journal); } while (0)
            static volatile int *volatile nowhere;
            @top@
            const rv_bot_info *GetInfo(void) {
                static rv_bot_info info = {RV_BOT_VERSION, sizeof info, "Fixture", "2.5", "Tester", 1, 6};
                @info@
                return &info;
            }
            void *Init(const rv_game_info *game) {
                Memory *memory = calloc(1, sizeof *memory);
                memory->game = game;
                return memory;
            }
            void *InitEx(const rv_bot_setup *setup) {
                Memory *memory = calloc(1, sizeof *memory);
                *memory = (Memory){setup, setup->game, *setup->config ? fopen(setup->config, "a") : NULL};
                NOTE("InitEx version %d debug %d pods %d\\n", setup->version, setup->debug, setup->game->pod_count);
                @init@
                return memory;
            }
            void Play(void *self, rv_world *world) {
                Memory *memory = self;
                memory->plays++;
                NOTE("Play %d %a %a %a\\n", world->tick, world->teams[0].pods[0].position.x, world->ball_position.x, world->ball_position.y);
                for (int i = 0; i < world->teams[0].pod_count; i++) {
                    rv_pod *pod = &world->teams[0].pods[i];
                    rv_vector to = pod->has_ball ? (rv_vector){memory->game->width / 2, 0} : world->ball_position;
                    float x = to.x - pod->position.x, y = to.y - pod->position.y;
                    pod->action = pod->has_ball ? RV_SHOOT : RV_MOVE;
                    // Along one axis, so that its length is exactly 1.
                    pod->vector = fabsf(x) > fabsf(y) ? (rv_vector){copysignf(1, x), 0} : (rv_vector){0, copysignf(1, y)};
                }
                @play@
            }
            void Dispose(void *self) {
                Memory *memory = self;
                NOTE("Dispose after %d\\n", memory->plays);
                @dispose@
                if (memory->journal) fclose(memory->journal);
                free(memory);
            }
            """;

    private final JavaBundle bundle;
    private final Map<String, String> code = new HashMap<>();

    public BotFixture(String id) {
        bundle = new JavaBundle(id)
                .header("Bundle-NativeCode", NativeFixture.LIBRARY + ";" + Testbed.CLAUSE)
                .header("Revolve-Bot", id);
    }

    public BotFixture in(String place, String text) {
        code.put(place, text);
        return this;
    }

    public BotFixture inProcess() {
        bundle.header("Revolve-In-Process", "true");
        return this;
    }

    /** Writes its library as a new file in the folder. */
    public Path library(Path folder) {
        Path work = Unchecked.get(() -> Files.createTempDirectory(Files.createDirectories(folder), "bot"));
        String source = Pattern.compile("@(\\w+)@")
                .matcher(SOURCE)
                .replaceAll(place -> Matcher.quoteReplacement(code.getOrDefault(place.group(1), "")));
        return Testbed.compile(
                "gcc",
                work.resolve(Testbed.library("fixture")),
                List.of("-O2", "-w", Disk.write(work.resolve("bot.c"), source), "-lm"));
    }

    public Path jar(Path folder) {
        return bundle.resource(NativeFixture.LIBRARY, Disk.bytes(library(folder)))
                .jar(folder);
    }
}
