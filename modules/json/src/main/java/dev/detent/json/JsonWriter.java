package dev.detent.json;

import dev.detent.plugin.Data;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import tools.jackson.core.io.JsonStringEncoder;
import tools.jackson.core.io.NumberOutput;

/** Writes data as JSON, with the same digits on every JDK and in every locale. Safe on any thread. */
public final class JsonWriter {
    private JsonWriter() {}

    /** A value on one line. JSON has no numbers that are not finite, so those become strings. */
    public static String line(Data value) {
        return block(value, 0);
    }

    /** A value on one line, for comparing and hashing: keys are sorted, and no character is lost in UTF-8. */
    public static String canonicalLine(Data value) {
        StringBuilder text = new StringBuilder();
        append(value, 0, true, "\n", text);
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            // UTF-8 has no bytes for half of a surrogate pair, and an encoder would write "?".
            if (Character.getType(text.codePointAt(i)) == Character.SURROGATE) {
                text.replace(i, i + 1, "\\u" + HexFormat.of().toHexDigits(text.charAt(i)));
            }
        }
        return text.toString();
    }

    /** A value with each member on a line of its own, for the outermost {@code depth} levels. */
    public static String block(Data value, int depth) {
        StringBuilder text = new StringBuilder();
        append(value, depth, false, "\n", text);
        return text.toString();
    }

    /** Appends a list of floats, each with its shortest digits: 0.1, and not 0.10000000149. */
    public static void appendFloats(float[] values, StringBuilder text) {
        text.append('[');
        for (int i = 0; i < values.length; i++) {
            text.append(i > 0 ? ", " : "");
            if (Math.abs(values[i]) < 0x1p24f && Float.compare(values[i], (float) (int) values[i]) == 0) {
                text.append((int) values[i]);
            } else {
                appendNumber(Data.of(Double.parseDouble(NumberOutput.toString(values[i], true))), text);
            }
        }
        text.append(']');
    }

    private static void append(Data value, int depth, boolean sorted, String newline, StringBuilder text) {
        switch (value.kind()) {
            case ABSENT, NULL -> text.append("null");
            case BOOLEAN -> text.append(value.asBoolean());
            case NUMBER -> appendNumber(value, text);
            case STRING -> appendString(value.asString(), text);
            case LIST, OBJECT -> appendMembers(value, depth, sorted, newline, text);
        }
    }

    private static void appendMembers(Data value, int depth, boolean sorted, String newline, StringBuilder text) {
        boolean object = value.kind() == Data.Kind.OBJECT;
        List<String> keys = object ? new ArrayList<>(value.keys()) : List.of();
        if (object && sorted) {
            keys.sort(null);
        }
        List<Data> items = object ? List.of() : value.items();
        int count = object ? keys.size() : items.size();
        boolean multiline = depth > 0 && count > 0;
        String inner = multiline ? newline + "  " : newline;
        text.append(object ? '{' : '[').append(multiline ? inner : "");
        for (int i = 0; i < count; i++) {
            if (i > 0) {
                text.append(',').append(multiline ? inner : " ");
            }
            if (object) {
                appendString(keys.get(i), text);
                text.append(": ");
            }
            append(object ? value.get(keys.get(i)) : items.get(i), depth - 1, sorted, inner, text);
        }
        text.append(multiline ? newline : "").append(object ? '}' : ']');
    }

    private static void appendNumber(Data value, StringBuilder text) {
        double number = value.asDouble();
        if (!Double.isFinite(number)) {
            appendString(Double.toString(number), text);
        } else if (isWhole(value, number)) {
            text.append(value.asLong());
        } else {
            text.append(NumberOutput.toString(number, true));
        }
    }

    /** Whether a long holds the value with no loss, which it does not for -0.0. */
    private static boolean isWhole(Data value, double number) {
        if (Math.abs(number) == 0x1p63) {
            // The longs nearest the limits round to this double too, and only their text tells them from it.
            return !value.toString().contains("E");
        }
        return Math.abs(number) < 0x1p63 && Double.compare(number, (double) (long) number) == 0;
    }

    private static void appendString(String string, StringBuilder text) {
        text.append('"');
        JsonStringEncoder.getInstance().quoteAsString(string, text);
        text.append('"');
    }
}
