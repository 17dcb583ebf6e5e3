package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.util.Set;
import java.util.stream.Stream;

/** Finds types of LWJGL, PhysX, Jolt or ode4j in a jar's exported API. */
public final class BindingInApiRule {
    private BindingInApiRule() {}

    /** The bindings' types in the headers and the public and protected members of exported classes. */
    public static Stream<RuleViolation> violations(CheckedClasses checked) {
        return checked.each(type ->
                isVisible(type) && checked.jarOf(type).stream().allMatch(jar -> jar.exports(type.getPackageName(), ""))
                        ? leaks(type)
                        : Stream.empty());
    }

    private static boolean isVisible(JavaClass type) {
        return isOpen(type.getModifiers())
                && type.getEnclosingClass().map(BindingInApiRule::isVisible).orElse(true);
    }

    private static Stream<RuleViolation> leaks(JavaClass type) {
        Stream<JavaClass> header = Stream.of(
                        type.getSuperclass().stream(), type.getInterfaces().stream(), type.getTypeParameters().stream())
                .flatMap(types -> types)
                .flatMap(part -> part.getAllInvolvedRawTypes().stream());
        Stream<RuleViolation> members = type.getAllMembers().stream()
                .filter(member -> isOpen(member.getModifiers()))
                .filter(member -> !ModuleTable.isBinding(member.getOwner().getPackageName()))
                .flatMap(member -> bindings(member.getAllInvolvedRawTypes().stream())
                        .map(shown -> "shows " + shown + " in " + member.getName())
                        .map(what -> member.getOwner().equals(type)
                                ? RuleViolation.in(member, what)
                                : RuleViolation.in(type, what)));
        return Stream.concat(
                bindings(header).map(shown -> RuleViolation.in(type, "shows " + shown + " in its header")), members);
    }

    private static Stream<String> bindings(Stream<JavaClass> types) {
        return types.filter(type -> ModuleTable.isBinding(type.getPackageName()))
                .map(JavaClass::getName);
    }

    private static boolean isOpen(Set<JavaModifier> modifiers) {
        return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
    }
}
