package dev.revolve.abi.generator;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.revolve.abi.description.DrawListHeader;
import dev.revolve.abi.generator.CType.FunctionPointer;
import dev.revolve.abi.generator.CType.PointerTo;
import dev.revolve.abi.generator.CType.Variable;
import dev.revolve.abi.generator.Declaration.Alias;
import dev.revolve.abi.generator.Declaration.Constant;
import dev.revolve.abi.generator.Declaration.Enumeration;
import dev.revolve.abi.generator.Declaration.Structure;
import dev.revolve.abi.model.TableDescription;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Writes a C header. */
final class CHeader {
    private static final String INDENT = "    ";

    private final HeaderModel model;
    private final StringBuilder out = new StringBuilder();

    private CHeader(HeaderModel model) {
        this.model = model;
    }

    /** @param inline the header's hand-written functions, after the {@code #include} lines that they need */
    static String own(HeaderModel model, String inline) {
        Set<String> includes = new TreeSet<>(
                inline.lines().filter(line -> line.startsWith("#include")).toList());
        model.needs.forEach(other ->
                includes.add("#include \"" + Path.of(HeaderModel.fileOf(other)).getFileName() + "\""));
        String functions = inline.lines()
                .filter(line -> !line.startsWith("#include"))
                .collect(joining("\n"))
                .strip();
        return new CHeader(model)
                .write(
                        Names.docOf(model.source),
                        String.join("\n", includes),
                        (functions.isEmpty() ? "" : "\n" + functions + "\n")
                                + (model.source == DrawListHeader.class
                                        ? DrawCommand.all().stream()
                                                .map(DrawCommand::inC)
                                                .collect(joining())
                                        : ""));
    }

    /** The header of a bundle's table, with a function for each call. */
    static String offered(HeaderModel model) {
        TableDescription table = requireNonNull(model.table);
        String doc = """
                %s

                The host table %s, version %s, from %s. `revolve header` wrote this file.

                A bundle with `Revolve-Tables: %2$s; version=%3$d` in its bnd.bnd is refused where the table is missing. Each
                function works on the scene's thread, during a call from the host. It returns RV_OK, or RV_FAIL with the reason
                in rv_last_error. Text is UTF-8, and pointers are borrowed for the call. A result that does not fit its capacity
                is a failure; for an array, the count then says how much room it needs.""".formatted(Names.docOf(model.source), table.name(), table.version(), model.source.getName());
        CHeader header = new CHeader(model);
        List<Variable> members = ((Structure) model.declarations.getLast()).members();
        return header.write(
                doc.strip(),
                "#include <revolve.h>",
                members.stream().skip(1).map(header::shortcut).collect(joining()));
    }

    private String write(String doc, String includes, String functions) {
        String guard = model.file.replaceAll("\\W", "_").toUpperCase(Locale.ROOT);
        out.append(Names.cComment(doc, "")).append("#ifndef %s\n#define %1$s\n\n%s\n".formatted(guard, includes));
        for (Declaration declaration : model.declarations) {
            out.append('\n').append(Names.cComment(declaration.doc(), ""));
            switch (declaration) {
                case Alias alias ->
                    out.append("typedef ")
                            .append(alias.type().declare(alias.name()))
                            .append(";\n");
                case Enumeration list -> enumeration(list);
                case Structure struct -> struct(struct);
            }
        }
        if (model.table != null) {
            out.append("""

                    /* The table, or NULL if the host has none with all these functions. */
                    static inline const %s *%s(const rv_host *host) {
                        const %1$s *table = (const %1$s *)rv_find(host, "%s", %s);
                        return table && table->size >= sizeof *table ? table : NULL;
                    }
                    """.formatted(model.tableType(), model.stem(), model.table.name(), model.table.version()));
        }
        return out + functions + "\n#endif\n";
    }

