package dev.detent.insight.plan;

import java.util.Locale;

/** Makes a user's text safe to show: nothing in it can break a line, steer a terminal or turn the line around. */
public final class Printable {
    private Printable() {}

    /** The text, with each such character written as its Java escape. */
    public static String of(String text) {
        if (text.codePoints().noneMatch(Printable::isUnsafe)) {
            return text;
        }
        StringBuilder safe = new StringBuilder();
        text.codePoints()
                .forEach(point -> safe.append(
                        isUnsafe(point) ? String.format(Locale.ROOT, "\\u%04X", point) : Character.toString(point)));
        return safe.toString();
    }

    /** The same, with its middle cut out if it has more than so many characters. */
    public static String within(int length, String text) {
        if (text.codePointCount(0, text.length()) <= length) {
            return of(text);
        }
        return of(text.substring(0, text.offsetByCodePoints(0, length / 2)) + "..."
                + text.substring(text.offsetByCodePoints(text.length(), -length / 2)));
    }

    private static boolean isUnsafe(int point) {
        return Character.isISOControl(point)
                || Character.getType(point) == Character.SURROGATE
                || (point >= 0x2028 && point <= 0x202E)
                || (point >= 0x2066 && point <= 0x2069);
    }
}
