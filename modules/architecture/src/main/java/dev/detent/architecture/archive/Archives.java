package dev.detent.architecture.archive;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.Source;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells which jar or folder a class came from. For one check, on one thread. */
public final class Archives {
    private final List<Archive> given;
    private final Map<String, Archive> byRoot = new HashMap<>();

    /** Searches the given jars first, in their order, and then where ArchUnit found the class. */
    public Archives(List<Archive> given) {
        this.given = List.copyOf(given);
    }

    /** The first of the given jars that has a class. */
    public Optional<Archive> given(JavaClass type) {
        return given.stream()
                .filter(archive -> archive.classNames().contains(type.getName()))
                .findFirst();
    }

    /** The jar of a class; empty if the class belongs to the JDK or was not found. */
    public Optional<Archive> of(JavaClass type) {
        return given(type).or(() -> type.getSource().map(Source::getUri).flatMap(uri -> found(type, uri.toString())));
    }

    private Optional<Archive> found(JavaClass type, String uri) {
        if (!uri.matches("(jar:)?file:.*")) {
            return Optional.empty();
        }
        String root = uri;
        for (long parts = type.getName().chars().filter(c -> c == '.').count() + 1; parts > 0; parts--) {
            root = root.substring(0, root.lastIndexOf('/'));
        }
        return Optional.of(byRoot.computeIfAbsent(
                root.replaceAll("^jar:|!(/META-INF/versions/\\d+)?$", ""),
                file -> Archive.read(Path.of(URI.create(file)))));
    }
}
