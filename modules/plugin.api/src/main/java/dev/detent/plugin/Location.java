package dev.detent.plugin;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a value was written. Immutable, and safe on any thread. */
public final class Location {
    private static final Location NOWHERE = new Location("", null, 0, 0);

    private final String source;
    private final @Nullable Path file;
    private final int line;
    private final int column;

    private Location(String source, @Nullable Path file, int line, int column) {
        this.source = source;
        this.file = file;
        this.line = line;
        this.column = column;
    }

    /** The location of a value that was made in code, which prints as an empty string. */
    public static Location nowhere() {
        return NOWHERE;
    }

    /** A file as a whole. */
    public static Location of(Path file) {
        return new Location(file.toString(), file, 0, 0);
    }

    /** A source that is not a file, such as a command-line flag. */
    public static Location named(String source) {
        return new Location(source, null, 0, 0);
    }

    /** A line and column of the same source, both counted from 1. */
    public Location at(int line, int column) {
        return new Location(source, file, line, column);
    }

    /** The file, if the source is one. */
    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** The line, or 0 if there is none. */
    public int line() {
        return line;
    }

    /** The column, or 0 if there is none. */
    public int column() {
        return column;
    }

    /** The form {@code file:line:column}, which editors can follow. */
    @Override
    public String toString() {
        return line == 0 ? source : source + ":" + line + ":" + column;
    }
}
