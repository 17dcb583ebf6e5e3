package dev.detent.physics.step;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.physics.Stepping;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StepClockTest {
    private final StepClock clock = new StepClock();

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 90, 144})
    void atEqualRatesEveryFrameHasExactlyOneStep(int hertz) {
        for (Stepping stepping : List.of(Stepping.fixed(hertz, 6), Stepping.substep(hertz, 6))) {
            StepClock fresh = new StepClock();

            assertThat(LongStream.rangeClosed(1, 10_000).map(frame -> {
                        fresh.planFrame(delta(frame, hertz), stepping);
                        return fresh.steps();
                    }))
                    .containsOnly(1L);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {11, 30, 144, 1000})
    void anHourHasTheExactNumberOfFixedStepsAtAnyFrameRate(int hertz) {
        Stepping stepping = Stepping.fixed(60, 6);
        long steps = 0;
        for (long frame = 1; frame <= 3600L * hertz; frame++) {
            clock.planFrame(delta(frame, hertz), stepping);
            steps += clock.steps();
        }

        assertThat(steps).isEqualTo(3600 * 60);
    }

    @ParameterizedTest
    @CsvSource({"10, 1, 10, 0", "25, 2, 12.5, 0", "40, 3, 13.33, 0", "90, 6, 15, 0", "250, 6, 16.67, 150"})
    void substepsAreEqualAndCapped(long frameMillis, int steps, float stepMillis, long droppedMillis) {
        clock.planFrame(frameMillis * 1_000_000, Stepping.substep(60, 6));

        assertThat(clock.steps()).isEqualTo(steps);
        assertThat(clock.stepSeconds() * 1000).isCloseTo(stepMillis, within(0.01));
        assertThat(clock.droppedNanos()).isEqualTo(droppedMillis * 1_000_000);
    }

    @Test
    void aVariableStepIsCappedAtAThirtiethOfASecond() {
        clock.planFrame(100_000_000, Stepping.variable());

        assertThat(clock.steps()).isOne();
        assertThat((float) clock.stepSeconds()).isEqualTo(1f / 30);
        assertThat(clock.droppedNanos()).isEqualTo(66_666_666);
    }

    @Test
    void aVeryShortTimeWaitsForTheNextFrame() {
        clock.planFrame(6_000, Stepping.variable());
        assertThat(clock.steps()).isZero();

        clock.planFrame(6_000, Stepping.variable());
        assertThat((float) clock.stepSeconds()).isEqualTo(12e-6f);
    }

    @Test
    void anEnormousDeltaDoesNotOverflow() {
        clock.planFrame(Long.MAX_VALUE, Stepping.fixed(1000, 6));

        assertThat(clock.steps()).isEqualTo(6);
        assertThat(clock.droppedNanos()).isEqualTo(Long.MAX_VALUE - 6_000_000);
    }

    private static long delta(long frame, int hertz) {
        return frame * 1_000_000_000 / hertz - (frame - 1) * 1_000_000_000 / hertz;
    }
}
