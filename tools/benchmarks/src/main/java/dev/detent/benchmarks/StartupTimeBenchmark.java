package dev.detent.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** Times the start-up of commands, in turns so that all meet the same noise. It runs from its source file. */
public final class StartupTimeBenchmark {
    private static final int WARM_UPS = 2;
    private static final int ROUNDS = 41;

    /** The milliseconds until a process printed the text that shows that it is ready, and until it ended. */
    private record Run(double ready, double ended) {}

    private record TimedCommand(String label, String command, String readyText, List<Run> runs) {
        double median(ToDoubleFunction<Run> figure) {
            return runs.stream().skip(WARM_UPS).mapToDouble(figure).sorted().toArray()[ROUNDS / 2];
        }
    }

    private StartupTimeBenchmark() {}

    /**
     * For each side, the arguments are a label, a command and the text that it prints when ready. The first side is
     * compared with the others.
     */
    public static void main(String[] args) throws IOException, InterruptedException {
        List<TimedCommand> sides = new ArrayList<>();
        for (int i = 0; i < args.length; i += 3) {
            sides.add(new TimedCommand(args[i], args[i + 1], args[i + 2], new ArrayList<>()));
        }
        for (int round = 0; round < WARM_UPS + ROUNDS; round++) {
            for (TimedCommand side : sides) {
                side.runs().add(time(side));
            }
        }
        TimedCommand first = sides.get(0);
        for (TimedCommand side : sides) {
            System.out.printf(
                    Locale.ROOT,
                    "%-34s ready at %4.0f ms (the first: %.2f times), ended at %4.0f ms (%.2f times)%n",
                    side.label(),
                    side.median(Run::ready),
                    first.median(Run::ready) / side.median(Run::ready),
                    side.median(Run::ended),
                    first.median(Run::ended) / side.median(Run::ended));
        }
    }

    private static Run time(TimedCommand side) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(side.command().split(" ", -1)).redirectErrorStream(true);
        long start = System.nanoTime();
        Process process = command.start();
        StringBuilder output = new StringBuilder();
        long ready = start;
        try (InputStream printed = process.getInputStream()) {
            for (int next = printed.read(); next >= 0; next = printed.read()) {
                output.append((char) next);
                if (ready == start && output.indexOf(side.readyText()) >= 0) {
                    ready = System.nanoTime();
                }
            }
        }
        if (process.waitFor() != 0 || ready == start) {
            throw new IOException(
                    side.command() + " failed, or did not print \"" + side.readyText() + "\":\n" + output);
        }
        return new Run((ready - start) / 1e6, (System.nanoTime() - start) / 1e6);
    }
}
