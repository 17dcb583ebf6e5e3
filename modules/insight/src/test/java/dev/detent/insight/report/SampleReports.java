package dev.detent.insight.report;

import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;

import dev.detent.insight.profile.CostBreakdown;
import dev.detent.insight.profile.CostTotal;
import dev.detent.insight.profile.DroppedTime;
import dev.detent.insight.profile.FrameRangeTimes;
import dev.detent.insight.profile.Histogram;
import dev.detent.insight.profile.Profile;
import dev.detent.insight.profile.ProfileSpan;
import dev.detent.insight.profile.RecordedFrame;
import dev.detent.tick.TickAccess;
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
final class SampleReports {
    static final long MILLI = 1_000_000;
    static final int FRAMES = 40;
    static final int HITCH = 30;

    private SampleReports() {}

    /** A frame of 3 ms, which the hitch makes 23 ms by waiting for 400 calls on a worker in place of 10. */
    static RecordedFrame frame(int number, String culprit) {
        long start = number * 100 * MILLI;
        long released = start + MILLI;
        long done = released + (number == HITCH ? 21 : 1) * MILLI;
        long end = done + MILLI;
        String group = "PRE_PHYSICS";
        return new RecordedFrame(
                number,
                start,
                end,
                number == HITCH ? 5 * MILLI : 0,
                List.of(
                        new ProfileSpan(
                                ProfileSpan.Kind.BATCH,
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
                        new ProfileSpan(
                                ProfileSpan.Kind.BATCH,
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
                        new ProfileSpan(
                                ProfileSpan.Kind.WAIT,
                                "waiting",
                                "",
                                "",
                                group,
                                0,
                                released + MILLI / 2,
                                done,
                                0,
                                1,
                                done),
                        new ProfileSpan(ProfileSpan.Kind.GROUP, group, "", "", group, 0, start, done, 0, 0, start),
                        new ProfileSpan(
                                ProfileSpan.Kind.STEP, "world: frame end", "", "", "", 0, done, end, 0, 0, done),
                        new ProfileSpan(
                                ProfileSpan.Kind.BATCH,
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

    static Profile profile(List<RecordedFrame> frames) {
        Histogram times = new Histogram();
        frames.forEach(frame -> times.add(frame.nanos()));
        List<ProfileSpan> spans = frames.stream()
                .flatMap(frame -> frame.spans().stream())
                .filter(span -> span.calls() > 0)
                .toList();
        return new Profile(
                times,
                frames.stream()
                        .map(frame -> new FrameRangeTimes(
                                frame.number(), 1, frame.nanos(), frame.nanos(), frame.droppedNanos()))
                        .toList(),
                frames.stream()
                        .filter(frame -> frame.droppedNanos() > 0)
                        .map(frame -> new DroppedTime("physics steps", frame.droppedNanos(), 1, frame.number()))
                        .toList(),
                new CostBreakdown(
                        costs(spans, ProfileSpan::plugin),
                        costs(spans, ProfileSpan::name),
                        costs(spans, ProfileSpan::group)),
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
                // The second and the third have no order, which makes one ambiguity.
                TickSpec declared =
                        i < 3 ? spec.declaring(TickAccess.ownFields().writes(String.class)) : spec;
                handles.add(scheduler.register(declared.named(names.apply(i)), tick -> {}));
            }
            return scheduler.plan();
        }
    }

    static String page(String title, Profile profile, TickPlan plan, byte @Nullable [] png) throws IOException {
        ByteArrayOutputStream page = new ByteArrayOutputStream();
        new HtmlReport(title, Map.of("physics", title), 16 * MILLI, profile, plan, png, "No renderer ran.").write(page);
        return page.toString(StandardCharsets.UTF_8);
    }

    private static List<CostTotal> costs(List<ProfileSpan> spans, Function<ProfileSpan, String> name) {
        Map<String, CostTotal> costs = new HashMap<>();
        spans.forEach(span -> costs.merge(
                name.apply(span),
                new CostTotal(name.apply(span), span.nanos(), span.calls()),
                (one, other) -> new CostTotal(one.name(), one.nanos() + other.nanos(), one.calls() + other.calls())));
        return costs.values().stream()
                .sorted(Comparator.comparingLong(CostTotal::nanos).reversed())
                .toList();
    }
}
