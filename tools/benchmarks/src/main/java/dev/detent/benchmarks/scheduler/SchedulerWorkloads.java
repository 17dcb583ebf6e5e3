package dev.detent.benchmarks.scheduler;

import dev.detent.benchmarks.harness.WorkloadRunner;
import dev.detent.benchmarks.scheduler.SchedulerWorkload.Peer;
import dev.detent.benchmarks.scheduler.counting.ArtemisTickWorkload;
import dev.detent.benchmarks.scheduler.counting.AshleyTickWorkload;
import dev.detent.benchmarks.scheduler.counting.DetentTickWorkload;
import dev.detent.benchmarks.scheduler.counting.JmeTickWorkload;
import dev.detent.benchmarks.scheduler.counting.PlainLoopTickWorkload;
import dev.detent.benchmarks.scheduler.counting.PriorityQueueTickWorkload;
import dev.detent.benchmarks.scheduler.counting.TickWorkload;
import dev.detent.benchmarks.scheduler.counting.TickWorkloadRunner;
import dev.detent.benchmarks.scheduler.counting.TickWorkloadSlots;
import dev.detent.benchmarks.scheduler.counting.TickWorkloadSpec;
import dev.detent.benchmarks.scheduler.graph.DetentGraphRunner;
import dev.detent.benchmarks.scheduler.graph.ForkJoinGraphRunner;
import dev.detent.benchmarks.scheduler.graph.GraphShape;
import dev.detent.benchmarks.scheduler.graph.ParallelGraphRunner;
import dev.detent.benchmarks.scheduler.graph.PlainLoopGraphRunner;
import dev.detent.benchmarks.scheduler.spin.AshleySpinRunner;
import dev.detent.benchmarks.scheduler.spin.DetentSpinRunner;
import dev.detent.benchmarks.scheduler.spin.JmeSpinRunner;
import dev.detent.benchmarks.world.CrowdWorkload;
import dev.detent.benchmarks.world.DetentMovers;
import dev.detent.benchmarks.world.DominionMovers;
import dev.detent.benchmarks.world.FlatArrayMovers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;

/** The table of the scheduler's workloads, each with its peers and targets. */
final class SchedulerWorkloads {
    private static final String PLAIN = "Plain loop";
    private static final String ARTEMIS = "Artemis-odb";
    private static final String ASHLEY = "Ashley";
    private static final String DOMINION = "Dominion";
    private static final String FLAT = "Flat arrays";
    private static final String JME = "jMonkeyEngine";

    private final int size;
    private final int busyRounds;
    private final int workers =
            Integer.getInteger("workers", Math.max(1, Runtime.getRuntime().availableProcessors() - 1));

    /** The size is the number of counting functions or actors, and a busy function loops {@code busyRounds} times. */
    SchedulerWorkloads(int size, int busyRounds) {
        this.size = size;
        this.busyRounds = busyRounds;
    }

    List<SchedulerWorkload> all() {
        List<SchedulerWorkload> all = new ArrayList<>(counting());
        all.addAll(graphs());
        all.add(new SchedulerWorkload(
                "spin",
                "Spinning actors, whole engine",
                () -> new DetentSpinRunner(size),
                List.of(
                        new Peer(JME, 5, () -> new JmeSpinRunner(size)),
                        new Peer(ASHLEY, 2, () -> new AshleySpinRunner(size)))));
        all.addAll(world());
        return all;
    }

