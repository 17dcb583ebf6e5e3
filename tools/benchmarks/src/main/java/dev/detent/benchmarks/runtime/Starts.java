package dev.detent.benchmarks.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** Times processes, in turns so that all meet the same noise. It needs only the JDK, and runs from its source. */
public final class Starts {
    private static final int WARM_UPS = 2;
    private static final int ROUNDS = 41;

    /** Milliseconds until a process has printed its sign of life, and until it has ended. */
    private record Run(double ready, double ended) {}

    private record Side(String label, String command, String sign, List<Run> runs) {
        double median(ToDoubleFunction<Run> figure) {
            return runs.stream().skip(WARM_UPS).mapToDouble(figure).sorted().toArray()[ROUNDS / 2];
        }
    }

    private Starts() {}

    /** The arguments are a label, a command and its sign of life for each side. The first is compared with the rest. */
    public static void main(String[] args) throws IOException, InterruptedException {
        List<Side> sides = new ArrayList<>();
        for (int i = 0; i < args.length; i += 3) {
            sides.add(new Side(args[i], args[i + 1], args[i + 2], new ArrayList<>()));
        }
        for (int round = 0; round < WARM_UPS + ROUNDS; round++) {
            for (Side side : sides) {
                side.runs().add(time(side));
            }
        }
        Side first = sides.get(0);
        for (Side side : sides) {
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

    private static Run time(Side side) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(side.command().split(" ", -1)).redirectErrorStream(true);
        long start = System.nanoTime();
        Process process = command.start();
        StringBuilder output = new StringBuilder();
        long ready = start;
        try (InputStream printed = process.getInputStream()) {
            for (int next = printed.read(); next >= 0; next = printed.read()) {
                output.append((char) next);
                if (ready == start && output.indexOf(side.sign()) >= 0) {
                    ready = System.nanoTime();
                }
            }
        }
        if (process.waitFor() != 0 || ready == start) {
            throw new IOException(side.command() + " failed, or did not print \"" + side.sign() + "\":\n" + output);
        }
        return new Run((ready - start) / 1e6, (System.nanoTime() - start) / 1e6);
    }
}
