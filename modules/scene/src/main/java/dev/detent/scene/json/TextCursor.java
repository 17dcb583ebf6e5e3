package dev.detent.scene.json;

import dev.detent.plugin.Location;

/** Turns offsets in a text into lines and columns, where a column is one Unicode character. Fastest going forward. */
final class TextCursor {
    private final String text;
    private final Location source;
    private int offset;
    private int line = 1;
    private int column = 1;

    TextCursor(String text, Location source) {
        this.text = text;
        this.source = source;
    }

    Location at(long target) {
        if (source.file().isEmpty()) {
            return source;
        }
        if (target < offset) {
            return new TextCursor(text, source).at(Math.max(0, target));
        }
        for (; offset < Math.min(target, text.length()); offset++) {
            char letter = text.charAt(offset);
            if (letter == '\n' || (letter == '\r' && !text.startsWith("\n", offset + 1))) {
                line++;
                column = 1;
            } else if (!Character.isLowSurrogate(letter)) {
                column++;
            }
        }
        return source.at(line, column);
    }
}
