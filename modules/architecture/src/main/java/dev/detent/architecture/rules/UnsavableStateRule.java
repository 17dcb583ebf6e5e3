package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnitReference;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.domain.JavaGenericArrayType;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaParameterizedType;
import com.tngtech.archunit.core.domain.JavaType;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the fields of components, plugins and their plain objects that a snapshot or a save would refuse. It sees only
 * declared types, so it keeps quiet about a field that could also hold something that can be saved.
 */
public final class UnsavableStateRule {
    private static final List<String> ROOTS = List.of("dev.detent.world.Component", "dev.detent.plugin.Plugin");
    private static final Pattern ADDING = Pattern.compile("(add|offer)(First|Last)?|push|put(IfAbsent)?|set");

    private final Collection<JavaClass> checked;
    private final Set<JavaClass> own;
    private final Set<JavaClass> seen = new HashSet<>();
    private final Deque<JavaClass> waiting = new ArrayDeque<>();

    private UnsavableStateRule(Collection<JavaClass> checked) {
        this.checked = checked;
        own = new HashSet<>(checked);
    }

    public static Stream<RuleViolation> violations(CheckedClasses classes) {
        UnsavableStateRule rule = new UnsavableStateRule(classes.classes());
        rule.checked.stream()
                .filter(type -> ROOTS.stream().anyMatch(type::isAssignableTo))
                .forEach(rule::visitLater);
        List<RuleViolation> found = new ArrayList<>();
        while (!rule.waiting.isEmpty()) {
            JavaClass type = rule.waiting.remove();
            type.getRawSuperclass().ifPresent(rule::visitLater);
            type.getFields().stream().filter(UnsavableStateRule::isState).forEach(field -> rule.check(field, found));
        }
        return found.stream();
    }

    private void visitLater(JavaClass type) {
        if (own.contains(type) && !type.isEnum() && !isPresentationOnly(type) && seen.add(type)) {
            waiting.add(type);
        }
    }

    private void check(JavaField field, List<RuleViolation> found) {
        for (JavaClass held : heldTypes(field.getType()).distinct().toList()) {
            visitLater(held);
            if (isFunctional(held)) {
                lineOfPlainLambda(field, held)
                        .ifPresent(line -> found.add(RuleViolation.at(
                                field.getOwner(),
                                line,
                                "keeps a lambda that is not serializable in the field " + field.getName() + ", as a "
                                        + held.getSimpleName())));
            } else if (SavableJdkTypes.excludes(held)
                    && checked.stream().noneMatch(type -> implementsInterface(type, held))) {
                found.add(RuleViolation.in(
                        field,
                        "keeps a " + held.getName() + " in the field " + field.getName() + ", which cannot be saved"));
            }
        }
    }

    /** A field's own type, and those of the elements that it may hold. */
    private static Stream<JavaClass> heldTypes(JavaType type) {
        if (type instanceof JavaGenericArrayType array) {
            return heldTypes(array.getComponentType());
        }
        JavaClass raw = type.toErasure().getBaseComponentType();
        return type instanceof JavaParameterizedType generic && SavableJdkTypes.isContainer(raw)
                ? Stream.concat(
                        Stream.of(raw),
                        generic.getActualTypeArguments().stream().flatMap(UnsavableStateRule::heldTypes))
                : Stream.of(raw);
    }

    /** A load gets the lambda in a final field by running the constructor again. */
    private static Optional<Integer> lineOfPlainLambda(JavaField field, JavaClass functional) {
        boolean direct = field.getRawType().equals(functional);
        if (functional.isAssignableTo(Serializable.class)
                || (direct && field.getModifiers().contains(JavaModifier.FINAL))) {
            return Optional.empty();
        }
        return field.getAccessesToSelf().stream()
                .filter(access -> direct == (access.getAccessType() == JavaFieldAccess.AccessType.SET))
                .filter(access -> storesLambda(access, direct))
                .map(JavaAccess::getLineNumber)
                .min(Comparator.naturalOrder());
    }

    /**
     * ArchUnit shows a lambda only by what its body uses. So the statement must have such a use, or a method reference,
     * and must call nothing else that could have taken the lambda.
     */
    private static boolean storesLambda(JavaFieldAccess use, boolean direct) {
        if (use.isDeclaredInLambda()) {
            return false;
        }
        List<JavaAccess<?>> line = accessesAt(use, 0);
        List<JavaAccess<?>> calls = line.stream()
                .filter(access -> access instanceof JavaCall<?> && !access.isDeclaredInLambda())
                // javac checks the receiver of a method reference.
                .filter(call -> !call.getName().equals("requireNonNull"))
                .toList();
        boolean onlyStores = direct
                ? calls.isEmpty()
                : calls.size() == 1 && ADDING.matcher(calls.get(0).getName()).matches();
        List<JavaAccess<?>> next = accessesAt(use, 1);
        return onlyStores
                && (line.stream()
                                .anyMatch(access ->
                                        access.isDeclaredInLambda() || access instanceof JavaCodeUnitReference<?>)
                        || (!next.isEmpty() && next.stream().allMatch(JavaAccess::isDeclaredInLambda)));
    }

    private static List<JavaAccess<?>> accessesAt(JavaAccess<?> access, int linesAfter) {
        return access.getOrigin().getAccessesFromSelf().stream()
                .filter(other -> other.getLineNumber() == access.getLineNumber() + linesAfter)
                .toList();
    }

    private static boolean isState(JavaField field) {
        return Collections.disjoint(field.getModifiers(), Set.of(JavaModifier.STATIC, JavaModifier.TRANSIENT));
    }

    private static boolean isFunctional(JavaClass type) {
        return type.isInterface()
                && (type.isAnnotatedWith(FunctionalInterface.class)
                        || (!SavableJdkTypes.isJdk(type)
                                && type.getAllMethods().stream()
                                                .filter(method ->
                                                        method.getModifiers().contains(JavaModifier.ABSTRACT))
                                                .count()
                                        == 1));
    }

    private static boolean implementsInterface(JavaClass type, JavaClass held) {
        return held.isInterface() && type.isAssignableTo(held.getName());
    }

    private static boolean isPresentationOnly(JavaClass type) {
        return Stream.concat(type.getClassHierarchy().stream(), type.getAllRawInterfaces().stream())
                .anyMatch(each -> each.isAnnotatedWith("dev.detent.tick.PresentationOnly"));
    }
}
