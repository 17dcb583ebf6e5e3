package dev.detent.architecture;

import java.util.regex.Pattern;

/** Escapes the control characters in a name from a jar, which could break a line, a terminal or an XML file. */
final class UnprintableTextEscaper {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FFFE}\\x{FFFF}]");

    private UnprintableTextEscaper() {}

    static String escape(String text) {
        return UNPRINTABLE
                .matcher(text)
                .replaceAll(
                        found -> String.format("\\\\u%04x", (int) found.group().charAt(0)));
    }
}
