package dev.revolve.modules.tables;

import dev.revolve.abi.model.TableDescription;
import dev.revolve.modules.scene.guest.TableSignature;
import dev.revolve.spi.guest.CallFailure;
import dev.revolve.spi.guest.Message;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Serves the calls to one table: reads the arguments, calls the service, and writes the result. */
final class TableDispatcher {
    private final TableSignature signature;
    private final TableService service;

    private final ValueCodec codec;
    private final @Nullable Method[] methods;
    private @Nullable Class<?> boundType;

    TableDispatcher(TableSignature signature, TableService service, ValueCodec codec) {
        this.signature = signature;
        this.service = service;
        this.codec = codec;
        methods = new Method[signature.functions().size()];
    }

    void serve(Message request, Message reply) throws ReflectiveOperationException {
        TableService.Instance instance = service.get();
        Method method = methodOf(instance.type(), request.getInt());
        Class<?>[] types = method.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            arguments[i] = codec.readArgument(types[i], request);
        }
        Object result = method.invoke(instance.object(), arguments);
        if (method.getReturnType() != void.class) {
            reply.putBytes(codec.bytesOf(method.getReturnType(), result));
        }
    }

    /** By its name and types, since after a redeploy the interface is another class. */
    private Method methodOf(Class<?> type, int index) {
        if (type != boundType) {
            boundType = type;
            Arrays.fill(methods, null);
        }
        Method method = methods[index];
        if (method == null) {
            TableSignature.Function wanted = signature.functions().get(index);
            method = Arrays.stream(type.getDeclaredMethods())
                    .filter(each -> each.getName().equals(wanted.name())
                            && TableDescription.signatureOf(each).equals(wanted.text()))
                    .findFirst()
                    .orElseThrow(() -> new CallFailure(
                            "the host table " + signature.name() + " has been redeployed without its function "
                                    + wanted.name() + ", or with other types",
                            ""));
            methods[index] = method;
        }
        return method;
    }
}
