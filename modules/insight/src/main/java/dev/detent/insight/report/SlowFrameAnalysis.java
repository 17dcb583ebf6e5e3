package dev.detent.insight.report;

import dev.detent.insight.plan.PlanWording;
import dev.detent.insight.profile.DroppedTime;
import dev.detent.insight.profile.Profile;
import dev.detent.insight.profile.RecordedFrame;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Chooses the frames that the report shows, and explains each slow one by comparing its critical path with the median
 * frame's.
 */
final class SlowFrameAnalysis {
    private static final int MAX_WARM_UP_FRAMES = 60;
    private static final int MAX_CAUSES = 3;
    private static final long MIN_NANOS = 10_000;

    /** A cause is named only if it accounts for at least 1/NOTABLE_PART of the time to be explained. */
    private static final int NOTABLE_PART = 10;

    /** A frame up to this many times as long as the median one counts as ordinary, and gets no cause. */
    private static final double ORDINARY_RATIO = 1.2;

    private final Profile profile;
    private final long budgetNanos;
    private final Optional<RecordedFrame> median;
    private final Map<CriticalPathStep.Key, CriticalPathStep> medianSteps;
    private final long warmUpFrames;
    private final Map<RecordedFrame, String> roles = new IdentityHashMap<>();
    private final List<RecordedFrame> shown = new ArrayList<>();

    /**
     * One statement at the top of the report.
     *
     * @param frame the frame whose timeline shows it, or 0 if none does
     */
    record Finding(String headline, String text, long frame) {}

    SlowFrameAnalysis(Profile profile, long budgetNanos) {
        this.profile = profile;
        this.budgetNanos = budgetNanos;
        median = profile.median();
        medianSteps = median.map(CriticalPathStep::onPathOf).orElse(Map.of());
        warmUpFrames = Math.max(1, Math.min(MAX_WARM_UP_FRAMES, profile.times().count() / 10));
        List<RecordedFrame> slowest = profile.slowest();
        slowest.stream().limit(1).forEach(frame -> show(frame, "Slowest"));
        median.ifPresent(frame -> show(frame, "Median"));
        slowestWhenWarm().ifPresent(frame -> show(frame, "After warm-up"));
        for (int i = 1; i < slowest.size(); i++) {
            show(slowest.get(i), (i + 1) + (i == 1 ? "nd" : i == 2 ? "rd" : "th") + " slowest");
        }
    }

    List<RecordedFrame> shownFrames() {
        return shown;
    }

    String roleOf(RecordedFrame frame) {
        return roles.getOrDefault(frame, "");
    }

    long nanosInMedianFrame(CriticalPathStep step) {
        CriticalPathStep inMedian = medianSteps.get(step.key());
        return inMedian == null ? 0 : inMedian.nanos();
    }

    List<Finding> findings() {
        if (median.isEmpty()) {
            return List.of(new Finding(
                    "No frame ran.", "There is nothing to time; the plan below is that of the first frame.", 0));
        }
        List<Finding> findings = new ArrayList<>();
        RecordedFrame slowest = shown.get(0);
        findings.add(finding(
                slowest, "Frame " + number(slowest) + " was the slowest, at " + PlanWording.time(slowest.nanos())));
        if (slowest.number() <= warmUpFrames) {
            slowestWhenWarm()
                    .ifPresent(frame -> findings.add(finding(
                            frame,
                            "After the first " + (warmUpFrames == 1 ? "frame" : warmUpFrames + " frames") + ", frame "
                                    + number(frame)
                                    + (isSlowestOfRest(frame) ? " was the slowest" : " was the slowest of those kept")
                                    + ", at " + PlanWording.time(frame.nanos()))));
        }
        if (median.get().number() != slowest.number()) {
            long nanos = median.get().nanos();
            findings.add(new Finding(
                    "A median frame took " + PlanWording.time(nanos) + ", " + percent(nanos, budgetNanos)
                            + " of the budget of " + PlanWording.time(budgetNanos) + ".",
                    explain(median.get()),
                    median.get().number()));
        }
        for (DroppedTime dropped : profile.dropped()) {
            findings.add(new Finding(
                    PlanWording.time(dropped.nanos()) + " passed and was not simulated.",
                    "It was lost to " + dropped.cause() + " in " + PlanWording.count(dropped.frames(), "frame")
                            + ", first in frame " + dropped.firstFrame() + ".",
                    0));
        }
        return findings;
    }

    String explain(RecordedFrame frame) {
        Collection<CriticalPathStep> steps = CriticalPathStep.onPathOf(frame).values();
        if (isOrdinary(frame)) {
            return sentences(
                    largest(steps, CriticalPathStep::nanos, frame.nanos()),
                    step -> subject(step) + " took " + PlanWording.time(step.nanos()) + " of it ("
                            + percent(step.nanos(), frame.nanos()) + ").");
        }
        long extra = frame.nanos() - median.orElseThrow().nanos();
        return "That is " + PlanWording.time(extra) + " more than a median frame. "
                + sentences(largest(steps, this::excess, extra), this::cause)
                + (frame.number() <= warmUpFrames
                        ? " A frame this early also pays for loading classes and compiling code."
                        : batchHint(steps));
    }

