package dev.detent.render.overlay;

import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A bitmap font of the printable ASCII characters, read from a text resource with sixteen glyphs to a row. */
final class BitmapFont {
    static final int WIDTH = 5;
    static final int HEIGHT = 9;

    private static final int FIRST = ' ';
    private static final int LAST = '~';
    private static final int PER_ROW = 16;

    private final List<String> glyphRows;

    BitmapFont() {
        try (BufferedReader in = new BufferedReader(new InputStreamReader(
                requireNonNull(BitmapFont.class.getResourceAsStream("font.txt")), StandardCharsets.US_ASCII))) {
            glyphRows = in.lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether a glyph has a dot at a position. A character that the font lacks is shown as a question mark. */
    boolean hasDot(int codePoint, int x, int y) {
        int glyph = (codePoint >= FIRST && codePoint <= LAST ? codePoint : '?') - FIRST;
        return glyphRows.get(glyph / PER_ROW * (HEIGHT + 1) + y).charAt(glyph % PER_ROW * (WIDTH + 1) + x) == '#';
    }
}
