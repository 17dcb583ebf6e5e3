package dev.detent.architecture.jars;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.Source;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells which jar or folder a class came from. For one check, on one thread. */
public final class ClassJarLookup {
    private final List<JarContents> given;
    private final Map<String, JarContents> byRoot = new HashMap<>();

    /** Searches the given jars first, in their order, and then where ArchUnit found the class. */
    public ClassJarLookup(List<JarContents> given) {
        this.given = List.copyOf(given);
    }

    /** The first of the given jars that has a class. */
    public Optional<JarContents> given(JavaClass type) {
        return given.stream()
                .filter(jar -> jar.classNames().contains(type.getName()))
                .findFirst();
    }

    /** The jar of a class; empty if the class belongs to the JDK or was not found. */
    public Optional<JarContents> of(JavaClass type) {
        return given(type).or(() -> type.getSource().map(Source::getUri).flatMap(uri -> found(type, uri.toString())));
    }

    private Optional<JarContents> found(JavaClass type, String uri) {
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
