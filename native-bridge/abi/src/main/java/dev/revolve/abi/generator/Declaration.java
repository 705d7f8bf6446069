package dev.revolve.abi.generator;

import dev.revolve.abi.generator.CType.Variable;
import java.util.List;

/** One thing that a header declares. */
sealed interface Declaration {
    String doc();

    record Alias(String name, CType type, String doc) implements Declaration {}

    record Constant(String name, int value, String doc) {}

    record Enumeration(List<Constant> constants, boolean macros, String doc) implements Declaration {}

    /** A struct, with the Java type that describes it. */
    record Structure(String name, Class<?> source, List<Variable> members, String doc) implements Declaration {}
}
