package dev.revolve.tools.ship;

import static java.lang.classfile.ClassFile.ACC_FINAL;
import static java.lang.classfile.ClassFile.ACC_PRIVATE;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.classfile.ClassFile.ACC_SUPER;
import static java.lang.classfile.ClassFile.ACC_SYNTHETIC;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.CLASS_INIT_NAME;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;
import static java.util.Objects.requireNonNull;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeModel;
import java.lang.classfile.TypeKind;
import java.lang.classfile.attribute.NestHostAttribute;
import java.lang.classfile.attribute.NestMembersAttribute;
import java.lang.classfile.attribute.StackMapTableAttribute;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns the lambdas of a bundle into ordinary classes. A start-up cache holds those, but it links lambdas only for the
 * JDK's own class loaders, so a start would otherwise generate hundreds of classes.
 */
final class LambdaClasses {
    private static final ClassFile CLASSES = ClassFile.of(ClassFile.StackMapsOption.DROP_STACK_MAPS);
    private static final ClassDesc METAFACTORY = ClassDesc.of(LambdaMetafactory.class.getName());
    private static final String FACTORY = "of";
    private static final String ONLY_INSTANCE = "INSTANCE";

    private final Map<String, byte[]> entries;

    /** By their nest host, whose private methods they call. */
    private final Map<ClassDesc, List<ClassDesc>> made = new LinkedHashMap<>();

    private LambdaClasses(Map<String, byte[]> entries) {
        this.entries = entries;
    }

    /** Rewrites the classes of a jar's entries whose names begin so, and adds the new ones. */
    static void replaceIn(Map<String, byte[]> entries, String prefix) {
        LambdaClasses lambdas = new LambdaClasses(entries);
        for (String name : List.copyOf(entries.keySet())) {
            if (name.startsWith(prefix) && name.endsWith(".class")) {
                lambdas.rewrite(name);
            }
        }
        lambdas.made.forEach(lambdas::addToNest);
    }

    private static String entryOf(ClassDesc type) {
        return type.descriptorString().replaceAll("^L|;$", "") + ".class";
    }

    private void rewrite(String name) {
        ClassModel type = CLASSES.parse(requireNonNull(entries.get(name)));
        ClassDesc host = type.findAttribute(Attributes.nestHost())
                .map(nest -> nest.nestHost().asSymbol())
                .orElse(type.thisClass().asSymbol());
        entries.put(name, CLASSES.transformClass(type, ClassTransform.transformingMethods((method, part) -> {
            if (part instanceof CodeModel code && code.elementStream().anyMatch(LambdaClasses::isLambda)) {
                method.withCode(out -> rewrite(code, host, out));
            } else {
                method.with(part);
            }
        })));
    }

    private static boolean isLambda(Object element) {
        return element instanceof InvokeDynamicInstruction site
                && site.bootstrapMethod().owner().equals(METAFACTORY)
                && site.bootstrapMethod().methodName().equals("metafactory");
    }

    /** A call of the factory leaves the stack as the call site did, so the stack maps still hold. */
    private void rewrite(CodeModel code, ClassDesc host, CodeBuilder out) {
        code.forEach(element -> {
            if (isLambda(element) && element instanceof InvokeDynamicInstruction site) {
                List<ClassDesc> members = made.computeIfAbsent(host, _ -> new ArrayList<>());
                ClassDesc lambda = host.nested("Lambda" + (members.size() + 1));
                members.add(lambda);
                entries.put(entryOf(lambda), CLASSES.build(lambda, type -> define(type, lambda, host, site)));
                out.invokestatic(lambda, FACTORY, site.typeSymbol());
            } else {
                out.with(element);
            }
        });
        code.findAttribute(Attributes.stackMapTable())
                .ifPresent(frames -> out.with(StackMapTableAttribute.of(frames.entries())));
    }

    private void addToNest(ClassDesc host, List<ClassDesc> lambdas) {
        ClassModel type = CLASSES.parse(requireNonNull(entries.get(entryOf(host))));
        List<ClassDesc> members = new ArrayList<>(lambdas);
        type.findAttribute(Attributes.nestMembers())
                .ifPresent(nest -> nest.nestMembers().forEach(member -> members.add(member.asSymbol())));
        entries.put(
                entryOf(host),
                CLASSES.transformClass(
                        type,
                        ClassTransform.dropping(NestMembersAttribute.class::isInstance)
                                .andThen(ClassTransform.endHandler(
                                        out -> out.with(NestMembersAttribute.ofSymbols(members))))));
    }