    SchedulerWorkload get(String id) {
        return all().stream()
                .filter(workload -> workload.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private List<SchedulerWorkload> counting() {
        TickWorkloadSpec one = TickWorkloadSpec.plain(size, 1);
        TickWorkloadSpec eight = TickWorkloadSpec.plain(size, 8);
        TickWorkloadSpec scattered = eight.scatter();
        TickWorkloadSpec timed = eight.mixing(1, 100, 0);
        TickWorkloadSpec churn = eight.replacing(size / 100);
        TickWorkloadSpec mixed =
                TickWorkloadSpec.plain(size, 32).mixing(7, 30, 30).replacing(size / 1000);
        return List.of(
                counting(
                        "one-class",
                        "Trivial functions of one class",
                        one,
                        peer(PLAIN, 1 / 1.3, one, PlainLoopTickWorkload::new)),
                counting(
                        "eight-classes",
                        "8 classes, shuffled",
                        eight,
                        peer(PLAIN, 5, eight, PlainLoopTickWorkload::new),
                        peer(JME, 10, eight, JmeTickWorkload::new),
                        peer(ASHLEY, 10, eight, AshleyTickWorkload::new),
                        peer(ARTEMIS, 1, eight, ArtemisTickWorkload::new)),
                counting(
                        "scattered",
                        "8 classes, scattered",
                        scattered,
                        peer(PLAIN, 2, scattered, PlainLoopTickWorkload::new)),
                counting(
                        "intervals",
                        "Intervals of 0.1 to 2 s",
                        timed,
                        peer("PriorityQueue", 3, timed, PriorityQueueTickWorkload::new),
                        peer(PLAIN, 0, timed, PlainLoopTickWorkload::new)),
                counting("churn", "1% replaced every frame", churn, peer(ARTEMIS, 2, churn, ArtemisTickWorkload::new)),
                counting(
                        "mixed",
                        "Mixed game frame",
                        mixed,
                        peer(PLAIN, 1, mixed, PlainLoopTickWorkload::new),
                        peer(JME, 1, mixed, JmeTickWorkload::new),
                        peer(ASHLEY, 1, mixed, AshleyTickWorkload::new),
                        peer(ARTEMIS, 1, mixed, ArtemisTickWorkload::new)));
    }

    private List<SchedulerWorkload> world() {
        Supplier<WorkloadRunner> dominion = () -> new DominionMovers(size, 0);
        Supplier<WorkloadRunner> flat = () -> new FlatArrayMovers(size);
        return List.of(
                new SchedulerWorkload(
                        "world-move",
                        "A component moves its actor",
                        () -> new DetentMovers(size, 0, false),
                        List.of(new Peer(DOMINION, 0.5, dominion), new Peer(FLAT, 0, flat))),
                new SchedulerWorkload(
                        "world-chunks",
                        "One function moves all actors",
                        () -> new DetentMovers(size, 0, true),
                        List.of(new Peer(DOMINION, 1, dominion), new Peer(FLAT, 1 / 1.5, flat))),
                new SchedulerWorkload(
                        "world-replace",
                        "Moving, with 1% replaced every frame",
                        () -> new DetentMovers(size, size / 100, false),
                        List.of(new Peer(DOMINION, 0.5, () -> new DominionMovers(size, size / 100)))),
                new SchedulerWorkload(
                        "world-crowd",
                        "A crowd that steers by neighbours and a ray",
                        () -> new CrowdWorkload(size / 10, workers),
                        List.of(new Peer("Detent, no workers", 1.7, () -> new CrowdWorkload(size / 10, 0)))));
    }

    private List<SchedulerWorkload> graphs() {
        int vertices = size / 10;
        List<SchedulerWorkload> all = new ArrayList<>();
        all.add(new SchedulerWorkload(
                "graph",
                "Random graph",
                () -> new DetentGraphRunner(vertices, 0),
                List.of(
                        new Peer("CountedCompleter, 1 thread", 5, () -> new ForkJoinGraphRunner(vertices, 1)),
                        new Peer("CountedCompleter, 2 threads", 5, () -> new ForkJoinGraphRunner(vertices, 2)),
                        new Peer(PLAIN, 0, () -> new PlainLoopGraphRunner(vertices)))));
        all.add(new SchedulerWorkload(
                "rewired",
                "Random graph, 10 edges moved every frame",
                () -> new DetentGraphRunner(vertices, 10),
                List.of(new Peer("Detent, no changes", 1 / 3.0, () -> new DetentGraphRunner(vertices, 0)))));

        for (GraphShape shape : GraphShape.values()) {
            String name = shape.name().toLowerCase(Locale.ROOT);
            double target = shape == GraphShape.RANDOM ? 1.6 : 1 / 1.15;
            all.add(new SchedulerWorkload(
                    "parallel-" + name,
                    "Any-thread, 2 us each, " + name,
                    () -> new ParallelGraphRunner(shape, size / 100, busyRounds, workers),
                    List.of(new Peer(PLAIN, target, () -> new ParallelGraphRunner(shape, size / 100, busyRounds, 0)))));
        }
        return all;
    }

    private static SchedulerWorkload counting(String id, String title, TickWorkloadSpec spec, Peer... peers) {
        return new SchedulerWorkload(
                id, title, () -> new TickWorkloadRunner(spec, DetentTickWorkload::new), List.of(peers));
    }

    private static Peer peer(
            String name, double target, TickWorkloadSpec spec, Function<TickWorkloadSlots, TickWorkload> side) {
        return new Peer(name, target, () -> new TickWorkloadRunner(spec, side));
    }
}
