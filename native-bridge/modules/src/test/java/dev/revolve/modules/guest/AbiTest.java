package dev.revolve.modules.guest;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.api.audio.Bus;
import dev.revolve.api.display.WindowMode;
import dev.revolve.api.graphics.Align;
import dev.revolve.api.graphics.AlphaMode;
import dev.revolve.api.graphics.Blend;
import dev.revolve.api.graphics.Depth;
import dev.revolve.api.graphics.Filter;
import dev.revolve.api.graphics.Wrap;
import dev.revolve.api.input.Key;
import dev.revolve.api.input.MouseButton;
import dev.revolve.api.input.PadAxis;
import dev.revolve.api.input.PadButton;
import dev.revolve.api.input.PadDirection;
import dev.revolve.api.scene.Command;
import dev.revolve.api.scene.SceneKind;
import dev.revolve.api.storage.Option;
import dev.revolve.spi.render.DrawList;
import dev.revolve.spi.window.FlatEvent;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.StructLayout;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the Java side of the ABI to what the C compiler makes of {@code revolve.h}. */
class AbiTest {
    private static final Path INCLUDE = Path.of(System.getProperty("revolve.checkout"), "native-bridge/sdk/include");

    @TempDir
    Path dir;

    private final Map<String, Long> expected = new LinkedHashMap<>();

    @Test
    void structsAndConstantsAgree() throws Exception {
        List<StructLayout> structs = new ArrayList<>(List.of(DrawList.QUAD, DrawList.COMMAND, DrawList.INSTANCE));
        Arrays.stream(HostTable.values()).map(HostTable::layout).forEach(structs::add);
        Arrays.stream(Structs.class.getClasses())
                .filter(Class::isRecord)
                .map(Structs::layoutOf)
                .forEach(structs::add);
        StringBuilder headers = new StringBuilder();
        try (Stream<Path> files = Files.list(INCLUDE.resolve("revolve"))) {
            for (Path file : files.toList()) {
                headers.append(Files.readString(file));
            }
        }
        for (Field field : Abi.class.getDeclaredFields()) {
            if (field.get(null) instanceof StructLayout struct) {
                structs.add(struct);
            }
        }
        // A struct without a tag is the header's own business, and never reaches the host.
        Pattern declared = Pattern.compile("typedef struct (\\w+) \\{");
        assertThat(structs)
                .map(struct -> struct.name().orElseThrow())
                .containsExactlyInAnyOrderElementsOf(declared.matcher(headers)
                        .results()
                        .map(found -> found.group(1))
                        .toList());
        structs.forEach(this::expectLayout);
        Arrays.stream(Key.values()).forEach(key -> expected.put("RV_KEY_" + key, (long) key.code()));
        expectOrdinals("RV_MOUSE_", MouseButton.values());
        expectOrdinals("RV_BLEND_", Blend.values());
        expectOrdinals("RV_ALIGN_", Align.values());
        expectOrdinals("RV_FILTER_", Filter.values());
        expectOrdinals("RV_DEPTH_", Depth.values());
        expectOrdinals("RV_ALPHA_", AlphaMode.values());
        expectOrdinals("RV_WRAP_", Wrap.values());
        expectOrdinals("RV_SHAPE_", Abi.Shape.values());
        expectOrdinals("RV_KIND_", SceneKind.values());
        expectOrdinals("RV_", WindowMode.values());
        expected.put("RV_BOTH_SIDES", (long) Abi.BOTH_SIDES);
        expected.put("RV_UNLIT", (long) Abi.UNLIT);
        expectOrdinals("RV_EVENT_", FlatEvent.Type.values());
        expectOrdinals("RV_PAD_", PadButton.values());
        expectOrdinals("RV_AXIS_", PadAxis.values());
        Arrays.stream(PadDirection.values()).forEach(way -> expected.put("RV_" + way, 16L + way.ordinal()));
        expectOrdinals("RV_BUS_", Bus.values());
        expectOrdinals("RV_OPTION_", Option.Kind.values());
        expectOrdinals("RV_", Abi.ValueSet.values());
        expectOrdinals("RV_", Command.Action.values());
        expectOrdinals("RV_DRAW_", Arrays.copyOfRange(DrawList.Op.values(), 1, DrawList.Op.values().length));
        Map.of(
                        "RV_ABI_MAJOR",
                        Abi.MAJOR,
                        "RV_ABI_MINOR",
                        Abi.MINOR,
                        "RV_OK",
                        Abi.OK,
                        "RV_FAIL",
                        Abi.FAIL,
                        "RV_DOWN",
                        Abi.DOWN,
                        "RV_PRESSED",
                        Abi.PRESSED,
                        "RV_RELEASED",
                        Abi.RELEASED,
                        "RV_KEY_LIMIT",
                        Key.CODE_LIMIT,
                        "RV_FONT_REGULAR",
                        DrawList.DEFAULT_FONT)
                .forEach((name, value) -> expected.put(name, (long) value));

        String prints = expected.keySet().stream()
                .map(each -> "printf(\"%lld\\n\", (long long)(" + each + "));")
                .collect(joining("\n"));
        Path source = Files.writeString(
                dir.resolve("abi.c"),
                "#include <revolve.h>\n#include <stdio.h>\nint main(void) {\n" + prints + "\n}\n");
        run(
                "cc",
                "-std=c11",
                "-Wall",
                "-Wextra",
                "-Wpedantic",
                "-Wconversion",
                "-Wpadded",
                "-Werror",
                "-I" + INCLUDE,
                source.toString(),
                "-o",
                "abi");
        Iterator<String> printed = run(dir.resolve("abi").toString()).lines().iterator();
        expected.forEach((expression, value) ->
                assertThat(Long.valueOf(printed.next())).as(expression).isEqualTo(value));
    }

