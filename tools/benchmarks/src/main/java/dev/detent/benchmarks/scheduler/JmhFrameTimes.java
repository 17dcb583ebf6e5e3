package dev.detent.benchmarks.scheduler;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/** The frame times of one side, in microseconds. */
record JmhFrameTimes(double mean, double median, double percentile99) {
    /** Measures a side in a JVM of its own, which inherits this one's options. */
    static JmhFrameTimes measure(String workload, String side, int busyRounds) throws RunnerException {
        Statistics frames = new Runner(new OptionsBuilder()
                        .include(JmhFrameBenchmark.class.getName())
                        .param("workload", workload)
                        .param("side", side)
                        .param("busyRounds", Integer.toString(busyRounds))
                        .mode(Mode.SampleTime)
                        .timeUnit(TimeUnit.MICROSECONDS)
                        .forks(1)
                        .warmupIterations(3)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(2)
                        .measurementTime(TimeValue.seconds(1))
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics();
        return new JmhFrameTimes(frames.getMean(), frames.getPercentile(50), frames.getPercentile(99));
    }

    /** The round with the middle mean; of an even number, the slower of the two. */
    static JmhFrameTimes middle(List<JmhFrameTimes> rounds) {
        return rounds.stream()
                .sorted(Comparator.comparingDouble(JmhFrameTimes::mean))
                .toList()
                .get(rounds.size() / 2);
    }

    /** The three figures as cells of a Markdown table. */
    String cells() {
        return String.format(Locale.ROOT, "%,.0f | %,.0f | %,.0f", mean, median, percentile99);
    }
}
