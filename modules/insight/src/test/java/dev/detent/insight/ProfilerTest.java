package dev.detent.insight;

import static dev.detent.tick.TickGroup.END_PHYSICS;
import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import dev.detent.plugin.Plugin;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerSpec;
import dev.detent.tick.scheduler.TickScheduler;
import dev.detent.tick.scheduler.WorkerPool;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads the traces of real engines back. */
class ProfilerTest {
    private static final TickSpec PRE = TickSpec.in(PRE_PHYSICS);

    private final Profiler profiler = Profiler.ofBatches();

    /** Loaded apart, as a plugin's class is. */
    public static final class Guest implements TickFunction {
        @Override
        public void tick(TickContext context) {}
    }

    @Test
    void eachThreadHasANamedTrackOnWhichSpansNest() throws IOException {
        try (Engine engine = engine(context -> {
            context.ticks().register(PRE.named("step").anyThread().endingIn(END_PHYSICS), tick -> {});
            context.ticks()
                    .register(
                            PRE,
                            tick -> context.ticks()
                                    .register(PRE, cub -> cub.self().unregister()));
            context.timers().start(TimerSpec.atRate(60).named("bell"), timer -> {});
            context.onFrameEnd(() -> {});
        })) {
            engine.runFrames(50, 60);
        }

        List<Data> events = trace().get("traceEvents").items();

        assertThat(named(events, "thread_name").map(event -> text(event, "name")))
                .containsExactly("game thread (" + Thread.currentThread().getName() + ")", "detent-worker-1");
        assertThat(named(events, "frame")).hasSize(50);
        assertThat(named(events, "step").map(event -> event.get("tid").asLong()))
                .hasSize(50)
                .containsOnly(2L);
        for (String name : List.of("PRE_PHYSICS", "NEWLY_SPAWNED", "bell", "zoo: frame end hook")) {
            assertThat(named(events, name)).as(name).hasSize(50);
        }
        assertNested(events, 1);
        assertNested(events, 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"quoted\" \\", "line\nbreak\0\u001b", "</script><script>", "\ud83d\ude80 \u00e9"})
    void aNameStaysText(String name) throws IOException {
        assertThat(namesInTheTraceOf(name)).contains(name);
    }

    @Test
    void aLoneSurrogateBecomesTheReplacementCharacter() throws IOException {
        assertThat(namesInTheTraceOf("\ude80a\ud83d")).contains("\ufffda\ufffd");
    }

    @Test
    void theTraceHasTheFailedFrameTheDroppedTimeAndTheCosts() throws IOException {
        long[] lost = {5};
        profiler.countDropped("physics steps", () -> lost[0]);
        try (Engine engine = engine(context -> context.ticks().register(PRE, tick -> {
            lost[0] += 7;
            assertThat(tick.frame()).isLessThan(3);
        }))) {
            engine.runFrame(1);
            engine.runFrame(ofSeconds(1).toNanos());
            assertThatThrownBy(() -> engine.runFrame(1)).isInstanceOf(TickFailedException.class);
        }

        Data figures = trace().get("figures");

        assertThat(figures.get("frames").asLong()).isEqualTo(3);
        assertThat(column(figures.get("dropped"), "nanos"))
                .isEqualTo(Map.of("clamped deltas", 600_000_000L, "physics steps", 21L));
        assertThat(column(figures.get("costByPlugin"), "calls")).containsEntry("zoo", 3L);
        assertThat(column(figures.get("costByGroup"), "calls")).containsEntry("PRE_PHYSICS", 3L);
        assertThat(column(figures.get("costByClass"), "calls"))
                .containsEntry(getClass().getName() + "::lambda", 3L);
    }

    @Test
    void enginesOnOnePoolAreProfiledApart() throws IOException {
        try (WorkerPool pool = WorkerPool.of(1);
                Engine profiled = onPool(pool, "mine").profiler(profiler).build();
                Engine other = onPool(pool, "theirs").build()) {
            for (int frame = 0; frame < 20; frame++) {
                profiled.runFrame(1);
                other.runFrame(1);
            }
        }

        assertThat(column(trace().get("figures").get("costByPlugin"), "calls"))
                .containsEntry("mine", 20L)
                .doesNotContainKey("theirs");
    }

    @Test
    void aSecondEngineIsRefused() {
        try (Engine first = engine(context -> {});
                Engine second = engine(context -> {})) {
            first.runFrame(1);

            assertThatThrownBy(() -> second.runFrame(1)).hasMessageContaining("A profiler serves one engine");
        }
    }

