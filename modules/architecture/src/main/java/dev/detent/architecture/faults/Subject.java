package dev.detent.architecture.faults;

import com.tngtech.archunit.core.domain.JavaClass;
import dev.detent.architecture.archive.Archives;
import java.util.Collection;
import java.util.function.Function;
import java.util.stream.Stream;

/** The classes that one check covers, and the jars that they came from. */
public record Subject(Collection<JavaClass> classes, Archives archives) {
    /** Applies a rule to each class by itself. */
    public Stream<Fault> each(Function<JavaClass, Stream<Fault>> faults) {
        return classes.stream().flatMap(faults);
    }
}
