package dev.revolve.tools.ship;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.nio.file.Path;
import java.util.Map;

/**
 * Declarative Services asks thousands of times in a start whether it should log, and Felix's log service makes two keys
 * with {@code String.format} for each answer. This has it append their parts instead.
 */
final class FelixLogTuning implements CodeTransform {
    private static final String ADMIN = "org/apache/felix/log/LoggerAdminImpl.class";
    private static final ClassDesc BUILDER = ClassDesc.of(StringBuilder.class.getName());
    private static final MethodTypeDesc APPEND = MethodTypeDesc.of(BUILDER, CD_Object);

    /** Of the key whose format has just been loaded, or 0. */
    private int parts;

    private FelixLogTuning() {}

    static void apply(Path jar) throws IOException {
        Map<String, byte[]> entries = Jars.read(jar);
        ClassFile classes = ClassFile.of();
        entries.computeIfPresent(
                ADMIN,
                (_, content) -> classes.transformClass(
                        classes.parse(content),
                        ClassTransform.transformingMethodBodies(
                                method -> method.methodName().equalsString("getLoggerContext"),
                                CodeTransform.ofStateful(FelixLogTuning::new))));
        Jars.store(jar, entries);
    }

    @Override
    public void accept(CodeBuilder code, CodeElement element) {
        if (element instanceof ConstantInstruction constant
                && constant.constantValue() instanceof String format
                && format.matches("%s(\\|%s)+")) {
            parts = format.split("\\|", -1).length;
        } else if (parts > 0
                && element instanceof InvokeInstruction call
                && call.name().equalsString("format")) {
            join(code);
            parts = 0;
        } else {
            code.with(element);
        }
    }

    /** Takes the array of arguments from the stack, and leaves the key. */
    private void join(CodeBuilder code) {
        int arguments = code.allocateLocal(TypeKind.REFERENCE);
        code.astore(arguments).new_(BUILDER).dup().invokespecial(BUILDER, INIT_NAME, MTD_void);
        for (int i = 0; i < parts; i++) {
            if (i > 0) {
                code.loadConstant("|").invokevirtual(BUILDER, "append", APPEND);
            }
            code.aload(arguments).loadConstant(i).aaload().invokevirtual(BUILDER, "append", APPEND);
        }
        code.invokevirtual(BUILDER, "toString", MethodTypeDesc.of(CD_String));
    }
}
