package dev.revolve.abi.generator;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.revolve.abi.description.Base;
import dev.revolve.abi.generator.CType.ArrayOf;
import dev.revolve.abi.generator.CType.FunctionPointer;
import dev.revolve.abi.generator.CType.Named;
import dev.revolve.abi.generator.CType.PointerTo;
import dev.revolve.abi.generator.CType.Variable;
import dev.revolve.abi.model.CLayout;
import dev.revolve.abi.model.Pointer;
import dev.revolve.abi.model.Struct;
import dev.revolve.abi.model.Typedef;
import dev.revolve.api.hosttable.Unsigned;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Gives Java types their C types. */
record CTypes(String prefix) {
    static final CTypes OWN = new CTypes("rv_");

    /** The name of a struct or a typedef. The platform's may end in Struct or Handle, so as not to hide a type of the API. */
    Named named(Class<?> type) {
        String plain = equals(OWN) ? type.getSimpleName().replaceFirst("(Struct|Handle)$", "") : type.getSimpleName();
        Struct struct = type.getAnnotation(Struct.class);
        String name = prefix + (struct == null || struct.name().isEmpty() ? Names.snake(plain) : struct.name());
        return new Named(name, name, type);
    }

    Variable member(CLayout.Member member) {
        Method method = member.method();
        CType type = of(method.getGenericReturnType(), method);
        if (member.isFunction()) {
            List<Variable> parameters = Arrays.stream(method.getParameters())
                    .map(parameter ->
                            new Variable(Names.c(parameter.getName()), of(parameter.getParameterizedType(), parameter)))
                    .toList();
            type = new FunctionPointer(
                    type,
                    parameters,
                    requireNonNull(method.getDeclaringClass().getAnnotation(Struct.class))
                            .optionalFunctions());
        } else if (CLayout.isCounted(method.getReturnType())) {
            type = new ArrayOf(type, CLayout.lengthOf(method));
        }
        return new Variable(Names.c(method.getName()), type, Names.docOf(method));
    }

    /** A function of a table, by the rules of {@link TableDescription}. */
    FunctionPointer function(Method method) {
        List<Variable> parameters = new ArrayList<>();
        add(parameters, "host", new PointerTo(OWN.named(Base.Host.class), true));
        for (Parameter parameter : method.getParameters()) {
            Class<?> type = parameter.getType();
            String name = Names.c(parameter.getName());
            boolean itself = type.isPrimitive() || type.isEnum();
            add(parameters, name, itself ? of(type, parameter) : new PointerTo(targetOf(type, parameter), true));
            if (CLayout.isCounted(type)) {
                add(
                        parameters,
                        name + (type == String.class ? "_length" : type == byte[].class ? "_size" : "_count"),
                        CType.COUNT);
            }
        }
        Class<?> result = method.getReturnType();
        if (result != void.class) {
            add(parameters, "result", new PointerTo(targetOf(result, method), false));
        }
        if (CLayout.isCounted(result)) {
            add(parameters, "capacity", CType.COUNT);
        }
        if (result.isArray()) {
            add(parameters, "result_count", new PointerTo(CType.COUNT, false));
        }
        return new FunctionPointer(OWN.named(Base.Status.class), parameters, false);
    }

    private static void add(List<Variable> parameters, String name, CType type) {
        if (parameters.stream().anyMatch(other -> other.name().equals(name))) {
            add(parameters, name + "_", type);
        } else {
            parameters.add(new Variable(name, type));
        }
    }

    private CType targetOf(Class<?> type, AnnotatedElement use) {
        return type == byte[].class ? CType.VOID : of(type, use);
    }

    /** For a string or an array, the type of its elements. */
    CType of(Type type, AnnotatedElement use) {
        if (type instanceof ParameterizedType pointer) {
            return new PointerTo(
                    of(pointer.getActualTypeArguments()[0], Object.class), pointer.getRawType() == Pointer.Const.class);
        }
        Class<?> plain = requireNonNullElse(((Class<?>) type).getComponentType(), (Class<?>) type);
        for (Annotation annotation : use.getAnnotations()) {
            if (annotation.annotationType().isAnnotationPresent(Typedef.class)) {
                return named(annotation.annotationType());
            }
        }
        return switch (plain.getName()) {
            case "void", "java.lang.Void" -> CType.VOID;
            case "java.lang.String", "java.lang.Character" -> CType.CHAR;
            case "java.lang.Runnable" -> new FunctionPointer(CType.VOID, List.of(), true);
            case "float" -> new Named("float", "f32", null);
            case "double" -> new Named("double", "f64", null);
            case "byte", "java.lang.Byte" -> CType.integer(false, Byte.BYTES);
            case "char" -> CType.integer(false, Character.BYTES);
            default ->
                plain.isPrimitive()
                        ? CType.integer(!use.isAnnotationPresent(Unsigned.class), CLayout.sizeOf(plain))
                        : named(plain);
        };
    }
}