    @Test
    void theHostsFunctionsHaveTheSignaturesThatTheGuestGivesThem() throws Exception {
        StringBuilder calls = new StringBuilder();
        List<String> signatures = new ArrayList<>();
        for (HostTable table : HostTable.values()) {
            for (int i = 0; i < table.functions().size(); i++) {
                String name = Structs.snakeCase(table.functions().get(i).getName());
                calls.append("show(\"%s\", %s().%1$s);\n"
                        .formatted(name, table.layout().name().orElseThrow()));
                signatures.add(name
                        + new HostFunction(table, i)
                                .parameters().stream()
                                        .map(type -> " "
                                                + (type.equals(ADDRESS)
                                                        ? 'p'
                                                        : type.equals(JAVA_FLOAT) || type.equals(JAVA_DOUBLE)
                                                                ? 'f'
                                                                : 'i')
                                                + type.byteSize())
                                        .collect(joining()));
            }
        }
        Path source = Files.writeString(dir.resolve("signatures.cpp"), """
                #include <revolve.h>
                #include <cstdio>
                #include <type_traits>
                template <class... T> void show(const char *name, rv_status (*)(T...)) {
                    printf("%s", name);
                    (printf(" %c%zu", std::is_pointer_v<T> ? 'p' : std::is_floating_point_v<T> ? 'f' : 'i', sizeof(T)), ...);
                    puts("");
                }
                int main() {
                """ + calls + "}");
        run("c++", "-std=c++17", "-I" + INCLUDE, source.toString(), "-o", "signatures");
        assertThat(run(dir.resolve("signatures").toString()).lines()).containsExactlyElementsOf(signatures);
    }

    @Test
    void theHeaderIsAlsoCleanCpp() throws Exception {
        Path source = Files.writeString(dir.resolve("use.cpp"), "#include <revolve.h>\n");
        assertThat(run(
                        "c++",
                        "-std=c++11",
                        "-Wall",
                        "-Wextra",
                        "-Wpedantic",
                        "-Werror",
                        "-fsyntax-only",
                        "-I" + INCLUDE,
                        source.toString()))
                .isEmpty();
    }

    private void expectLayout(StructLayout struct) {
        String type = struct.name().orElseThrow();
        expected.put("sizeof(" + type + ")", struct.byteSize());
        for (MemoryLayout member : struct.memberLayouts()) {
            String name = member.name().orElseThrow();
            expected.put("offsetof(" + type + ", " + name + ")", Abi.offset(struct, name));
            expected.put("sizeof(((" + type + " *)0)->" + name + ")", member.byteSize());
        }
    }

    private void expectOrdinals(String prefix, Enum<?>[] constants) {
        Arrays.stream(constants).forEach(constant -> expected.put(prefix + constant, (long) constant.ordinal()));
    }

    private String run(String... command) throws Exception {
        Process process = new ProcessBuilder(command)
                .directory(dir.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
