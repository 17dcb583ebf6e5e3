package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.properties.HasSourceCodeLocation;
import java.util.stream.Stream;

/**
 * One violation of a rule. Class files number only lines of code, so a declaration gets the nearest of them.
 *
 * @param line from 1, or 0 where the class file has none
 * @param what the rest of a sentence that starts with the class's name, such as "calls Math.random()"
 */
public record RuleViolation(String className, String file, int line, String what) {
    /** A violation by a class as a whole. */
    public static RuleViolation in(JavaClass type, String what) {
        return at(type, firstLineOf(type), what);
    }

    /** A violation at a method's first line, or where its class first touches a field. */
    static RuleViolation in(JavaMember member, String what) {
        Stream<? extends HasSourceCodeLocation> places = member instanceof JavaField field
                ? field.getAccessesToSelf().stream()
                        .filter(access -> access.getOriginOwner().equals(field.getOwner()))
                : Stream.of(member);
        return at(member.getOwner(), firstLine(places, firstLineOf(member.getOwner())), what);
    }

    /** A violation where one class uses another. */
    static RuleViolation at(Dependency use, String what) {
        JavaClass user = use.getOriginClass();
        int line = use.getSourceCodeLocation().getLineNumber();
        if (line > 0) {
            return at(user, line, what);
        }
        // Only the description tells which member has the type in its signature.
        return user.getMembers().stream()
                .filter(member -> use.getDescription().startsWith(member.getDescription()))
                .findAny()
                .map(member -> in(member, what))
                .orElseGet(() -> in(user, what));
    }

    static RuleViolation at(JavaClass type, int line, String what) {
        return new RuleViolation(type.getName(), type.getSourceCodeLocation().getSourceFileName(), line, what);
    }

    /** The file and line as a stack trace gives them, which IDEs turn into a link. */
    public String place() {
        return line > 0 ? file + ":" + line : file;
    }

    /** A default constructor has the line of the class's own declaration. */
    private static int firstLineOf(JavaClass type) {
        return firstLine(type.getCodeUnits().stream(), 0);
    }

    private static int firstLine(Stream<? extends HasSourceCodeLocation> places, int fallback) {
        return places.mapToInt(place -> place.getSourceCodeLocation().getLineNumber())
                .filter(line -> line > 0)
                .min()
                .orElse(fallback);
    }
}
