package dev.detent.json.strict;

import static java.util.Objects.requireNonNull;

import dev.detent.json.JsonTreeBuilder;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.InputStream;
import java.util.function.Function;
import java.util.function.Supplier;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;

/**
 * Reads one object of standard JSON, as tools write it, into {@link Data}. Comments and trailing commas are errors.
 * Numbers are read as doubles, the last of repeated keys wins, and bytes after the object are ignored. Immutable, and
 * safe on any thread.
 */
public final class StrictJsonReader {
    /** Strings have no limit, since a model may hold whole buffers and images as base64. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final String format;
    private final int maxValues;
    private final int maxDepth;

    /**
     * A reader for one file format.
     *
     * @param format what errors call the format, such as {@code glTF}
     * @param maxValues the most values to read, counting objects and lists
     * @param maxDepth the most objects and lists around a value; more than 500 are never read
     */
    public StrictJsonReader(String format, int maxValues, int maxDepth) {
        this.format = requireNonNull(format, "format");
        this.maxValues = maxValues;
        this.maxDepth = maxDepth;
    }

    /**
     * Reads a text file, and closes the stream. Each value knows its line and column.
     *
     * @throws InputException if it holds no object or is past a limit; or, with a cause, if it is malformed
     */
    public Data read(InputStream bytes, Location source) {
        return read(bytes, source, at -> source.at(at.getLineNr(), at.getColumnNr()));
    }

    /** Like {@link #read}, for JSON inside a binary file. Lines mean nothing there, so each value has just the file. */
    public Data readEmbedded(InputStream bytes, Location source) {
        return read(bytes, source, at -> source);
    }

    private Data read(InputStream bytes, Location source, Function<TokenStreamLocation, Location> locate) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), bytes)) {
            String problem = "not a " + format + " file: it holds no JSON object";
            try {
                if (parser.nextToken() != JsonToken.START_OBJECT) {
                    throw new InputException(source, problem);
                }
                problem = "its JSON is cut short or malformed";
                Supplier<Location> tokenLocation = () -> locate.apply(parser.currentTokenLocation());
                return new JsonTreeBuilder(parser, tokenLocation, false, maxValues, maxDepth).build();
            } catch (JacksonException e) {
                throw new InputException(locate.apply(parser.currentLocation()), problem, e);
            }
        } catch (JacksonException e) {
            throw new InputException(source, "not a " + format + " file: it is not UTF-8 text", e);
        }
    }
}
