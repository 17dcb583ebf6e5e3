package dev.detent.benchmarks.world;

import static dev.detent.benchmarks.harness.BenchmarkReport.line;

import dev.detent.benchmarks.harness.BenchmarkJvm;
import dev.detent.benchmarks.harness.BenchmarkReport;
import dev.detent.benchmarks.harness.InterleavedRounds;
import dev.detent.benchmarks.harness.WorkloadRunner;
import dev.detent.engine.Engine;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import dev.detent.world.World;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Measures the world's memory and garbage, and the costs that must not grow with it. These have no peer. */
public final class WorldFootprintBenchmark {
    private static final int SIZE = 100_000;
    private static final long DELTA = 16_666_667;
    private static final int SPAWNS = 1_000;
    private static final int RUNS = 7;

    private record Counter(Actor actor, int[] ticks) implements Component, TickFunction {
        @Override
        public void tick(TickContext context) {
            ticks[0]++;
        }
    }

    private record Marker() implements Component {}

    private WorldFootprintBenchmark() {}

    /** Prints rows of a Markdown table: a figure, its value and its target. */
    public static void print() throws Exception {
        printHeap();
        printSpawning();
        printSearches();
        printHierarchy();
    }

    private static void printHeap() {
        line(
                "| Heap for a moving actor with one small component | %d bytes | at most 350 |",
                heapEach(size -> new DetentMovers(size, 0, false)));
        line("| The same for Dominion | %d bytes | |", heapEach(size -> new DominionMovers(size, 0)));
    }

    /** What a large world takes beyond a world of one, for each further thing. */
    private static long heapEach(IntFunction<MoverWorkload> create) {
        long alone = heapWith(create.apply(1));
        return (heapWith(create.apply(SIZE + 1)) - alone) / SIZE;
    }

    private static long heapWith(MoverWorkload movers) {
        try (movers) {
            IntStream.range(0, 5).forEach(frame -> movers.frame());
            return BenchmarkJvm.liveHeap();
        }
    }

