package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.JavaClass;
import dev.detent.architecture.jars.ClassJarLookup;
import java.util.Collection;
import java.util.function.Function;
import java.util.stream.Stream;

/** The classes that one check covers, and the jars that they came from. */
public record CheckedClasses(Collection<JavaClass> classes, ClassJarLookup jars) {
    /** Applies a rule to each class by itself. */
    public Stream<RuleViolation> each(Function<JavaClass, Stream<RuleViolation>> violations) {
        return classes.stream().flatMap(violations);
    }
}
