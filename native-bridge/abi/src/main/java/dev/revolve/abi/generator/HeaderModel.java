package dev.revolve.abi.generator;

import static java.util.Objects.requireNonNull;

import dev.revolve.abi.description.Base;
import dev.revolve.abi.description.DrawListHeader;
import dev.revolve.abi.generator.CType.Variable;
import dev.revolve.abi.generator.Declaration.Alias;
import dev.revolve.abi.generator.Declaration.Constant;
import dev.revolve.abi.generator.Declaration.Enumeration;
import dev.revolve.abi.generator.Declaration.Structure;
import dev.revolve.abi.model.CLayout;
import dev.revolve.abi.model.Constants;
import dev.revolve.abi.model.Header;
import dev.revolve.abi.model.TableDescription;
import dev.revolve.abi.model.Typedef;
import dev.revolve.abi.model.Value;
import dev.revolve.api.hosttable.HostTable;
import dev.revolve.api.input.Key;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one header declares, in an order in which each type follows those that it uses. */
final class HeaderModel {
    final Class<?> source;
    final @Nullable TableDescription table;
    final String file;
    final List<Declaration> declarations = new ArrayList<>();
    /** The descriptions of the other headers whose types it uses. */
    final Set<Class<?>> needs = new LinkedHashSet<>();

    private final CTypes types;
    private final Set<Class<?>> declared = new HashSet<>();

    /** Throws {@link IllegalArgumentException} if the type is no header and no table. */
    HeaderModel(Class<?> source) {
        this.source = source;
        table = source.isAnnotationPresent(Header.class) ? null : TableDescription.of(source);
        file = fileOf(source);
        types = isOwn(source) ? CTypes.OWN : new CTypes(stem() + "_");
        if (isOwn(source)) {
            for (Constants constants : source.getAnnotationsByType(Constants.class)) {
                declarations.add(enumeration(
                        constants.of(), constants.prefix(), constants.first(), constants.macros(), constants.doc()));
            }
            // The compiler lists them from the last to the first.
            List.of(source.getNestMembers()).reversed().stream()
                    .filter(nested -> nested != source)
                    .forEach(this::declare);
        }
        if (source == DrawListHeader.class) {
            declarations.add(new Enumeration(
                    DrawCommand.all().stream()
                            .map(command -> new Constant("RV_DRAW_" + command.op(), command.number(), ""))
                            .toList(),
                    false,
                    ""));
        }
        if (table != null) {
            List<Variable> members = new ArrayList<>(
                    List.of(new Variable("size", CType.COUNT, "of the table, which later hosts may add to")));
            for (Method function : table.functions()) {
                String name = function.getName().equals("size") ? "size_" : Names.c(function.getName());
                members.add(new Variable(name, types.function(function), Names.docOf(function)));
            }
            add(new Structure(tableType(), source, members, ""));
        }
    }

    static boolean isOwn(Class<?> type) {
        return type.getPackageName().equals(Base.class.getPackageName());
    }

    /** Below the SDK's {@code include}, for one of its own. */
    static String fileOf(Class<?> source) {
        Header header = source.getAnnotation(Header.class);
        if (header != null) {
            return header.value();
        }
        String name = requireNonNull(source.getAnnotation(HostTable.class)).name();
        return (isOwn(source) ? "revolve/" + name.substring(TableDescription.OWN_PREFIX.length()) : name)
                        .replace('.', '_')
                + ".h";
    }

    /** Like {@code audio} or {@code bot}. */
    String shortName() {
        return file.replaceAll("^revolve[/_]|\\.h$", "");
    }

    /** The name of the function that finds its table, like {@code rv_audio}. */
    String stem() {
        return requireNonNull(table).name().replace('.', '_');
    }

    String tableType() {
        return stem() + "_v" + requireNonNull(table).version();
    }

    /** Its structs, but for the table. */
    List<Structure> structs() {
        return declarations.stream()
                .flatMap(each -> each instanceof Structure struct && struct.source() != source
                        ? Stream.of(struct)
                        : Stream.empty())
                .toList();
    }

    List<Constant> constants() {
        return declarations.stream()
                .flatMap(each -> each instanceof Enumeration list ? list.constants().stream() : Stream.empty())
                .toList();
    }

    private void declare(Class<?> type) {
        if (isOwn(type) && type.getNestHost() != source) {
            needs.add(type.getNestHost());
        } else if (declared.add(type)) {
            Constants constants = type.getAnnotation(Constants.class);
            Typedef typedef = type.getAnnotation(Typedef.class);
            String name = types.named(type).c();
            if (typedef != null || (type.isEnum() && constants == null)) {
                declarations.add(new Alias(
                        name, CType.integer(typedef == null || typedef.signed(), Integer.BYTES), Names.docOf(type)));
            }
            if (constants != null) {
                declarations.add(enumeration(
                        type.isEnum() ? type : constants.of(),
                        constants.prefix(),
                        constants.first(),
                        constants.macros(),
                        constants.doc()));
            } else if (type.isEnum()) {
                declarations.add(enumeration(type, name.toUpperCase(Locale.ROOT) + "_", 0, false, ""));
            } else if (typedef == null) {
                add(new Structure(
                        name,
                        type,
                        CLayout.membersOf(type).stream().map(types::member).toList(),
                        Names.docOf(type)));
            }
        }
    }

    private void add(Structure struct) {
        struct.members().stream()
                .flatMap(member -> member.type().parts())
                .flatMap(part -> Stream.ofNullable(part.source()))
                .forEach(this::declare);
        declarations.add(struct);
    }

    private static Enumeration enumeration(Class<?> type, String prefix, int first, boolean macros, String doc) {
        List<Constant> constants = new ArrayList<>();
        int next = first;
        for (Object constant : requireNonNull(type.getEnumConstants())) {
            String name = ((Enum<?>) constant).name();
            AnnotatedElement field = Arrays.stream(type.getFields())
                    .filter(each -> each.getName().equals(name))
                    .findFirst()
                    .orElseThrow();
            Value given = field.getAnnotation(Value.class);
            int value = constant instanceof Key key ? key.code() : given == null ? next : given.value();
            constants.add(new Constant(prefix + name.toUpperCase(Locale.ROOT), value, Names.docOf(field)));
            next = value + 1;
        }
        return new Enumeration(constants, macros, doc);
    }
}
