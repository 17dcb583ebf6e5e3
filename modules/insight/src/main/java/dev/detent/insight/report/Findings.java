package dev.detent.insight.report;

import dev.detent.insight.plan.Phrases;
import dev.detent.insight.profile.Dropped;
import dev.detent.insight.profile.Frame;
import dev.detent.insight.profile.Profile;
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

/** Chooses the frames to show, and says what made each slow by comparing its critical path with the median frame's. */
final class Findings {
    private static final int MOST_WARM_UP_FRAMES = 60;
    private static final int MOST_CAUSES = 3;
    private static final long LEAST_NANOS = 10_000;

    /** A cause is named if it is at least one part in so many of the time to be explained. */
    private static final int NOTABLE_PART = 10;

    /** A frame up to so many times as long as the median one has no cause of its own. */
    private static final double ORDINARY_RATIO = 1.2;

    private final Profile profile;
    private final long budgetNanos;
    private final Optional<Frame> median;
    private final Map<Step.Key, Step> usual;
    private final long warmUpFrames;
    private final Map<Frame, String> roles = new IdentityHashMap<>();
    private final List<Frame> shown = new ArrayList<>();

    Findings(Profile profile, long budgetNanos) {
        this.profile = profile;
        this.budgetNanos = budgetNanos;
        median = profile.median();
        usual = median.map(Step::onPathOf).orElse(Map.of());
        warmUpFrames = Math.max(1, Math.min(MOST_WARM_UP_FRAMES, profile.times().count() / 10));
        List<Frame> slowest = profile.slowest();
        slowest.stream().limit(1).forEach(frame -> show(frame, "Slowest"));
        median.ifPresent(frame -> show(frame, "Median"));
        slowestWhenWarm().ifPresent(frame -> show(frame, "After warm-up"));
        for (int i = 1; i < slowest.size(); i++) {
            show(slowest.get(i), (i + 1) + (i == 1 ? "nd" : i == 2 ? "rd" : "th") + " slowest");
        }
    }

    List<Frame> shownFrames() {
        return shown;
    }

    String roleOf(Frame frame) {
        return roles.getOrDefault(frame, "");
    }

    long usualNanos(Step step) {
        Step inMedian = usual.get(step.key());
        return inMedian == null ? 0 : inMedian.nanos();
    }

    List<Finding> all() {
        if (median.isEmpty()) {
            return List.of(new Finding(
                    "No frame ran.", "There is nothing to time; the plan below is that of the first frame.", 0));
        }
        List<Finding> findings = new ArrayList<>();
        Frame slowest = shown.get(0);
        findings.add(
                finding(slowest, "Frame " + number(slowest) + " was the slowest, at " + Phrases.time(slowest.nanos())));
        if (slowest.number() <= warmUpFrames) {
            slowestWhenWarm()
                    .ifPresent(frame -> findings.add(finding(
                            frame,
                            "After the first " + (warmUpFrames == 1 ? "frame" : warmUpFrames + " frames") + ", frame "
                                    + number(frame)
                                    + (isSlowestOfRest(frame) ? " was the slowest" : " was the slowest of those kept")
                                    + ", at " + Phrases.time(frame.nanos()))));
        }
        if (median.get().number() != slowest.number()) {
            long nanos = median.get().nanos();
            findings.add(new Finding(
                    "A median frame took " + Phrases.time(nanos) + ", " + percent(nanos, budgetNanos)
                            + " of the budget of " + Phrases.time(budgetNanos) + ".",
                    explain(median.get()),
                    median.get().number()));
        }
        for (Dropped dropped : profile.dropped()) {
            findings.add(new Finding(
                    Phrases.time(dropped.nanos()) + " passed and was not simulated.",
                    "It was lost to " + dropped.cause() + " in " + Phrases.count(dropped.frames(), "frame")
                            + ", first in frame " + dropped.firstFrame() + ".",
                    0));
        }
        return findings;
    }

    String explain(Frame frame) {
        Collection<Step> steps = Step.onPathOf(frame).values();
        if (isOrdinary(frame)) {
            return sentences(
                    largest(steps, Step::nanos, frame.nanos()),
                    step -> subject(step) + " took " + Phrases.time(step.nanos()) + " of it ("
                            + percent(step.nanos(), frame.nanos()) + ").");
        }
        long extra = frame.nanos() - median.orElseThrow().nanos();
        return "That is " + Phrases.time(extra) + " more than a median frame. "
                + sentences(largest(steps, this::excess, extra), this::cause)
                + (frame.number() <= warmUpFrames
                        ? " A frame this early also pays for loading classes and compiling code."
                        : batchHint(steps));
    }

