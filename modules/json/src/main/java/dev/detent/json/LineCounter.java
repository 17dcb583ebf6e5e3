package dev.detent.json;

import dev.detent.plugin.Location;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;

/**
 * Turns offsets in a text into lines and columns, going only forwards. The parser's own columns will not do, since it
 * counts an emoji as two characters, or as four bytes.
 */
final class LineCounter {
    private final Reader reader;
    private final Location source;
    private final boolean hasLines;
    private final char[] buffer = new char[4096];
    private int next;
    private int filled;
    private long offset;
    private char previous;
    private int line = 1;
    private int column = 1;

    LineCounter(JsonText text) {
        reader = text.open();
        source = text.source();
        hasLines = source.file().isPresent();
    }

    Location advanceTo(long target) {
        if (!hasLines) {
            return source;
        }
        for (; offset < target && (next < filled || refill()); offset++) {
            char letter = buffer[next++];
            if (letter == '\r' || (letter == '\n' && previous != '\r')) {
                line++;
                column = 1;
            } else if (letter != '\n' && !Character.isLowSurrogate(letter)) {
                column++;
            }
            previous = letter;
        }
        return source.at(line, column);
    }

    private boolean refill() {
        try {
            next = 0;
            filled = reader.read(buffer);
            return filled > 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
