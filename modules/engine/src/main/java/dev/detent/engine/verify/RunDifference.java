package dev.detent.engine.verify;

import dev.detent.plugin.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The first place at which a run parts from the plain one. Immutable, and safe on any thread.
 *
 * @param frame 0 if they differ as soon as the scene has loaded
 * @param actor empty for state that belongs to no actor
 * @param component empty for an actor's own state, such as its pose
 * @param expected the value in the plain run, as text
 * @param functions the one that first wrote a different value and, for a missing prerequisite or a race, the others
 *     involved; empty if none was found
 * @param otherActors the further actors that differ in that frame, sorted
 * @param transients after a rollback or a load, some transient fields that differ too or that the frame has changed
 */
public record RunDifference(
        long frame,
        String actor,
        String component,
        String field,
        String expected,
        String actual,
        List<String> functions,
        List<String> otherActors,
        List<String> transients,
        RunVariant variant,
        DifferenceCause cause) {
    private static final int MAX_VALUE_LENGTH = 200;
    private static final int MAX_NAMED_ACTORS = 4;

    /** A difference in how a run ends, and not in a value. */
    static RunDifference ofOutcome(
            long frame, String expected, String actual, List<String> functions, RunVariant variant) {
        return new RunDifference(
                frame,
                "",
                "",
                "outcome",
                expected,
                actual,
                functions,
                List.of(),
                List.of(),
                variant,
                DifferenceCause.likelyFor(variant));
    }

    /** Whether another difference is in the same field, or comes from one of the same functions. */
    boolean isSameFault(RunDifference other) {
        return (actor.equals(other.actor) && component.equals(other.component) && field.equals(other.field))
                || functions.stream().anyMatch(other.functions::contains);
    }

    /** Lines that give the field, both values, the functions and the advice. Control characters are replaced. */
    private List<String> details() {
        List<String> lines = new ArrayList<>();
        lines.add("  field:     " + field + (component.isEmpty() ? "" : " of component " + Data.of(component)));
        lines.add("  first run: " + shortened(expected));
        lines.add("  this run:  "
                + (variant.equals(RunVariant.LOAD) && field.equals("outcome") ? actual : shortened(actual)));
        if (!functions.isEmpty()) {
            String names =
                    functions.stream().map(name -> Data.of(name).toString()).collect(Collectors.joining(", "));
            lines.add((functions.size() == 1 ? "  function:  " : "  functions: ") + names);
        }
        transients.forEach(name -> lines.add("  transient: " + name));
        lines.add(cause.advice());
        return lines.stream().map(line -> line.replaceAll("\\p{Cc}", "?")).toList();
    }

    /**
     * Says where it is, in a few lines.
     *
     * @param when such as {@code In frame 6}
     */
    public String describe(String when, String variantName) {
        String also = otherActors.stream()
                        .limit(MAX_NAMED_ACTORS)
                        .map(name -> Data.of(name).toString())
                        .collect(Collectors.joining(", "))
                + (otherActors.size() > MAX_NAMED_ACTORS
                        ? " and " + (otherActors.size() - MAX_NAMED_ACTORS) + " more"
                        : "");
        return when + ", " + (actor.isEmpty() ? "the state" : "actor " + Data.of(actor)) + " differs with "
                + variantName
                + (otherActors.isEmpty() ? "" : ", and so " + (otherActors.size() == 1 ? "does " : "do ") + also)
                + ".\n" + String.join("\n", details());
    }

    private static String shortened(String value) {
        return value.length() > MAX_VALUE_LENGTH ? value.substring(0, MAX_VALUE_LENGTH) + "..." : value;
    }
}
