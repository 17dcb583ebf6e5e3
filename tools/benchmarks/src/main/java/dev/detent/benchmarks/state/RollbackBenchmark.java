package dev.detent.benchmarks.state;

import static dev.detent.benchmarks.harness.BenchmarkReport.atMost;
import static dev.detent.benchmarks.harness.BenchmarkReport.line;
import static dev.detent.benchmarks.harness.BenchmarkReport.median;
import static dev.detent.benchmarks.harness.BenchmarkReport.range;

import dev.detent.benchmarks.harness.WorkloadRunner;
import dev.detent.engine.Engine;
import java.nio.file.Path;
import java.util.List;

/** Measures a rollback of eight frames, with a snapshot after each, against a plain frame of the same game. */
final class RollbackBenchmark {
    private static final int ACTORS = 2_000;
    private static final int BODIES = 200;
    private static final int DEPTH = 8;
    private static final int WARM_UP_ROUNDS = 20;
    private static final int ROUNDS = 21;
    private static final int ROLLBACKS_IN_A_ROUND = 25;

    /** Boxes that never sleep, in stacks of four. */
    private static final String SCENE = """
            { "format": 1, "physics": { "backend": "%s" }, "actors": [
              { "name": "floor", "position": [0, -0.5, 0], "components": [
                { "type": "body", "motion": "static", "box": [200, 1, 200] } ] },
              { "name": "box", "position": [0, 0.5, 0], "repeat": { "count": [10, 4, 5], "step": [1.5, 1, 1.5] },
                "components": [ { "type": "body", "box": [1, 1, 1], "sleep": false } ] } ] }
            """;

    private RollbackBenchmark() {}

    static void print(List<String> backends) {
        line("%n| Backend | Plain frame, us | Rollback, us | In plain frames | Range | Target |");
        line("|---|--:|--:|--:|--:|---|");
        backends.forEach(RollbackBenchmark::print);
    }

    private static void print(String backend) {
        double[] frames = new double[ROUNDS];
        double[] rollbacks = new double[ROUNDS];
        double[] ratios = new double[ROUNDS];
        Engine engine = Engine.builder()
                .workers(0)
                .sceneText(SCENE.formatted(backend), Path.of("rollback.json"))
                .build();
        try (DetentUnits game = new DetentUnits(engine, ACTORS - BODIES, DEPTH + 1)) {
            for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
                int at = Math.max(0, round);
                long start = System.nanoTime();
                for (int i = 0; i < ROLLBACKS_IN_A_ROUND * DEPTH; i++) {
                    game.frame();
                }
                frames[at] = (System.nanoTime() - start) / 1e3 / ROLLBACKS_IN_A_ROUND / DEPTH;
                game.snapshot();
                simulate(game);
                String digest = engine.digest();
                start = System.nanoTime();
                for (int i = 0; i < ROLLBACKS_IN_A_ROUND; i++) {
                    game.rewind(DEPTH);
                    simulate(game);
                }
                rollbacks[at] = (System.nanoTime() - start) / 1e3 / ROLLBACKS_IN_A_ROUND;
                ratios[at] = rollbacks[at] / frames[at];
                WorkloadRunner.check("changed digests", engine.digest().equals(digest) ? 0 : 1, 0);
            }
        }
        line(
                "| `%s` | %,.0f | %,.0f | %.1f | %s | %s |",
                backend,
                median(frames),
                median(rollbacks),
                median(ratios),
                range(ratios, 0, 1),
                atMost(12, median(ratios)));
    }

    private static void simulate(DetentUnits game) {
        for (int i = 0; i < DEPTH; i++) {
            game.frame();
            game.snapshot();
        }
    }
}
