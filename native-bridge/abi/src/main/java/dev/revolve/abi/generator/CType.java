package dev.revolve.abi.generator;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A type, as C and Rust write it. */
sealed interface CType {
    Named VOID = new Named("void", "std::ffi::c_void", null);
    Named CHAR = new Named("char", "u8", null);
    Named COUNT = integer(false, Long.BYTES);

    /** A field or a parameter. */
    record Variable(String name, CType type, String doc) {
        Variable(String name, CType type) {
            this(name, type, "");
        }

        String inC() {
            return type.declare(name);
        }

        String inRust() {
            return Names.rust(name) + ": " + type.rust();
        }
    }

    /** The C declaration of what stands at the heart of a declarator, such as a name. */
    String declare(String declarator);

    String rust();

    /** The named types that it is made of. */
    Stream<Named> parts();

    static Named integer(boolean signed, int bytes) {
        return new Named((signed ? "int" : "uint") + 8 * bytes + "_t", (signed ? "i" : "u") + 8 * bytes, null);
    }

    /** A type with a name. The source is the Java type that describes it, unless the language has it. */
    record Named(String c, String rust, @Nullable Class<?> source) implements CType {
        @Override
        public String declare(String declarator) {
            return c + " " + declarator;
        }

        @Override
        public Stream<Named> parts() {
            return Stream.of(this);
        }
    }

    record PointerTo(CType target, boolean constant) implements CType {
        @Override
        public String declare(String declarator) {
            if (!constant) {
                return target.declare("*" + declarator);
            }
            return target instanceof PointerTo
                    ? target.declare("const *" + declarator)
                    : "const " + target.declare("*" + declarator);
        }

        @Override
        public String rust() {
            return (constant ? "*const " : "*mut ") + target.rust();
        }

        @Override
        public Stream<Named> parts() {
            return target.parts();
        }
    }

    record ArrayOf(CType element, int length) implements CType {
        @Override
        public String declare(String declarator) {
            return element.declare(declarator + "[" + length + "]");
        }

        @Override
        public String rust() {
            return "[" + element.rust() + "; " + length + "]";
        }

        @Override
        public Stream<Named> parts() {
            return element.parts();
        }
    }

    record FunctionPointer(CType result, List<Variable> parameters, boolean optional) implements CType {
        @Override
        public String declare(String declarator) {
            return result.declare("(*" + declarator + ")("
                    + (parameters.isEmpty()
                            ? "void"
                            : parameters.stream().map(Variable::inC).collect(joining(", "))) + ")");
        }

        @Override
        public String rust() {
            String function =
                    parameters.stream().map(Variable::inRust).collect(joining(", ", "unsafe extern \"C\" fn(", ")"))
                            + (result.equals(VOID) ? "" : " -> " + result.rust());
            return optional ? "Option<" + function + ">" : function;
        }

        @Override
        public Stream<Named> parts() {
            return Stream.concat(result.parts(), parameters.stream().flatMap(parameter -> parameter.type.parts()));
        }
    }
}
