package dev.detent.benchmarks.harness;

import java.util.Arrays;
import java.util.Locale;

/** Summarises measurements, and prints them in the same way in every benchmark. */
public final class BenchmarkReport {
    private BenchmarkReport() {}

    /** Prints a formatted line, whatever the locale. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation's library is not on the class path.
    public static void line(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }

    /** The middle value; of an even number of values, the larger of the two. */
    public static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    /** The value that a share of the values, from 0 to 1, lies below. Between two values, it is the smaller. */
    public static double quantile(double[] values, double share) {
        return Arrays.stream(values).sorted().toArray()[(int) (share * (values.length - 1))];
    }

    /** The values at two shares, such as "1.13 to 1.16". */
    public static String range(double[] values, double from, double to) {
        return String.format(Locale.ROOT, "%.2f to %.2f", quantile(values, from), quantile(values, to));
    }

    /** A target's cell, such as "at least 2.00, met". */
    public static String atLeast(double target, double measured) {
        return String.format(Locale.ROOT, "at least %.2f, %s", target, measured >= target ? "met" : "missed");
    }

    /** A target's cell, such as "at most 1.10, missed". */
    public static String atMost(double target, double measured) {
        return String.format(Locale.ROOT, "at most %.2f, %s", target, measured <= target ? "met" : "missed");
    }
}
