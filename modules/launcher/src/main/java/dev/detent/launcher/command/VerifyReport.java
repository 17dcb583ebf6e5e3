package dev.detent.launcher.command;

import dev.detent.engine.ReplayMismatchException;
import dev.detent.engine.verify.LockstepRuns;
import dev.detent.engine.verify.RunDifference;
import dev.detent.engine.verify.RunVariant;
import dev.detent.plugin.Data;
import dev.detent.tick.TickFailedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Words the result of {@code verify}.
 *
 * @param against the paths of the other build, if there is one
 * @param checksRecording whether the plain run must match a recording
 */
record VerifyReport(
        String scene,
        List<RunVariant> variants,
        List<String> against,
        LockstepRuns.Result result,
        boolean checksRecording) {
    private static final int FORMAT = 1;

    boolean passed() {
        return result.differences().isEmpty()
                && result.failure().isEmpty()
                && mismatch().isEmpty();
    }

    /** A difference from the recording is news only if the runs here agree with each other. */
    Optional<ReplayMismatchException> mismatch() {
        return result.mismatch()
                .filter(found -> checksRecording && result.differences().isEmpty());
    }

    /** A variant as the flags that {@code detent run} would take for it. */
    String nameOf(RunVariant variant) {
        return switch (variant.change()) {
            case BUILD -> "--against " + String.join(" --against ", against);
            case PRESENTATIONS -> "--fps 144";
            case ROLLBACK, LOAD -> variant.toString();
            case NONE -> {
                if (variant.shuffle().isPresent()) {
                    yield "--shuffle " + variant.shuffle().getAsLong();
                }
                yield variant.workers() > 0 ? "--workers " + variant.workers() : "a second run";
            }
        };
    }

    String describe(RunDifference difference) {
        String when = "In frame " + difference.frame() + (difference.frame() == 0 ? ", as the scene loads" : "");
        return difference.describe(when, nameOf(difference.variant()));
    }

    String describe(ReplayMismatchException mismatch) {
        return "All runs here agree with each other, but differ from the recording in frame " + mismatch.frame() + "."
                + (mismatch.setupDifferences().isEmpty()
                        ? " The set-up is the same, so the recorded run read something that these do not, such as a"
                                + " file, a thread's result or the time of day."
                                + " \"detent check\" finds reads of a clock."
                        : " This differs in the set-up:\n  " + String.join("\n  ", mismatch.setupDifferences()));
    }

    String toText() {
        List<String> parts = new ArrayList<>(
                result.differences().stream().map(this::describe).toList());
        mismatch().map(this::describe).ifPresent(parts::add);
        if (parts.isEmpty()) {
            parts.add("No difference in " + result.frames() + " frames with: "
                    + result.agreeing().stream().map(this::nameOf).collect(Collectors.joining(", "))
                    + (checksRecording ? ", and the recording." : "."));
        }
        result.skipped().values().stream()
                .distinct()
                .forEach(reason -> parts.add("Not checked: " + skippedFor(reason) + ".\n" + reason));
        return String.join("\n\n", parts) + "\n";
    }

    private String skippedFor(String reason) {
        return variants.stream()
                .filter(variant -> reason.equals(result.skipped().get(variant)))
                .map(this::nameOf)
                .collect(Collectors.joining(", "));
    }

    Data toData() {
        List<Data> differences =
                new ArrayList<>(result.differences().stream().map(this::toData).toList());
        mismatch()
                .ifPresent(found -> differences.add(Data.object()
                        .put("frame", Data.of(found.frame()))
                        .put("actor", Data.of(""))
                        .put("field", Data.of(""))
                        .put("functions", texts(List.of()))
                        .put("variant", Data.of("the recording"))
                        .put("cause", Data.of("recording"))
                        .put("setup", texts(found.setupDifferences()))
                        .build()));
        return Data.object()
                .put("format", Data.of(FORMAT))
                .put("frames", Data.of(result.frames()))
                .put("variants", texts(variants.stream().map(this::nameOf).toList()))
                .put(
                        "skipped",
                        Data.list(result.skipped().entrySet().stream()
                                .map(entry -> Data.object()
                                        .put("variant", Data.of(nameOf(entry.getKey())))
                                        .put("reason", Data.of(entry.getValue()))
                                        .build())
                                .toList()))
                .put("differences", Data.list(differences))
                .put("failure", result.failure().map(VerifyReport::toData).orElse(Data.absent()))
                .build();
    }

    private Data toData(RunDifference difference) {
        return Data.object()
                .put("frame", Data.of(difference.frame()))
                .put("actor", Data.of(difference.actor()))
                .put("component", Data.of(difference.component()))
                .put("field", Data.of(difference.field()))
                .put("functions", texts(difference.functions()))
                .put("variant", Data.of(nameOf(difference.variant())))
                .put("expected", Data.of(difference.expected()))
                .put("actual", Data.of(difference.actual()))
                .put("transients", difference.transients().isEmpty() ? Data.absent() : texts(difference.transients()))
                .put(
                        "cause",
                        Data.of(difference
                                .cause()
                                .name()
                                .toLowerCase(Locale.ROOT)
                                .replace('_', '-')))
                .put("advice", Data.of(difference.cause().advice()))
                .build();
    }

    private static Data toData(TickFailedException failure) {
        return Data.object()
                .put("frame", Data.of(failure.frame()))
                .put("function", Data.of(failure.function()))
                .put("message", Data.of(String.valueOf(failure.getCause())))
                .build();
    }

    private static Data texts(List<String> texts) {
        return Data.list(texts.stream().map(Data::of).toList());
    }
}
