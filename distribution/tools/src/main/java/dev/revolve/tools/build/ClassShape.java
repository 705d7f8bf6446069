package dev.revolve.tools.build;

import static java.util.stream.Collectors.joining;

import java.lang.classfile.Attribute;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.attribute.AnnotationDefaultAttribute;
import java.lang.classfile.attribute.ConstantValueAttribute;
import java.lang.classfile.attribute.ExceptionsAttribute;
import java.lang.classfile.attribute.InnerClassesAttribute;
import java.lang.classfile.attribute.PermittedSubclassesAttribute;
import java.lang.classfile.attribute.RecordAttribute;
import java.lang.classfile.attribute.RuntimeInvisibleAnnotationsAttribute;
import java.lang.classfile.attribute.RuntimeInvisibleParameterAnnotationsAttribute;
import java.lang.classfile.attribute.RuntimeVisibleAnnotationsAttribute;
import java.lang.classfile.attribute.RuntimeVisibleParameterAnnotationsAttribute;
import java.lang.classfile.attribute.SignatureAttribute;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What others can see of a class, as text to compare.
 *
 * @param api what another source file can depend on; while it stays, no other needs compiling
 * @param packages the packages that it refers to; while they and the API stay, so does what bnd makes of it
 */
record ClassShape(String api, Set<String> packages) {
    private static final Pattern TYPE_IN_DESCRIPTOR = Pattern.compile("L([^;<(:]+)/[^/;<]+[;<]");

    static ClassShape of(byte[] classFile) {
        ClassModel model = ClassFile.of().parse(classFile);
        StringBuilder api = new StringBuilder()
                .append(model.flags().flagsMask())
                .append(model.superclass().map(ClassEntry::asInternalName));
        model.interfaces().forEach(type -> api.append(type.asInternalName()).append(','));
        api.append(describe(model, model));
        model.fields()
                .forEach(field -> member(
                        api,
                        field.flags().flagsMask(),
                        field.fieldName() + ":" + field.fieldType(),
                        describe(field, model)));
        model.methods()
                .forEach(method -> member(
                        api,
                        method.flags().flagsMask(),
                        method.methodName() + ":" + method.methodType(),
                        describe(method, model)));
        Set<String> packages = new HashSet<>();
        for (PoolEntry entry : model.constantPool()) {
            if (entry instanceof ClassEntry type && !type.asInternalName().startsWith("[")) {
                packages.add(type.asInternalName().replaceFirst("/?[^/]*$", ""));
            } else if (entry instanceof Utf8Entry text && text.stringValue().indexOf(';') > 0) {
                TYPE_IN_DESCRIPTOR.matcher(text.stringValue()).results().forEach(found -> packages.add(found.group(1)));
            }
        }
        packages.removeIf(name -> name.startsWith("java/"));
        return new ClassShape(api.toString(), packages);
    }

    /** A private member counts only for its annotations, which bnd reads. */
    private static void member(StringBuilder api, int flags, String nameAndType, String attributes) {
        if ((flags & ClassFile.ACC_PRIVATE) == 0 || attributes.contains("Annotation")) {
            api.append('\n').append(flags).append(nameAndType).append(attributes);
        }
    }

    private static String describe(AttributedElement element, ClassModel owner) {
        return element.attributes().stream()
                .map(attribute -> describe(attribute, owner))
                .collect(joining());
    }

    private static String describe(Attribute<?> attribute, ClassModel owner) {
        return switch (attribute) {
            case ConstantValueAttribute constant -> "=" + constant.constant().constantValue();
            case SignatureAttribute generic -> generic.signature().stringValue();
            case ExceptionsAttribute thrown ->
                thrown.exceptions().stream()
                        .map(ClassEntry::asInternalName)
                        .toList()
                        .toString();
            case PermittedSubclassesAttribute sealed ->
                sealed.permittedSubclasses().stream()
                        .map(ClassEntry::asInternalName)
                        .toList()
                        .toString();
            case RecordAttribute record ->
                record.components().stream()
                        .map(each -> each.name() + ":" + each.descriptor())
                        .toList()
                        .toString();
            case InnerClassesAttribute inner ->
                inner.classes().stream()
                        .filter(each -> each.innerClass().equals(owner.thisClass()))
                        .map(each -> each.flagsMask())
                        .toList()
                        .toString();
            case AnnotationDefaultAttribute value -> value.defaultValue().toString();
            case RuntimeVisibleAnnotationsAttribute marks -> "Annotations" + marks.annotations();
            case RuntimeInvisibleAnnotationsAttribute marks -> "Annotations" + marks.annotations();
            case RuntimeVisibleParameterAnnotationsAttribute marks -> "Annotations" + marks.parameterAnnotations();
            case RuntimeInvisibleParameterAnnotationsAttribute marks -> "Annotations" + marks.parameterAnnotations();
            default -> "";
        };
    }
}
