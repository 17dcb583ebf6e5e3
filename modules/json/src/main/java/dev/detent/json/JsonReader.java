package dev.detent.json;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.nio.file.Path;
import java.util.function.Supplier;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/**
 * Reads the JSON that people write, such as scenes, into {@link Data}. It allows comments and trailing commas, and
 * composes accents (NFC) so that names which look the same are the same. Safe on any thread.
 */
public final class JsonReader {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(JsonValidator.LENGTH_LIMITS)
            .build();

    private JsonReader() {}

    /**
     * Reads a file in UTF-8, UTF-16 or UTF-32.
     *
     * @throws InputException if it cannot be read, is not JSON, repeats a key, is past a limit or does not fit the heap
     */
    public static Data read(Path file) {
        return read(file, ObjectCountLimit.NONE);
    }

    /** Reads a file, with one more limit. */
    public static Data read(Path file, ObjectCountLimit limit) {
        try {
            return read(JsonText.read(file), limit);
        } catch (OutOfMemoryError e) {
            throw HeapCheck.tooSmallFor(Location.of(file), e);
        }
    }

    /**
     * Reads a string. If its source is a file, each value gets its line and column.
     *
     * @throws InputException if it is not JSON, repeats a key, or is past a limit
     */
    public static Data parse(String json, Location source) {
        return read(JsonText.of(json, source), ObjectCountLimit.NONE);
    }

    static JsonParser parser(JsonText text) {
        return FACTORY.createParser(ObjectReadContext.empty(), text.open());
    }

    private static Data read(JsonText text, ObjectCountLimit limit) {
        try (JsonParser parser = parser(text)) {
            new JsonValidator(text, parser, limit).validate();
        }
        try (JsonParser parser = parser(text)) {
            LineCounter lines = new LineCounter(text);
            Supplier<Location> tokenLocation =
                    () -> lines.advanceTo(parser.currentTokenLocation().getCharOffset());
            parser.nextToken();
            return new JsonTreeBuilder(parser, tokenLocation, true, JsonValidator.MAX_VALUES, JsonValidator.MAX_DEPTH)
                    .build();
        }
    }
}
