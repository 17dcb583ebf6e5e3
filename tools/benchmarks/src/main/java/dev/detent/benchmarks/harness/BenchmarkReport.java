package dev.detent.benchmarks.harness;

import java.util.Arrays;
import java.util.Locale;

/** Summarises measurements, and prints them in the same way in every benchmark. */
public final class BenchmarkReport {
    private BenchmarkReport() {}

    /** The JDK and the number of processors, with which a report starts. */
    public static String machine() {
        return "JDK " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " processors";
    }

    /** Prints a formatted line, whatever the locale. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation's library is not on the class path.
    public static void line(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }

    /** The middle value; of an even number of values, the larger of the two. */
    public static double median(double[] values) {
        return quantile(values, 0.5);
    }

    /** The value that a share of the values, from 0 to 1, lies below. */
    public static double quantile(double[] values, double share) {
        return Arrays.stream(values).sorted().toArray()[(int) Math.round(share * (values.length - 1))];
    }
}
