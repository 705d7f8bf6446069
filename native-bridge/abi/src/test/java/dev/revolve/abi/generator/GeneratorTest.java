package dev.revolve.abi.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.abi.generator.Declaration.Structure;
import dev.revolve.abi.model.CLayout;
import dev.revolve.api.hosttable.Doc;
import dev.revolve.api.hosttable.HostTable;
import dev.revolve.api.hosttable.Length;
import dev.revolve.api.input.Key;
import dev.revolve.api.input.MouseButton;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds what the build has generated to the real compilers, and to the ABI as it was released. */
class GeneratorTest {
    private static final Path SDK = Path.of("target/generated/sdk").toAbsolutePath();
    private static final String HEADERS =
            "#include <revolve.h>\n#include <revolve_bot.h>\n#include <revolve_library.h>\n";

    @TempDir
    Path dir;

    /** A table with padding, and with names that C, C++ or Rust keep for themselves. */
    @HostTable(name = "acme.odd", version = 3)
    @Doc("A comment with */ in it.")
    public interface Odd {
        enum Tier {
            IRON,
            GOLD
        }

        record Inner(byte small, double wide, short signed) {}

        record Outer(
                @Length(5) String type,
                Inner inner,
                Tier tier,
                @Length(3) Inner[] more,
                boolean template) {}

        Outer outer(Outer host, String result, long[] match);

        Tier[] size(char register, Tier self);
    }

    /** The words of the command are followed by those that may hold spaces. */
    private void run(String command, String... more) throws Exception {
        Path log = dir.resolve("log");
        int status = new ProcessBuilder(Stream.concat(Stream.of(command.split(" ", -1)), Stream.of(more))
                        .toList())
                .directory(dir.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();
        assertThat(status).as(Files.readString(log)).isZero();
    }

    private void compileC(String source, String options) throws Exception {

        Files.writeString(dir.resolve("test.c"), source);
        run(
                "cc -fsyntax-only -Wall -Wextra -Wpedantic -Wconversion -Werror " + options + " test.c",
                "-I" + SDK.resolve("include"));
    }

    private static String asserting(String condition) {
        return "_Static_assert(%s, \"%1$s\");\n".formatted(condition);
    }

    @Test
    void allThatWasReleasedIsWhereItWas() throws Exception {
        List<String> lines = Files.readAllLines(Path.of("src/test/resources/abi-1.0.txt")).stream()
                .filter(line -> !line.startsWith("#"))
                .toList();
        StringBuilder source = new StringBuilder(HEADERS);
        for (String line : lines) {
            String[] words = line.split(" ", 4);
            String[] member = words[1].split("\\.", -1);
            // Only a struct that tells its size can grow.
            boolean grows = lines.stream().anyMatch(other -> other.startsWith("member " + words[1] + ".size "));
            source.append(asserting(
                    switch (words[0]) {
                        case "struct" -> "sizeof(" + words[1] + (grows ? ") >= " : ") == ") + words[2];
                        case "member" ->
                            "offsetof(%s, %s) == %s && __builtin_types_compatible_p(__typeof__(((%1$s *)0)->%2$s), %s)"
                                    .formatted(member[0], member[1], words[2], words[3]);
                        default -> words[1] + " == " + words[2];
                    }));
        }
        assertThat(lines).hasSizeGreaterThan(600);
        compileC(source.toString(), "-std=c11 -Wpadded");
    }

    @Test
    void eachHeaderStandsAloneInCAndInCpp() throws Exception {
        for (HeaderModel header : Generator.headersIn(Path.of("target/classes"))) {
            compileC("#include <" + header.file + ">\n", "-std=c11");
        }
        compileC(HEADERS + OfferedTable.inC(Odd.class), "-Wno-conversion -xc++ -std=c++11");
    }

    @Test
    void javaCAndRustAgreeOnEveryLayout() throws Exception {
        List<HeaderModel> headers = new ArrayList<>(Generator.headersIn(Path.of("target/classes")));
        headers.add(new HeaderModel(Odd.class));
        StringBuilder c = new StringBuilder(HEADERS + OfferedTable.inC(Odd.class));
        StringBuilder rust = new StringBuilder();
        for (Structure struct :
                headers.stream().flatMap(header -> header.structs().stream()).toList()) {
            int size = CLayout.sizeOf(struct.source());
            c.append(asserting("sizeof(%s) == %d".formatted(struct.name(), size)));
            rust.append("assert_eq!(std::mem::size_of::<%s>(), %d);\n".formatted(struct.name(), size));
            Iterator<CLayout.Member> members =
                    CLayout.membersOf(struct.source()).iterator();
            struct.members().forEach(member -> {
                int offset = members.next().offset();
                c.append(asserting("offsetof(%s, %s) == %d".formatted(struct.name(), member.name(), offset)));
                rust.append("check!(%s, %s, %d);\n".formatted(struct.name(), Names.rust(member.name()), offset));
            });
        }
        assertThat(c)
                .contains(
                        "offsetof(rv_canvas, commands)",
                        "offsetof(rv_world, teams)",
                        "offsetof(acme_odd_outer, template_) == 112");
        compileC(c.toString(), "-std=c11");

        // The crate's own numbers for keys and buttons.
        Arrays.stream(Key.values())
                .forEach(key -> rust.append("assert_eq!(revolve::Key::%s.0 as i32, %d);\n".formatted(key, key.code())));
        Arrays.stream(MouseButton.values())
                .forEach(button -> rust.append(
                        "assert_eq!(revolve::Button::%s.0 as i32, %d);\n".formatted(button, button.ordinal())));

        Files.writeString(dir.resolve("odd.rs"), OfferedTable.inRust(Odd.class));
        run(
                "rustc --edition=2021 --crate-type=rlib --crate-name=revolve -Dwarnings",
                SDK.resolve("rust/src/lib.rs").toString());
        Files.writeString(dir.resolve("main.rs"), """
                mod odd;
                use {odd::*, revolve::sys::*};
                macro_rules! check { ($type:ty, $field:ident, $offset:expr) => {{
                    let whole = std::mem::MaybeUninit::<$type>::uninit();
                    let field = unsafe { std::ptr::addr_of!((*whole.as_ptr()).$field) };
                    assert_eq!(field as usize - whole.as_ptr() as usize, $offset);
                }} }
                fn main() { %s }
                """.formatted(rust));
        run("rustc --edition=2021 -Dwarnings --extern revolve=librevolve.rlib main.rs");
        run("./main");
    }
}
