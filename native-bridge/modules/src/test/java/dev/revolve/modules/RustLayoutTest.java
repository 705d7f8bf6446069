package dev.revolve.modules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.api.input.Key;
import dev.revolve.api.input.MouseButton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** Holds every struct and constant of the Rust crate to what the C compiler makes of the headers. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class RustLayoutTest {
    private static final Path SOURCES = Compilers.SDK.resolve("rust/src");

    @TempDir
    Path dir;

    /** Each C expression, and the Rust expression that must equal it. */
    private final Map<String, String> pairs = new LinkedHashMap<>();

    private static Stream<MatchResult> find(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results();
    }

    /** What {@code sys/} must hold, by file name. */
    private static Map<String, String> bindings() throws IOException {
        Map<String, String> files = new TreeMap<>();
        StringBuilder list = new StringBuilder("// Made by RustLayoutTest.\n");
        Path include = Compilers.SDK.resolve("include");
        try (Stream<Path> headers = Files.list(include.resolve("revolve"))) {
            for (Path header : Stream.concat(
                            headers.filter(file -> file.toString().endsWith(".h"))
                                    .sorted(),
                            Stream.of(include.resolve("revolve_bot.h")))
                    .toList()) {
                String module = header.getFileName().toString().replaceAll("^revolve_|\\.h$", "");
                files.put(module + ".rs", RustBindings.of(header));
                list.append("mod %s;\npub use self::%<s::*;\n".formatted(module));
            }
        }
        files.put("headers.rs", list.toString());
        return files;
    }

    /** Stale files are written anew, so a second run passes. */
    @Test
    @Order(1)
    void theBindingsAreThoseOfTheHeaders() throws IOException {
        List<String> stale = new ArrayList<>();
        for (Map.Entry<String, String> binding : bindings().entrySet()) {
            Path file = SOURCES.resolve("sys").resolve(binding.getKey());
            if (!Files.exists(file) || !Files.readString(file).equals(binding.getValue())) {
                Files.writeString(file, binding.getValue());
                stale.add(binding.getKey());
            }
        }
        assertThat(stale)
                .as("files of sdk/rust/src/sys that were stale and are now written anew; commit them")
                .isEmpty();
    }

    @Test
    @Order(2)
    void structsAndConstantsAgree() throws Exception {
        String sys = String.join("\n", bindings().values());
        find("pub const (RV_\\w+)", sys).forEach(name -> pairs.put(name.group(1), name.group(1)));
        find("(?s)pub struct (\\w+) \\{(.*?)\\n}", sys).forEach(struct -> {
            String type = struct.group(1);
            pairs.put("sizeof(" + type + ")", "std::mem::size_of::<" + type + ">()");
            find("pub ((?:r#)?(\\w+)):", struct.group(2)).forEach(field -> {
                String place = "place!(" + type + ", " + field.group(1) + ")";
                pairs.put("offsetof(" + type + ", " + field.group(2) + ")", place + ".0");
                pairs.put("sizeof(((" + type + " *)0)->" + field.group(2) + ")", place + ".1");
            });
        });
        Arrays.stream(Key.values()).forEach(key -> pairs.put("RV_KEY_" + key, "revolve::Key::" + key + ".0"));
        Arrays.stream(MouseButton.values())
                .forEach(button -> pairs.put("RV_MOUSE_" + button, "revolve::Button::" + button + ".0"));
        assertThat(pairs).containsKeys("offsetof(rv_canvas, commands)", "offsetof(rv_world, teams)", "RV_ABI_MINOR");

        Files.writeString(dir.resolve("main.rs"), """
                use revolve::sys::*;
                fn size_at<T>(_: *const T) -> usize { std::mem::size_of::<T>() }
                macro_rules! place { ($type:ty, $field:ident) => {{
                    let whole = std::mem::MaybeUninit::<$type>::uninit();
                    let field = unsafe { std::ptr::addr_of!((*whole.as_ptr()).$field) };
                    (field as usize - whole.as_ptr() as usize, size_at(field))
                }} }
                fn main() { for value in [%s] { println!("{value}"); } }
                """.formatted(
                        pairs.values().stream().map(each -> each + " as i64").collect(joining(",\n"))));
        Compilers.run(
                dir,
                "rustc",
                "--edition=2021",
                "--crate-type=rlib",
                "--crate-name=revolve",
                "-Dwarnings",
                SOURCES.resolve("lib.rs"));
        Compilers.run(dir, "rustc", "--edition=2021", "--extern", "revolve=librevolve.rlib", "main.rs");
        Iterator<String> printed =
                Compilers.run(dir, dir.resolve("main")).lines().iterator();
        Compilers.evaluate(dir, pairs.keySet())
                .forEach((expression, value) ->
                        assertThat(Long.valueOf(printed.next())).as(expression).isEqualTo(value));
    }
}
