package dev.revolve.modules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Translates the named structs and the constants of a C header of the SDK into Rust. */
final class RustBindings {
    private static final Map<String, String> SCALARS =
            Map.of("char", "u8", "float", "f32", "double", "f64", "bool", "bool", "void", "std::ffi::c_void");

    private static final Pattern DECLARATION = Pattern.compile(
            "(?ms)^#define (RV_\\w+) (0x\\w+|\\d+)u?\\b|^enum \\{(.*?)};|^typedef (\\w+) (\\w+);|^typedef struct (\\w+) \\{(.*?)^}");
    private static final Pattern FIELD = Pattern.compile("(?s)(.*?); *(?:/\\* ([^\\n]*?) \\*/)?");
    private static final Pattern FUNCTION = Pattern.compile("(.+?) ?\\(\\*(\\w+)\\)\\((.*)\\)");
    private static final Pattern FUNCTION_FINDER = Pattern.compile("void \\(\\*\\(\\*(\\w+)\\)\\((.*)\\)\\)\\(void\\)");
    private static final Pattern VARIABLE =
            Pattern.compile("(const )?(\\w+) ?((?:\\* ?(?:const )?)*)(\\w+)((?:\\[[^]]+])*)");

    private final StringBuilder out = new StringBuilder();

    private RustBindings() {}

    static String of(Path header) throws IOException {
        String text = Files.readString(header);
        RustBindings rust = new RustBindings();
        rust.out.append("// Made from %s by RustLayoutTest.\n#[allow(unused_imports)]\nuse super::*;\n"
                .formatted(header.getFileName()));
        DECLARATION.matcher(text).results().forEach(rust::declare);
        Pattern.compile("\\(const (\\w+) \\*\\)rv_find\\(host, (\"[\\w.]+\"), (\\d+)\\)")
                .matcher(text)
                .results()
                .forEach(table -> rust.out.append(
                        "\nunsafe impl HostTable for %s {\n    const NAME: &'static str = %s;\n    const VERSION: u32 = %s;\n}\n"
                                .formatted(table.group(1), table.group(2), table.group(3))));
        return rust.out.toString();
    }

    private void declare(MatchResult found) {
        out.append('\n');
        if (found.group(1) != null) {
            out.append("pub const %s: u32 = %s;\n"
                    .formatted(found.group(1), found.group(2).replace("u", "")));
        } else if (found.group(3) != null) {
            int next = 0;
            for (String constant : withoutComments(found.group(3)).split(",", -1)) {
                String[] parts = constant.split("=", -1);
                next = parts.length > 1 ? Integer.decode(parts[1].strip()) : next;
                out.append("pub const %s: i32 = %d;\n".formatted(parts[0].strip(), next++));
            }
        } else if (found.group(4) != null) {
            out.append("pub type %s = %s;\n".formatted(found.group(5), type("", found.group(4), "")));
        } else {
            struct(found.group(6), found.group(7));
        }
    }

    private void struct(String name, String body) {
        boolean plain = !withoutComments(body).contains("*");
        out.append("#[repr(C)]\n#[derive(Clone, Copy%s)]\npub struct %s {\n"
                .formatted(plain ? ", Debug, PartialEq" : "", name));
        FIELD.matcher(body.replaceAll("(?ms)^ */\\*.*?\\*/", "")).results().forEach(field -> {
            String declaration =
                    withoutComments(field.group(1)).replaceAll("\\s+", " ").strip();
            if (field.group(2) != null) {
                out.append("    /// ").append(field.group(2)).append('\n');
            }
            // A module may leave out its functions; the host leaves out none.
            fields(declaration, name.equals("rv_scene"))
                    .forEach(each -> out.append("    pub ").append(each).append(",\n"));
        });
        out.append("}\n").append(plain ? "zeroed_by_default!(" + name + ");\n" : "");
    }

    private static List<String> fields(String declaration, boolean optional) {
        Matcher function = FUNCTION_FINDER.matcher(declaration);
        if (function.matches()) {
            return List.of(
                    function.group(1) + ": " + signature(function.group(2)) + " -> Option<unsafe extern \"C\" fn()>");
        }
        function = FUNCTION.matcher(declaration);
        if (function.matches()) {
            String result = function.group(1).equals("void") ? "" : " -> " + type("", function.group(1), "");
            return List.of((optional ? "%s: Option<%s>" : "%s: %s")
                    .formatted(function.group(2), signature(function.group(3)) + result));
        }
        String base = declaration.replaceFirst("^((?:const )?\\w+ ).*", "$1");
        return Arrays.stream(declaration.substring(base.length()).split(", ", -1))
                .map(each -> variable(base + each))
                .toList();
    }

    private static String signature(String parameters) {
        return Arrays.stream(parameters.split(", ", -1))
                .map(RustBindings::variable)
                .collect(joining(", ", "unsafe extern \"C\" fn(", ")"));
    }

    private static String variable(String declaration) {
        Matcher parts = VARIABLE.matcher(declaration);
        assertThat(parts.matches()).as("'%s' can be translated", declaration).isTrue();
        String type = type(Objects.toString(parts.group(1), ""), parts.group(2), parts.group(3));
        for (MatchResult length : Pattern.compile("\\[([^]]+)]")
                .matcher(parts.group(5))
                .results()
                .toList()
                .reversed()) {
            type = "[%s; %s%s]".formatted(type, length.group(1), length.group(1).matches("\\d+") ? "" : " as usize");
        }
        return parts.group(4).replaceFirst("^self$", "this").replaceFirst("^(type|loop|in|ref|move|match|box)$", "r#$1")
                + ": " + type;
    }

    private static String type(String constant, String base, String stars) {
        String pointer = (constant.isEmpty() ? "*mut " : "*const ")
                .repeat((int) stars.chars().filter(c -> c == '*').count());
        return pointer
                + SCALARS.getOrDefault(
                        base, base.replaceFirst("^uint(\\d+)_t", "u$1").replaceFirst("^int(\\d+)_t", "i$1"));
    }

    private static String withoutComments(String code) {
        return code.replaceAll("(?s)/\\*.*?\\*/", "");
    }
}
