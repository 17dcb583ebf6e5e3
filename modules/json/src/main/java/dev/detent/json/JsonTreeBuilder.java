package dev.detent.json;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Builds a tree of {@link Data} from the tokens of a JSON parser. */
public final class JsonTreeBuilder {
    private static final int RECENT_STRINGS = 256;
    private static final int MAX_SHARED_LENGTH = 64;

    private final JsonParser parser;
    private final Supplier<Location> tokenLocation;
    private final boolean handWritten;
    private final int maxValues;
    private final int maxDepth;

    /** Short texts such as a component's type come again and again, and all their values can share one string. */
    private final @Nullable String[] recentStrings = new String[RECENT_STRINGS];

    private int values;

    /**
     * A builder for one value.
     *
     * @param handWritten whether to compose accents, keep whole numbers exact, and refuse repeated keys and numbers
     *     that overflow. Otherwise strings stay as they are, numbers are doubles, and the last of repeated keys wins
     */
    public JsonTreeBuilder(
            JsonParser parser, Supplier<Location> tokenLocation, boolean handWritten, int maxValues, int maxDepth) {
        this.parser = parser;
        this.tokenLocation = tokenLocation;
        this.handWritten = handWritten;
        this.maxValues = maxValues;
        this.maxDepth = maxDepth;
    }

    /** Reads the value that starts at the parser's current token. */
    public Data build() {
        return value(0);
    }

    private Data value(int depth) {
        Location location = tokenLocation.get();
        if (++values > maxValues || depth > maxDepth) {
            throw new InputException(
                    location, "its JSON is past the limit of " + maxValues + " values, nested " + maxDepth + " deep");
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> members(depth).build().at(location);
            case START_ARRAY -> Data.list(items(depth)).at(location);
            case VALUE_STRING -> Data.of(string()).at(location);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
                handWritten
                        ? exactNumber(location)
                        : Data.of(parser.getDoubleValue()).at(location);
            case VALUE_TRUE, VALUE_FALSE -> Data.of(parser.getBooleanValue()).at(location);
            default -> Data.ofNull().at(location);
        };
    }

    private Data.ObjectBuilder members(int depth) {
        Data.ObjectBuilder members = Data.object();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = string();
            Location keyLocation = handWritten ? tokenLocation.get() : Location.nowhere();
            if (handWritten && members.has(key)) {
                int first = members.build().get(key).keyLocation().line();
                throw new InputException(
                        keyLocation, "repeated key " + Data.of(key) + "; the first is on line " + first);
            }
            parser.nextToken();
            members.put(key, keyLocation, value(depth + 1));
        }
        return members;
    }

    private List<Data> items(int depth) {
        List<Data> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(depth + 1));
        }
        return items;
    }

    private String string() {
        String text = parser.getString();
        if (text.length() > MAX_SHARED_LENGTH) {
            return composed(text);
        }
        int index = Math.floorMod(text.hashCode(), RECENT_STRINGS);
        String shared = recentStrings[index];
        if (shared == null || !shared.equals(text)) {
            shared = composed(text);
            recentStrings[index] = shared;
        }
        return shared;
    }

    private String composed(String text) {
        return handWritten ? Normalizer.normalize(text, Normalizer.Form.NFC) : text;
    }

    private Data exactNumber(Location location) {
        JsonParser.NumberType type = parser.getNumberType();
        if (type == JsonParser.NumberType.INT || type == JsonParser.NumberType.LONG) {
            return Data.of(parser.getLongValue()).at(location);
        }
        double number = parser.getDoubleValue();
        if (Double.isInfinite(number)) {
            throw new InputException(location, "this number is beyond the largest finite one, 1.8e308");
        }
        return Data.of(number).at(location);
    }
}
