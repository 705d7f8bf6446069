package dev.revolve.abi.generator;

import static java.util.stream.Collectors.joining;

import dev.revolve.abi.model.CLayout;
import dev.revolve.abi.model.TableDescription;
import java.util.List;

/** Writes the Java sources that the platform's own modules compile. Each method returns a class, without its package line. */
final class JavaSources {
    private JavaSources() {}

    /** Sizes and offsets are constants, so that they cost nothing at start-up and a guest needs no description. */
    static String layouts(String name, List<HeaderModel> headers) {
        StringBuilder out = new StringBuilder(
                "/** The constants of the C headers, and the sizes and offsets of their structs. */\npublic final class "
                        + name + " {\n");
        headers.stream()
                .flatMap(header -> header.constants().stream())
                .forEach(constant -> out.append("    public static final int %s = %s;\n"
                        .formatted(constant.name().substring("RV_".length()), constant.value())));
        headers.stream().flatMap(header -> header.structs().stream()).forEach(struct -> {
            String type = struct.source().getSimpleName();
            out.append("\n    /** The struct {@code %s}. */\n    public static final class %s {\n"
                    .formatted(struct.name(), type));
            out.append("        public static final int SIZEOF = %s;\n".formatted(CLayout.sizeOf(struct.source())));
            CLayout.membersOf(struct.source())
                    .forEach(member -> out.append("        public static final int %s = %s;\n"
                            .formatted(Names.upper(member.method().getName()), member.offset())));
            out.append("\n        private %s() {}\n    }\n".formatted(type));
        });
        return out + "\n    private " + name + "() {}\n}\n";
    }

    static String drawOp() {
        return DrawCommand.all().stream()
                .map(command -> "    /** %s */\n    %s,\n".formatted(Names.docOf(command.method()), command.op()))
                .collect(joining("", """
                        /** What a command of a draw list does. {@link CommandEncoder} shows the fields that each uses. */
                        public enum DrawOp {
                            /** Nothing; it closes the last run of quads. */
                            END,
                        """, "}\n"));
    }

    static String commandEncoder() {
        return DrawCommand.all().stream().map(DrawCommand::inJava).collect(joining("", """
                /** Every command of a draw list, for whatever can add one. */
                @org.osgi.annotation.versioning.ProviderType
                public abstract class CommandEncoder {
                    /** For the buffer that takes the commands. */
                    protected CommandEncoder() {}

                    /** Adds a command with no payload yet. */
                    protected abstract void begin(DrawOp op, int color, int mode, int handle, float a, float b, float c, float d);

                    /** Adds to the last command's payload. */
                    protected abstract void payload(float value);

                    /** Gives the last command its text. */
                    protected abstract void payload(CharSequence text);
                """, "}\n"));
    }

    static String signatures(List<TableDescription> tables) {
        return """
                /** The signatures of the platform's own tables, from which a spare child makes its C functions ahead of need. */
                public final class BuiltInSignatures {
                    public static final java.util.List<String> ALL = java.util.List.of(
                %s);

                    private BuiltInSignatures() {}
                }
                """.formatted(tables.stream()
                .map(table -> "            \"" + table.signature() + "\"")
                .collect(joining(",\n")));
    }

    /** The table {@code FooTable} is served by {@code FooHost}, so the build fails where that is missing. */
    static String hosts(List<TableDescription> tables) {
        return """
                /** Makes the implementations of the platform's own tables. */
                final class BuiltInHosts {
                    private BuiltInHosts() {}

                    static TableService.Instance create(String name, SceneTables tables) {
                        return switch (name) {
                %s            default -> throw new IllegalArgumentException(name);
                        };
                    }
                }
                """.formatted(tables.stream()
                .map(table -> "            case \"%s\" -> new TableService.Instance(%s.class, new %sHost(tables));\n"
                        .formatted(
                                table.name(),
                                table.type().getName(),
                                table.type().getSimpleName().replaceFirst("Table$", "")))
                .collect(joining()));
    }
}
