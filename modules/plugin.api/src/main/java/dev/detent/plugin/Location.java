package dev.detent.plugin;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a value was written. Immutable, and safe on any thread. */
public final class Location {
    private static final Location NOWHERE = new Location("", null);

    private final String source;
    private final @Nullable Path file;
    private final int line;
    private final int column;

    /** The same source with no line, which all its locations share. */
    private final Location whole;

    private Location(String source, @Nullable Path file) {
        this.source = source;
        this.file = file;
        line = 0;
        column = 0;
        whole = this;
    }

    private Location(Location whole, int line, int column) {
        source = whole.source;
        file = whole.file;
        this.line = line;
        this.column = column;
        this.whole = whole;
    }

    /** The location of a value that was made in code, which prints as an empty string. */
    public static Location nowhere() {
        return NOWHERE;
    }

    /** A file as a whole. */
    public static Location of(Path file) {
        return new Location(file.toString(), file);
    }

    /** A source that is not a file, such as a command-line flag. */
    public static Location named(String source) {
        return new Location(source, null);
    }

    /** A line and column of the same source, both counted from 1. */
    public Location at(int line, int column) {
        return line == 0 && column == 0 ? whole : new Location(whole, line, column);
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

    /** Locations are equal if they have the same source, line and column. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Location place
                && line == place.line
                && column == place.column
                && source.equals(place.source)
                && Objects.equals(file, place.file);
    }

    @Override
    public int hashCode() {
        return Objects.hash(source, line, column);
    }

    /** The form {@code file:line:column}, which editors can follow. */
    @Override
    public String toString() {
        return line == 0 ? source : source + ":" + line + ":" + column;
    }

    Location whole() {
        return whole;
    }
}
