package dev.detent.insight.report;

import dev.detent.insight.plan.Phrases;
import dev.detent.insight.profile.Frame;
import dev.detent.insight.profile.Leg;
import dev.detent.insight.profile.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** One frame for the timeline. Its moments count from its start. */
final class FrameData {
    private static final int MOST_SPANS = 200;
    private static final int MOST_STRETCHES_OF_PATH = 400;
    private static final int MOST_STEPS = 100;

    private FrameData() {}

    static Row of(Frame frame, Findings findings) {
        List<Leg> path = frame.criticalPath();
        Set<Span> critical = Collections.newSetFromMap(new IdentityHashMap<>());
        path.forEach(leg -> critical.add(leg.span()));
        return new Row()
                .number("number", frame.number())
                .text("role", findings.roleOf(frame))
                .number("nanos", frame.nanos())
                .prose("explanation", findings.explain(frame))
                .rows(
                        "spans",
                        runs(frame),
                        run -> span(run, frame).flag("critical", run.stream().anyMatch(critical::contains)))
                .rows(
                        "path",
                        byThread(path),
                        leg -> new Row()
                                .number("thread", leg.thread())
                                .number("start", leg.startNanos() - frame.startNanos())
                                .number("end", leg.endNanos() - frame.startNanos()))
                .rows(
                        "steps",
                        dearest(Step.onPathOf(frame).values()),
                        step -> new Row()
                                .text("name", step.key().name())
                                .text("plugin", step.key().plugin())
                                .text("group", step.key().group())
                                .number("calls", step.calls())
                                .number("nanos", step.nanos())
                                .number("usualNanos", findings.usualNanos(step)));
    }

    /** The longest spans stand alone, and the others of a thread are joined between those. */
    private static List<List<Span>> runs(Frame frame) {
        Set<Span> alone = Collections.newSetFromMap(new IdentityHashMap<>());
        frame.spans().stream()
                .sorted(Comparator.comparingLong(Span::nanos).reversed())
                .limit(MOST_SPANS)
                .forEach(alone::add);
        List<List<Span>> runs = new ArrayList<>();
        List<Span> run = List.of();
        for (Span span : frame.spans()) {
            if (alone.contains(span)) {
                runs.add(List.of(span));
                run = List.of();
            } else if (!span.holdsOthers()) {
                if (run.isEmpty() || run.get(0).thread() != span.thread()) {
                    run = new ArrayList<>();
                    runs.add(run);
                }
                run.add(span);
            }
        }
        return runs;
    }

    private static Row span(List<Span> run, Frame frame) {
        Span first = run.get(0);
        boolean single = run.size() == 1;
        long spans = run.stream()
                .mapToLong(span -> span.kind() == Span.Kind.MERGED ? span.calls() : 1)
                .sum();
        return new Row()
                .text("kind", (single ? first.kind() : Span.Kind.MERGED).name())
                .text("name", single ? first.name() : Phrases.count(spans, "short span"))
                .text(
                        "plugin",
                        run.stream().allMatch(span -> span.plugin().equals(first.plugin())) ? first.plugin() : "")
                .text("class", single ? first.className() : "")
                .text("group", single ? first.group() : "")
                .number("thread", first.thread())
                .number("start", first.startNanos() - frame.startNanos())
                .number("nanos", run.get(run.size() - 1).endNanos() - first.startNanos())
                .number("calls", first.calls());
    }

    /** Joins the legs that follow each other on one thread. */
    private static List<Leg> byThread(List<Leg> path) {
        List<Leg> joined = new ArrayList<>();
        for (Leg leg : path) {
            boolean goesOn = !joined.isEmpty() && joined.get(joined.size() - 1).thread() == leg.thread();
            long start = goesOn ? joined.remove(joined.size() - 1).startNanos() : leg.startNanos();
            joined.add(new Leg(leg.thread(), start, leg.endNanos(), null));
        }
        return joined.stream()
                .sorted(Comparator.comparingLong(Leg::nanos).reversed())
                .limit(MOST_STRETCHES_OF_PATH)
                .sorted(Comparator.comparingLong(Leg::startNanos))
                .toList();
    }

    private static List<Step> dearest(Collection<Step> steps) {
        List<Step> sorted = steps.stream()
                .sorted(Comparator.comparingLong(Step::nanos).reversed())
                .toList();
        return Tail.summed(
                sorted,
                MOST_STEPS,
                (name, rest) -> new Step(
                        new Step.Key(name, "", ""),
                        rest.stream().mapToLong(Step::nanos).sum(),
                        rest.stream().mapToLong(Step::calls).sum(),
                        false,
                        false));
    }
}
