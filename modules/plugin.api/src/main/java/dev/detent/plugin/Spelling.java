package dev.detent.plugin;

import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** Suggests what a misspelt name was meant to be. */
final class Spelling {
    private static final int MAX_LISTED = 12;
    private static final int MAX_COMPARED_LENGTH = 200;

    private Spelling() {}

    /** The end of an error message about an unknown name: the nearest valid one, or all of them if none is close. */
    static String hint(String name, Collection<String> valid) {
        if (valid.isEmpty()) {
            return "; there is no other to choose";
        }
        String typed = comparable(name);
        String nearest = "";
        int least = Integer.MAX_VALUE;
        Set<String> sorted = new TreeSet<>(valid);
        for (String candidate : sorted) {
            int distance = distance(typed, comparable(candidate));
            if (distance < least) {
                least = distance;
                nearest = candidate;
            }
        }
        if (least <= Math.max(1, typed.length() / 2)) {
            return "; did you mean \"" + nearest + "\"?";
        }
        if (sorted.size() > MAX_LISTED) {
            return "; the nearest is \"" + nearest + '"';
        }
        return (sorted.size() == 1 ? "; the only choice is \"" : "; the choices are \"")
                + String.join("\", \"", sorted)
                + '"';
    }

    private static String comparable(String name) {
        return name.substring(0, Math.min(name.length(), MAX_COMPARED_LENGTH)).toLowerCase(Locale.ROOT);
    }

    /** Edit distance, where swapping two neighbours is one edit. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
