package dev.detent.json;

import dev.detent.plugin.InputException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.io.ContentReference;

/**
 * The first pass over hand-written JSON, which checks its syntax and limits. It keeps no values, so that a file past a
 * limit is refused quickly even with a small heap.
 */
final class JsonValidator {
    static final int MAX_DEPTH = 200;
    static final int MAX_VALUES = 10_000_000;
    static final StreamReadConstraints LENGTH_LIMITS = StreamReadConstraints.builder()
            .maxStringLength(1_000_000)
            .maxNameLength(10_000)
            .maxNumberLength(1000)
            .build();

    /** The least memory that a value's {@code Data} takes. */
    private static final long MIN_BYTES_PER_VALUE = 48;

    private final JsonText text;
    private final JsonParser parser;
    private final ObjectCountLimit objectLimit;
    private int values;
    private int limitedObjects;

    private int tokens;

    JsonValidator(JsonText text, JsonParser parser, ObjectCountLimit objectLimit) {
        this.text = text;
        this.parser = parser;
        this.objectLimit = objectLimit;
    }

    void validate() {
        try {
            if (!checkNextToken()) {
                throw error(Long.MAX_VALUE, "there is no JSON here: the text is empty");
            }
            while (insideBrackets()) {
                checkNextToken();
            }
            if (checkNextToken()) {
                throw error(tokenStart(parser), "there is more text after the end of the JSON value");
            }
            HeapCheck.require(text.source(), values * MIN_BYTES_PER_VALUE);
        } catch (StreamConstraintsException e) {
            throw error(
                    tokenStart(parser),
                    "this is longer than the limit, which is " + LENGTH_LIMITS.getMaxStringLength()
                            + " characters for a string, " + LENGTH_LIMITS.getMaxNameLength() + " for a key and "
                            + LENGTH_LIMITS.getMaxNumberLength() + " for a number");
        } catch (UnexpectedEndOfInputException e) {
            throw endsTooEarly();
        } catch (JacksonException e) {
            long stop = (e.getLocation() != null ? e.getLocation() : parser.currentLocation()).getCharOffset();
            String parserMessage = String.valueOf(e.getOriginalMessage());
            if (parserMessage.contains("end-of-input within/between")) {
                throw endsTooEarly();
            }
            if (parserMessage.contains("close marker")) {
                String opener = insideBrackets() ? "the one on line " + openBracketLine() : "any";
                throw error(stop, "bad JSON: this bracket does not match " + opener);
            }
            throw SyntaxErrorHints.explain(text, lastTokenStart(), stop, parserMessage);
        }
    }

    private InputException endsTooEarly() {
        String unclosed = insideBrackets() ? "; the bracket on line " + openBracketLine() + " is never closed" : "";
        return error(Long.MAX_VALUE, "the text ends too early" + unclosed);
    }

    /** Returns false at the end of the text. */
    private boolean checkNextToken() {
        JsonToken token = parser.nextToken();
        if (token == null) {
            return false;
        }
        tokens++;
        if ((token.isScalarValue() || token.isStructStart()) && ++values > MAX_VALUES) {
            throw error(tokenStart(parser), "the file has more than the limit of " + MAX_VALUES + " values");
        }
        if (token.isStructStart() && parser.streamReadContext().getNestingDepth() > MAX_DEPTH) {
            throw error(tokenStart(parser), "brackets are nested deeper than the limit of " + MAX_DEPTH);
        }
        if (token == JsonToken.START_OBJECT) {
            countObject();
        } else if (token == JsonToken.VALUE_STRING) {
            // The parser does not check the length of a string that it only skips.
            LENGTH_LIMITS.validateStringLength(parser.getStringLength());
        }
        return true;
    }

    private void countObject() {
        TokenStreamContext outer = parser.streamReadContext().getParent();
        String listKey = outer.inArray() ? outer.getParent().currentName() : null;
        if (listKey != null && objectLimit.listKeys().contains(listKey) && ++limitedObjects > objectLimit.max()) {
            throw error(
                    tokenStart(parser),
                    "the file lists more than the limit of " + objectLimit.max() + " " + objectLimit.noun());
        }
    }

    /** The offset of the last token that could be read. Noting it for every token would slow down each valid file. */
    private long lastTokenStart() {
        try (JsonParser again = JsonReader.parser(text)) {
            for (int i = 0; i < tokens; i++) {
                again.nextToken();
            }
            return tokens == 0 ? 0 : tokenStart(again);
        }
    }

    private static long tokenStart(JsonParser parser) {
        return parser.currentTokenLocation().getCharOffset();
    }

    private boolean insideBrackets() {
        return !parser.streamReadContext().inRoot();
    }

    private int openBracketLine() {
        return parser.streamReadContext()
                .startLocation(ContentReference.unknown())
                .getLineNr();
    }

    private InputException error(long offset, String message) {
        return new InputException(text.locate(offset), message);
    }
}
