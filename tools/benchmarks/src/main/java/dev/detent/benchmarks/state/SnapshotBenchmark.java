package dev.detent.benchmarks.state;

import static dev.detent.benchmarks.harness.BenchmarkReport.atLeast;
import static dev.detent.benchmarks.harness.BenchmarkReport.atMost;
import static dev.detent.benchmarks.harness.BenchmarkReport.line;
import static dev.detent.benchmarks.harness.BenchmarkReport.median;
import static dev.detent.benchmarks.harness.BenchmarkReport.range;

import com.sun.management.ThreadMXBean;
import dev.detent.benchmarks.harness.BenchmarkJvm;
import dev.detent.benchmarks.harness.WorkloadRunner;
import dev.detent.engine.Engine;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Measures snapshots and restores against Kryo and against their size, and a rollback against plain frames. */
public final class SnapshotBenchmark {
    private static final int ACTORS = 10_000;
    private static final int WARM_UP_ROUNDS = 8;
    private static final int ROUNDS = 15;
    private static final int ACTORS_IN_A_TURN = 500_000;
    private static final int RING = 9;

    /** The microseconds that one side took in each round. */
    private record Side(String title, CopiedGame game, int actors, double[] snapshots, double[] restores) {
        Side(String title, CopiedGame game, int actors) {
            this(title, game, actors, new double[ROUNDS], new double[ROUNDS]);
        }
    }

    private SnapshotBenchmark() {}

    /** Prints Markdown tables. The arguments are the physics backends to roll back on. */
    public static void main(String[] backends) {
        line("%s", BenchmarkJvm.describe());
        Side detent = detent(ACTORS);
        Side large = detent(10 * ACTORS);
        List<Side> peers = List.of(
                new Side("Kryo", new KryoUnits(ACTORS, true), ACTORS),
                new Side("Kryo, without references", new KryoUnits(ACTORS, false), ACTORS));
        List<Side> sides = List.of(detent, peers.get(0), peers.get(1), large);
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            for (Side side : sides) {
                takeTurn(side, Math.max(0, round));
            }
        }

        line("%n| Side | Snapshot, us | Against Detent's | Range | Restore, us | Against Detent's | Range | Target |");
        line("|---|--:|--:|--:|--:|--:|--:|---|");
        print(detent, detent, (least, most) -> "");
        peers.forEach(peer -> print(peer, detent, (least, most) -> atLeast(5, least)));
        print(large, detent, (least, most) -> atMost(12, most));
        line("%nAllocated in a snapshot: %,d bytes, and %,d for ten times the actors.", bytes(detent), bytes(large));
        sides.forEach(side -> side.game().close());
        RollbackBenchmark.print(List.of(backends));
    }

    private static Side detent(int actors) {
        String title = String.format(Locale.ROOT, "Detent, %,d actors", actors);
        return new Side(title, new DetentUnits(Engine.builder().build(), actors, RING), actors);
    }

    /** A frame comes before each, as it does in a game. */
    private static void takeTurn(Side side, int round) {
        CopiedGame game = side.game();
        int repeats = ACTORS_IN_A_TURN / side.actors();
        long snapshotNanos = 0;
        long restoreNanos = 0;
        for (int i = 0; i < repeats; i++) {
            game.frame();
            long start = System.nanoTime();
            game.snapshot();
            snapshotNanos += System.nanoTime() - start;
        }
        double expected = game.checksum();
        for (int i = 0; i < repeats; i++) {
            game.frame();
            long start = System.nanoTime();
            game.restore();
            restoreNanos += System.nanoTime() - start;
        }
        WorkloadRunner.check("wrong restores", game.checksum() == expected ? 0 : 1, 0);
        side.snapshots()[round] = snapshotNanos / 1e3 / repeats;
        side.restores()[round] = restoreNanos / 1e3 / repeats;
    }

    private static void print(Side side, Side base, BiFunction<Double, Double, String> target) {
        double[] snapshots = ratios(side.snapshots(), base.snapshots());
        double[] restores = ratios(side.restores(), base.restores());
        line(
                "| %s | %,.0f | %.1f | %s | %,.0f | %.1f | %s | %s |",
                side.title(),
                median(side.snapshots()),
                median(snapshots),
                range(snapshots, 0, 1),
                median(side.restores()),
                median(restores),
                range(restores, 0, 1),
                target.apply(
                        Math.min(median(snapshots), median(restores)), Math.max(median(snapshots), median(restores))));
    }

    private static double[] ratios(double[] times, double[] base) {
        return IntStream.range(0, ROUNDS).mapToDouble(i -> times[i] / base[i]).toArray();
    }

    private static long bytes(Side side) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        side.game().frame();
        long before = threads.getCurrentThreadAllocatedBytes();
        side.game().snapshot();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