    /** A tick function replaces the oldest actors, as a gun does with its bullets. */
    private static void printSpawning() {
        int frames = 5_000;
        try (Engine engine = Engine.builder().workers(0).build()) {
            World world = engine.world();
            int[] ticks = {0};
            ActorSpec spec = ActorSpec.of("bullet")
                    .with(ComponentSpec.of("count", Counter.class, context -> new Counter(context.actor(), ticks)));
            Deque<Actor> bullets = new ArrayDeque<>();
            IntStream.range(0, SIZE).forEach(i -> bullets.add(world.spawn(spec)));
            Vector3f muzzle = new Vector3f(1, 2, 3);
            world.spawn(ActorSpec.of("gun").with(ComponentSpec.of("fire", Marker.class, context -> {
                context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> {
                    for (int i = 0; i < SPAWNS; i++) {
                        bullets.remove().destroy();
                        bullets.add(world.spawn(spec.at(muzzle)));
                    }
                });
                return new Marker();
            })));
            engine.runFrames(frames / 2, 60);
            long bytes = allocatedBytes();
            long collections = collectorTotal(GarbageCollectorMXBean::getCollectionCount);
            long pausedMillis = collectorTotal(GarbageCollectorMXBean::getCollectionTime);
            long longest = 0;
            for (int frame = 0; frame < frames; frame++) {
                engine.runFrame(DELTA);
                longest = Math.max(longest, engine.lastFrameNanos());
            }
            line(
                    "| Garbage in a frame with 1,000 spawns and destroys | %d kB | at most 300 |",
                    (allocatedBytes() - bytes) / frames / 1000);
            line(
                    "| Collector pauses in 5,000 such frames | %d, of %d ms in all; longest frame %.0f ms | |",
                    collectorTotal(GarbageCollectorMXBean::getCollectionCount) - collections,
                    collectorTotal(GarbageCollectorMXBean::getCollectionTime) - pausedMillis,
                    longest / 1e6);
        }
    }

    private static void printSearches() throws Exception {
        String scene = """
                { "format": 1, "actors": [ { "name": "top", "repeat": { "count": [%d, 1, 1], "step": [1, 0, 0] },
                    "components": [ { "type": "spin" } ] } ],
                  "levels": { "room": { "loaded": false, "actors": [ { "name": "fan",
                    "repeat": { "count": [10, 1, 1], "step": [1, 0, 0] }, "components": [ { "type": "spin" } ] } ] } } }
                """;
        try (Engine small = withMarker(scene, SIZE / 100);
                Engine large = withMarker(scene, SIZE)) {
            compare(
                    "`components` with one match",
                    "%.0f ns",
                    1,
                    200_000,
                    small,
                    large,
                    world -> WorkloadRunner.check(
                            "matches", world.components(Marker.class).size(), 1));
            compare("Loading and unloading a level of 10", "%.1f us", 1000, 10_000, small, large, world -> {
                world.level("room").load();
                world.level("room").unload();
            });
        }
    }

    private static Engine withMarker(String scene, int size) {
        Engine engine = Engine.builder()
                .sceneText(scene.replace("%d", Integer.toString(size)), Path.of("size.json"))
                .workers(0)
                .build();
        engine.world()
                .spawn(ActorSpec.of("one").with(ComponentSpec.of("marker", Marker.class, context -> new Marker())));
        engine.runFrame(DELTA);
        return engine;
    }

    /** The two worlds take turns, so that both meet the same compiled code. */
    private static void compare(
            String figure,
            String format,
            double nanosPerUnit,
            int repeats,
            Engine small,
            Engine large,
            Consumer<World> action)
            throws Exception {
        InterleavedRounds<Engine, Double> rounds = new InterleavedRounds<>(
                RUNS, List.of(small, large), engine -> meanNanos(repeats, () -> action.accept(engine.world())));
        line(
                "| %s, among 1,000 and 100,000 actors | " + format + " and " + format + " | the same at any size |",
                figure,
                rounds.median(small, nanos -> nanos / nanosPerUnit),
                rounds.median(large, nanos -> nanos / nanosPerUnit));
    }

    /** Each run moves the root of a chain, and then reads the world position of every link. */
    private static void printHierarchy() {
        for (int depth : new int[] {25, 250}) {
            try (Engine engine = Engine.builder().workers(0).build()) {
                List<Actor> chain = new ArrayList<>(List.of(engine.world().spawn(ActorSpec.of("link"))));
                while (chain.size() < depth) {
                    chain.add(engine.world()
                            .spawn(ActorSpec.of("link")
                                    .at(new Vector3f(1, 0, 0))
                                    .childOf(chain.get(chain.size() - 1).name())));
                }
                Actor[] links = chain.toArray(new Actor[0]);
                Vector3f position = new Vector3f();
                Runnable moveAndRead = () -> {
                    links[0].setPosition(position.set(1, 0, 0));
                    for (Actor link : links) {
                        link.position(position);
                    }
                    WorkloadRunner.check("the last link's x", (long) position.x, links.length);
                };
                int repeats = 2_000_000 / depth;
                double nanos = medianNanos(repeats, moveAndRead);
                long bytes = allocatedBytes();
                for (int i = 0; i < repeats; i++) {
                    moveAndRead.run();
                }
                line(
                        "| Reading one pose of a moved chain %d deep | %.0f ns, %d bytes | flat; no garbage |",
                        depth, nanos / depth, (allocatedBytes() - bytes) / repeats / depth);
            }
        }
    }

    private static double medianNanos(int repeats, Runnable action) {
        return BenchmarkReport.median(IntStream.range(0, RUNS)
                .mapToDouble(run -> meanNanos(repeats, action))
                .toArray());
    }

    private static double meanNanos(int repeats, Runnable action) {
        long start = System.nanoTime();
        for (int i = 0; i < repeats; i++) {
            action.run();
        }
        return (System.nanoTime() - start) / (double) repeats;
    }

    private static long allocatedBytes() {
        return ((com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean()).getCurrentThreadAllocatedBytes();
    }

    private static long collectorTotal(ToLongFunction<GarbageCollectorMXBean> figure) {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(figure)
                .sum();
    }
}
