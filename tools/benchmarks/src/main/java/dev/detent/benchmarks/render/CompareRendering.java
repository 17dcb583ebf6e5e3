package dev.detent.benchmarks.render;

import static java.util.Objects.requireNonNull;

import dev.detent.benchmarks.render.Contest.Side;
import dev.detent.benchmarks.render.Trials.Driver;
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
 * The rendering benchmarks: {@code MONKEY_CLASS_PATH [--rounds N] [--cubes N] [--samples N] [cpu|whole|garbage]...}.
 */
public final class CompareRendering {
    private static final List<String> PARTS = List.of("cpu", "whole", "garbage");
    private static final double LEAST_AGREEMENT = 0.99;
    private static final int GROWTH = 4;

    private final Trials trials;
    private final int rounds;
    private final int cubes;
    private final int samples;

    private CompareRendering(Trials trials, Map<String, Integer> options) {
        this.trials = trials;
        rounds = options.getOrDefault("--rounds", 3);
        cubes = options.getOrDefault("--cubes", 10_000);
        samples = options.getOrDefault("--samples", 4);
    }

    /** Prints Markdown tables on standard output. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Deque<String> words = new ArrayDeque<>(List.of(arguments));
        Trials trials = new Trials(words.remove());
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
        new CompareRendering(trials, options).print(parts.isEmpty() ? PARTS : parts);
    }

    private void print(List<String> parts) throws IOException, InterruptedException {
        line(
                "JDK %s, %d processors; %,d cubes at %dx%d, %d samples",
                Runtime.version(),
                Runtime.getRuntime().availableProcessors(),
                cubes,
                CubeField.WIDTH,
                CubeField.HEIGHT,
                samples);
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
                        trials.cost(new Contest(Side.DETENT_WITH_SHADOWS, size, samples), Driver.NO_OP)
                                .bytes());
            }
        }
    }

    private void printCpuTime() throws IOException, InterruptedException {
        // The engines shade and blend edges differently, so only outlines without anti-aliasing can be compared.
        Pixels ours = trials.picture(new Contest(Side.DETENT, cubes, 1));
        for (Side side : List.of(Side.MONKEY_INSTANCED, Side.MONKEY_PLAIN)) {
            requireSame(side, "outlines", ours.sameOutlines(trials.picture(new Contest(side, cubes, 1))));
        }
        Map<Side, List<Cost>> costs = measure(Driver.NO_OP, Side.values());
        line("%n| No-op driver | CPU, ms | By the clock | Bytes | CPU against Detent's | Range | Target |");
        line("|---|--:|--:|--:|--:|--:|---|");
        Map<Side, Integer> targets = Map.of(Side.MONKEY_INSTANCED, 5, Side.MONKEY_PLAIN, 30);
        costs.forEach((side, own) -> {
            Ratio ratio = Ratio.of(own, requireNonNull(costs.get(Side.DETENT)), Cost::cpuMillis);
            Integer target = targets.get(side);
            line(
                    "| %s | %.3f | %.3f | %,.0f | %s | %s |",
                    side.title,
                    median(own, Cost::cpuMillis),
                    median(own, Cost::wallMillis),
                    median(own, Cost::bytes),
                    ratio,
                    target == null ? "" : "at least " + target + verdict(ratio.ofMedians() >= target));
        });
    }

    private void printWholeFrame() throws IOException, InterruptedException {
        Pixels ours = trials.picture(new Contest(Side.DETENT, cubes, samples));
        requireSame(Side.BARE, "colours", ours.sameColours(trials.picture(new Contest(Side.BARE, cubes, samples))));
        Map<Side, List<Cost>> costs = measure(Driver.REAL, Side.DETENT, Side.BARE);
        List<Cost> detent = requireNonNull(costs.get(Side.DETENT));
        List<Cost> bare = requireNonNull(costs.get(Side.BARE));
        Ratio ratio = Ratio.of(detent, bare, Cost::wallMillis);
        line("%n| Whole frame: Detent, ms | Bare draw | Ratio | Range | Target |%n|--:|--:|--:|--:|---|");
        line(
                "| %.2f | %.2f | %s | at most 1.25%s |",
                median(detent, Cost::wallMillis),
                median(bare, Cost::wallMillis),
                ratio,
                verdict(ratio.ofMedians() <= 1.25));
    }

    /** The sides take turns, so that a slow spell of the machine hits them alike. */
    private Map<Side, List<Cost>> measure(Driver driver, Side... sides) throws IOException, InterruptedException {
        Map<Side, List<Cost>> costs = new EnumMap<>(Side.class);
        for (int round = 0; round < rounds; round++) {
            for (Side side : sides) {
                costs.computeIfAbsent(side, unused -> new ArrayList<>())
                        .add(trials.cost(new Contest(side, cubes, samples), driver));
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

    private static double median(List<Cost> rounds, ToDoubleFunction<Cost> figure) {
        return rounds.stream().mapToDouble(figure).sorted().toArray()[rounds.size() / 2];
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation's library is not on the class path.
    private static void line(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }

    /** One side's figure over another's, and how far that ranged from round to round. */
    private record Ratio(double ofMedians, double least, double most) {
        static Ratio of(List<Cost> over, List<Cost> under, ToDoubleFunction<Cost> figure) {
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
