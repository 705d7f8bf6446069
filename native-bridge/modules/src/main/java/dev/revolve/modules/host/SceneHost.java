package dev.revolve.modules.host;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.revolve.modules.guest.CallFailure;
import dev.revolve.modules.guest.Handler;
import dev.revolve.modules.guest.HostTable;
import dev.revolve.modules.guest.Message;
import dev.revolve.spi.stage.Scope;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Serves a native scene's calls: reads the arguments, calls the table's implementation, and writes the result. */
public final class SceneHost implements Handler {
    private static final HostTable[] TABLES = HostTable.values();

    public final CoreHost core;
    public final ValuesHost values;
    private final List<Object> implementations;

    public SceneHost(Scope scope) {
        values = new ValuesHost(scope);
        core = new CoreHost(scope, values);
        AssetsHost assets = new AssetsHost(scope.assets());
        implementations = List.of(
                core,
                values,
                assets,
                new ModelsHost(scope.assets(), assets),
                new DisplayHost(scope),
                new ControlsHost(scope),
                new AudioHost(scope.audio()),
                new SavesHost(scope.saves()),
                new OptionsHost(scope.options()),
                new UiHost(scope, assets));
    }

    @Override
    public void handle(Message request, Message reply) {
        try {
            HostTable table = request.getChoice(TABLES);
            Method function = table.functions().get(request.getInt());
            Object[] arguments = Arrays.stream(function.getParameterTypes())
                    .map(type -> read(type, request))
                    .toArray();
            Object result = function.invoke(
                    implementations.stream()
                            .filter(table.type()::isInstance)
                            .findFirst()
                            .orElseThrow(),
                    arguments);
            if (result != null) {
                reply.putBytes(StructBytes.of(result));
            }
        } catch (ReflectiveOperationException | RuntimeException e) {
            Throwable cause = e instanceof InvocationTargetException ? requireNonNullElse(e.getCause(), e) : e;
            throw new CallFailure(requireNonNullElse(cause.getMessage(), cause.toString()), "");
        }
    }

    private static Object read(Class<?> type, Message request) {
        return switch (type.getName()) {
            case "boolean" -> request.getLong() != 0;
            case "int" -> Integer.valueOf((int) request.getLong());
            case "long" -> Long.valueOf(request.getLong());
            case "float" -> Float.valueOf((float) request.getDouble());
            case "double" -> Double.valueOf(request.getDouble());
            default -> StructBytes.read(type, request.getBytes());
        };
    }

    /** One of the choices, by its index. */
    static <T> T choice(List<T> choices, int index, String kind) {
        if (index < 0 || index >= choices.size()) {
            throw new IllegalArgumentException(
                    "there is no " + kind + " " + index + "; they are from 0 to " + (choices.size() - 1));
        }
        return choices.get(index);
    }

    static <T extends Enum<T>> T choice(Class<T> type, int index) {
        return choice(
                List.of(requireNonNull(type.getEnumConstants())),
                index,
                type.getSimpleName().toLowerCase(Locale.ROOT));
    }

    static <T> T known(@Nullable T resource, String kind) {
        if (resource == null) {
            throw new IllegalArgumentException("the scene did not create that " + kind + ", or has freed it");
        }
        return resource;
    }
}
