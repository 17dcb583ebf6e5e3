package dev.detent.engine.pacing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FramePacerTest {
    private static final long MILLI = 1_000_000;
    private static final long SECOND = 1000 * MILLI;

    /** The monotonic clock starts anywhere, and may wrap. */
    private static final long ORIGIN = Long.MAX_VALUE - 30 * SECOND;

    private long elapsed;
    private int sleeps;

    private FramePacer pacer(int hertz, long oversleep) {
        return new FramePacer(hertz, SECOND, () -> ORIGIN + elapsed, nanos -> {
            sleeps++;
            elapsed += nanos + oversleep;
        });
    }

    @Test
    void anHourOfLateWakeUpsAddsUpToNoDriftWithOneSleepAFrame() {
        FramePacer pacer = pacer(60, 2 * MILLI);

        for (int frame = 0; frame < 216_000; frame++) {
            elapsed += 5 * MILLI;
            pacer.awaitNextFrame();
        }

        assertThat(elapsed).isEqualTo(3600 * SECOND + 2 * MILLI);
        assertThat(sleeps).isEqualTo(216_000);
    }

    /** A sleep ends on a tick of the timer, which HotSpot shortens unless the milliseconds are a multiple of 10. */
    private void sleepAsWindowsDoes(long millis) {
        long tick = millis % 10 == 0 ? 15_625_000 : MILLI;
        elapsed = (elapsed + millis * MILLI + tick - 1) / tick * tick;
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 30, 50, 60, 64, 100, 128, 240})
    void onWindowsEveryFrameStartsWithinTwoMillisecondsOfItsTime(int hertz) {
        FramePacer pacer = new FramePacer(
                hertz, SECOND, () -> elapsed, nanos -> sleepAsWindowsDoes(FramePacer.windowsMillis(nanos)));
        Random work = new Random(hertz);

        for (long frame = 1; frame <= 2000; frame++) {
            elapsed += work.nextLong(SECOND / hertz / 2);

            assertThat(pacer.awaitNextFrame()).as("frame %d is in time", frame).isTrue();
            assertThat(elapsed - frame * SECOND / hertz).isBetween(0L, 2 * MILLI);
        }
    }

    @Test
    void anEarlyWakeUpSleepsAgain() {
        new FramePacer(10, SECOND, () -> elapsed, nanos -> elapsed += Math.min(nanos, 30 * MILLI)).awaitNextFrame();

        assertThat(elapsed).isEqualTo(100 * MILLI);
    }

    @Test
    void aShortHitchIsMadeUp() {
        FramePacer pacer = pacer(10, 0);
        elapsed += 250 * MILLI;

        assertThat(Stream.generate(pacer::awaitNextFrame).limit(4)).containsExactly(false, false, true, true);
        assertThat(elapsed).isEqualTo(400 * MILLI);
    }

    @Test
    void aLongHitchIsGivenUpWithNoBurst() {
        FramePacer pacer = pacer(10, 0);
        elapsed += 60 * SECOND;

        assertThat(Stream.generate(pacer::awaitNextFrame).limit(3)).containsExactly(false, true, true);
        assertThat(elapsed).isEqualTo(60 * SECOND + 200 * MILLI);
    }
}
