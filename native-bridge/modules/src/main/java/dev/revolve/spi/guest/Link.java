package dev.revolve.spi.guest;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** The guest's way to its host. */
public interface Link {
    /** Returns the reply, which is valid until the next call, or throws the host's {@link CallFailure}. */
    Message call(Message request);

    /** A buffer that the host has shared under that name. It stays valid for as long as the arena. */
    MemorySegment map(String name, long size, Arena arena);
}
