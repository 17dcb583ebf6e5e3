package dev.detent.insight.plan;

import java.util.Locale;

/**
 * Escapes the characters in a user's text that could break a line, control a terminal or reverse the text's direction.
 */
public final class ControlCharacterEscapes {
    private ControlCharacterEscapes() {}

    /** The text, with each such character written as its Java escape. */
    public static String escape(String text) {
        if (text.codePoints().noneMatch(ControlCharacterEscapes::isUnsafe)) {
            return text;
        }
        StringBuilder safe = new StringBuilder();
        text.codePoints()
                .forEach(point -> safe.append(
                        isUnsafe(point) ? String.format(Locale.ROOT, "\\u%04X", point) : Character.toString(point)));
        return safe.toString();
    }

    /** The same, with its middle cut out if it has more than {@code length} characters. */
    public static String escapeAndShorten(int length, String text) {
        if (text.codePointCount(0, text.length()) <= length) {
            return escape(text);
        }
        return escape(text.substring(0, text.offsetByCodePoints(0, length / 2)) + "..."
                + text.substring(text.offsetByCodePoints(text.length(), -length / 2)));
    }

    private static boolean isUnsafe(int point) {
        return Character.isISOControl(point)
                || Character.getType(point) == Character.SURROGATE
                || (point >= 0x2028 && point <= 0x202E)
                || (point >= 0x2066 && point <= 0x2069);
    }
}