    @Test
    void itKeepsNoClassAlive() throws Exception {
        try (TickScheduler scheduler =
                TickScheduler.builder().workers(1).profiler(profiler).build()) {
            WeakReference<ClassLoader> loader = runAndReleaseGuests(scheduler);
            scheduler.tick(1);

            for (int attempt = 0; attempt < 50 && loader.get() != null; attempt++) {
                System.gc();
            }

            assertThat(loader.get()).isNull();
            assertThat(column(trace().get("figures").get("costByClass"), "calls"))
                    .containsEntry(Guest.class.getName(), 900L);
        }
    }

    private WeakReference<ClassLoader> runAndReleaseGuests(TickScheduler scheduler) throws Exception {
        URL[] classes = {Guest.class.getProtectionDomain().getCodeSource().getLocation()};
        try (URLClassLoader loader = new URLClassLoader(classes, getClass().getClassLoader()) {
            @Override
            public Class<?> loadClass(String name) throws ClassNotFoundException {
                return name.equals(Guest.class.getName()) ? findClass(name) : super.loadClass(name);
            }
        }) {
            Object guest =
                    loader.loadClass(Guest.class.getName()).getConstructor().newInstance();
            // The first two take turns, as batches of one layer.
            for (TickSpec spec : List.of(PRE, PRE.atRate(60), PRE.anyThread().endingIn(POST_PHYSICS))) {
                IntStream.range(0, 300).forEach(i -> scheduler.register(spec.ownedBy("guest"), (TickFunction) guest));
            }
            scheduler.tick(1);
            scheduler.releaseOwner("guest");
            return new WeakReference<>(loader);
        }
    }

    private static Engine.Builder onPool(WorkerPool pool, String id) {
        TickSpec spec = PRE.anyThread().endingIn(POST_PHYSICS);
        return Engine.builder()
                .workers(pool)
                .plugin(id, context -> context.ticks().register(spec, tick -> {}));
    }

    @Test
    void aPresentationForWhichNoFrameWasDueIsNoPartOfTheNextFrame() throws IOException {
        try (Engine engine = engine(context -> {})) {
            for (int i = 0; i < 12; i++) {
                engine.advance(5_000_000);
            }
        }

        List<Data> events = trace().get("traceEvents").items();

        assertThat(named(events, "frame")).hasSize(3);
        assertThat(named(events, "presentation")).hasSize(12);
        // A frame's own spans come straight after it.
        List<String> order = events.stream()
                .map(event -> event.get("name").asString())
                .filter(Set.of("frame", "presentation")::contains)
                .toList();
        assertThat(order).startsWith("frame", "presentation", "frame", "presentation", "frame", "presentation");
    }

    private Engine engine(Plugin plugin) {
        return Engine.builder()
                .workers(1)
                .profiler(profiler)
                .plugin("zoo", plugin)
                .build();
    }

    private Stream<String> namesInTheTraceOf(String name) throws IOException {
        try (Engine engine = engine(context -> context.ticks().register(PRE.named(name), tick -> {}))) {
            engine.runFrame(1);
        }
        return trace().get("traceEvents").items().stream()
                .map(event -> event.get("name").asString());
    }

    private Data trace() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        profiler.writeTrace(bytes);
        return JsonReader.parse(bytes.toString(StandardCharsets.UTF_8), Location.named("trace"));
    }

    private static Stream<Data> named(List<Data> events, String name) {
        return events.stream().filter(event -> event.get("name").asString().equals(name));
    }

    private static String text(Data event, String argument) {
        return event.get("args").get(argument).asString();
    }

    private static Map<String, Long> column(Data rows, String key) {
        return rows.items().stream()
                .collect(Collectors.toMap(
                        row -> row.get("name").asString(), row -> row.get(key).asLong()));
    }

    /** With doubles and no tolerance, as a viewer reads them. */
    private static void assertNested(List<Data> events, int track) {
        Deque<Double> ends = new ArrayDeque<>(List.of(Double.MAX_VALUE));
        double latest = 0;
        for (Data event : events) {
            if (event.get("dur").isPresent() && event.get("tid").asLong() == track) {
                double start = event.get("ts").asDouble();
                double end = start + event.get("dur").asDouble();
                while (ends.getLast() <= start) {
                    ends.removeLast();
                }
                assertThat(start).isBetween(latest, end);
                assertThat(end).isLessThanOrEqualTo(ends.getLast());
                ends.add(end);
                latest = start;
            }
        }
    }
}
