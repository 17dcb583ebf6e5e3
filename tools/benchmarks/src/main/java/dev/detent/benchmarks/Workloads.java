package dev.detent.benchmarks;

import dev.detent.benchmarks.Workload.Rival;
import dev.detent.benchmarks.crowd.ArtemisSide;
import dev.detent.benchmarks.crowd.AshleySide;
import dev.detent.benchmarks.crowd.Crowd;
import dev.detent.benchmarks.crowd.CrowdContestant;
import dev.detent.benchmarks.crowd.DetentSide;
import dev.detent.benchmarks.crowd.MonkeySide;
import dev.detent.benchmarks.crowd.PlainSide;
import dev.detent.benchmarks.crowd.QueueSide;
import dev.detent.benchmarks.crowd.Roles;
import dev.detent.benchmarks.crowd.Side;
import dev.detent.benchmarks.graph.CompleterGraph;
import dev.detent.benchmarks.graph.DetentGraph;
import dev.detent.benchmarks.graph.ParallelGraph;
import dev.detent.benchmarks.graph.Shape;
import dev.detent.benchmarks.graph.SortedGraph;
import dev.detent.benchmarks.spin.AshleySpinners;
import dev.detent.benchmarks.spin.DetentSpinners;
import dev.detent.benchmarks.spin.MonkeySpinners;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The table of comparisons. */
final class Workloads {
    private static final String PLAIN = "Plain loop";
    private static final String ARTEMIS = "Artemis-odb";
    private static final String ASHLEY = "Ashley";
    private static final String MONKEY = "jMonkeyEngine";

    private final int size;
    private final int busyRounds;

    /** The crowds have so many functions, and a busy function takes so many rounds. */
    Workloads(int size, int busyRounds) {
        this.size = size;
        this.busyRounds = busyRounds;
    }

    List<Workload> all() {
        List<Workload> all = new ArrayList<>(crowds());
        all.addAll(graphs());
        all.add(new Workload(
                "spin",
                "Spinning actors, whole engine",
                () -> new DetentSpinners(size),
                List.of(
                        new Rival(MONKEY, 5, () -> new MonkeySpinners(size)),
                        new Rival(ASHLEY, 2, () -> new AshleySpinners(size)))));
        return all;
    }

    Workload get(String id) {
        return all().stream()
                .filter(workload -> workload.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private List<Workload> crowds() {
        Crowd one = Crowd.plain(size, 1);
        Crowd eight = Crowd.plain(size, 8);
        Crowd scattered = eight.scatter();
        Crowd timed = eight.mixing(1, 100, 0);
        Crowd churn = eight.replacing(size / 100);
        Crowd mixed = Crowd.plain(size, 32).mixing(7, 30, 30).replacing(size / 1000);
        return List.of(
                crowd("one-class", "Trivial functions of one class", one, rival(PLAIN, 1 / 1.3, one, PlainSide::new)),
                crowd(
                        "eight-classes",
                        "8 classes, shuffled",
                        eight,
                        rival(PLAIN, 5, eight, PlainSide::new),
                        rival(MONKEY, 10, eight, MonkeySide::new),
                        rival(ASHLEY, 10, eight, AshleySide::new),
                        rival(ARTEMIS, 1, eight, ArtemisSide::new)),
                crowd("scattered", "8 classes, scattered", scattered, rival(PLAIN, 2, scattered, PlainSide::new)),
                crowd(
                        "intervals",
                        "Intervals of 0.1 to 2 s",
                        timed,
                        rival("PriorityQueue", 3, timed, QueueSide::new),
                        rival(PLAIN, 0, timed, PlainSide::new)),
                crowd("churn", "1% replaced every frame", churn, rival(ARTEMIS, 2, churn, ArtemisSide::new)),
                crowd(
                        "mixed",
                        "Mixed game frame",
                        mixed,
                        rival(PLAIN, 1, mixed, PlainSide::new),
                        rival(MONKEY, 1, mixed, MonkeySide::new),
                        rival(ASHLEY, 1, mixed, AshleySide::new),
                        rival(ARTEMIS, 1, mixed, ArtemisSide::new)));
    }

    private List<Workload> graphs() {
        int vertices = size / 10;
        List<Workload> all = new ArrayList<>();
        all.add(new Workload(
                "graph",
                "Random graph",
                () -> new DetentGraph(vertices, 0),
                List.of(
                        new Rival("CountedCompleter, 1 thread", 5, () -> new CompleterGraph(vertices, 1)),
                        new Rival("CountedCompleter, 2 threads", 5, () -> new CompleterGraph(vertices, 2)),
                        new Rival(PLAIN, 0, () -> new SortedGraph(vertices)))));
        all.add(new Workload(
                "rewired",
                "Random graph, 10 edges moved every frame",
                () -> new DetentGraph(vertices, 10),
                List.of(new Rival("Detent, no changes", 1 / 3.0, () -> new DetentGraph(vertices, 0)))));
        int workers =
                Integer.getInteger("workers", Math.max(1, Runtime.getRuntime().availableProcessors() - 1));
        for (Shape shape : Shape.values()) {
            String name = shape.name().toLowerCase(Locale.ROOT);
            double target = shape == Shape.RANDOM ? 1.6 : 1 / 1.15;
            all.add(new Workload(
                    "parallel-" + name,
                    "Any-thread, 2 us each, " + name,
                    () -> new ParallelGraph(shape, size / 100, busyRounds, workers),
                    List.of(new Rival(PLAIN, target, () -> new ParallelGraph(shape, size / 100, busyRounds, 0)))));
        }
        return all;
    }

    private static Workload crowd(String id, String title, Crowd crowd, Rival... rivals) {
        return new Workload(id, title, () -> new CrowdContestant(crowd, DetentSide::new), List.of(rivals));
    }

    private static Rival rival(String name, double target, Crowd crowd, Function<Roles, Side> side) {
        return new Rival(name, target, () -> new CrowdContestant(crowd, side));
    }
}
