package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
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
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the fields of components, plugins and their plain objects that a snapshot or a save would refuse. It sees only
 * declared types, so it keeps quiet about a field that could also hold something that can be saved.
 */
public final class UnsavableStateRule {
    private static final List<String> ROOTS = List.of("dev.detent.world.Component", "dev.detent.plugin.Plugin");

    private final CheckedClasses classes;
    private final Collection<JavaClass> checked;
    private final Set<JavaClass> own;
    private final Set<JavaClass> seen = new HashSet<>();
    private final Deque<JavaClass> waiting = new ArrayDeque<>();
    private final Map<JavaClass, LambdaStores> stores = new HashMap<>();

    private UnsavableStateRule(CheckedClasses classes) {
        this.classes = classes;
        checked = classes.classes();
        own = new HashSet<>(checked);
    }

    public static Stream<RuleViolation> violations(CheckedClasses classes) {
        UnsavableStateRule rule = new UnsavableStateRule(classes);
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
    private Optional<Integer> lineOfPlainLambda(JavaField field, JavaClass functional) {
        boolean direct = field.getRawType().equals(functional);
        if (functional.isAssignableTo(Serializable.class)
                || (direct && field.getModifiers().contains(JavaModifier.FINAL))) {
            return Optional.empty();
        }
        return field.getAccessesToSelf().stream()
                .filter(access -> direct == (access.getAccessType() == JavaFieldAccess.AccessType.SET))
                .filter(access -> {
                    LambdaStores found =
                            stores.computeIfAbsent(access.getOriginOwner(), type -> LambdaStores.in(type, classes));
                    return direct ? found.assigns(access) : found.adds(access, functional);
                })
                .map(JavaAccess::getLineNumber)
                .min(Comparator.naturalOrder());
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
