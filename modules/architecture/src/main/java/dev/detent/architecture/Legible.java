package dev.detent.architecture;

import java.util.regex.Pattern;

/** Names in a jar can hold anything. This keeps them from breaking a line, a terminal or an XML file. */
final class Legible {
    private static final Pattern UNFIT = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FFFE}\\x{FFFF}]");

    private Legible() {}

    static String line(String text) {
        return UNFIT.matcher(text)
                .replaceAll(
                        unfit -> String.format("\\\\u%04x", (int) unfit.group().charAt(0)));
    }
}