    /** Suggests timing each function when one batch was slow, unless its number of calls explains the time. */
    private String batchHint(Collection<CriticalPathStep> steps) {
        return steps.stream()
                .max(Comparator.comparingLong(this::excess))
                .filter(step -> step.batched() && !hasMoreCalls(step))
                .map(step -> " The " + PlanWording.count(step.calls(), "call") + " of " + quoted(step)
                        + " were timed together; --time-functions shows which was slow.")
                .orElse("");
    }

    private boolean hasMoreCalls(CriticalPathStep step) {
        CriticalPathStep inMedian = medianSteps.get(step.key());
        return inMedian != null && step.calls() > inMedian.calls() * ORDINARY_RATIO;
    }

    /** Steps can share a hint, which is then given once. */
    private static String sentences(Stream<CriticalPathStep> steps, Function<CriticalPathStep, String> sentence) {
        return steps.flatMap(step -> Stream.of(" " + sentence.apply(step), step.hint()))
                .distinct()
                .collect(Collectors.joining())
                .strip();
    }

    private Finding finding(RecordedFrame frame, String opening) {
        String cause = CriticalPathStep.onPathOf(frame).values().stream()
                .max(Comparator.comparingLong(this::excess))
                .filter(step -> !isOrdinary(frame))
                .map(step -> (2 * excess(step)
                                        >= frame.nanos() - median.orElseThrow().nanos()
                                ? ", mostly because of "
                                : "; the largest cause was ")
                        + quoted(step))
                .orElse("");
        boolean likeTheRest = isOrdinary(frame) && profile.times().count() > 2;
        return new Finding(
                opening + cause + (likeTheRest ? ", which is close to the median." : "."),
                explain(frame),
                frame.number());
    }

    private String cause(CriticalPathStep step) {
        CriticalPathStep inMedian = medianSteps.get(step.key());
        String took = subject(step) + " took " + PlanWording.time(step.nanos());
        if (inMedian == null) {
            return took + ", and does not hold up the median frame.";
        }
        return hasMoreCalls(step)
                ? took + " for " + PlanWording.count(step.calls(), "call") + ", against " + time(inMedian.nanos())
                        + " for " + PlanWording.count(inMedian.calls(), "call") + "."
                : took + ", against " + time(inMedian.nanos()) + ".";
    }

    private static String subject(CriticalPathStep step) {
        String plugin = step.key().plugin();
        String where = Stream.of(
                        step.key().name().startsWith(plugin) ? "" : plugin,
                        step.key().group(),
                        step.onWorker() ? "on a worker" : "")
                .filter(part -> !part.isEmpty())
                .map(PageDataBuilder::shortened)
                .collect(Collectors.joining(", "));
        return quoted(step) + (where.isEmpty() ? "" : " (" + where + ")");
    }

    private static String quoted(CriticalPathStep step) {
        return "“" + PageDataBuilder.shortened(step.key().name()) + "”";
    }

    private static String time(long nanos) {
        return nanos < MIN_NANOS ? "under " + PlanWording.time(MIN_NANOS) : PlanWording.time(nanos);
    }

    /** The few steps that are a notable part of the whole, and always the largest one. */
    private static Stream<CriticalPathStep> largest(
            Collection<CriticalPathStep> steps, ToLongFunction<CriticalPathStep> size, long whole) {
        List<CriticalPathStep> sorted = steps.stream()
                .sorted(Comparator.comparingLong(size).reversed())
                .limit(MAX_CAUSES)
                .toList();
        return Stream.concat(
                sorted.stream().limit(1),
                sorted.stream().skip(1).filter(step -> size.applyAsLong(step) * NOTABLE_PART >= whole));
    }

    private long excess(CriticalPathStep step) {
        return step.nanos() - nanosInMedianFrame(step);
    }

    private boolean isOrdinary(RecordedFrame frame) {
        return frame.nanos() <= median.orElseThrow().nanos() * ORDINARY_RATIO;
    }

    private Optional<RecordedFrame> slowestWhenWarm() {
        return profile.frames().stream()
                .filter(frame -> frame.number() > warmUpFrames)
                .max(Comparator.comparingLong(RecordedFrame::nanos));
    }

    private boolean isSlowestOfRest(RecordedFrame frame) {
        return profile.history().stream()
                .filter(range -> range.firstFrame() + range.frames() - 1 > warmUpFrames)
                .allMatch(range -> range.maxNanos() <= frame.nanos());
    }

    private void show(RecordedFrame frame, String role) {
        if (roles.putIfAbsent(frame, role) == null) {
            shown.add(frame);
        }
    }

    private static String number(RecordedFrame frame) {
        return String.format(Locale.ROOT, "%,d", frame.number());
    }

    private static String percent(long part, long whole) {
        long percent = Math.round(100.0 * part / Math.max(1, whole));
        return percent == 0 ? "under 1%" : percent + "%";
    }
}
