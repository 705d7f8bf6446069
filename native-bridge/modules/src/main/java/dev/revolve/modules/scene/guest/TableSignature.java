package dev.revolve.modules.scene.guest;

import java.util.ArrayList;
import java.util.List;

/** A table as both halves know it, read from the text that its description gives. */
public record TableSignature(String name, int version, List<Function> functions) {
    /** The platform's own tables. In a call, a table is known by its index among these and then those that bundles offer. */
    public static final List<TableSignature> BUILT_IN =
            BuiltInSignatures.ALL.stream().map(TableSignature::parse).toList();

    /** A function, whose text is its part of the table's signature. */
    public record Function(String text, String name, List<Passing> parameters, Passing result) {}

    /** How a parameter or a result is passed, with the size of what a pointer points to, or of each element. */
    public record Passing(char code, long bytes) {
        static final char NONE = 'v';
        static final char INT = 'i';
        static final char LONG = 'l';
        static final char FLOAT = 'f';
        static final char DOUBLE = 'd';
        static final char TEXT = 't';
        static final char ONE = 's';
        static final char ARRAY = 'a';

        private static Passing parse(String text) {
            return new Passing(text.charAt(0), text.length() > 1 ? Long.parseLong(text.substring(1)) : 1);
        }

        boolean isCounted() {
            return code == TEXT || code == ARRAY;
        }
    }

    public static TableSignature parse(String text) {
        String[] words = text.split(" ", -1);
        List<Function> functions = new ArrayList<>();
        for (int i = 2; i < words.length; i++) {
            int open = words[i].indexOf('(');
            int close = words[i].indexOf(')');
            List<Passing> parameters = new ArrayList<>();
            for (String parameter : words[i].substring(open + 1, close).split(",", -1)) {
                if (!parameter.isEmpty()) {
                    parameters.add(Passing.parse(parameter));
                }
            }
            functions.add(new Function(
                    words[i], words[i].substring(0, open), parameters, Passing.parse(words[i].substring(close + 1))));
        }
        return new TableSignature(words[0], Integer.parseInt(words[1]), functions);
    }
}
