package dev.revolve.launcher.guard;

import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassElement;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.Instruction;
import java.lang.classfile.Label;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.attribute.StackMapTableAttribute;
import java.lang.classfile.constantpool.LoadableConstantEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.MethodHandleEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.StringEntry;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandleInfo;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Rewrites one class: its calls that end the process go to {@link WovenCalls}, and it polls wherever it can repeat
 * itself. Neither change touches the stack or the variables, so the stack maps hold, and no other class is looked at.
 */
final class ClassWeaver {
    private static final ClassFile CLASSES =
            ClassFile.of(ClassFile.StackMapsOption.DROP_STACK_MAPS, ClassFile.ShortJumpsOption.FAIL_ON_SHORT_JUMPS);
    private static final ClassDesc CALLS = ClassDesc.of(WovenCalls.class.getName());
    private static final int POLL_BYTES = 3;

    /** The JVM never compiles a longer method. */
    private static final int LONGEST_COMPILED = 8000;

    private final ClassModel model;

    /** The methods that a loop outside content calls. */
    private final Set<String> callbacks = new HashSet<>(Set.of("run", "call", "update"));

    private boolean exits;
    private boolean unguarded;
    private boolean changed;

    /**
     * @param woven empty if the class needs no change, or can't take one; the JVM then judges it as it is
     * @param unguarded whether it can still end the process: by native code, or by reflection on {@code halt}
     */
    record Result(Optional<byte[]> woven, boolean unguarded) {}

    private ClassWeaver(byte[] original) {
        model = CLASSES.parse(original);
        for (PoolEntry entry : model.constantPool()) {
            if (entry instanceof MemberRefEntry member) {
                exits |= isExit(member);
                unguarded |= linksNativeCode(member.owner().asInternalName());
            } else if (entry instanceof StringEntry text) {
                unguarded |= text.utf8().equalsString("halt");
            } else if (entry instanceof MethodHandleEntry handle
                    && handle.reference().owner().equals(model.thisClass())) {
                // The loop around a lambda or a method reference may be the JDK's.
                callbacks.add(handle.reference().name().stringValue());
            }
        }
    }

    private static boolean linksNativeCode(String owner) {
        return owner.equals("java/lang/foreign/Linker") || owner.startsWith("org/lwjgl/");
    }

    static Result weave(byte[] original) {
        try {
            ClassWeaver weaver = new ClassWeaver(original);
            byte[] woven = CLASSES.transformClass(weaver.model, weaver::weave);
            return new Result(weaver.changed ? Optional.of(woven) : Optional.empty(), weaver.unguarded);
        } catch (RuntimeException e) {
            return new Result(Optional.empty(), true);
        }
    }

    private void weave(ClassBuilder type, ClassElement element) {
        unguarded |= element instanceof MethodModel method && method.flags().has(AccessFlag.NATIVE);
        if (!(element instanceof MethodModel method && method.code().orElse(null) instanceof CodeAttribute code)) {
            type.with(element);
            return;
        }
        List<CodeElement> body = code.elementList();
        BitSet polls = pollsOf(method, code, body);
        if (polls.isEmpty() && !exits) {
            type.with(element);
            return;
        }
        changed = true;
        type.transformMethod(method, (builder, part) -> {
            if (part instanceof CodeAttribute) {
                builder.withCode(out -> write(code, body, polls, out));
            } else {
                builder.with(part);
            }
        });
    }

    /** The elements that get a poll before them. */
    private BitSet pollsOf(MethodModel method, CodeAttribute code, List<CodeElement> body) {
        BitSet polls = new BitSet();
        polls.set(0, callbacks.contains(method.methodName().stringValue()));
        int offset = 0;
        int padding = 0;
        for (int i = 0; i < body.size(); i++) {
            if (body.get(i) instanceof Instruction instruction) {
                if (repeats(instruction, offset, method, code)) {
                    polls.set(i);
                }
                offset += instruction.sizeInBytes();
                if (instruction instanceof TableSwitchInstruction || instruction instanceof LookupSwitchInstruction) {
                    padding += Integer.BYTES - 1;
                }
            }
        }
        // Polls must neither keep a method from being compiled nor put a jump out of reach.
        int limit = code.codeLength() <= LONGEST_COMPILED ? LONGEST_COMPILED : Short.MAX_VALUE;
        return code.codeLength() + padding + POLL_BYTES * polls.cardinality() <= limit ? polls : new BitSet();
    }

    private static boolean repeats(Instruction instruction, int offset, MethodModel method, CodeAttribute code) {
        return switch (instruction) {
            case BranchInstruction branch -> code.labelToBci(branch.target()) <= offset;
            case TableSwitchInstruction table -> firstTarget(table.defaultTarget(), table.cases(), code) <= offset;
            case LookupSwitchInstruction lookup -> firstTarget(lookup.defaultTarget(), lookup.cases(), code) <= offset;
            // Whatever its class, since a walk over a tree calls itself through an interface.
            case InvokeInstruction call ->
                call.name().equals(method.methodName())
                        && call.type().equals(method.methodType())
                        && !call.name().equalsString("<init>");
            default -> false;
        };
    }

    private static int firstTarget(Label otherwise, List<SwitchCase> cases, CodeAttribute code) {
        int first = code.labelToBci(otherwise);
        for (SwitchCase each : cases) {
            first = Math.min(first, code.labelToBci(each.target()));
        }
        return first;
    }

    private void write(CodeAttribute code, List<CodeElement> body, BitSet polls, CodeBuilder out) {
        for (int i = 0; i < body.size(); i++) {
            if (polls.get(i)) {
                out.invokestatic(CALLS, "poll", MTD_void);
            }
            CodeElement element = body.get(i);
            if (exits && element instanceof InvokeInstruction call && isExit(call.method())) {
                out.invokestatic(CALLS, call.name().stringValue(), replacementType(call.method()));
            } else if (exits && element instanceof InvokeDynamicInstruction site) {
                redirectReferences(site, out);
            } else {
                out.with(element);
            }
        }
        code.findAttribute(Attributes.stackMapTable())
                .ifPresent(frames -> out.with(StackMapTableAttribute.of(frames.entries())));
    }

    private static void redirectReferences(InvokeDynamicInstruction site, CodeBuilder out) {
        var pool = out.constantPool();
        var bootstrap = site.invokedynamic().bootstrap();
        List<LoadableConstantEntry> arguments = new ArrayList<>(bootstrap.arguments());
        arguments.replaceAll(argument -> argument instanceof MethodHandleEntry handle && isExit(handle.reference())
                ? pool.methodHandleEntry(
                        MethodHandleInfo.REF_invokeStatic,
                        pool.methodRefEntry(
                                CALLS, handle.reference().name().stringValue(), replacementType(handle.reference())))
                : argument);
        out.invokedynamic(pool.invokeDynamicEntry(
                pool.bsmEntry(bootstrap.bootstrapMethod(), arguments),
                site.invokedynamic().nameAndType()));
    }

    private static boolean isExit(MemberRefEntry member) {
        return (member.name().equalsString("exit") || member.name().equalsString("halt"))
                && (isRuntimes(member) || member.owner().name().equalsString("java/lang/System"));
    }

    private static boolean isRuntimes(MemberRefEntry member) {
        return member.owner().name().equalsString("java/lang/Runtime");
    }

    private static MethodTypeDesc replacementType(MemberRefEntry exit) {
        return MethodTypeDesc.ofDescriptor(isRuntimes(exit) ? "(Ljava/lang/Runtime;I)V" : "(I)V");
    }
}
