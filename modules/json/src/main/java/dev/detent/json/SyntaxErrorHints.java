package dev.detent.json;

import dev.detent.plugin.InputException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Explains the few common JSON syntax errors for which the parser's own message would mislead. */
final class SyntaxErrorHints {
    private static final int MAX_LOOK_BACK = 4000;
    private static final int LOOK_AHEAD = 400;

    private static final String STRING_CONTENT = "(?:[^\"\\\\\\x00-\\x1f]++|\\\\[\"\\\\/bfnrt]|\\\\u\\p{XDigit}{4})*+";

    /** One valid token, comment, or run of spaces and punctuation. */
    private static final Pattern VALID_TOKEN =
            Pattern.compile("[ \\t\\r\\n{}\\[\\]:,]++|//[^\\r\\n]*+|/\\*(?s:.*?)\\*/|\""
                    + STRING_CONTENT
                    + "\"|(?:-?(?:0|[1-9]\\d*+)(?:\\.\\d++)?+(?:[eE][+-]?\\d++)?+|true|false|null)(?![\\w.])");

    /** The parser reports a bad word at its end, but the error should point at its start. */
    private static final Pattern WORD_START = Pattern.compile("[-+.\\p{L}_$]");

    private static final String PATH_ADVICE = "in a path, write \"/\" or \"\\\\\" between folders";
    private static final String ESCAPED_QUOTE = "a backslash before a quote keeps the string open; " + PATH_ADVICE;

    /** The first hint whose pattern matches at the start of the invalid token is used. */
    private static final List<Hint> HINTS = List.of(
            new Hint("\"[^\"\\r\\n]*\\\\\"[ ,\\]}]*[\\r\\n]", ESCAPED_QUOTE),
            new Hint(
                    "\"" + STRING_CONTENT + "\\\\.",
                    "a backslash starts an escape in JSON, and this string has a wrong one; " + PATH_ADVICE),
            new Hint(
                    "\"[^\\r\\n]*[\\u201C-\\u201F][^\"\\r\\n]*[\\r\\n]",
                    "this string ends in a typographic quote; use a plain \""),
            new Hint("\"" + STRING_CONTENT + "[\\r\\n]", "this string is not closed on its line"),
            new Hint(
                    "\"" + STRING_CONTENT + "[\\x00-\\x1f]",
                    "this string holds a tab or another control character; write a tab as \\t"),
            new Hint("['\\u2018-\\u201F\\u00AB\\u00BB]", "this is a single or typographic quote; use a plain \""),
            new Hint("[-+.]?\\d", "this is not a JSON number; write one like 0.5, -2 or 1e3"));

    private SyntaxErrorHints() {}

    /**
     * The error for a text in which the parser stopped.
     *
     * @param start the offset of the last token that the parser could read
     * @param stop the offset at which the parser stopped, which may be in the middle of a token or past it
     */
    static InputException explain(JsonText text, long start, long stop, String parserMessage) {
        String excerpt =
                stop - start > MAX_LOOK_BACK ? "" : text.excerpt(start, (int) Math.max(0, stop - start) + LOOK_AHEAD);
        int validLength = 0;
        Matcher token = VALID_TOKEN.matcher(excerpt);
        while (token.region(validLength, excerpt.length()).lookingAt()) {
            validLength = token.end();
        }
        if (start + validLength <= stop && validLength < excerpt.length()) {
            String invalid = excerpt.substring(validLength);
            Optional<String> hint = hint(excerpt.substring(0, validLength), invalid);
            if (hint.isPresent() || WORD_START.matcher(invalid).lookingAt()) {
                return new InputException(
                        text.locate(start + validLength), "bad JSON: " + hint.orElseGet(() -> tidy(parserMessage)));
            }
        }
        if (excerpt.matches("(?s)-?\\d+,\\d.*") && parserMessage.contains("property name")) {
            return new InputException(text.locate(start), "bad JSON: a number takes a decimal point, not a comma");
        }
        return new InputException(text.locate(stop), "bad JSON: " + tidy(parserMessage));
    }

    private static Optional<String> hint(String valid, String invalid) {
        // A string that was not closed runs on to the next quote, so in these two cases the parser fails only later.
        if (valid.matches("(?s).*\\\\\"[ ,\\]}]+\"")) {
            return Optional.of(ESCAPED_QUOTE);
        }
        if (valid.matches("(?s)\"[^\"]*[\\u201C-\\u201F][^\"]*\"")) {
            return Optional.of("the string before this ends in a typographic quote; use a plain \"");
        }
        return HINTS.stream()
                .filter(hint -> Pattern.compile(hint.pattern()).matcher(invalid).lookingAt())
                .findFirst()
                .map(Hint::message)
                .or(() -> lookAlike(invalid.codePointAt(0)));
    }

    /** Names a character that is invisible or passes for an ASCII one, such as a no-break space or a long dash. */
    private static Optional<String> lookAlike(int character) {
        return character < 0x80 || Character.isLetter(character) || !Character.isDefined(character)
                ? Optional.empty()
                : Optional.of("unexpected character " + Character.getName(character) + "; retype it in plain ASCII");
    }

    /** Jackson's message, without the parts that are meant for a programmer who calls it. */
    private static String tidy(String parserMessage) {
        String message = parserMessage
                .replaceAll("\\(('.+?') \\(code [^)]*\\)\\)", "$1")
                .replaceAll("\\(\\(CTRL-CHAR, (code \\d+)\\)\\)", "($1)")
                .replaceAll(": enable `.*|, from `[^`]*`| \\(consider enabling.*", "")
                .replaceAll("\\p{Cc}", "?");
        return message.substring(0, 1).toLowerCase(Locale.ROOT) + message.substring(1);
    }

    private record Hint(String pattern, String message) {}
}
