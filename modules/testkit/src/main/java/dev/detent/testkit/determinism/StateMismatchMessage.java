package dev.detent.testkit.determinism;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Builds the failure that says which actors differ from the first run's, and what the likely cause is. */
final class StateMismatchMessage {
    private static final String ABSENT = "(no such actor)";
    private static final int MAX_NAMED = 5;

    private StateMismatchMessage() {}

    static AssertionError between(
            CompressedWorldState first, CompressedWorldState later, RunVariation variation, String ofEngine) {
        Map<String, String> expected = first.actors();
        Map<String, String> actual = later.actors();
        List<String> names = Stream.concat(expected.keySet().stream(), actual.keySet().stream())
                .filter(name -> !Objects.equals(expected.get(name), actual.get(name)))
                .distinct()
                .sorted()
                .toList();
        String when = later.frame() == 0 ? "Before frame 1" : "In frame " + later.frame();
        if (names.isEmpty()) {
            return new AssertionError(when + ofEngine + ", the state's hash differs with " + variation + ".");
        }
        String name = names.get(0);
        return new AssertionError(String.join(
                "\n",
                when + ofEngine + ", actor " + name + " differs with " + variation + others(names) + ".",
                "  first run: " + expected.getOrDefault(name, ABSENT),
                "  this run:  " + actual.getOrDefault(name, ABSENT),
                variation.likelyCause(),
                "A clock, an unseeded random source or a static field can do this too."));
    }

    private static String others(List<String> names) {
        if (names.size() == 1) {
            return "";
        }
        int named = Math.min(names.size(), MAX_NAMED);
        return ", and so do " + String.join(", ", names.subList(1, named))
                + (names.size() > named ? " and " + (names.size() - named) + " more" : "");
    }
}
