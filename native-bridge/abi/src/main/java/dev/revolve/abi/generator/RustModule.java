package dev.revolve.abi.generator;

import static java.util.stream.Collectors.joining;

import dev.revolve.abi.description.DrawListHeader;
import dev.revolve.abi.generator.CType.FunctionPointer;
import dev.revolve.abi.generator.CType.PointerTo;
import dev.revolve.abi.generator.Declaration.Alias;
import dev.revolve.abi.generator.Declaration.Enumeration;
import dev.revolve.abi.generator.Declaration.Structure;

/** Writes what a header declares as a Rust module, under the C names. */
final class RustModule {
    private static final String ENCODER = """

            fn command(op: i32, [color, mode, handle]: [u32; 3], values: [f32; 4]) -> rv_draw_command {
                rv_draw_command { op: op as u32, color, mode, handle, values, ..Default::default() }
            }

            fn bytes_of(values: &[f32]) -> &[u8] {
                unsafe { std::slice::from_raw_parts(values.as_ptr().cast(), std::mem::size_of_val(values)) }
            }

            /// Every command of a draw list, for whatever can add one.
            #[allow(clippy::too_many_arguments)]
            pub trait Encode {
                /// Adds a command, with the bytes that follow it.
                fn add_command(&mut self, command: rv_draw_command, payload: &[u8]);
            """;

    private final StringBuilder out = new StringBuilder();

    private RustModule() {}

    static String of(HeaderModel model) {
        RustModule module = new RustModule();
        module.out
                .append(Names.lineComment(Names.docOf(model.source), "//!"))
                .append("// Generated from ")
                .append(model.source.getName())
                .append(".\n")
                .append(
                        HeaderModel.isOwn(model.source)
                                ? "#[allow(unused_imports)]\nuse super::*;\n"
                                : "#![allow(non_camel_case_types, dead_code)]\n\nuse revolve::sys::{rv_host, rv_status, HostTable};\n");
        model.declarations.forEach(module::declare);
        if (model.table != null) {
            module.out.append("""

                    unsafe impl HostTable for %s {
                        const NAME: &'static str = "%s";
                        const VERSION: u32 = %s;
                    }
                    """.formatted(model.tableType(), model.table.name(), model.table.version()));
        }
        if (model.source == DrawListHeader.class) {
            module.out.append(
                    DrawCommand.all().stream().map(DrawCommand::inRust).collect(joining("", ENCODER, "}\n")));
        }
        return module.out.toString();
    }

    private void declare(Declaration declaration) {
        out.append('\n')
                .append(Names.lineComment(declaration.doc(), declaration instanceof Enumeration ? "//" : "///"));
        switch (declaration) {
            case Alias alias ->
                out.append("pub type %s = %s;\n"
                        .formatted(alias.name(), alias.type().rust()));
            case Enumeration list ->
                list.constants()
                        .forEach(constant -> out.append(Names.lineComment(constant.doc(), "///"))
                                .append((list.macros() ? "pub const %s: u32 = 0x%X;\n" : "pub const %s: i32 = %s;\n")
                                        .formatted(constant.name(), constant.value())));
            case Structure struct -> struct(struct);
        }
    }

    private void struct(Structure struct) {
        boolean plain = struct.members().stream()
                .noneMatch(member -> member.type() instanceof PointerTo || member.type() instanceof FunctionPointer);
        out.append("#[repr(C)]\n#[derive(Clone, Copy%s)]\npub struct %s {\n"
                .formatted(plain ? ", Debug, PartialEq" : "", struct.name()));
        struct.members()
                .forEach(member -> out.append(Names.lineComment(member.doc(), "    ///"))
                        .append(Names.fold("    pub " + member.inRust() + ",", " ".repeat(8)))
                        .append('\n'));
        out.append("}\n");
        if (plain) {
            out.append("""

                    impl Default for %s {
                        fn default() -> Self {
                            // It holds nothing but numbers.
                            unsafe { std::mem::zeroed() }
                        }
                    }
                    """.formatted(struct.name()));
        }
    }
}
