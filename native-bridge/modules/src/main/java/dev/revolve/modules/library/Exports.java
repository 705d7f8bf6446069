package dev.revolve.modules.library;

import dev.revolve.api.library.Symbol;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Method;
import java.util.Optional;
import java.util.function.Function;

/** A library's exported functions, by name. */
record Exports(Function<String, Optional<MemorySegment>> symbols) implements Functions {
    @Override
    public boolean isMarked(Method method) {
        return method.isAnnotationPresent(Symbol.class);
    }

    @Override
    public Optional<MemorySegment> find(Method method) {
        return symbols.apply(describe(method));
    }

    @Override
    public String describe(Method method) {
        Symbol symbol = method.getAnnotation(Symbol.class);
        return symbol == null ? method.getName() : symbol.value();
    }
}
