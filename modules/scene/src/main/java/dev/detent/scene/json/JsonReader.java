package dev.detent.scene.json;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/**
 * Reads JSON, with comments and trailing commas. Accents are composed (NFC), so that names which look the same are the
 * same. Its methods are safe on any thread.
 */
public final class JsonReader {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Survey.MAX_STRING_LENGTH)
                    .maxNameLength(Survey.MAX_KEY_LENGTH)
                    .maxNumberLength(Survey.MAX_NUMBER_LENGTH)
                    .build())
            .build();

    /** No character below this one changes when a text is composed. */
    private static final char FIRST_COMBINING = '\u0300';

    private final JsonParser parser;
    private final TextCursor cursor;

    private JsonReader(JsonParser parser, TextCursor cursor) {
        this.parser = parser;
        this.cursor = cursor;
    }

    /**
     * Reads a file in UTF-8 or UTF-16.
     *
     * @throws InputException if it cannot be read, is no JSON, repeats a key, is past a limit or does not fit the heap
     */
    public static Data read(Path file) {
        return read(file, Quota.NONE);
    }

    /** Reads a file with a further limit. */
    public static Data read(Path file, Quota quota) {
        try {
            return read(Text.read(file), quota);
        } catch (OutOfMemoryError e) {
            throw Heap.tooSmallFor(Location.of(file), e);
        }
    }

    /**
     * Reads a text. If its source is a file, each value gets its line and column.
     *
     * @throws InputException if it is no JSON, repeats a key, or is past a limit
     */
    public static Data parse(String json, Location source) {
        return read(Text.of(json, source), Quota.NONE);
    }

    private static Data read(Text text, Quota quota) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text.open())) {
            new Survey(text, parser, quota).check();
        }
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text.open())) {
            parser.nextToken();
            return new JsonReader(parser, new TextCursor(text)).value();
        }
    }

    private Data value() {
        Location place = here();
        Data value = switch (parser.currentToken()) {
            case START_OBJECT -> object();
            case START_ARRAY -> list();
            case VALUE_STRING -> Data.of(composed(parser.getString()));
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(place);
            case VALUE_TRUE, VALUE_FALSE -> Data.of(parser.getBooleanValue());
            default -> Data.ofNull();
        };
        return value.at(place);
    }

    private Data number(Location place) {
        JsonParser.NumberType type = parser.getNumberType();
        if (type == JsonParser.NumberType.INT || type == JsonParser.NumberType.LONG) {
            return Data.of(parser.getLongValue());
        }
        double number = parser.getDoubleValue();
        if (Double.isInfinite(number)) {
            throw new InputException(place, "this number is beyond the largest finite one, 1.8e308");
        }
        return Data.of(number);
    }

    private Data object() {
        Data.ObjectBuilder members = Data.object();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = composed(parser.currentName());
            Location place = here();
            if (members.has(key)) {
                int first = members.build().get(key).keyLocation().line();
                throw new InputException(place, "repeated key " + Data.of(key) + "; the first is on line " + first);
            }
            parser.nextToken();
            members.put(key, place, value());
        }
        return members.build();
    }

    private Data list() {
        List<Data> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value());
        }
        return Data.list(items);
    }

    private Location here() {
        return cursor.at(parser.currentTokenLocation().getCharOffset());
    }

    /** Loading the normaliser's tables takes start-up time, so plain text goes round it. */
    private static String composed(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= FIRST_COMBINING) {
                return Normalizer.normalize(text, Normalizer.Form.NFC);
            }
        }
        return text;
    }
}
