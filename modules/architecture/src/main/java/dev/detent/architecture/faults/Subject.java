package dev.detent.architecture.faults;

import com.tngtech.archunit.core.domain.JavaClass;
import dev.detent.architecture.archive.Archives;
import java.util.Collection;
import java.util.function.Function;
import java.util.stream.Stream;

/** The classes that one check looks at together, with the means to find their jars. */
public record Subject(Collection<JavaClass> classes, Archives archives) {
    /** The faults of each class by itself. */
    public Stream<Fault> each(Function<JavaClass, Stream<Fault>> faults) {
        return classes.stream().flatMap(faults);
    }
}
