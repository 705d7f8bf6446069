package dev.revolve.launcher;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What {@code revolve.cmd} leaves to Java, since {@code java.exe} knows only the letters of the system's code page. */
final class CmdStart {
    private CmdStart() {}

    /** Returns the arguments as they were typed, and has pipes and files get UTF-8, as on other systems. */
    static String[] adopt() {
        // A console has a code page of its own, which Java has chosen already.
        if (System.out.charset().equals(Charset.forName(System.getProperty("native.encoding")))) {
            System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8));
            System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8));
        }
        System.setProperty(
                "revolve.crash.report",
                Path.of(System.getProperty("java.io.tmpdir"), "revolve-crash-%p.log")
                        .toString());
        return split(Objects.toString(System.getenv("REVOLVE_ARGUMENTS"), "")).toArray(String[]::new);
    }

    /** By cmd's rules, in which a backslash escapes nothing, so that {@code "C:\My Games\"} is a folder. */
    static List<String> split(String line) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean begun = false;
        boolean quoted = false;
        int at = 0;
        while (at < line.length()) {
            char next = line.charAt(at++);
            boolean between = !quoted && (next == ' ' || next == '\t');
            if (between && begun) {
                words.add(word.toString());
                word.setLength(0);
            } else if (next == '"' && quoted && line.startsWith("\"", at)) {
                word.append(line.charAt(at++));
            } else if (next == '"') {
                quoted = !quoted;
            } else if (!between) {
                word.append(next);
            }
            begun = !between;
        }
        if (begun) {
            words.add(word.toString());
        }
        return words;
    }
}