    /** The way from a class to one actor, unless the number of calls explains the time. */
    private String batchHint(Collection<Step> steps) {
        return steps.stream()
                .max(Comparator.comparingLong(this::excess))
                .filter(step -> step.batched() && !hasMoreCalls(step))
                .map(step -> " The " + Phrases.count(step.calls(), "call") + " of " + quoted(step)
                        + " were timed together; --time-functions shows which was slow.")
                .orElse("");
    }

    private boolean hasMoreCalls(Step step) {
        Step inMedian = usual.get(step.key());
        return inMedian != null && step.calls() > inMedian.calls() * ORDINARY_RATIO;
    }

    /** Steps can share a hint, which is then given once. */
    private static String sentences(Stream<Step> steps, Function<Step, String> sentence) {
        return steps.flatMap(step -> Stream.of(" " + sentence.apply(step), step.hint()))
                .distinct()
                .collect(Collectors.joining())
                .strip();
    }

    private Finding finding(Frame frame, String opening) {
        String cause = Step.onPathOf(frame).values().stream()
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

    private String cause(Step step) {
        Step inMedian = usual.get(step.key());
        String took = subject(step) + " took " + Phrases.time(step.nanos());
        if (inMedian == null) {
            return took + ", and does not hold up the median frame.";
        }
        return hasMoreCalls(step)
                ? took + " for " + Phrases.count(step.calls(), "call") + ", against " + time(inMedian.nanos()) + " for "
                        + Phrases.count(inMedian.calls(), "call") + "."
                : took + ", against " + time(inMedian.nanos()) + ".";
    }

    private static String subject(Step step) {
        String plugin = step.key().plugin();
        String where = Stream.of(
                        step.key().name().startsWith(plugin) ? "" : plugin,
                        step.key().group(),
                        step.onWorker() ? "on a worker" : "")
                .filter(part -> !part.isEmpty())
                .map(Row::shortened)
                .collect(Collectors.joining(", "));
        return quoted(step) + (where.isEmpty() ? "" : " (" + where + ")");
    }

    private static String quoted(Step step) {
        return "“" + Row.shortened(step.key().name()) + "”";
    }

    private static String time(long nanos) {
        return nanos < LEAST_NANOS ? "under " + Phrases.time(LEAST_NANOS) : Phrases.time(nanos);
    }

    /** The largest is always among them. */
    private static Stream<Step> largest(Collection<Step> steps, ToLongFunction<Step> size, long whole) {
        List<Step> sorted = steps.stream()
                .sorted(Comparator.comparingLong(size).reversed())
                .limit(MOST_CAUSES)
                .toList();
        return Stream.concat(
                sorted.stream().limit(1),
                sorted.stream().skip(1).filter(step -> size.applyAsLong(step) * NOTABLE_PART >= whole));
    }

    private long excess(Step step) {
        return step.nanos() - usualNanos(step);
    }

    private boolean isOrdinary(Frame frame) {
        return frame.nanos() <= median.orElseThrow().nanos() * ORDINARY_RATIO;
    }

    private Optional<Frame> slowestWhenWarm() {
        return profile.frames().stream()
                .filter(frame -> frame.number() > warmUpFrames)
                .max(Comparator.comparingLong(Frame::nanos));
    }

    private boolean isSlowestOfRest(Frame frame) {
        return profile.history().stream()
                .filter(stretch -> stretch.firstFrame() + stretch.frames() - 1 > warmUpFrames)
                .allMatch(stretch -> stretch.maxNanos() <= frame.nanos());
    }

    private void show(Frame frame, String role) {
        if (roles.putIfAbsent(frame, role) == null) {
            shown.add(frame);
        }
    }

    private static String number(Frame frame) {
        return String.format(Locale.ROOT, "%,d", frame.number());
    }

    private static String percent(long part, long whole) {
        long percent = Math.round(100.0 * part / Math.max(1, whole));
        return percent == 0 ? "under 1%" : percent + "%";
    }
}
