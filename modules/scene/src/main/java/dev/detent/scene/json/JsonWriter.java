package dev.detent.scene.json;

import dev.detent.plugin.Data;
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

    /** A value whose outer levels, down to a depth, have one member to a line. */
    public static String block(Data value, int depth) {
        StringBuilder text = new StringBuilder();
        append(value, depth, "\n", text);
        return text.toString();
    }

    /** The number that is written with a float's own short digits: 0.1, and not 0.10000000149. */
    public static Data number(float value) {
        return Data.of(Double.parseDouble(NumberOutput.toString(value, true)));
    }

    private static void append(Data value, int depth, String newline, StringBuilder text) {
        switch (value.kind()) {
            case ABSENT, NULL -> text.append("null");
            case BOOLEAN -> text.append(value.asBoolean());
            case NUMBER -> appendNumber(value, text);
            case STRING -> appendString(value.asString(), text);
            case LIST, OBJECT -> appendMembers(value, depth, newline, text);
        }
    }

    private static void appendMembers(Data value, int depth, String newline, StringBuilder text) {
        boolean object = value.kind() == Data.Kind.OBJECT;
        List<String> keys = object ? value.keys() : List.of();
        List<Data> members = object ? keys.stream().map(value::get).toList() : value.items();
        boolean broken = depth > 0 && !members.isEmpty();
        String inner = broken ? newline + "  " : newline;
        text.append(object ? '{' : '[').append(broken ? inner : "");
        for (int i = 0; i < members.size(); i++) {
            if (i > 0) {
                text.append(',').append(broken ? inner : " ");
            }
            if (object) {
                appendString(keys.get(i), text);
                text.append(": ");
            }
            append(members.get(i), depth - 1, inner, text);
        }
        text.append(broken ? newline : "").append(object ? '}' : ']');
    }

    private static void appendNumber(Data value, StringBuilder text) {
        double number = value.asDouble();
        if (!Double.isFinite(number)) {
            appendString(Double.toString(number), text);
        } else if (number == Math.rint(number) && Math.abs(number) < 0x1p63) {
            text.append(value.asLong());
        } else {
            text.append(NumberOutput.toString(number, true));
        }
    }

    private static void appendString(String string, StringBuilder text) {
        text.append('"');
        JsonStringEncoder.getInstance().quoteAsString(string, text);
        text.append('"');
    }
}
