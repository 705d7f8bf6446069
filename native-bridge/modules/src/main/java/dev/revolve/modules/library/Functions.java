package dev.revolve.modules.library;

import java.lang.foreign.MemorySegment;
import java.lang.reflect.Method;
import java.util.Optional;

/** Where the methods of an interface find their native functions. */
interface Functions {
    /** Whether a default method asks to be replaced by a native function. */
    boolean isMarked(Method method);

    Optional<MemorySegment> find(Method method);

    /** The function, as its author knows it. */
    String describe(Method method);
}
