package dev.detent.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PacerTest {
    private static final long MILLI = 1_000_000;
    private static final long SECOND = 1000 * MILLI;

    /** The monotonic clock starts anywhere, and may wrap. */
    private static final long ORIGIN = Long.MAX_VALUE - 30 * SECOND;

    private long elapsed;
    private int sleeps;

    private Pacer pacer(int hertz, long oversleep) {
        return new Pacer(hertz, SECOND, () -> ORIGIN + elapsed, nanos -> {
            sleeps++;
            elapsed += nanos + oversleep;
        });
    }

    @Test
    void anHourOfLateWakeUpsAddsUpToNoDriftWithOneSleepAFrame() {
        Pacer pacer = pacer(60, 2 * MILLI);

        for (int frame = 0; frame < 216_000; frame++) {
            elapsed += 5 * MILLI;
            pacer.awaitNextFrame();
        }

        assertThat(elapsed).isEqualTo(3600 * SECOND + 2 * MILLI);
        assertThat(sleeps).isEqualTo(216_000);
    }

    @Test
    void anEarlyWakeUpSleepsAgain() {
        new Pacer(10, SECOND, () -> elapsed, nanos -> elapsed += Math.min(nanos, 30 * MILLI)).awaitNextFrame();

        assertThat(elapsed).isEqualTo(100 * MILLI);
    }

    @Test
    void aShortHitchIsMadeUp() {
        Pacer pacer = pacer(10, 0);
        elapsed += 250 * MILLI;

        assertThat(Stream.generate(pacer::awaitNextFrame).limit(4)).containsExactly(false, false, true, true);
        assertThat(elapsed).isEqualTo(400 * MILLI);
    }

    @Test
    void aLongHitchIsGivenUpWithNoBurst() {
        Pacer pacer = pacer(10, 0);
        elapsed += 60 * SECOND;

        assertThat(Stream.generate(pacer::awaitNextFrame).limit(3)).containsExactly(false, true, true);
        assertThat(elapsed).isEqualTo(60 * SECOND + 200 * MILLI);
    }
}
