package dev.detent.launcher.watchdog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GcThrashingDetectorTest {
    private static final long MILLI = 1_000_000;

    private final GcThrashingDetector pressure = new GcThrashingDetector();

    private void runAndPause(double before, double after, long runMillis, long pauseMillis, boolean collects) {
        pressure.add(before, runMillis * MILLI, 0, false);
        pressure.add(after, pauseMillis * MILLI, pauseMillis * MILLI, collects);
    }

    /** Simulates a minute of running and pausing in turn, and returns the second in which a condition first holds. */
    private long secondsUntil(
            BooleanSupplier condition, double before, double after, long run, long pause, boolean collects) {
        for (long millis = run + pause; millis < 60_000; millis += run + pause) {
            runAndPause(before, after, run, pause, collects);
            if (condition.getAsBoolean()) {
                return millis / 1000;
            }
        }
        return -1;
    }

    @ParameterizedTest
    @CsvSource({"1, 0.99, 5, 100", "0.879, 0.879, 2, 400", "0.99, 0.97, 20, 900"})
    void collectingThatTakesAllTheTimeAndFreesNothingIsFoundInSeconds(double before, double after, int run, int pause) {
        assertThat(secondsUntil(pressure::isThrashing, before, after, run, pause, true))
                .isBetween(3L, 5L);
        assertThat(secondsUntil(pressure::isFull, before, after, run, pause, true))
                .isBetween(6L, 9L);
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
        assertThat(secondsUntil(pressure::isThrashing, before, after, run, pause, collects))
                .isNegative();
    }

    @Test
    void aHeapIsNeverFullWhileFramesEnd() {
        boolean thrashed = false;
        for (int frame = 0; frame < 100; frame++) {
            for (int hugeArrays = 0; hugeArrays < 10; hugeArrays++) {
                runAndPause(0.9, 0.9, 5, 500, true);
                thrashed |= pressure.isThrashing();

                assertThat(pressure.isFull()).isFalse();
            }
            pressure.frameEnded();
        }
        assertThat(thrashed).isTrue();
    }

    @Test
    void oneLongStopBesideACollectionIsNoThrashing() {
        runAndPause(0.9, 0.9, 500, 10, true);
        runAndPause(0.9, 0.9, 500, 3_600_000, true);

        assertThat(secondsUntil(pressure::isThrashing, 0.9, 0.9, 500, 10, true)).isNegative();
    }

    @Test
    void aFewCollectionsOnASlowMachineAreNoThrashing() {
        for (int i = 0; i < 4; i++) {
            runAndPause(0.9, 0.9, 100, 10_000, true);

            assertThat(pressure.isThrashing()).isFalse();
        }
    }
}
