package dev.detent.benchmarks.harness;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The results of measuring several sides in rounds. The sides take turns within each round, so that a slow spell of the
 * machine hits them alike.
 */
public final class InterleavedRounds<S, R> {
    private final Map<S, List<R>> results = new HashMap<>();

    /** Measures one side once. */
    public interface Measurement<S, R> {
        R take(S side) throws Exception;
    }

    /** Runs all the rounds. */
    public InterleavedRounds(int rounds, List<S> sides, Measurement<S, R> measurement) throws Exception {
        for (int round = 0; round < rounds; round++) {
            for (S side : sides) {
                results.computeIfAbsent(side, unused -> new ArrayList<>()).add(measurement.take(side));
            }
        }
    }

    /** A side's result in each round. */
    public List<R> of(S side) {
        return requireNonNull(results.get(side));
    }

    /** The median of one figure of a side's results. */
    public double median(S side, ToDoubleFunction<R> figure) {
        return BenchmarkReport.median(of(side).stream().mapToDouble(figure).toArray());
    }

    /** One side's figure divided by another's, in each round. */
    public double[] ratios(S side, S against, ToDoubleFunction<R> figure) {
        return IntStream.range(0, of(side).size())
                .mapToDouble(round -> figure.applyAsDouble(of(side).get(round))
                        / figure.applyAsDouble(of(against).get(round)))
                .toArray();
    }
}
