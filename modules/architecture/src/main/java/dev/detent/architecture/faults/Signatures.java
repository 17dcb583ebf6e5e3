package dev.detent.architecture.faults;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import dev.detent.architecture.layout.Library;
import java.util.Set;
import java.util.stream.Stream;

/** Finds bindings' types in what a class shows to its users. */
public final class Signatures {
    private Signatures() {}

    /** Whether code outside its package can name a class. */
    public static boolean isVisible(JavaClass type) {
        return isOpen(type.getModifiers())
                && type.getEnclosingClass().map(Signatures::isVisible).orElse(true);
    }

    /** The bindings' types in its header and in its public and protected members, inherited ones included. */
    public static Stream<String> leaks(JavaClass type) {
        Stream<JavaClass> header = Stream.of(
                        type.getSuperclass().stream(), type.getInterfaces().stream(), type.getTypeParameters().stream())
                .flatMap(types -> types)
                .flatMap(part -> part.getAllInvolvedRawTypes().stream());
        Stream<String> members = type.getAllMembers().stream()
                .filter(member -> isOpen(member.getModifiers()))
                .filter(member -> !Library.isBinding(member.getOwner().getPackageName()))
                .flatMap(member -> leaks(
                        member.getDescription(),
                        member.getAllInvolvedRawTypes().stream(),
                        member.getSourceCodeLocation()));
        return Stream.concat(leaks(type.getDescription(), header, type.getSourceCodeLocation()), members);
    }

    private static Stream<String> leaks(String where, Stream<JavaClass> types, Object place) {
        return types.filter(type -> Library.isBinding(type.getPackageName()))
                .map(type -> where + " exposes " + type.getName() + " in " + place);
    }

    private static boolean isOpen(Set<JavaModifier> modifiers) {
        return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
    }
}
