package dev.revolve.context;

import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.MainThread;
import dev.revolve.launcher.spi.OperatingSystem;
import dev.revolve.launcher.spi.PlaySettings;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.spi.RetainedKey;
import dev.revolve.spi.fault.CrashMarks;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.linux.DynamicLinkLoader;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * On Linux, has {@code abort} and {@code exit} leave a trace, so that the next start can tell them from a kill. The
 * handlers are the JVM's and the C library's own functions, since Java code can't run at those moments.
 */
@Component(service = {})
public final class ProcessTraps {
    private static final RetainedKey<Boolean> SET = RetainedKey.of(ProcessTraps.class, "set");

    private static final int SIGILL = 4;
    private static final int SIGABRT = 6;
    private static final int SIGUSR1 = 10;
    private static final long SIG_IGN = 1;

    /** Of {@code struct sigaction}, on x86-64 and AArch64 alike. */
    private static final int ACTION_BYTES = 152;

    private static final int ACTION_FLAGS_AT = 136;
    private static final int SA_RESETHAND = 0x80000000;

    /** For the libraries' own exit handlers, which may wait for a lock that a frozen thread holds. */
    private static final int HANDLERS_SECONDS = 3;

    @Activate
    public ProcessTraps(@Reference Launch launch, @Reference MainThread mainThread, @Reference CrashMarks marks) {
        if (OperatingSystem.current() == OperatingSystem.LINUX
                && launch.retained().find(SET).isEmpty()) {
            launch.retained().put(SET, true);
            // That thread has loaded LWJGL, which the start should not wait for.
            mainThread.execute(() -> set(launch, marks));
        }
    }

    private static void set(Launch launch, CrashMarks marks) {
        reportAborts();
        boolean rehearsal = launch.settings().role() != PlaySettings.Role.PLAY;
        if (rehearsal) {
            // A tool whose rehearsal is cut short by exit(0) must not seem to have succeeded.
            atExit("raise", SIGUSR1);
        }
        CrashMarks.ExitNote note = marks.exitNote();
        atExit("time", note.called().address());
        // It stores the character whose code is the status.
        atExit("wctomb", note.status().address());
        Registration _ = launch.onExit(() -> {
            atExit("alarm", HANDLERS_SECONDS);
            if (rehearsal) {
                long _ = JNI.invokePP(SIGUSR1, SIG_IGN, function("signal"));
            }
        });
    }

    /** The JVM's handler of crashes writes its report for any signal. It ends with an abort of its own, so it runs once. */
    private static void reportAborts() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long action = stack.ncalloc(Long.BYTES, 1, ACTION_BYTES);
            int _ = JNI.invokePPI(SIGILL, 0L, action, function("sigaction"));
            MemoryUtil.memPutInt(
                    action + ACTION_FLAGS_AT, MemoryUtil.memGetInt(action + ACTION_FLAGS_AT) | SA_RESETHAND);
            int _ = JNI.invokePPI(SIGABRT, action, 0L, function("sigaction"));
        }
    }

    /** Has the process end with that status, before the exit handlers of the libraries that are loaded now. */
    static void skipExitHandlers(int status) {
        atExit("_exit", status);
    }

    /** The function is called with that argument, and with the exit status as its second. The last one added is first. */
    private static void atExit(String function, long argument) {
        int _ = JNI.invokePPPI(function(function), argument, 0L, function("__cxa_atexit"));
    }

    private static long function(String name) {
        return DynamicLinkLoader.dlsym(DynamicLinkLoader.dlopen("libc.so.6", DynamicLinkLoader.RTLD_LAZY), name);
    }
}
