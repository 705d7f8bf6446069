package dev.revolve.modules.child;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import com.sun.management.OperatingSystemMXBean;
import dev.revolve.spi.guest.Natives;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Holds a child to its limit. The system's own limits would only make malloc fail, and so report a leak as a bad pointer. */
public final class MemoryLimit {
    /** Begins the line with which a child says that it ends for its memory. The limit in MiB follows. */
    public static final String NOTE = "revolve: over the memory limit in MiB: ";
    /** Stands for {@link #DEFAULT_MIB}, or half of the machine's memory if that is less. */
    public static final long UNDECLARED = 0;

    private static final long DEFAULT_MIB = 2048;
    /** Below this it is not worth asking how much the machine has. */
    private static final long HARMLESS_MIB = 128;

    private static final int RUSAGE_WORDS = 18;
    private static final int RUSAGE_PEAK = 4;

    private volatile long declared = UNDECLARED;
    /** A spare has no module yet, and should cost nothing while it waits. */
    private volatile boolean inUse;

    private long byDefault;
    private @Nullable MethodHandle getrusage;

    /** Has Linux end this process, and those that it starts, before any other when memory runs out. */
    static void volunteerForOomKiller() {
        if (Natives.LINUX) {
            try {
                Files.writeString(Path.of("/proc/self/oom_score_adj"), "1000");
            } catch (IOException e) {
                // A container may forbid it, and the limit holds all the same.
            }
        }
    }

    void declare(long mebibytes) {
        declared = mebibytes;
        inUse = true;
    }

    /** Says whether the process is over the limit, and if so prints the note. */
    boolean reportIfExceeded() {
        long used = inUse ? usedBytes() >> 20 : 0;
        long limit = declared != UNDECLARED ? declared : used > HARMLESS_MIB ? defaultLimit() : HARMLESS_MIB;
        if (used > limit) {
            System.err.println("\n" + NOTE + limit);
        }
        return used > limit;
    }

    private long defaultLimit() {
        if (byDefault == 0) {
            long machine = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class)
                    .getTotalMemorySize();
            byDefault = Math.min(DEFAULT_MIB, machine / 2 >> 20);
        }
        return byDefault;
    }

    private long usedBytes() {
        return Natives.WINDOWS ? WindowsChild.committedBytes() : Natives.LINUX ? anonymousBytes() : peakBytes();
    }

    /** Mapped files don't count, since the system can drop their pages. */
    private static long anonymousBytes() {
        try {
            String status = Files.readString(Path.of("/proc/self/status"), StandardCharsets.ISO_8859_1);
            return 1024 * (field(status, "RssAnon:") + field(status, "RssShmem:") + field(status, "VmSwap:"));
        } catch (IOException e) {
            return 0;
        }
    }

    private static long field(String status, String name) {
        int at = status.indexOf(name);
        return at < 0
                ? 0
                : Long.parseLong(status.substring(at + name.length(), status.indexOf("kB", at))
                        .strip());
    }

    private long peakBytes() {
        if (getrusage == null) {
            getrusage = Natives.libc("getrusage", FunctionDescriptor.of(JAVA_INT, JAVA_INT, ADDRESS));
        }
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment usage = arena.allocate(JAVA_LONG, RUSAGE_WORDS);
            Natives.call(getrusage, 0, usage);
            return usage.getAtIndex(JAVA_LONG, RUSAGE_PEAK);
        }
    }
}
