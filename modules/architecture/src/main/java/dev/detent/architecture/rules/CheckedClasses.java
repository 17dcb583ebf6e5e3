package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.Source;
import java.net.URI;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The classes that one check covers, and the jars or folders that classes came from. For one thread. */
public final class CheckedClasses {
    private final Collection<JavaClass> classes;
    private final List<JarContents> given;
    private final Map<String, JarContents> byRoot = new HashMap<>();

    /** A class is looked for in the given jars first, in their order, and then where ArchUnit found it. */
    public CheckedClasses(Collection<JavaClass> classes, List<JarContents> given) {
        this.classes = classes;
        this.given = given;
    }

    /** Applies a rule to each class by itself. */
    public Stream<RuleViolation> each(Function<JavaClass, Stream<RuleViolation>> violations) {
        return classes.stream().flatMap(violations);
    }

    Collection<JavaClass> classes() {
        return classes;
    }

    /** The first of the given jars that has a class. */
    Optional<JarContents> givenJarOf(JavaClass type) {
        return given.stream()
                .filter(jar -> jar.classNames().contains(type.getName()))
                .findFirst();
    }

    /** The jar of a class; empty if the class belongs to the JDK or was not found. */
    Optional<JarContents> jarOf(JavaClass type) {
        return givenJarOf(type)
                .or(() -> type.getSource().map(Source::getUri).flatMap(uri -> readJarAt(type, uri.toString())));
    }

    private Optional<JarContents> readJarAt(JavaClass type, String uri) {
        if (!uri.matches("(jar:)?file:.*")) {
            return Optional.empty();
        }
        String root = uri;
        for (long parts = type.getName().chars().filter(c -> c == '.').count() + 1; parts > 0; parts--) {
            root = root.substring(0, root.lastIndexOf('/'));
        }
        return Optional.of(byRoot.computeIfAbsent(
                root.replaceAll("^jar:|!(/META-INF/versions/\\d+)?$", ""),
                file -> JarContents.read(Path.of(URI.create(file)))));
    }
}
