package dev.revolve.benchmarks;

import static java.lang.foreign.ValueLayout.ADDRESS;

import com.sun.jna.Native;
import java.io.EOFException;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;

/** The peers of {@link NativeCases}: {@code KIND FILE COUNT} times that many calls for each line of its input. */
public final class BareCalls {
    private static final int WORLD_BYTES = 472;
    private static final int POD_COUNT_OFFSET = 28;
    private static final int PODS = 3;
    private static final int POD_BYTES = 36;
    private static final MethodHandle INIT =
            Linker.nativeLinker().downcallHandle(FunctionDescriptor.of(ADDRESS, ADDRESS));
    private static final MethodHandle PLAY =
            Linker.nativeLinker().downcallHandle(FunctionDescriptor.ofVoid(ADDRESS, ADDRESS));

    private interface Calls {
        void make(int count) throws Throwable;
    }

    private BareCalls() {}

    private static native int add(int first, int second);

    public static void main(String[] arguments) throws Throwable {
        Calls calls = switch (arguments[0]) {
            case "jna" -> jna(arguments[1]);
            case "downcalls" -> downcalls(Path.of(arguments[1]));
            default -> pipes(arguments[1]);
        };
        while (System.in.read() >= 0) {
            long start = System.nanoTime();
            calls.make(Integer.parseInt(arguments[2]));
            System.out.println("nanos " + (System.nanoTime() - start));
        }
    }

    private static Calls jna(String library) {
        Native.register(BareCalls.class, library);
        return count -> {
            int total = 0;
            for (int i = 0; i < count; i++) {
                total = add(total, 1);
            }
            if (total != count) {
                throw new IllegalStateException("the sum is wrong");
            }
        };
    }

    private static Calls downcalls(Path library) throws Throwable {
        SymbolLookup symbols = SymbolLookup.libraryLookup(library, Arena.global());
        MemorySegment play = symbols.findOrThrow("Play");
        MemorySegment world = Arena.global().allocate(WORLD_BYTES, Long.BYTES).copyFrom(MemorySegment.ofArray(world()));
        MemorySegment memory = (MemorySegment) INIT.invokeExact(symbols.findOrThrow("Init"), world);
        return steps -> {
            for (int i = 0; i < 2 * steps; i++) {
                PLAY.invokeExact(play, memory, world);
            }
        };
    }

    private static Calls pipes(String host) throws IOException {
        List<Process> teams = List.of(new ProcessBuilder(host).start(), new ProcessBuilder(host).start());
        byte[] world = world();
        byte[] pods = new byte[PODS * POD_BYTES];
        return steps -> {
            for (int i = 0; i < 2 * steps; i++) {
                Process team = teams.get(i % 2);
                team.getOutputStream().write(world);
                team.getOutputStream().flush();
                if (team.getInputStream().readNBytes(pods, 0, pods.length) < pods.length) {
                    throw new EOFException();
                }
            }
        };
    }

    private static byte[] world() {
        return ByteBuffer.allocate(WORLD_BYTES)
                .order(ByteOrder.nativeOrder())
                .putInt(POD_COUNT_OFFSET, PODS)
                .array();
    }
}
