package dev.detent.tick.scheduler.workers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class ParallelGainTrackerTest {
    private static final long MILLI = 1_000_000;

    private final ParallelGainTracker gains = new ParallelGainTracker();

    /** The time that frames of 2 ms of work take, if sharing one takes as long as the function says. */
    private long millisFor(int frames, IntUnaryOperator sharedMillis) {
        long total = 0;
        for (int frame = 0; frame < frames; frame++) {
            if (gains.isSharingWorthwhile()) {
                gains.addSharedWork(2 * MILLI);
                gains.addGameThreadTime(sharedMillis.applyAsInt(frame) * MILLI);
                total += sharedMillis.applyAsInt(frame);
            } else {
                gains.addUnsharedWork(2 * MILLI);
                total += 2;
            }
            gains.updateBalance();
        }
        return total;
    }

    @Test
    void sharingThatLosesCostsLittleMoreThanOneThread() {
        assertThat(millisFor(10_000, frame -> 10)).isBetween(20_000L, 21_100L);
    }

    @Test
    void anOccasionalStallDoesNotStopSharing() {
        assertThat(millisFor(1000, frame -> frame % 100 == 0 ? 21 : 1)).isEqualTo(1200);
    }

    @Test
    void sharingComesBackSoonAfterEvenAVeryLongPause() {
        millisFor(1, frame -> 60_000);
        assertThat(gains.isSharingWorthwhile()).isFalse();

        millisFor(200, frame -> 1);

        assertThat(gains.isSharingWorthwhile()).isTrue();
    }
}
