package dev.revolve.abi.generator;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.revolve.abi.description.DrawCommands;
import dev.revolve.abi.model.CLayout;
import dev.revolve.abi.model.In;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One of the {@link DrawCommands}, with its encoder in each language. */
record DrawCommand(Method method, int number) {
    private static final int VALUES = 4;

    DrawCommand {
        long lists = Arrays.stream(method.getParameterTypes())
                .filter(type -> !type.isPrimitive())
                .count();
        long floats = Arrays.stream(method.getParameterTypes())
                .filter(type -> type == float.class)
                .count();
        List<Parameter> integers = Arrays.stream(method.getParameters())
                .filter(each -> each.getType() == int.class)
                .toList();
        long fields = integers.stream()
                .flatMap(each -> Stream.ofNullable(each.getAnnotation(In.class)))
                .distinct()
                .count();
        if (lists > (floats > VALUES ? 0 : 1) || fields != integers.size()) {
            throw new IllegalArgumentException("The draw command " + method.getName()
                    + " must give each integer a field of its own, and have one payload at most.");
        }
    }

    static List<DrawCommand> all() {
        List<Method> methods = CLayout.declaredInOrder(DrawCommands.class);
        return IntStream.range(0, methods.size())
                .mapToObj(i -> new DrawCommand(methods.get(i), i + 1))
                .toList();
    }

    String op() {
        return Names.upper(method.getName());
    }

    /** The command's colour, mode and handle. */
    private List<String> fields(UnaryOperator<String> naming) {
        String[] fields = {"0", "0", "0"};
        for (Parameter parameter : method.getParameters()) {
            In in = parameter.getAnnotation(In.class);
            if (in != null) {
                fields[in.value().ordinal()] = naming.apply(parameter.getName());
            }
        }
        return List.of(fields);
    }

    private List<String> namesOf(Class<?> type, UnaryOperator<String> naming) {
        return Arrays.stream(method.getParameters())
                .filter(each -> each.getType() == type)
                .map(each -> naming.apply(each.getName()))
                .toList();
    }

    private String values(UnaryOperator<String> naming, String zero) {
        return Stream.concat(namesOf(float.class, naming).stream(), Stream.generate(() -> zero))
                .limit(VALUES)
                .collect(joining(", "));
    }

    private List<String> furtherFloats(UnaryOperator<String> naming) {
        return namesOf(float.class, naming).stream().skip(VALUES).toList();
    }

    /** @param forms how the language declares each type, with %1$s for the name */
    private String parameters(UnaryOperator<String> naming, Map<Class<?>, String> forms) {
        return Arrays.stream(method.getParameters())
                .map(each -> ", "
                        + requireNonNull(forms.get(each.getType()), "a draw command can't take " + each)
                                .formatted(naming.apply(each.getName())))
                .collect(joining());
    }

    String inJava() {
        UnaryOperator<String> same = UnaryOperator.identity();
        StringBuilder out = new StringBuilder("\n    /** %s */\n    public final void %s(%s) {\n"
                .formatted(
                        Names.docOf(method),
                        method.getName(),
                        Arrays.stream(method.getParameters())
                                .map(each -> each.getType().getSimpleName() + " " + each.getName())
                                .collect(joining(", "))));
        out.append("        begin(DrawOp.%s, %s, %s);\n"
                .formatted(op(), String.join(", ", fields(same)), values(same, "0")));
        furtherFloats(same).forEach(name -> out.append("        payload(%s);\n".formatted(name)));
        namesOf(CharSequence.class, same).forEach(name -> out.append("        payload(%s);\n".formatted(name)));
        namesOf(float[].class, same)
                .forEach(name -> out.append(
                        "        for (float each : %s) {\n            payload(each);\n        }\n".formatted(name)));
        return out + "    }\n";
    }

    String inC() {
        String head = "static inline void rv_encode_%s(rv_canvas *canvas%s) {"
                .formatted(
                        Names.snake(method.getName()),
                        parameters(
                                Names::c,
                                Map.of(
                                        int.class,
                                        "uint32_t %s",
                                        float.class,
                                        "float %s",
                                        CharSequence.class,
                                        "const char *%s",
                                        float[].class,
                                        "const float *%s, uint32_t count")));
        String prelude = "";
        String payload = "\"\"";
        String bytes = "0";
        if (!furtherFloats(Names::c).isEmpty()) {
            prelude = "    const float payload[] = {" + String.join(", ", furtherFloats(Names::c)) + "};\n";
            payload = "payload";
            bytes = "sizeof payload";
        }
        for (String text : namesOf(CharSequence.class, Names::c)) {
            payload = text;
            bytes = "(uint32_t)strlen(" + text + ")";
        }
        for (String array : namesOf(float[].class, Names::c)) {
            payload = "count ? (const void *)" + array + " : \"\"";
            bytes = "count * 4";
        }
        String command = "    rv_draw_command command = {RV_DRAW_%s, 0, 0, %s, %s, {%s}};"
                .formatted(op(), bytes, String.join(", ", fields(Names::c)), values(Names::c, "0"));
        return "\n" + Names.cComment(Names.docOf(method), "") + Names.fold(head, " ".repeat(head.indexOf('(') + 1))
                + "\n" + prelude + Names.fold(command, " ".repeat(command.indexOf('{') + 1))
                + "\n    rv_add_command(canvas, command, " + payload + ");\n}\n";
    }

    String inRust() {
        UnaryOperator<String> naming = name -> Names.rust(Names.c(name));
        String payload = furtherFloats(naming).isEmpty()
                ? "&[]"
                : "bytes_of(&[" + String.join(", ", furtherFloats(naming)) + "])";
        for (String text : namesOf(CharSequence.class, naming)) {
            payload = text + ".as_bytes()";
        }
        for (String array : namesOf(float[].class, naming)) {
            payload = "bytes_of(" + array + ")";
        }
        return "\n" + Names.lineComment(Names.docOf(method), "    ///")
                + """
                fn encode_%s(&mut self%s) {
                    self.add_command(command(RV_DRAW_%s, [%s], [%s]), %s);
                }
                """.formatted(
                                Names.snake(method.getName()),
                                parameters(
                                        naming,
                                        Map.of(
                                                int.class,
                                                "%s: u32",
                                                float.class,
                                                "%s: f32",
                                                CharSequence.class,
                                                "%s: &str",
                                                float[].class,
                                                "%s: &[f32]")),
                                op(),
                                String.join(", ", fields(naming)),
                                values(naming, "0.0"),
                                payload)
                        .indent(4);
    }
}
