package dev.detent.packager.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javassist.CtBehavior;
import javassist.CtClass;
import javassist.CtField;
import javassist.CtMember;
import javassist.Modifier;
import javassist.bytecode.AnnotationDefaultAttribute;
import javassist.bytecode.BadBytecode;
import javassist.bytecode.SignatureAttribute;
import javassist.bytecode.SignatureAttribute.ClassSignature;
import javassist.bytecode.SignatureAttribute.ClassType;

/** Finds the API breaks that japicmp misses, because they lie in class file attributes that it does not compare. */
final class ClassAttributeBreaks {
    static final String TYPE_ARGUMENTS_CHANGED = "type arguments changed";

    private ClassAttributeBreaks() {}

    /** The breaks in a type that both versions have. */
    static List<String> ofType(CtClass old, CtClass now, boolean usersImplement) {
        List<String> breaks = new ArrayList<>();
        if (usersImplement && isSealed(now) && !isSealed(old) && !old.isEnum()) {
            breaks.add("now sealed");
        }
        if (!recordComponents(old).isEmpty() && !recordComponents(old).equals(recordComponents(now))) {
            breaks.add("record components changed");
        }
        for (ClassType was : supertypes(old)) {
            if (supertypes(now).stream()
                    .anyMatch(is ->
                            is.getName().equals(was.getName()) && !is.toString().equals(was.toString()))) {
                breaks.add("type arguments of " + was.getName() + " changed");
            }
        }
        return breaks;
    }

    /** Likewise for a field, method or constructor. */
    static List<String> ofMember(CtMember old, CtMember now) {
        List<String> breaks = new ArrayList<>();
        if (old.getGenericSignature() != null && !old.getGenericSignature().equals(now.getGenericSignature())) {
            breaks.add(TYPE_ARGUMENTS_CHANGED);
        }
        // javac copies a constant into its users, so released code would go on with the old value.
        if (old instanceof CtField was
                && was.getConstantValue() != null
                && !Objects.equals(was.getConstantValue(), ((CtField) now).getConstantValue())) {
            breaks.add("constant value changed");
        }
        if (hasDefault(old) && !hasDefault(now)) {
            breaks.add("annotation default removed");
        }
        return breaks;
    }

    private static boolean isSealed(CtClass type) {
        return type.getAttribute("PermittedSubclasses") != null;
    }

    /** Whether it is an element of an annotation, with a default value. */
    static boolean hasDefault(CtMember member) {
        return member instanceof CtBehavior && member.getAttribute(AnnotationDefaultAttribute.tag) != null;
    }

    /** Two components of one type that swap places would still link, and get each other's values. */
    private static List<String> recordComponents(CtClass type) {
        return Arrays.stream(type.getDeclaredFields())
                .filter(field -> type.getAttribute("Record") != null && !Modifier.isStatic(field.getModifiers()))
                .map(CtField::getName)
                .toList();
    }

    private static List<ClassType> supertypes(CtClass type) {
        if (type.getGenericSignature() == null) {
            return List.of();
        }
        try {
            ClassSignature signature = SignatureAttribute.toClassSignature(type.getGenericSignature());
            return Stream.concat(Stream.of(signature.getSuperClass()), Arrays.stream(signature.getInterfaces()))
                    .toList();
        } catch (BadBytecode e) {
            throw new IllegalStateException("The signature of " + type.getName() + " is damaged.", e);
        }
    }
}
