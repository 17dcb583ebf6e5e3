package dev.detent.benchmarks.animation;

import static dev.detent.benchmarks.harness.BenchmarkReport.atLeast;
import static dev.detent.benchmarks.harness.BenchmarkReport.atMost;
import static dev.detent.benchmarks.harness.BenchmarkReport.line;
import static dev.detent.benchmarks.harness.BenchmarkReport.range;

import dev.detent.benchmarks.harness.BenchmarkJvm;
import dev.detent.benchmarks.harness.FrameCost;
import dev.detent.benchmarks.harness.GlDriver;
import dev.detent.benchmarks.harness.InterleavedRounds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The animation benchmarks: {@code JME_CLASS_PATH MODEL [--rounds N] [--characters N] [check|cpu|growth|server]...}.
 */
public final class AnimationBenchmarks {
    private static final List<String> PARTS = List.of("check", "cpu", "growth", "server");
    private static final int GROWTH = 10;

    /** Few enough to be large in the picture, and quick for a software driver. */
    private static final int CHECKED_CHARACTERS = 12;

    private static final double LARGEST_GAP_METRES = 0.001;

    private static final double LEAST_AGREEMENT = 0.99;

    private final String jmeClassPath;
    private final Path model;
    private final int rounds;
    private final int characters;

    private record CrowdCase(CrowdSide side, int characters) {}

    private AnimationBenchmarks(String jmeClassPath, Path model, Map<String, Integer> options) {
        this.jmeClassPath = jmeClassPath;
        this.model = model;
        rounds = options.getOrDefault("--rounds", 3);
        characters = options.getOrDefault("--characters", 1000);
    }

    /** Prints Markdown tables on standard output. */
    public static void main(String[] arguments) throws Exception {
        Deque<String> words = new ArrayDeque<>(List.of(arguments));
        String jmeClassPath = words.remove();
        Path model = Path.of(words.remove()).toRealPath();
        Map<String, Integer> options = new HashMap<>();
        List<String> parts = new ArrayList<>();
        while (!words.isEmpty()) {
            String word = words.remove();
            if (PARTS.contains(word)) {
                parts.add(word);
            } else if ((word + " " + words.peek()).matches("--(rounds|characters) [1-9]\\d{0,4}")) {
                options.put(word, Integer.parseInt(words.remove()));
            } else {
                System.err.println("Usage: animation [--rounds N] [--characters N] [check|cpu|growth|server]...");
                System.exit(2);
            }
        }
        new AnimationBenchmarks(jmeClassPath, model, options).print(parts.isEmpty() ? PARTS : parts);
    }

    private void print(List<String> parts) throws Exception {
        line("%s; characters of 40 bones, each in a blend of two clips", BenchmarkJvm.describe());
        if (parts.contains("check")) {
            requireSamePoses();
        }
        CrowdCase detent = new CrowdCase(CrowdSide.DETENT, characters);
        CrowdCase larger = new CrowdCase(CrowdSide.DETENT, GROWTH * characters);
        CrowdCase jme = new CrowdCase(CrowdSide.JME, characters);
        List<CrowdCase> cases = new ArrayList<>(List.of(detent));
        if (parts.contains("cpu")) {
            cases.addAll(List.of(new CrowdCase(CrowdSide.DETENT_ONE_THREAD, characters), jme));
        }
        if (parts.contains("growth")) {
            cases.add(larger);
        }
        if (parts.contains("server")) {
            cases.add(new CrowdCase(CrowdSide.DETENT_SERVER, characters));
        }
        if (cases.size() == 1) {
            return;
        }

        var costs = new InterleavedRounds<>(
                rounds, cases, each -> FrameCost.parse(run(each, GlDriver.NO_OP, CrowdSide.COST)));
        line("%n| No-op driver | Characters | CPU, ms | By the clock | Bytes | Against Detent's | Range | Target |");
        line("|---|--:|--:|--:|--:|--:|--:|---|");
        for (CrowdCase each : cases) {
            double cpu = costs.median(each, FrameCost::cpuMillis);
            double ratio = cpu / costs.median(detent, FrameCost::cpuMillis);
            line(
                    "| %s | %,d | %.3f | %.3f | %,.0f | %.2f | %s | %s |",
                    each.side.title,
                    each.characters,
                    cpu,
                    costs.median(each, FrameCost::wallMillis),
                    costs.median(each, FrameCost::bytes),
                    ratio,
                    range(costs.ratios(each, detent, FrameCost::cpuMillis), 0, 1),
                    each.equals(jme) ? atLeast(5, ratio) : each.equals(larger) ? atMost(12, ratio) : "");
        }
        if (cases.contains(larger)) {
            double added = costs.median(larger, FrameCost::bytes) - costs.median(detent, FrameCost::bytes);
            double each = added / (larger.characters - characters);
            // One object for every hundred characters would already miss it.
            line("%nBytes in a frame for each added character: %.3f; %s.", each, atMost(0.1, each));
        }
    }

    private void requireSamePoses() throws IOException, InterruptedException {
        CrowdPoses ours = poses(CrowdSide.DETENT);
        CrowdPoses theirs = poses(CrowdSide.JME);
        double gap = ours.largestGap(theirs);
        double outlines = ours.picture().sameOutlines(theirs.picture());
        line(
                "%nThe engines' bones are within %.1f mm, and their outlines agree on %.2f%%.",
                1000 * gap, 100 * outlines);
        if (Double.isNaN(gap) || gap > LARGEST_GAP_METRES || outlines < LEAST_AGREEMENT) {
            throw new IllegalStateException("The engines do not show the same poses.");
        }
    }

    private CrowdPoses poses(CrowdSide side) throws IOException, InterruptedException {
        return new CrowdPoses(run(new CrowdCase(side, CHECKED_CHARACTERS), GlDriver.REAL, CrowdSide.POSES));
    }

    private byte[] run(CrowdCase each, GlDriver driver, String task) throws IOException, InterruptedException {
        String classPath = each.side == CrowdSide.JME ? jmeClassPath : System.getProperty("java.class.path");
        return driver.run(classPath, CrowdSide.class, each.side, model, each.characters, task);
    }
}
