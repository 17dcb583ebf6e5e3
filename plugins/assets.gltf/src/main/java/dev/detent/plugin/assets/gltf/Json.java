package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;

/** Reads strict JSON into {@link Data}. */
final class Json {
    private final JsonParser parser;
    private final Location source;
    private final boolean hasLines;
    private int values;

    private Json(JsonParser parser, Location source, boolean hasLines) {
        this.parser = parser;
        this.source = source;
        this.hasLines = hasLines;
    }

    /** Lines mean nothing inside a binary file, so there a value's place is just the file. */
    static Data read(ByteBuffer text, Location source, boolean hasLines) {
        JsonFactory factory = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(Limits.FILE_BYTES)
                        .build())
                .build();
        try (JsonParser parser =
                factory.createParser(ObjectReadContext.empty(), text.array(), text.arrayOffset(), text.limit())) {
            return new Json(parser, source, hasLines).root();
        } catch (JacksonException e) {
            throw new InputException(source, "not a glTF file: it is not UTF-8 text", e);
        }
    }

    private Data root() {
        try {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new InputException(source, "not a glTF file: it holds no JSON object");
            }
            return value(0);
        } catch (JacksonException e) {
            String problem =
                    values == 0 ? "not a glTF file: it holds no JSON object" : "its JSON is cut short or malformed";
            throw new InputException(place(parser.currentLocation()), problem, e);
        }
    }

    private Data value(int depth) {
        Location place = place(parser.currentTokenLocation());
        if (++values > Limits.JSON_VALUES || depth > Limits.JSON_DEPTH) {
            throw new InputException(
                    place,
                    "its JSON is past the limit of " + Limits.JSON_VALUES + " values, nested " + Limits.JSON_DEPTH
                            + " deep");
        }
        Data value = switch (parser.currentToken()) {
            case START_OBJECT -> object(depth);
            case START_ARRAY -> list(depth);
            case VALUE_STRING -> Data.of(parser.getString());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> Data.of(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> Data.of(parser.getBooleanValue());
            default -> Data.ofNull();
        };
        return value.at(place);
    }

    private Data object(int depth) {
        Data.ObjectBuilder object = Data.object();
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
            parser.nextToken();
            object.put(key, value(depth + 1));
        }
        return object.build();
    }

    private Data list(int depth) {
        List<Data> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(depth + 1));
        }
        return Data.list(items);
    }

    private Location place(TokenStreamLocation at) {
        return hasLines ? source.at(at.getLineNr(), at.getColumnNr()) : source;
    }
}
