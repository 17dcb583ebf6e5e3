package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.AccessTarget;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaStaticInitializer;
import java.nio.Buffer;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Finds static fields that can change. Bytecode does not say whether an object is immutable, so a final field is judged
 * by its type and by what the class's initialiser puts in it. Private arrays pass as constant tables.
 */
public final class MutableStaticRule {
    private static final List<Class<?>> MUTABLE_JDK_TYPES = List.of(
            StringBuilder.class,
            StringBuffer.class,
            ThreadLocal.class,
            BitSet.class,
            Buffer.class,
            RandomGenerator.class);

    private MutableStaticRule() {}

    /** The mutable static fields of a class, unless its name says that it loads natives. */
    public static Stream<RuleViolation> violations(JavaClass type) {
        if (type.getSimpleName().endsWith("Natives")) {
            return Stream.empty();
        }
        return type.getFields().stream()
                .filter(field -> has(field, JavaModifier.STATIC) && !has(field, JavaModifier.SYNTHETIC))
                .filter(field -> !has(field, JavaModifier.FINAL) || holdsMutable(field))
                .map(field -> RuleViolation.in(field, "has the mutable static field " + field.getName()));
    }

    private static boolean holdsMutable(JavaField field) {
        JavaClass type = field.getRawType();
        if (type.isArray()) {
            return !has(field, JavaModifier.PRIVATE);
        }
        if (isContainer(type)) {
            return !type.isInterface() || isFilledByConstructor(field);
        }
        if (ModuleTable.isJdk(type.getPackageName())) {
            return type.getPackageName().equals("java.util.concurrent.atomic")
                    || MUTABLE_JDK_TYPES.stream().anyMatch(type::isAssignableTo);
        }
        return type.getFields().stream()
                .anyMatch(part -> !has(part, JavaModifier.STATIC) && !has(part, JavaModifier.FINAL));
    }

    /** Whether the field's initialiser makes a mutable collection, and does not wrap or copy it as unmodifiable. */
    private static boolean isFilledByConstructor(JavaField field) {
        List<AccessTarget> calls = field.getOwner().getStaticInitializer().stream()
                .flatMap(initialiser -> initialiser.getCallsFromSelf().stream()
                        .filter(call -> field.getName().equals(fieldSetAt(initialiser, call.getLineNumber()))))
                .<AccessTarget>map(JavaCall::getTarget)
                .toList();
        return calls.stream()
                        .anyMatch(call -> isContainer(call.getOwner())
                                && (call.getName().matches("<init>|newKeySet")
                                        || call.getOwner().isEquivalentTo(EnumSet.class)))
                && calls.stream().noneMatch(call -> call.getName().matches("unmodifiable.*|copyOf"));
    }

    /** The field that a line initialises: an assignment has the number of its declaration's first line. */
    private static String fieldSetAt(JavaStaticInitializer initialiser, int line) {
        List<JavaFieldAccess> assignments = initialiser.getFieldAccesses().stream()
                .filter(access -> access.getAccessType() == JavaFieldAccess.AccessType.SET)
                .toList();
        return assignments.stream()
                .filter(access -> access.getLineNumber() <= line)
                .max(Comparator.comparingInt(JavaFieldAccess::getLineNumber))
                .map(JavaFieldAccess::getName)
                .orElse("");
    }

    private static boolean isContainer(JavaClass type) {
        return type.isAssignableTo(Collection.class) || type.isAssignableTo(Map.class);
    }

    private static boolean has(JavaMember member, JavaModifier modifier) {
        return member.getModifiers().contains(modifier);
    }
}
