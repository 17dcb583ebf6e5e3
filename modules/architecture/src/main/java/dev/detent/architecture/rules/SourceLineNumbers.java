package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.properties.HasSourceCodeLocation;
import java.util.stream.Stream;

/**
 * Finds the source line to report. Class files number only lines of code, so a declaration gets the nearest of them.
 */
final class SourceLineNumbers {
    private SourceLineNumbers() {}

    /** The first line of its code. That of a default constructor is the class's own declaration. */
    static int of(JavaClass type) {
        return first(type.getCodeUnits().stream(), 0);
    }

    /** A method's first line, or where its class first touches a field. */
    static int of(JavaMember member) {
        Stream<? extends HasSourceCodeLocation> places = member instanceof JavaField field
                ? field.getAccessesToSelf().stream()
                        .filter(access -> access.getOriginOwner().equals(field.getOwner()))
                : Stream.of(member);
        return first(places, of(member.getOwner()));
    }

    static int of(Dependency use) {
        int line = use.getSourceCodeLocation().getLineNumber();
        if (line > 0) {
            return line;
        }
        // Only the description tells which member has the type in its signature.
        return use.getOriginClass().getMembers().stream()
                .filter(member -> use.getDescription().startsWith(member.getDescription()))
                .findAny()
                .map(SourceLineNumbers::of)
                .orElseGet(() -> of(use.getOriginClass()));
    }

    private static int first(Stream<? extends HasSourceCodeLocation> places, int fallback) {
        return places.mapToInt(place -> place.getSourceCodeLocation().getLineNumber())
                .filter(line -> line > 0)
                .min()
                .orElse(fallback);
    }
}
