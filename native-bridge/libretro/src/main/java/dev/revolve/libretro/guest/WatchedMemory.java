package dev.revolve.libretro.guest;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.revolve.spi.guest.Message;
import dev.revolve.spi.guest.Natives;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** A memory that a battery keeps. The host hears of each change at once, so that a crash of the core loses none. */
final class WatchedMemory {
    private static final MethodHandle COMPARE =
            Natives.libc("memcmp", FunctionDescriptor.of(JAVA_INT, JAVA_LONG, JAVA_LONG, JAVA_LONG));

    /** A larger memory is looked at less often. */
    private static final long BYTES_PER_CALL = 1 << 17;

    private final Libretro.Memory kind;
    private MemorySegment known = MemorySegment.NULL;
    private long unchecked;
    private boolean suspect;

    WatchedMemory(Libretro.Memory kind) {
        this.kind = kind;
    }

    /** What it holds now is no events. */
    void accept(CoreLibrary core) throws Throwable {
        remember(core.memory(kind));
    }

    private void remember(MemorySegment now) {
        if (known.byteSize() != now.byteSize()) {
            known = Arena.ofAuto().allocate(now.byteSize());
        }
        known.copyFrom(now);
    }

    /** Some cores offer the most that a game could need until they have found out, so the sizes may differ. */
    void fill(CoreLibrary core, byte[] saved) throws Throwable {
        MemorySegment memory = core.memory(kind);
        MemorySegment.copy(MemorySegment.ofArray(saved), 0, memory, 0, Math.min(saved.length, memory.byteSize()));
        remember(memory);
    }

    /** Until it next changes, the game may be writing somewhere else. */
    void suspect() {
        suspect = known.byteSize() > 0;
    }

    boolean isSuspect() {
        return suspect;
    }

    void putEvents(CoreLibrary core, Message reply, boolean surely) throws Throwable {
        unchecked -= BYTES_PER_CALL;
        if (surely || unchecked <= 0) {
            MemorySegment now = core.memory(kind);
            unchecked = now.byteSize();
            if (now.byteSize() > 0
                    && (now.byteSize() != known.byteSize()
                            || (int) COMPARE.invokeExact(now.address(), known.address(), now.byteSize()) != 0)) {
                remember(now);
                suspect = false;
                CoreEvent.MEMORY.begin(reply).putInt(kind.ordinal()).putBytes(known);
            }
        }
    }
}
