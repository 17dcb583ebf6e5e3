package dev.detent.benchmarks.render;

import static dev.detent.benchmarks.harness.BenchmarkReport.line;
import static java.util.Objects.requireNonNull;

import dev.detent.benchmarks.harness.BenchmarkReport;
import dev.detent.benchmarks.render.RenderBenchmarkCase.Side;
import dev.detent.benchmarks.render.RenderBenchmarkLauncher.Driver;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The rendering benchmarks: {@code JME_CLASS_PATH [--rounds N] [--cubes N] [--samples N] [cpu|whole|garbage]...}.
 */
public final class RenderBenchmarks {
    private static final List<String> PARTS = List.of("cpu", "whole", "garbage");
    private static final double LEAST_AGREEMENT = 0.99;
    private static final int GROWTH = 4;

    private final RenderBenchmarkLauncher launcher;
    private final int rounds;
    private final int cubes;
    private final int samples;

    private RenderBenchmarks(RenderBenchmarkLauncher launcher, Map<String, Integer> options) {
        this.launcher = launcher;
        rounds = options.getOrDefault("--rounds", 3);
        cubes = options.getOrDefault("--cubes", 10_000);
        samples = options.getOrDefault("--samples", 4);
    }

    /** Prints Markdown tables on standard output. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Deque<String> words = new ArrayDeque<>(List.of(arguments));
        RenderBenchmarkLauncher launcher = new RenderBenchmarkLauncher(words.remove());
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
        new RenderBenchmarks(launcher, options).print(parts.isEmpty() ? PARTS : parts);
    }

    private void print(List<String> parts) throws IOException, InterruptedException {
        line(
                "%s; %,d cubes at %dx%d, %d samples",
                BenchmarkReport.machine(), cubes, CubeWallScene.WIDTH, CubeWallScene.HEIGHT, samples);
        if (parts.contains("cpu")) {
            printCpuTime();
        }
        if (parts.contains("whole")) {
            printWholeFrame();
        }
        if (parts.contains("garbage")) {
            line("%n| Cubes | Bytes that Detent allocates in a frame, with shadows |%n|--:|--:|");
            for (int size : List.of(cubes, GROWTH * cubes)) {
                line(
                        "| %,d | %,.0f |",
                        size,
                        launcher.cost(new RenderBenchmarkCase(Side.DETENT_WITH_SHADOWS, size, samples), Driver.NO_OP)
                                .bytes());
            }
        }
    }

    private void printCpuTime() throws IOException, InterruptedException {
        // The engines shade and blend edges differently, so only outlines without anti-aliasing can be compared.
        CubeWallPicture ours = launcher.picture(new RenderBenchmarkCase(Side.DETENT, cubes, 1));
        for (Side side : List.of(Side.JME_INSTANCED, Side.JME_PLAIN)) {
            requireSame(side, "outlines", ours.sameOutlines(launcher.picture(new RenderBenchmarkCase(side, cubes, 1))));
        }
        Map<Side, List<RenderFrameCost>> costs = measure(Driver.NO_OP, Side.values());
        line("%n| No-op driver | CPU, ms | By the clock | Bytes | CPU against Detent's | Range | Target |");
        line("|---|--:|--:|--:|--:|--:|---|");
        Map<Side, Integer> targets = Map.of(Side.JME_INSTANCED, 5, Side.JME_PLAIN, 30);
        costs.forEach((side, own) -> {
            Ratio ratio = Ratio.of(own, requireNonNull(costs.get(Side.DETENT)), RenderFrameCost::cpuMillis);
            Integer target = targets.get(side);
            line(
                    "| %s | %.3f | %.3f | %,.0f | %s | %s |",
                    side.title,
                    median(own, RenderFrameCost::cpuMillis),
                    median(own, RenderFrameCost::wallMillis),
                    median(own, RenderFrameCost::bytes),
                    ratio,
                    target == null ? "" : "at least " + target + verdict(ratio.ofMedians() >= target));
        });
    }

    private void printWholeFrame() throws IOException, InterruptedException {
        CubeWallPicture ours = launcher.picture(new RenderBenchmarkCase(Side.DETENT, cubes, samples));
        requireSame(
                Side.BARE,
                "colours",
                ours.sameColours(launcher.picture(new RenderBenchmarkCase(Side.BARE, cubes, samples))));
        Map<Side, List<RenderFrameCost>> costs = measure(Driver.REAL, Side.DETENT, Side.BARE);
        List<RenderFrameCost> detent = requireNonNull(costs.get(Side.DETENT));
        List<RenderFrameCost> bare = requireNonNull(costs.get(Side.BARE));
        Ratio ratio = Ratio.of(detent, bare, RenderFrameCost::wallMillis);
        line("%n| Whole frame: Detent, ms | Bare draw | Ratio | Range | Target |%n|--:|--:|--:|--:|---|");
        line(
                "| %.2f | %.2f | %s | at most 1.25%s |",
                median(detent, RenderFrameCost::wallMillis),
                median(bare, RenderFrameCost::wallMillis),
                ratio,
                verdict(ratio.ofMedians() <= 1.25));
    }

    /** The sides take turns, so that a slow spell of the machine hits them alike. */
    private Map<Side, List<RenderFrameCost>> measure(Driver driver, Side... sides)
            throws IOException, InterruptedException {
        Map<Side, List<RenderFrameCost>> costs = new EnumMap<>(Side.class);
        for (int round = 0; round < rounds; round++) {
            for (Side side : sides) {
                costs.computeIfAbsent(side, unused -> new ArrayList<>())
                        .add(launcher.cost(new RenderBenchmarkCase(side, cubes, samples), driver));
            }
        }
        return costs;
    }

    private static void requireSame(Side side, String what, double share) {
        line("%n%s: %.2f%% of the cubes' pixels have Detent's %s.", side.title, 100 * share, what);
        if (share < LEAST_AGREEMENT) {
            throw new IllegalStateException(side.title + " does not draw the same scene.");
        }
    }

    private static String verdict(boolean met) {
        return met ? ", met" : ", missed";
    }

    private static double median(List<RenderFrameCost> rounds, ToDoubleFunction<RenderFrameCost> figure) {
        return BenchmarkReport.median(rounds.stream().mapToDouble(figure).toArray());
    }

    /** One side's figure over another's, and how far that ranged from round to round. */
    private record Ratio(double ofMedians, double least, double most) {
        static Ratio of(
                List<RenderFrameCost> over, List<RenderFrameCost> under, ToDoubleFunction<RenderFrameCost> figure) {
            var byRound = IntStream.range(0, over.size())
                    .mapToDouble(
                            round -> figure.applyAsDouble(over.get(round)) / figure.applyAsDouble(under.get(round)))
                    .summaryStatistics();
            return new Ratio(median(over, figure) / median(under, figure), byRound.getMin(), byRound.getMax());
        }

        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%.2f | %.2f to %.2f", ofMedians, least, most);
        }
    }
}
