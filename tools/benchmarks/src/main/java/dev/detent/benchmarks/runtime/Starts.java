package dev.detent.benchmarks.runtime;

import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;

/** Times whole processes, in turns so that all meet the same noise. It needs only the JDK, and runs from its source. */
public final class Starts {
    private static final int WARM_UPS = 2;
    private static final int ROUNDS = 21;

    private Starts() {}

    /** The arguments are pairs of a label and a command. The first command is compared with each of the others. */
    public static void main(String[] args) throws IOException, InterruptedException {
        double[][] millis = new double[args.length / 2][ROUNDS];
        for (int round = -WARM_UPS; round < ROUNDS; round++) {
            for (int side = 0; side < millis.length; side++) {
                millis[side][Math.max(round, 0)] = time(args[2 * side + 1]);
            }
        }
        for (int side = 0; side < millis.length; side++) {
            Arrays.sort(millis[side]);
            double median = millis[side][ROUNDS / 2];
            System.out.printf(
                    Locale.ROOT, "%-36s median %4.0f ms, least %4.0f ms", args[2 * side], median, millis[side][0]);
            if (side > 0) {
                System.out.printf(Locale.ROOT, "; the first takes %.2f times that", millis[0][ROUNDS / 2] / median);
            }
            System.out.println();
        }
    }

    private static double time(String command) throws IOException, InterruptedException {
        ProcessBuilder process = new ProcessBuilder(command.split(" ", -1))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        long start = System.nanoTime();
        if (process.start().waitFor() != 0) {
            throw new IOException(command + " failed");
        }
        return (System.nanoTime() - start) / 1e6;
    }
}
