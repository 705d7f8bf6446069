package dev.revolve.abi.generator;

import static java.util.stream.Collectors.joining;

import dev.revolve.api.hosttable.Doc;
import java.lang.reflect.AnnotatedElement;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Names and comments as C and Rust write them. */
final class Names {
    static final int COLUMNS = 120;

    /** Those of C and C++ that Java allows as names, and macros of the usual system headers. */
    private static final Set<String> C_WORDS = words("""
            alignas alignof and asm auto bitand bitor bool compl concept constexpr decltype delete errno explicit export extern far
            friend inline linux mutable namespace near noexcept not nullptr operator or register requires restrict signed sizeof
            struct template typedef typeid typename typeof union unix unsigned using virtual xor""");

    private static final Set<String> RUST_WORDS = words("""
            as async await become box dyn fn gen impl in let loop macro match mod move mut override priv pub ref trait type unsafe
            unsized use where yield""");

    private Names() {}

    private static Set<String> words(String list) {
        return Set.of(list.split("\\s+", -1));
    }

    static String snake(String javaName) {
        return javaName.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_")
                .replace('$', '_')
                .toLowerCase(Locale.ROOT);
    }

    static String upper(String javaName) {
        return snake(javaName).toUpperCase(Locale.ROOT);
    }

    /** The name of a field or a parameter. */
    static String c(String javaName) {
        String name = snake(javaName);
        return C_WORDS.contains(name) || name.equals("crate") ? name + "_" : name;
    }

    static String rust(String cName) {
        return cName.equals("self") ? "this" : RUST_WORDS.contains(cName) ? "r#" + cName : cName;
    }

    static String docOf(AnnotatedElement element) {
        Doc doc = element.getAnnotation(Doc.class);
        return doc == null ? "" : doc.value().strip();
    }

    /** A C comment on lines of its own, or nothing for no text. */
    static String cComment(String text, String indent) {
        List<String> lines = wrap(text.replace("*/", "* /").replace("/*", "/ *"), COLUMNS - indent.length() - 6);
        if (lines.size() < 2) {
            return text.isEmpty() ? "" : indent + "/* " + lines.getFirst() + " */\n";
        }
        return lines.stream()
                .map(line -> (indent + " * " + line).stripTrailing())
                .collect(joining("\n", indent + "/*\n", "\n" + indent + " */\n"));
    }

    /** Comment lines that each begin with the mark, or nothing for no text. */
    static String lineComment(String text, String mark) {
        return text.isEmpty()
                ? ""
                : wrap(text, COLUMNS - mark.length() - 1).stream()
                        .map(line -> (mark + " " + line).stripTrailing() + "\n")
                        .collect(joining());
    }

    private static List<String> wrap(String text, int width) {
        return Stream.of(text.split("\n\\s*\n", -1))
                .map(paragraph -> fill(List.of(paragraph.strip().split("\\s+", -1)), "", width))
                .collect(joining("\n\n"))
                .lines()
                .toList();
    }

    /** Joins items with spaces, and goes on at an indent where a line would be too long. */
    static String fill(List<String> items, String indent, int width) {
        StringBuilder text = new StringBuilder();
        int lineStart = 0;
        for (String item : items) {
            if (!text.isEmpty() && text.length() - lineStart + 1 + item.length() > width) {
                lineStart = text.append('\n').length();
                text.append(indent);
            } else if (!text.isEmpty()) {
                text.append(' ');
            }
            text.append(item);
        }
        return text.toString();
    }

    /** Breaks a declaration or a call after its commas. */
    static String fold(String line, String indent) {
        return fill(List.of(line.split("(?<=,) ", -1)), indent, COLUMNS);
    }
}
