package dev.revolve.harness;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The fixture in C, or C++. Its code sees {@code host}, {@code x} and the parameters of its place. */
public final class NativeFixture extends Fixture {
    public static final boolean ON_ARM = System.getProperty("os.arch").equals("aarch64");
    public static final String PROCESSOR = ON_ARM ? "aarch64" : "x86-64";
    public static final String OTHER_PROCESSOR = ON_ARM ? "x86-64" : "aarch64";
    public static final String OTHER_COMPILER = ON_ARM ? "x86_64-linux-gnu-gcc" : "aarch64-linux-gnu-gcc";
    public static final String LIBRARY = "native/" + Testbed.library("fixture");

    private static final String SOURCE = """
            #include <revolve.h>
            #include <pthread.h>
            #include <stdio.h>
            #include <stdlib.h>
            #include <unistd.h>
            static const rv_host *host;
            static int x = 20;
            static volatile int *volatile nowhere;
            static int dive(int depth) { volatile char room[256]; room[0] = 1; return dive(depth + 1) + room[0]; }
            @top@
            static rv_status load(void *self, const rv_host *given) { host = given; @load@ return RV_OK; }
            static rv_status restore(void *self, const rv_state *state) { @restore@ x = *(const int *)state->bytes; return RV_OK; }
            static rv_command input(void *self, const rv_event *event) { @input@ return RV_STAY; }
            static rv_command update(void *self, const rv_tick *tick) {
                @update@
                x += (int)rv_axis(tick, RV_KEY_LEFT, RV_KEY_RIGHT);
                return rv_key_pressed(tick, RV_KEY_ESCAPE) ? RV_POP : RV_STAY;
            }
            static void render(void *self, rv_canvas *canvas, const rv_frame *frame) { rv_clear(canvas, @COLOR@); rv_rect(canvas, x, 20, 10, 10, RV_WHITE); @draw@ }
            static void resume(void *self) { @resume@ }
            static rv_status save(void *self) { @save@ return rv_save(host, @STATE_VERSION@, &x, sizeof x); }
            static void cleanup(void *self) { @close@ }
            const rv_module *rv_entry(void) {
                static const rv_scene scene = {sizeof scene, 0, "@ID@", load, cleanup, update, render, input, save, restore, resume};
                static const rv_scene *const scenes[] = {&scene};
                static rv_module module = {RV_ABI_MAJOR, RV_ABI_MINOR, sizeof module, 1, scenes};
                @entry@
                return &module;
            }
            """;

    private final List<Object> compiler = new ArrayList<>(List.of("gcc"));

    NativeFixture(String id, int color) {
        super(id, color);
        bundle.header("Bundle-NativeCode", LIBRARY + ";" + Testbed.CLAUSE)
                .header("Require-Capability", "osgi.extender;filter:=\"(osgi.extender=revolve.native)\"")
                .header("Provide-Capability", "revolve.scene;id=" + id);
    }

    @Override
    public Fixture actions(String declared) {
        bundle.header("Provide-Capability", "revolve.scene;id=" + id + ";actions=\"" + declared + "\"");
        return this;
    }

    /** The compiler, with options of its own. */
    public NativeFixture compiler(Object... command) {
        compiler.clear();
        compiler.addAll(List.of(command));
        return this;
    }

    public NativeFixture inProcess() {
        bundle.header("Revolve-In-Process", "true");
        return this;
    }

    @Override
    public Fixture onSpace(String text) {
        return in("update", "if (rv_key_pressed(tick, RV_KEY_SPACE)) { " + text + " }");
    }

    @Override
    public Path jar(Path folder) {
        Path work = Unchecked.get(() -> Files.createTempDirectory(Files.createDirectories(folder), "library"));
        List<Object> arguments =
                new ArrayList<>(List.of("-gdwarf-4", "-w", Disk.write(work.resolve("fixture.c"), fill(SOURCE)), "-lm"));
        arguments.addAll(compiler.subList(1, compiler.size()));
        Path library =
                Testbed.compile(compiler.getFirst().toString(), work.resolve(Testbed.library("fixture")), arguments);
        return bundle.resource(LIBRARY, Disk.bytes(library)).jar(folder);
    }
}