    private static void define(ClassBuilder type, ClassDesc self, ClassDesc host, InvokeDynamicInstruction site) {
        List<ClassDesc> captured = site.typeSymbol().parameterList();
        MethodTypeDesc constructor = MethodTypeDesc.of(CD_void, captured);
        type.withVersion(ClassFile.JAVA_11_VERSION, 0)
                .withFlags(ACC_FINAL | ACC_SUPER | ACC_SYNTHETIC)
                .withInterfaceSymbols(site.typeSymbol().returnType())
                .with(NestHostAttribute.of(host));
        type.withMethodBody(INIT_NAME, constructor, ACC_PRIVATE, code -> {
            code.aload(0).invokespecial(CD_Object, INIT_NAME, MTD_void);
            for (int i = 0; i < captured.size(); i++) {
                type.withField("captured" + i, captured.get(i), ACC_PRIVATE | ACC_FINAL);
                code.aload(0).loadLocal(TypeKind.from(captured.get(i)), code.parameterSlot(i));
                code.putfield(self, "captured" + i, captured.get(i));
            }
            code.return_();
        });
        // As with the JDK's own, one that captures nothing is made once.
        if (captured.isEmpty()) {
            type.withField(ONLY_INSTANCE, self, ACC_PRIVATE | ACC_STATIC | ACC_FINAL);
            type.withMethodBody(
                    CLASS_INIT_NAME,
                    MTD_void,
                    ACC_STATIC,
                    code -> construct(code, self, constructor)
                            .putstatic(self, ONLY_INSTANCE, self)
                            .return_());
        }
        type.withMethodBody(
                FACTORY,
                site.typeSymbol(),
                ACC_STATIC,
                code -> (captured.isEmpty()
                                ? code.getstatic(self, ONLY_INSTANCE, self)
                                : construct(code, self, constructor))
                        .areturn());
        MethodTypeDesc erased = (MethodTypeDesc) site.bootstrapArgs().get(0);
        type.withMethodBody(site.name().stringValue(), erased, ACC_PUBLIC, code -> forward(code, self, site));
    }

    private static CodeBuilder construct(CodeBuilder code, ClassDesc self, MethodTypeDesc constructor) {
        code.new_(self).dup();
        for (int i = 0; i < constructor.parameterCount(); i++) {
            code.loadLocal(TypeKind.from(constructor.parameterType(i)), code.parameterSlot(i));
        }
        return code.invokespecial(self, INIT_NAME, constructor);
    }

    /** The body of the interface's method, as {@link LambdaMetafactory#metafactory} specifies it. */
    private static void forward(CodeBuilder code, ClassDesc self, InvokeDynamicInstruction site) {
        List<ClassDesc> captured = site.typeSymbol().parameterList();
        MethodTypeDesc erased = (MethodTypeDesc) site.bootstrapArgs().get(0);
        DirectMethodHandleDesc target =
                (DirectMethodHandleDesc) site.bootstrapArgs().get(1);
        MethodTypeDesc declared = (MethodTypeDesc) site.bootstrapArgs().get(2);
        if (target.kind() == DirectMethodHandleDesc.Kind.CONSTRUCTOR) {
            code.new_(target.owner()).dup();
        }
        for (int i = 0; i < captured.size(); i++) {
            code.aload(0).getfield(self, "captured" + i, captured.get(i));
        }
        for (int i = 0; i < erased.parameterCount(); i++) {
            ClassDesc given = declared.parameterType(i);
            ClassDesc wanted = target.invocationType().parameterType(captured.size() + i);
            code.loadLocal(TypeKind.from(erased.parameterType(i)), code.parameterSlot(i));
            convert(code, erased.parameterType(i), given);
            if (given.isPrimitive() || wanted.isPrimitive()) {
                convert(code, given, wanted);
            }
        }
        MethodTypeDesc signature = MethodTypeDesc.ofDescriptor(target.lookupDescriptor());
        switch (target.kind()) {
            case STATIC, INTERFACE_STATIC ->
                code.invokestatic(target.owner(), target.methodName(), signature, target.isOwnerInterface());
            case VIRTUAL -> code.invokevirtual(target.owner(), target.methodName(), signature);
            case INTERFACE_VIRTUAL -> code.invokeinterface(target.owner(), target.methodName(), signature);
            case CONSTRUCTOR -> code.invokespecial(target.owner(), INIT_NAME, signature);
            default -> throw new IllegalArgumentException(target + " needs a class file of Java 15 or later");
        }
        if (!erased.returnType().equals(CD_void)) {
            convert(code, target.invocationType().returnType(), erased.returnType());
        }
        code.return_(TypeKind.from(erased.returnType()));
    }

    private static void convert(CodeBuilder code, ClassDesc from, ClassDesc to) {
        if (from.isPrimitive() && to.isPrimitive()) {
            code.conversion(TypeKind.from(from).asLoadable(), TypeKind.from(to).asLoadable());
        } else if (from.isPrimitive()) {
            code.invokestatic(wrapperOf(from), "valueOf", MethodTypeDesc.of(wrapperOf(from), from));
        } else if (to.isPrimitive()) {
            // Any number widens by its own method.
            ClassDesc holder =
                    to.descriptorString().matches("[ZC]") ? wrapperOf(to) : ClassDesc.of(Number.class.getName());
            if (from.equals(ClassDesc.of(Character.class.getName()))) {
                code.invokevirtual(from, "charValue", MethodTypeDesc.ofDescriptor("()C"));
                code.conversion(TypeKind.INT, TypeKind.from(to).asLoadable());
            } else {
                code.checkcast(holder).invokevirtual(holder, to.displayName() + "Value", MethodTypeDesc.of(to));
            }
        } else if (!from.equals(to) && !to.equals(CD_Object)) {
            code.checkcast(to);
        }
    }

    private static ClassDesc wrapperOf(ClassDesc primitive) {
        return ClassDesc.of(MethodType.methodType(Class.forPrimitiveName(primitive.displayName()))
                .wrap()
                .returnType()
                .getName());
    }
}
