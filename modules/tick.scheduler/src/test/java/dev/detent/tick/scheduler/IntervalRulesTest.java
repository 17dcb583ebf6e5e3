package dev.detent.tick.scheduler;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.tick.TickClock;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class IntervalRulesTest extends TickRuleFixture {
    @Test
    void i1WorkedExampleInterval100WithDeltas32() {
        timeline(PRE.every(ofMillis(100)));

        frames(14, 32);

        assertThat(logged()).isEqualTo("1:32 5:128 8:96 11:96 14:96");
    }

    @Test
    void i1WorkedExampleInterval250WithDeltas125() {
        timeline(PRE.every(ofMillis(250)));

        frames(7, 125);

        assertThat(logged()).isEqualTo("1:125 3:250 5:250 7:250");
    }

    @Test
    void i1WorkedExamplePausedFramesDoNotCount() {
        timeline(PRE.every(ofMillis(100)));

        frames(2, 32);
        scheduler.setPaused(true);
        frames(3, 32);
        scheduler.setPaused(false);
        frames(3, 32);

        assertThat(logged()).isEqualTo("1:32 8:128");
    }

    @Test
    void i1LongIntervalsComeOnTime() {
        timeline(PRE.on(TickClock.REAL).every(ofDays(400)));
        timeline(PRE.on(TickClock.REAL).every(Duration.ofSeconds(Long.MAX_VALUE)));

        frames(1, 1);
        log.clear();
        frames(400, ofDays(1).toMillis());

        assertThat(log).containsExactly("401:" + ofDays(400).toMillis());
    }

    @Test
    void i2WorkedExampleAHitchGivesOneTickAndReportsTheMissedPeriods() {
        timeline(PRE.every(ofMillis(100)));

        frames(1, 32);
        frames(1, 390);
        frames(7, 32);

        assertThat(logged()).isEqualTo("1:32 2:390(2) 3:32 6:96 9:96");
    }

    @Test
    void i2WorkedExampleInterval100At60HzTicksEverySixthFrameForEver() {
        List<Long> ticked = new ArrayList<>();
        scheduler.register(PRE.every(ofMillis(100)), context -> ticked.add(context.frame()));

        framesAtRate(60_000, 60);

        assertThat(ticked)
                .isEqualTo(LongStream.range(0, 10_000)
                        .map(tick -> 1 + 6 * tick)
                        .boxed()
                        .toList());
    }

    @Test
    void i3ARateHasExactDeadlines() {
        List<Long> times = new ArrayList<>();
        scheduler.register(PRE.atRate(7), context -> times.add(scheduler.nowNanos(TickClock.GAME)));
        scheduler.tick(0);

        for (long period = 1; period <= 30; period++) {
            scheduler.tick(period * 1_000_000_000 / 7 - 1 - scheduler.nowNanos(TickClock.GAME));
            scheduler.tick(1);
        }

        assertThat(times)
                .isEqualTo(LongStream.rangeClosed(0, 30)
                        .map(period -> period * 1_000_000_000 / 7)
                        .boxed()
                        .toList());
    }

    @Test
    void i3ARateAboveTheFrameRateReportsWhatItMisses() {
        timeline(PRE.atRate(300));

        frames(3, 10);

        assertThat(logged()).isEqualTo("1:10 2:10(2) 3:10(2)");
    }

    @Test
    void i3AFrameCountSkipsPausedFramesAndMissesNothing() {
        timeline(PRE.everyFrames(3));

        frames(2, 10);
        scheduler.setPaused(true);
        frames(5, 10);
        scheduler.setPaused(false);
        frames(5, 300);

        assertThat(logged()).isEqualTo("1:10 9:610 12:900");
    }

    @Test
    void i3TheLastOfIntervalRateAndFrameCountWins() {
        timeline(PRE.every(ofSeconds(9)).atRate(1).everyFrames(2));

        frames(3, 10);

        assertThat(logged()).isEqualTo("1:10 3:20");
    }

    @Test
    void i4WorkedExampleANewIntervalCountsFromTheLastTick() {
        TickHandle handle = timeline(PRE.every(ofMillis(200)));

        frames(3, 32);
        handle.setInterval(ofMillis(50));
        frames(5, 32);

        assertThat(logged()).isEqualTo("1:32 4:96 5:32 6:32 8:64");
    }

    @Test
    void i4AnIntervalSetDuringAFrameTakesEffectWhenItEnds() {
        TickHandle handle = timeline(POST);
        frames(1, 10);
        once(PRE, () -> handle.setInterval(ofMillis(30)));

        frames(4, 10);

        assertThat(logged()).isEqualTo("1:10 2:10 5:30");
    }

    @Test
    void i4AFirstTickStaysImmediate() {
        timeline(PRE.everyFrames(50)).setInterval(ofMillis(20));

        frames(3, 10);

        assertThat(logged()).isEqualTo("1:10 3:20");
    }

    @Test
    void i5AFunctionDisabledForAMinuteGetsOneTickAndNoBurst() {
        TickHandle handle = timeline(PRE.every(ofMillis(100)));
        frames(1, 50);

        handle.setEnabled(false);
        frames(1200, 50);
        handle.setEnabled(true);
        frames(3, 50);

        assertThat(logged()).isEqualTo("1:50 1202:50 1204:100");
    }

    @Test
    void i5EnablingAnEnabledFunctionDoesNothing() {
        TickHandle handle = timeline(PRE.every(ofMillis(30)));

        frames(2, 10);
        handle.setEnabled(true);
        frames(2, 10);

        assertThat(logged()).isEqualTo("1:10 4:30");
    }

    @Test
    void i6SpreadFunctionsShareTheFramesEvenly() {
        for (TickSpec period : List.of(PRE.every(ofMillis(100)), PRE.atRate(10), PRE.everyFrames(6))) {
            rebuild(builder -> builder);
            int[] perFrame = new int[24];
            for (int i = 0; i < 600; i++) {
                scheduler.register(period.spread(), context -> perFrame[(int) context.frame() - 1]++);
            }

            framesAtRate(24, 60);

            assertThat(perFrame).containsOnly(100);
        }
    }

    @Test
    void i6ANewIntervalBeforeTheFirstTickKeepsTheSpread() {
        once(
                PRE,
                () -> IntStream.range(0, 4)
                        .forEach(i -> timeline(PRE.every(ofMillis(40)).spread()).setInterval(ofMillis(50))));

        frames(7, 10);

        assertThat(logged()).isEqualTo("1:10 2:20 3:30 4:40 6:50 7:50");
    }

    @Test
    void i4AFunctionThatGoesBackToEveryFrameGetsItsOwnDeltaAmongOthers() {
        timeline(PRE);
        TickHandle slow = timeline(PRE.every(ofSeconds(1)));
        frames(3, 10);

        slow.setInterval(Duration.ZERO);

        assertThat(frame()).containsExactlyInAnyOrder("4:10", "4:30");
        assertThat(frame()).containsExactly("5:10", "5:10");
    }

    @Test
    void i6TheFirstDeltaCoversTheWait() {
        frames(3, 10);
        once(
                PRE,
                () -> IntStream.range(0, 4)
                        .forEach(i -> timeline(PRE.every(ofMillis(40)).spread())));

        frames(5, 10);

        assertThat(logged()).isEqualTo("4:10 5:20 6:30 7:40 8:40");
    }
}