    private void enumeration(Enumeration list) {
        List<Constant> constants = list.constants();
        if (list.macros()) {
            constants.forEach(each -> out.append((each.value() < 0 ? "#define %s 0x%08Xu\n" : "#define %s %s\n")
                    .formatted(each.name(), each.value())));
            return;
        }
        boolean counted = IntStream.range(0, constants.size())
                .allMatch(i -> constants.get(i).value() == i);
        List<String> items = constants.stream()
                .map(each -> each.name() + (counted ? "" : " = " + each.value()) + ",")
                .toList();
        String oneLine = "enum { " + String.join(" ", items).replaceFirst(",$", "") + " };";
        if (constants.stream().anyMatch(each -> !each.doc().isEmpty())) {
            int width = items.stream().mapToInt(String::length).max().orElseThrow();
            out.append("enum {\n");
            IntStream.range(0, items.size())
                    .forEach(i -> commented(items.get(i), constants.get(i).doc(), width));
            out.append("};\n");
        } else if (oneLine.length() > Names.COLUMNS) {
            out.append("enum {\n")
                    .append(Names.fill(items, "", Names.COLUMNS - INDENT.length())
                            .indent(INDENT.length()))
                    .append("};\n");
        } else if (!items.isEmpty()) {
            out.append(oneLine).append('\n');
        }
    }

    private void struct(Structure struct) {
        int width = struct.members().stream()
                .filter(member -> !member.doc().isEmpty() && !(member.type() instanceof FunctionPointer))
                .mapToInt(member -> member.inC().length() + 1)
                .max()
                .orElse(0);
        out.append("typedef struct ").append(struct.name()).append(" {\n");
        for (Variable member : struct.members()) {
            String line = member.inC() + ";";
            if (member.type() instanceof FunctionPointer) {
                out.append(Names.cComment(member.doc(), INDENT));
                out.append(Names.fold(INDENT + line, INDENT + " ".repeat(line.indexOf(")(") + 2)))
                        .append('\n');
            } else {
                commented(line, member.doc(), width);
            }
        }
        out.append("} ").append(struct.name()).append(";\n");
    }

    /** The comment stands beside the line if it fits there, and else above. */
    private void commented(String line, String doc, int width) {
        String beside = Names.cComment(doc, INDENT + line + " ".repeat(Math.max(0, width - line.length()) + 1));
        out.append(beside.lines().count() == 1 ? beside : Names.cComment(doc, INDENT) + INDENT + line + "\n");
    }

    /** Calls a function of the table, with texts that end in a zero. */
    private String shortcut(Variable member) {
        List<String> declared = new ArrayList<>();
        List<String> passed = new ArrayList<>();
        Iterator<Variable> parameters =
                ((FunctionPointer) member.type()).parameters().iterator();
        while (parameters.hasNext()) {
            Variable parameter = parameters.next();
            declared.add(parameter.inC());
            passed.add(parameter.name());
            if (parameter.type().equals(new PointerTo(CType.CHAR, true))) {
                parameters.next();
                passed.add("strlen(" + parameter.name() + ")");
            }
        }
        String name = model.stem() + "_" + member.name();
        // A type and a function can't share a name.
        boolean taken = model.declarations.stream().anyMatch(each -> switch (each) {
            case Alias alias -> alias.name().equals(name);
            case Structure struct -> struct.name().equals(name);
            case Enumeration _ -> false;
        });
        String head = "static inline rv_status %s(%s) {"
                .formatted(taken ? model.stem() + "_get_" + member.name() : name, String.join(", ", declared));
        return "\n" + Names.cComment(member.doc(), "") + Names.fold(head, " ".repeat(head.indexOf('(') + 1))
                + """

                    const %s *functions_ = %s(host);
                    return functions_ ? functions_->%s(%s)
                                      : rv_fail(host, "the host has no table %s with all the functions of this header");
                }
                """.formatted(
                                model.tableType(),
                                model.stem(),
                                member.name(),
                                String.join(", ", passed),
                                requireNonNull(model.table).name());
    }
}
