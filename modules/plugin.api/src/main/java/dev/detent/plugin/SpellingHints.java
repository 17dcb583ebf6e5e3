package dev.detent.plugin;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;

/** Suggests what a misspelt name was meant to be. */
final class SpellingHints {
    private static final int MAX_LISTED = 40;
    private static final int MAX_COMPARED_LENGTH = 300;
    private static final int MAX_EDITS = 3;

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
            return "; none of the " + valid.size() + " names is like it";
        }
        List<String> sorted = new TreeSet<>(valid)
                .stream().map(choice -> Data.of(choice).toString()).toList();
        return (sorted.size() == 1 ? "; the only choice is " : "; the choices are ") + String.join(", ", sorted);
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
        boolean isPrefix =
                Math.min(a.length(), b.length()) >= MIN_PREFIX_LENGTH && (a.startsWith(b) || b.startsWith(a));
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
