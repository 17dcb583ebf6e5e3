package dev.detent.benchmarks.render;

import static dev.detent.benchmarks.harness.BenchmarkReport.atLeast;
import static dev.detent.benchmarks.harness.BenchmarkReport.atMost;
import static dev.detent.benchmarks.harness.BenchmarkReport.line;
import static dev.detent.benchmarks.harness.BenchmarkReport.range;

import dev.detent.benchmarks.harness.BenchmarkJvm;
import dev.detent.benchmarks.harness.BenchmarkPicture;
import dev.detent.benchmarks.harness.FrameCost;
import dev.detent.benchmarks.harness.GlDriver;
import dev.detent.benchmarks.harness.InterleavedRounds;
import dev.detent.benchmarks.render.RenderBenchmarkCase.Side;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The rendering benchmarks: {@code JME_CLASS_PATH [--rounds N] [--cubes N] [--samples N] [cpu|whole|garbage]...}.
 */
public final class RenderBenchmarks {
    private static final List<String> PARTS = List.of("cpu", "whole", "garbage");
    private static final double LEAST_AGREEMENT = 0.99;
    private static final int GROWTH = 4;

    private final RenderBenchmarkProcess children;
    private final int rounds;
    private final int cubes;
    private final int samples;

    private RenderBenchmarks(RenderBenchmarkProcess children, Map<String, Integer> options) {
        this.children = children;
        rounds = options.getOrDefault("--rounds", 3);
        cubes = options.getOrDefault("--cubes", 10_000);
        samples = options.getOrDefault("--samples", 4);
    }

    /** Prints Markdown tables on standard output. */
    public static void main(String[] arguments) throws Exception {
        Deque<String> words = new ArrayDeque<>(List.of(arguments));
        RenderBenchmarkProcess children = new RenderBenchmarkProcess(words.remove());
        Map<String, Integer> options = new HashMap<>();
        List<String> parts = new ArrayList<>();
        while (!words.isEmpty()) {
            String word = words.remove();
            if (PARTS.contains(word)) {
                parts.add(word);
            } else if ((word + " " + words.peek()).matches("--(rounds|cubes) [1-9]\\d{0,6}|--samples [1248]")) {
                options.put(word, Integer.parseInt(words.remove()));
            } else {
                System.err.println("Usage: render [--rounds N] [--cubes N] [--samples 1|2|4|8] [cpu|whole|garbage]...");
                System.exit(2);
            }
        }
        new RenderBenchmarks(children, options).print(parts.isEmpty() ? PARTS : parts);
    }

    private void print(List<String> parts) throws Exception {
        line(
                "%s; %,d cubes at %dx%d, %d samples",
                BenchmarkJvm.describe(), cubes, BenchmarkPicture.WIDTH, BenchmarkPicture.HEIGHT, samples);
        if (parts.contains("cpu")) {
            printCpuTime();
        }
        if (parts.contains("whole")) {
            printWholeFrame();
        }
        if (parts.contains("garbage")) {
            line("%n| Cubes | Bytes that Detent allocates in a frame, with shadows |%n|--:|--:|");
            for (int size : List.of(cubes, GROWTH * cubes)) {
                FrameCost cost = children.cost(Side.DETENT_WITH_SHADOWS, size, samples, GlDriver.NO_OP);
                line("| %,d | %,.0f |", size, cost.bytes());
            }
        }
    }

    private void printCpuTime() throws Exception {
        // The engines shade and blend edges differently, so only outlines without anti-aliasing can be compared.
        BenchmarkPicture ours = children.picture(Side.DETENT, cubes, 1);
        for (Side side : List.of(Side.JME_INSTANCED, Side.JME_PLAIN)) {
            requireSame(side, "outlines", ours.sameOutlines(children.picture(side, cubes, 1)));
        }
        var costs = measure(GlDriver.NO_OP, Side.values());
        line("%n| No-op driver | CPU, ms | By the clock | Bytes | CPU against Detent's | Range | Target |");
        line("|---|--:|--:|--:|--:|--:|---|");
        Map<Side, Integer> targets = Map.of(Side.JME_INSTANCED, 5, Side.JME_PLAIN, 30);
        for (Side side : Side.values()) {
            double cpu = costs.median(side, FrameCost::cpuMillis);
            double ratio = cpu / costs.median(Side.DETENT, FrameCost::cpuMillis);
            Integer target = targets.get(side);
            line(
                    "| %s | %.3f | %.3f | %,.0f | %.2f | %s | %s |",
                    side.title,
                    cpu,
                    costs.median(side, FrameCost::wallMillis),
                    costs.median(side, FrameCost::bytes),
                    ratio,
                    range(costs.ratios(side, Side.DETENT, FrameCost::cpuMillis), 0, 1),
                    side == Side.DETENT_BLENDED ? atMost(1.25, ratio) : target == null ? "" : atLeast(target, ratio));
        }
    }

    private void printWholeFrame() throws Exception {
        BenchmarkPicture ours = children.picture(Side.DETENT, cubes, samples);
        requireSame(Side.BARE, "colours", ours.sameColours(children.picture(Side.BARE, cubes, samples)));
        var costs = measure(GlDriver.REAL, Side.DETENT, Side.BARE);
        double detent = costs.median(Side.DETENT, FrameCost::wallMillis);
        double bare = costs.median(Side.BARE, FrameCost::wallMillis);
        String range = range(costs.ratios(Side.DETENT, Side.BARE, FrameCost::wallMillis), 0, 1);
        line("%n| Whole frame: Detent, ms | Bare draw | Ratio | Range | Target |%n|--:|--:|--:|--:|---|");
        line("| %.2f | %.2f | %.2f | %s | %s |", detent, bare, detent / bare, range, atMost(1.25, detent / bare));
    }

    private InterleavedRounds<Side, FrameCost> measure(GlDriver driver, Side... sides) throws Exception {
        return new InterleavedRounds<>(rounds, List.of(sides), side -> children.cost(side, cubes, samples, driver));
    }

    private static void requireSame(Side side, String what, double share) {
        line("%n%s: %.2f%% of the cubes' pixels have Detent's %s.", side.title, 100 * share, what);
        if (share < LEAST_AGREEMENT) {
            throw new IllegalStateException(side.title + " does not draw the same scene.");
        }
    }
}
