package dev.revolve.modules.library;

import dev.revolve.api.library.LibraryException;
import dev.revolve.spi.guest.Natives;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DynamicConstantDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.List;

/**
 * Writes a hidden class whose methods invoke constant handles, which the JIT compiles to direct calls. The class is in
 * the interface's own package, so that one need not be public, and it goes with its last instance.
 */
final class ProxyGenerator {
    /** The two fields of an instance, which its constructor takes. */
    static final String FIRST = "first";

    static final String SECOND = "second";

    private static final MethodType CONSTRUCTOR = MethodType.methodType(void.class, Object.class, Object.class);
    private static final MethodTypeDesc GIVES_LOOKUP = MethodTypeDesc.of(ConstantDescs.CD_MethodHandles_Lookup);

    /** A method, and a handle that takes one of the fields and then the method's arguments. */
    record Body(Method method, MethodHandle handle, String field) {}

    private ProxyGenerator() {}

    /** Returns the constructor. */
    static MethodHandle define(Class<?> type, List<Body> bodies) {
        ClassDesc self = ClassDesc.of(type.getName() + "$$Native");
        byte[] bytes = ClassFile.of().build(self, made -> {
            made.withFlags(ClassFile.ACC_FINAL).withInterfaceSymbols(ClassDesc.of(type.getName()));
            made.withField(FIRST, ConstantDescs.CD_Object, ClassFile.ACC_PRIVATE | ClassFile.ACC_FINAL);
            made.withField(SECOND, ConstantDescs.CD_Object, ClassFile.ACC_PRIVATE | ClassFile.ACC_FINAL);
            made.withMethodBody(ConstantDescs.INIT_NAME, describe(CONSTRUCTOR), 0, code -> construct(code, self));
            for (int i = 0; i < bodies.size(); i++) {
                Body body = bodies.get(i);
                int index = i;
                made.withMethodBody(
                        body.method().getName(),
                        describe(body.handle().type().dropParameterTypes(0, 1)),
                        ClassFile.ACC_PUBLIC,
                        code -> forward(code, self, body, index));
            }
        });
        try {
            MethodHandles.Lookup hidden = lookupBeside(type)
                    .defineHiddenClassWithClassData(
                            bytes, bodies.stream().map(Body::handle).toList(), true);
            return hidden.findConstructor(hidden.lookupClass(), CONSTRUCTOR);
        } catch (ReflectiveOperationException e) {
            throw new LibraryException(type.getName() + " can't be bound. Use an interface of your own", e);
        }
    }

    private static void construct(CodeBuilder code, ClassDesc self) {
        code.aload(0).invokespecial(ConstantDescs.CD_Object, ConstantDescs.INIT_NAME, ConstantDescs.MTD_void);
        code.aload(0).aload(1).putfield(self, FIRST, ConstantDescs.CD_Object);
        code.aload(0).aload(2).putfield(self, SECOND, ConstantDescs.CD_Object).return_();
    }

    private static void forward(CodeBuilder code, ClassDesc self, Body body, int index) {
        code.ldc(DynamicConstantDesc.ofNamed(
                ConstantDescs.BSM_CLASS_DATA_AT, ConstantDescs.DEFAULT_NAME, ConstantDescs.CD_MethodHandle, index));
        code.aload(0).getfield(self, body.field(), ConstantDescs.CD_Object);
        Class<?>[] parameters = body.method().getParameterTypes();
        for (int i = 0; i < parameters.length; i++) {
            code.loadLocal(TypeKind.from(parameters[i]), code.parameterSlot(i));
        }
        code.invokevirtual(
                ConstantDescs.CD_MethodHandle,
                "invokeExact",
                describe(body.handle().type()));
        code.return_(TypeKind.from(body.method().getReturnType()));
    }

    /** Only a class of the same loader may define a hidden class there, so a small one is put there to lend its right. */
    private static synchronized MethodHandles.Lookup lookupBeside(Class<?> type) throws ReflectiveOperationException {
        MethodHandles.Lookup inPackage = MethodHandles.privateLookupIn(type, MethodHandles.lookup());
        String name = type.getName() + "$$Lookup";
        Class<?> lender;
        try {
            lender = inPackage.findClass(name);
        } catch (ClassNotFoundException notYet) {
            lender = inPackage.defineClass(ClassFile.of()
                    .build(
                            ClassDesc.of(name),
                            made -> made.withMethodBody(
                                    "lookup",
                                    GIVES_LOOKUP,
                                    ClassFile.ACC_STATIC,
                                    code -> code.invokestatic(ConstantDescs.CD_MethodHandles, "lookup", GIVES_LOOKUP)
                                            .areturn())));
        }
        return (MethodHandles.Lookup)
                Natives.call(inPackage.findStatic(lender, "lookup", MethodType.methodType(MethodHandles.Lookup.class)));
    }

    private static MethodTypeDesc describe(MethodType type) {
        return type.describeConstable().orElseThrow();
    }
}
