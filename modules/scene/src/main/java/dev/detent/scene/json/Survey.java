package dev.detent.scene.json;

import dev.detent.plugin.InputException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;

/** A first pass that checks syntax and limits and keeps nothing, so that a refusal is quick whatever the heap. */
final class Survey {
    static final int MAX_STRING_LENGTH = 1_000_000;
    static final int MAX_KEY_LENGTH = 10_000;
    static final int MAX_NUMBER_LENGTH = 1000;

    private static final int MAX_DEPTH = 200;
    private static final int MAX_VALUES = 10_000_000;

    /** Its data and its location. */
    private static final long LEAST_BYTES_OF_A_VALUE = 56;

    private final Text text;
    private final JsonParser parser;
    private final Quota quota;
    private final long[] unclosed = new long[MAX_DEPTH];
    private int depth;
    private int values;
    private int listed;

    /** Where the last token that could be read starts. */
    private long offset;

    Survey(Text text, JsonParser parser, Quota quota) {
        this.text = text;
        this.parser = parser;
        this.quota = quota;
    }

    void check() {
        try {
            if (!advance()) {
                throw error(Long.MAX_VALUE, "there is no JSON here: the text is empty");
            }
            while (depth > 0) {
                advance();
            }
            if (advance()) {
                throw error(offset, "there is more text after the end of the JSON value");
            }
            Heap.require(text.source(), values * LEAST_BYTES_OF_A_VALUE);
        } catch (StreamConstraintsException e) {
            throw error(
                    parser.currentTokenLocation().getCharOffset(),
                    "this is longer than the limit, which is " + MAX_STRING_LENGTH + " characters for a string, "
                            + MAX_KEY_LENGTH + " for a key and " + MAX_NUMBER_LENGTH + " for a number");
        } catch (UnexpectedEndOfInputException e) {
            String open = depth == 0
                    ? ""
                    : "; the bracket on line " + text.at(unclosed[depth - 1]).line() + " is never closed";
            throw error(Long.MAX_VALUE, "the text ends too early" + open);
        } catch (JacksonException e) {
            long stop = (e.getLocation() != null ? e.getLocation() : parser.currentLocation()).getCharOffset();
            String complaint = String.valueOf(e.getOriginalMessage());
            if (complaint.contains("close marker")) {
                String opener = depth == 0
                        ? "any"
                        : "the one on line " + text.at(unclosed[depth - 1]).line();
                throw error(stop, "bad JSON: this bracket does not match " + opener);
            }
            throw Slips.explain(text, offset, stop, complaint);
        }
    }

    private boolean advance() {
        JsonToken token = parser.nextToken();
        if (token == null) {
            return false;
        }
        offset = parser.currentTokenLocation().getCharOffset();
        if (token.isStructEnd()) {
            depth--;
        } else if (token != JsonToken.PROPERTY_NAME && ++values > MAX_VALUES) {
            throw error(offset, "the file has more than the limit of " + MAX_VALUES + " values");
        } else if (token.isStructStart()) {
            enter(token);
        } else if (token == JsonToken.VALUE_STRING) {
            parser.streamReadConstraints().validateStringLength(parser.getStringLength());
        }
        return true;
    }

    private void enter(JsonToken bracket) {
        if (depth == MAX_DEPTH) {
            throw error(offset, "brackets are nested deeper than the limit of " + MAX_DEPTH);
        }
        unclosed[depth++] = offset;
        TokenStreamContext outer = parser.streamReadContext().getParent();
        String key = bracket == JsonToken.START_OBJECT && outer.inArray()
                ? outer.getParent().currentName()
                : null;
        if (key != null && quota.keys().contains(key) && ++listed > quota.most()) {
            throw error(offset, "the file lists more than the limit of " + quota.most() + " " + quota.noun());
        }
    }

    private InputException error(long at, String message) {
        return new InputException(text.at(at), message);
    }
}
