package dev.detent.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapPressureTest {
    private static final long MILLI = 1_000_000;

    private final HeapPressure pressure = new HeapPressure();

    /** Simulates a minute of running and pausing in turn, and returns the second in which the heap counts as full. */
    private long secondsUntilFull(double before, double after, long runMillis, long pauseMillis, boolean collects) {
        for (long millis = runMillis + pauseMillis; millis < 60_000; millis += runMillis + pauseMillis) {
            if (pressure.add(before, runMillis * MILLI, 0, false)
                    || pressure.add(after, pauseMillis * MILLI, pauseMillis * MILLI, collects)) {
                return millis / 1000;
            }
        }
        return -1;
    }

    @ParameterizedTest
    @CsvSource({"1, 0.99, 5, 100", "0.879, 0.879, 2, 400", "0.99, 0.97, 20, 900"})
    void collectingThatTakesAllTheTimeAndFreesNothingIsFoundInSeconds(double before, double after, int run, int pause) {
        assertThat(secondsUntilFull(before, after, run, pause, true)).isBetween(3L, 4L);
    }

    @ParameterizedTest
    @CsvSource({
        "garbage, 1, 0.3, 5, 100, true",
        "much garbage in a crowded heap, 1, 0.9, 5, 100, true",
        "little garbage in a crowded heap, 0.99, 0.97, 500, 100, true",
        "System.gc() in a roomy heap, 0.5, 0.5, 5, 100, true",
        "a debugger or a busy machine, 0.99, 0.99, 5, 9000, false"
    })
    void aRunThatFitsGoesOn(String name, double before, double after, int run, int pause, boolean collects) {
        assertThat(secondsUntilFull(before, after, run, pause, collects)).isNegative();
    }

    @Test
    void aSuspensionBesideOneCollectionIsNoProof() {
        pressure.add(0.99, 100 * MILLI, 100 * MILLI, true);

        assertThat(pressure.add(0.99, 3_600_000 * MILLI, 3_600_000 * MILLI, true))
                .isFalse();
    }
}
