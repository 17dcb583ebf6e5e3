package dev.detent.plugin;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;

/** Suggests what a misspelt name was meant to be. */
final class SpellingHints {
    private static final int MAX_LISTED = 40;
    private static final int MAX_COMPARED_LENGTH = 300;
    private static final int MAX_EDITS = 3;
    private static final int MAX_RELATED = 4;
    private static final Pattern WORD_BREAK = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");

    /** A shorter prefix, such as one letter, is no evidence of which name was meant. */
    private static final int MIN_PREFIX_LENGTH = 3;

    private SpellingHints() {}

    /** The end of an error message about an unknown name: the nearest valid one, or all of them if none is close. */
    static String hint(String name, Collection<String> valid) {
        if (valid.isEmpty()) {
            return "; there is no other to choose";
        }
        String typed = comparable(name);
        int allowed = Math.min(MAX_EDITS, (typed.length() + 1) / 3);
        String nearest = null;
        int least = allowed + 1;
        for (String candidate : valid) {
            int distance = distance(typed, comparable(candidate), allowed);
            if (distance < least || (distance == least && (nearest == null || candidate.compareTo(nearest) < 0))) {
                least = distance;
                nearest = candidate;
            }
        }
        if (nearest != null) {
            return "; did you mean " + Data.of(nearest) + "?";
        }
        if (valid.size() > MAX_LISTED) {
            List<String> related = withWordOf(name, valid);
            return related.isEmpty()
                    ? "; none of the " + valid.size() + " names is like it"
                    : "; did you mean " + String.join(" or ", related) + "?";
        }
        List<String> sorted = new TreeSet<>(valid)
                .stream().map(choice -> Data.of(choice).toString()).toList();
        return (sorted.size() == 1 ? "; the only choice is " : "; the choices are ") + String.join(", ", sorted);
    }

    /** The first few names that share the most words with a name, as "hand.r" shares one with "RightHand". */
    private static List<String> withWordOf(String name, Collection<String> valid) {
        List<String> words = WORD_BREAK
                .splitAsStream(name.substring(0, Math.min(name.length(), MAX_COMPARED_LENGTH)))
                .filter(word -> word.length() >= MIN_PREFIX_LENGTH)
                .map(SpellingHints::comparable)
                .toList();
        ToLongFunction<String> shared = candidate ->
                words.stream().filter(comparable(candidate)::contains).count();
        return valid.stream()
                .filter(candidate -> shared.applyAsLong(candidate) > 0)
                .sorted(Comparator.comparingLong(shared)
                        .reversed()
                        .thenComparing(String::length)
                        .thenComparing(Comparator.naturalOrder()))
                .limit(MAX_RELATED)
                .map(candidate -> Data.of(candidate).toString())
                .toList();
    }

    private static String comparable(String name) {
        return name.substring(0, Math.min(name.length(), MAX_COMPARED_LENGTH)).toLowerCase(Locale.ROOT);
    }

    /** The edit distance, if it is at most {@code allowed}. If one name is a prefix of the other, it is one more. */
    private static int distance(String a, String b, int allowed) {
        for (int edits = 0; edits <= allowed; edits++) {
            if (isWithin(a, 0, b, 0, edits)) {
                return edits;
            }
        }
        // What was typed may abbreviate a name, but "RightHand" is no longer form of "Rig".
        boolean isPrefix = Math.min(a.length(), b.length()) >= MIN_PREFIX_LENGTH
                && (b.startsWith(a)
                        || (a.startsWith(b) && (b.length() > MIN_PREFIX_LENGTH || a.length() <= 2 * b.length())));
        return isPrefix ? allowed + 1 : Integer.MAX_VALUE;
    }

    /** Whether the rests of two names are at most so many edits apart. Swapping two neighbours counts as one edit. */
    private static boolean isWithin(String a, int fromA, String b, int fromB, int edits) {
        if (Math.abs((a.length() - fromA) - (b.length() - fromB)) > edits) {
            return false;
        }
        int i = fromA;
        int j = fromB;
        for (; i < a.length() && j < b.length() && a.charAt(i) == b.charAt(j); i++) {
            j++;
        }
        if (i == a.length() || j == b.length()) {
            return true;
        }
        boolean swapped = a.regionMatches(i + 1, b, j, 1) && b.regionMatches(j + 1, a, i, 1);
        return edits > 0
                && (isWithin(a, i + 1, b, j + 1, edits - 1)
                        || isWithin(a, i + 1, b, j, edits - 1)
                        || isWithin(a, i, b, j + 1, edits - 1)
                        || (swapped && isWithin(a, i + 2, b, j + 2, edits - 1)));
    }
}
