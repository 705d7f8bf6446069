package dev.revolve.libretro.guest;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.revolve.spi.guest.Natives;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** The log interface. It writes to standard error, which the platform logs, and remembers the last complaints. */
final class CoreLog {
    private static final int WORDS = 16;
    private static final int REALS = 8;
    private static final int LONGEST_LINE = 2048;
    private static final int KEPT_COMPLAINTS = 4;

    /** Apple's ARM systems pass variable arguments on the stack, past the registers that the fixed ones leave. */
    private static final int UNUSED_WORDS =
            !Natives.LINUX && !Natives.WINDOWS && System.getProperty("os.arch").equals("aarch64") ? 6 : 0;

    private final MethodHandle format = linkFormat();
    private final MemorySegment line;
    private final Deque<String> complaints = new ArrayDeque<>();

    CoreLog(Arena arena) {
        line = arena.allocate(LONGEST_LINE);
    }

    private static MethodHandle linkFormat() {
        List<MemoryLayout> parameters = new ArrayList<>(List.of(ADDRESS, JAVA_LONG, JAVA_LONG));
        parameters.addAll(Collections.nCopies(WORDS, JAVA_LONG));
        parameters.addAll(Collections.nCopies(REALS, JAVA_DOUBLE));
        return Natives.libc(
                        "snprintf",
                        FunctionDescriptor.of(JAVA_INT, parameters.toArray(MemoryLayout[]::new)),
                        Linker.Option.firstVariadicArg(3))
                .asSpreader(double[].class, REALS)
                .asSpreader(3, long[].class, WORDS);
    }

    /**
     * Java can't take variable arguments from C. So this takes every register and stack slot that they could be in, and passes
     * all on in the same order; the format picks those that mean something.
     */
    synchronized void print(
            int level,
            long pattern,
            long w0,
            long w1,
            long w2,
            long w3,
            long w4,
            long w5,
            long w6,
            long w7,
            long w8,
            long w9,
            long w10,
            long w11,
            long w12,
            long w13,
            long w14,
            long w15,
            double r0,
            double r1,
            double r2,
            double r3,
            double r4,
            double r5,
            double r6,
            double r7)
            throws Throwable {
        if (level < Libretro.LOG_INFO || pattern == 0) {
            return;
        }
        long[] words = Arrays.copyOfRange(
                new long[] {w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15},
                UNUSED_WORDS,
                UNUSED_WORDS + WORDS);
        if ((int) format.invokeExact(
                        line, line.byteSize(), pattern, words, new double[] {r0, r1, r2, r3, r4, r5, r6, r7})
                > 0) {
            note(level, line.getString(0).strip());
        }
    }

    synchronized void note(int level, String text) {
        System.err.println(
                (level >= Libretro.LOG_ERROR ? "error: " : level == Libretro.LOG_WARN ? "warning: " : "").concat(text));
        if (level >= Libretro.LOG_WARN && !text.isEmpty() && !complaints.contains(text)) {
            complaints.add(text);
            if (complaints.size() > KEPT_COMPLAINTS) {
                complaints.remove();
            }
        }
    }

    /** To follow the report of a failure. */
    synchronized String complaints() {
        return complaints.isEmpty()
                ? ""
                : " (it said: " + String.join("; ", complaints).replaceAll("\\s+", " ") + ")";
    }
}
