package dev.detent.architecture.faults;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import dev.detent.architecture.layout.Library;
import java.util.Set;
import java.util.stream.Stream;

/** Finds types of LWJGL, PhysX or ode4j in a jar's exported API. */
public final class Signatures {
    private Signatures() {}

    /** The bindings' types in the headers and the public and protected members of exported classes. */
    public static Stream<Fault> leaks(Subject subject) {
        return subject.each(type -> isVisible(type)
                        && subject.archives().of(type).stream()
                                .allMatch(archive -> archive.exports(type.getPackageName(), ""))
                ? leaks(type)
                : Stream.empty());
    }

    private static boolean isVisible(JavaClass type) {
        return isOpen(type.getModifiers())
                && type.getEnclosingClass().map(Signatures::isVisible).orElse(true);
    }

    private static Stream<Fault> leaks(JavaClass type) {
        Stream<JavaClass> header = Stream.of(
                        type.getSuperclass().stream(), type.getInterfaces().stream(), type.getTypeParameters().stream())
                .flatMap(types -> types)
                .flatMap(part -> part.getAllInvolvedRawTypes().stream());
        Stream<Fault> members = type.getAllMembers().stream()
                .filter(member -> isOpen(member.getModifiers()))
                .filter(member -> !Library.isBinding(member.getOwner().getPackageName()))
                .flatMap(member -> bindings(member.getAllInvolvedRawTypes().stream())
                        .map(shown -> Fault.at(
                                type,
                                member.getOwner().equals(type) ? Lines.of(member) : Lines.of(type),
                                "shows " + shown + " in " + member.getName())));
        return Stream.concat(
                bindings(header).map(shown -> Fault.in(type, "shows " + shown + " in its header")), members);
    }

    private static Stream<String> bindings(Stream<JavaClass> types) {
        return types.filter(type -> Library.isBinding(type.getPackageName())).map(JavaClass::getName);
    }

    private static boolean isOpen(Set<JavaModifier> modifiers) {
        return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
    }
}
