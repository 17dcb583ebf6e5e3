package dev.detent.insight.report;

import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;

import dev.detent.insight.profile.Cost;
import dev.detent.insight.profile.Costs;
import dev.detent.insight.profile.Dropped;
import dev.detent.insight.profile.Frame;
import dev.detent.insight.profile.Histogram;
import dev.detent.insight.profile.Profile;
import dev.detent.insight.profile.Span;
import dev.detent.insight.profile.Stretch;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlan;
import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.TickScheduler;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reports of made-up runs, so that no test depends on how long something took. */
final class Runs {
    static final long MILLI = 1_000_000;
    static final int FRAMES = 40;
    static final int HITCH = 30;

    private Runs() {}

    /** A frame of 3 ms, which the hitch makes 23 ms by waiting for 400 calls on a worker in place of 10. */
    static Frame frame(int number, String culprit) {
        long start = number * 100 * MILLI;
        long released = start + MILLI;
        long done = released + (number == HITCH ? 21 : 1) * MILLI;
        long end = done + MILLI;
        String group = "PRE_PHYSICS";
        return new Frame(
                number,
                start,
                end,
                number == HITCH ? 5 * MILLI : 0,
                List.of(
                        new Span(
                                Span.Kind.BATCH,
                                "Spin",
                                "gameplay",
                                "acme.Spin",
                                group,
                                0,
                                start,
                                released,
                                5,
                                0,
                                start),
                        new Span(
                                Span.Kind.BATCH,
                                "Bystander",
                                "gameplay",
                                "",
                                group,
                                0,
                                released,
                                released + MILLI / 2,
                                1,
                                0,
                                released),
                        new Span(Span.Kind.WAIT, "waiting", "", "", group, 0, released + MILLI / 2, done, 0, 1, done),
                        new Span(Span.Kind.GROUP, group, "", "", group, 0, start, done, 0, 0, start),
                        new Span(Span.Kind.STEP, "world: frame end", "", "", "", 0, done, end, 0, 0, done),
                        new Span(
                                Span.Kind.BATCH,
                                culprit,
                                "ai",
                                culprit,
                                group,
                                1,
                                released,
                                done,
                                number == HITCH ? 400 : 10,
                                0,
                                released)));
    }

    static Profile withHitch(String culprit) {
        return profile(IntStream.rangeClosed(1, FRAMES)
                .mapToObj(number -> frame(number, culprit))
                .toList());
    }

    static Profile profile(List<Frame> frames) {
        Histogram times = new Histogram();
        frames.forEach(frame -> times.add(frame.nanos()));
        List<Span> spans = frames.stream()
                .flatMap(frame -> frame.spans().stream())
                .filter(span -> span.calls() > 0)
                .toList();
        return new Profile(
                times,
                frames.stream()
                        .map(frame ->
                                new Stretch(frame.number(), 1, frame.nanos(), frame.nanos(), frame.droppedNanos()))
                        .toList(),
                frames.stream()
                        .filter(frame -> frame.droppedNanos() > 0)
                        .map(frame -> new Dropped("physics steps", frame.droppedNanos(), 1, frame.number()))
                        .toList(),
                new Costs(costs(spans, Span::plugin), costs(spans, Span::name), costs(spans, Span::group)),
                0,
                List.of("main", "worker"),
                frames,
                List.of(),
                "");
    }

    /** A plan, of which each function but the first waits for an earlier one and is demoted by it. */
    static TickPlan plan(int functions, IntFunction<String> names) {
        try (TickScheduler scheduler = TickScheduler.builder().workers(0).build()) {
            List<TickHandle> handles = new ArrayList<>();
            for (int i = 0; i < functions; i++) {
                TickSpec spec = i == 0
                        ? TickSpec.in(POST_PHYSICS)
                        : TickSpec.in(PRE_PHYSICS).after(handles.get((i - 1) / 2));
                handles.add(scheduler.register(spec.named(names.apply(i)), tick -> {}));
            }
            return scheduler.plan();
        }
    }

    static String page(String title, Profile profile, TickPlan plan, byte @Nullable [] png) throws IOException {
        ByteArrayOutputStream page = new ByteArrayOutputStream();
        new Report(title, Map.of("physics", title), 16 * MILLI, profile, plan, png, "No renderer ran.").write(page);
        return page.toString(StandardCharsets.UTF_8);
    }

    private static List<Cost> costs(List<Span> spans, Function<Span, String> name) {
        Map<String, Cost> costs = new HashMap<>();
        spans.forEach(span -> costs.merge(
                name.apply(span),
                new Cost(name.apply(span), span.nanos(), span.calls()),
                (one, other) -> new Cost(one.name(), one.nanos() + other.nanos(), one.calls() + other.calls())));
        return costs.values().stream()
                .sorted(Comparator.comparingLong(Cost::nanos).reversed())
                .toList();
    }
}
