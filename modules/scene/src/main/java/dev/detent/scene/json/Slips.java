package dev.detent.scene.json;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names the cause of a syntax error in the words of whoever typed it. */
final class Slips {
    private static final int MAX_LOOK_BACK = 4000;
    private static final int LOOK_AHEAD = 400;

    private static final String IN_STRING = "(?:[^\"\\\\\\x00-\\x1f]++|\\\\[\"\\\\/bfnrt]|\\\\u\\p{XDigit}{4})*+";

    /** One piece of text with nothing wrong in itself. */
    private static final Pattern SOUND = Pattern.compile("[ \\t\\r\\n{}\\[\\]:,]++|//[^\\r\\n]*+|/\\*(?s:.*?)\\*/|\""
            + IN_STRING + "\"|(?:-?(?:0|[1-9]\\d*+)(?:\\.\\d++)?+(?:[eE][+-]?\\d++)?+|true|false|null)(?![\\w.])");

    private static final Pattern WORD = Pattern.compile("[^\\s,:{}\\[\\]]{1,40}|.", Pattern.DOTALL);
    private static final String SLASHES = "in a path, write \"/\" or \"\\\\\" between folders";

    /** The first that fits counts. In a cause, {@code %s} is the word at fault. */
    private static final List<Slip> SLIPS = List.of(
            new Slip(
                    "\"" + IN_STRING + "\\\\.",
                    "a backslash starts an escape in JSON, and this string has a wrong one; " + SLASHES),
            new Slip(
                    "\"[^\\r\\n]*[\\u201C-\\u201F][^\"\\r\\n]*[\\r\\n]",
                    "%s ends in a typographic quote; use a plain \""),
            new Slip("\"" + IN_STRING + "[\\r\\n]", "this string is not closed on its line"),
            new Slip(
                    "\"" + IN_STRING + "[\\x00-\\x1f]",
                    "this string holds a tab or another control character; write a tab as \\t"),
            new Slip("[\\u2018-\\u201F\\u00AB\\u00BB\\uFF02]", "%s has typographic quotes; use a plain \""),
            new Slip("```", "this is the fence of a Markdown code block; remove it and its partner"),
            new Slip("['`]", "%s needs double quotes"),
            new Slip("<<<<<<<|=======|>>>>>>>", "this is the marker of a merge conflict; resolve that first"),
            new Slip("version https://git-lfs", "this is a Git LFS pointer; fetch the file with \"git lfs pull\""),
            new Slip("#\\p{XDigit}{3,8}\\b(?! )", "%s needs double quotes"),
            new Slip("[#;]", "a comment starts with //, and members are parted by commas"),
            new Slip("[\\u2010-\\u2015\\u2212]", "%s has a typographic dash; use a plain -"),
            new Slip("[-\\d.]*[\\p{Nd}&&[^0-9]]", "%s is no JSON number; use the digits 0 to 9"),
            new Slip("[-+]?(?:NaN|Infinity)\\b", "%s is no JSON number; a number must be finite"),
            new Slip(
                    "[-+.\\d]", "%s is no JSON number; write one like 0.5, -2 or 1e3, with no +, leading zero or unit"),
            new Slip("(?i)(?:true|false|null|none)\\b", "%s is no JSON word; write true, false or null"),
            new Slip("[\\p{L}_$]", "%s needs double quotes"),
            new Slip("[\\p{Z}\\p{Cf}]", "there is an invisible character at the start of %s; remove it"));

    private Slips() {}

    /**
     * The error for a text in which the parser stopped.
     *
     * @param start where the last token that it could read starts
     */
    static InputException explain(Text text, long start, long stop, String complaint) {
        String part =
                stop - start > MAX_LOOK_BACK ? "" : text.part(start, (int) Math.max(0, stop - start) + LOOK_AHEAD);
        int fault = 0;
        for (Matcher sound = SOUND.matcher(part);
                sound.region(fault, part.length()).lookingAt(); ) {
            fault = sound.end();
        }
        if (start + fault <= stop && fault < part.length()) {
            Optional<String> cause = cause(part.substring(0, fault), part.substring(fault));
            if (cause.isPresent()) {
                return new InputException(text.at(start + fault), "bad JSON: " + cause.get());
            }
        }
        if (part.matches("(?s)-?\\d+,\\d.*") && complaint.contains("property name")) {
            return new InputException(text.at(start), "bad JSON: a number takes a decimal point, not a comma");
        }
        return new InputException(text.at(stop), "bad JSON: " + plain(complaint));
    }

    private static Optional<String> cause(String before, String rest) {
        // The quote after a backslash does not end its string, so the fault shows further on.
        if (before.matches("(?s).*\\\\\"[ ,\\]}]+\"") || rest.matches("(?s)\"[^\"\\r\\n]*\\\\\"[ ,\\]}]*[\\r\\n].*")) {
            return Optional.of("a backslash before a quote keeps the string open; " + SLASHES);
        }
        if (before.matches("(?s)\"[^\"]*[\\u201C-\\u201F][^\"]*\"")) {
            return Optional.of("the string before this ends in a typographic quote; use a plain \"");
        }
        Matcher word = WORD.matcher(rest);
        String shown =
                Data.of(word.lookingAt() ? word.group().replace("\"", "") : "").toString();
        return SLIPS.stream()
                .filter(slip -> Pattern.compile(slip.start()).matcher(rest).lookingAt())
                .findFirst()
                .map(slip -> slip.cause().replace("%s", shown));
    }

    /** Jackson's message, without the parts that are meant for a programmer who calls it. */
    private static String plain(String complaint) {
        String message = complaint
                .replaceAll("\\(('.+?') \\(code [^)]*\\)\\)", "$1")
                .replaceAll(": enable `.*|, from `[^`]*`| \\(consider enabling.*", "")
                .replaceAll("\\p{Cc}", "?");
        return message.substring(0, 1).toLowerCase(Locale.ROOT) + message.substring(1);
    }

    private record Slip(String start, String cause) {}
}
