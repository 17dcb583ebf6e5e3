package dev.detent.scene.json;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Reads JSON, with comments and trailing commas. Its methods are safe on any thread. */
public final class JsonReader {
    private static final int MAX_DEPTH = 200;
    private static final int MAX_VALUES = 10_000_000;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private final JsonParser parser;
    private final TextCursor cursor;
    private final Deque<Location> unclosed = new ArrayDeque<>();
    private int values;

    private JsonReader(JsonParser parser, TextCursor cursor) {
        this.parser = parser;
        this.cursor = cursor;
    }

    /**
     * Reads a file in UTF-8 or UTF-16.
     *
     * @throws InputException if it cannot be read, is no JSON, repeats a key, or is past a limit
     */
    public static Data read(Path file) {
        return parse(TextFile.read(file), Location.of(file));
    }

    /**
     * Reads a text. If its source is a file, each value gets its line and column.
     *
     * @throws InputException if it is no JSON, repeats a key, or is past a limit
     */
    public static Data parse(String json, Location source) {
        String text = TextFile.withoutMark(json);
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text.toCharArray())) {
            return new JsonReader(parser, new TextCursor(text, source)).document(text.length());
        }
    }

    private Data document(int length) {
        try {
            if (parser.nextToken() == null) {
                throw new InputException(cursor.at(length), "there is no JSON here: the text is empty");
            }
            Data root = value();
            if (parser.nextToken() != null) {
                throw new InputException(here(), "there is more text after the end of the JSON value");
            }
            return root;
        } catch (UnexpectedEndOfInputException e) {
            String open = unclosed.isEmpty()
                    ? ""
                    : "; the bracket on line " + unclosed.element().line() + " is never closed";
            throw new InputException(cursor.at(length), "the text ends too early" + open, e);
        } catch (JacksonException e) {
            TokenStreamLocation place = e.getLocation() != null ? e.getLocation() : parser.currentLocation();
            throw new InputException(cursor.at(place.getCharOffset()), "bad JSON: " + plain(e), e);
        }
    }

    private Data value() {
        Location place = here();
        if (++values > MAX_VALUES) {
            throw new InputException(place, "the file has more than the limit of " + MAX_VALUES + " values");
        }
        Data value = switch (parser.currentToken()) {
            case START_OBJECT -> object(place);
            case START_ARRAY -> list(place);
            case VALUE_STRING -> Data.of(parser.getString());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number();
            case VALUE_TRUE, VALUE_FALSE -> Data.of(parser.getBooleanValue());
            default -> Data.ofNull();
        };
        return value.at(place);
    }

    private Data number() {
        JsonParser.NumberType type = parser.getNumberType();
        return type == JsonParser.NumberType.INT || type == JsonParser.NumberType.LONG
                ? Data.of(parser.getLongValue())
                : Data.of(parser.getDoubleValue());
    }

    private Data object(Location start) {
        enter(start);
        Data.ObjectBuilder members = Data.object();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            Location place = here();
            if (members.has(key)) {
                int first = members.build().get(key).keyLocation().line();
                throw new InputException(place, "repeated key " + Data.of(key) + "; the first is on line " + first);
            }
            parser.nextToken();
            members.put(key, place, value());
        }
        unclosed.pop();
        return members.build();
    }

    private Data list(Location start) {
        enter(start);
        List<Data> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value());
        }
        unclosed.pop();
        return Data.list(items);
    }

    private void enter(Location start) {
        if (unclosed.size() == MAX_DEPTH) {
            throw new InputException(start, "brackets are nested deeper than the limit of " + MAX_DEPTH);
        }
        unclosed.push(start);
    }

    private Location here() {
        return cursor.at(parser.currentTokenLocation().getCharOffset());
    }

    /** Jackson's message, without the parts that are meant for a programmer who calls it. */
    private static String plain(JacksonException failure) {
        String message = String.valueOf(failure.getOriginalMessage())
                .replaceAll("\\(('.+?') \\(code [^)]*\\)\\)", "$1")
                .replaceAll(" \\(for \\w+ starting at \\[Source.*?line: (\\d+).*", " for the bracket on line $1")
                .replaceAll(": enable `.*|, from `[^`]*`| \\(consider enabling.*", "")
                .replaceAll("\\p{Cc}", "?");
        return message.substring(0, 1).toLowerCase(Locale.ROOT) + message.substring(1);
    }
}
