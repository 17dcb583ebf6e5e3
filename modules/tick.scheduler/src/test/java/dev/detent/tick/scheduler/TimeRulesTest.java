package dev.detent.tick.scheduler;

import static dev.detent.tick.TickGroup.POST_UPDATE_WORK;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.detent.tick.TickClock;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerSpec;
import java.time.Duration;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimeRulesTest extends TickRuleFixture {
    @Test
    void t1FramesAtAFixedRateEndOnExactTimes() {
        for (long frame = 1; frame <= 1000; frame++) {
            framesAtRate(1, 144);

            assertThat(scheduler.nowNanos(TickClock.GAME)).isEqualTo(frame * 1_000_000_000 / 144);
        }
    }

    @Test
    void t2OnlyTheRealClockTakesAHitchWhole() {
        scheduler.setTimeDilation(0.5);

        frames(1, 1000);

        assertThat(scheduler.nowNanos(TickClock.REAL)).isEqualTo(1000 * MILLI);
        assertThat(scheduler.nowNanos(TickClock.UNPAUSED)).isEqualTo(200 * MILLI);
        assertThat(scheduler.nowNanos(TickClock.GAME)).isEqualTo(200 * MILLI);
    }

    @Test
    void t2TheCapCanBeSet() {
        rebuild(builder -> builder.maxDelta(ofMillis(50)));
        timeline(PRE);

        frames(1, 1000);

        assertThat(logged()).isEqualTo("1:50");
    }

    @Test
    void t2DilationCarriesTheFractionOfANanosecond() {
        scheduler.setTimeDilation(0.25);

        IntStream.range(0, 1000).forEach(frame -> scheduler.tick(3));

        assertThat(scheduler.nowNanos(TickClock.GAME)).isEqualTo(750);
    }

    @Test
    void t3APausedFrameKeepsGroupsAndOrderWithoutTheGameFunctions() {
        TickHandle late = add("late", POST.on(TickClock.REAL));
        TickHandle game = add("game", PRE.after(late));
        add("menu", PRE.on(TickClock.UNPAUSED).after(game));
        scheduler.setPaused(true);

        assertThat(frame()).containsExactly("late@POST_PHYSICS", "menu@POST_PHYSICS");
        assertThat(scheduler.nowNanos(TickClock.GAME)).isZero();
    }

    @Test
    void t3PauseAndDilationSetDuringAFrameApplyFromTheNext() {
        once(PRE, () -> {
            scheduler.setPaused(true);
            scheduler.setTimeDilation(2);
        });
        timeline(POST);
        timeline(TickSpec.in(POST_UPDATE_WORK).on(TickClock.UNPAUSED));

        frames(2, 10);

        assertThat(logged()).isEqualTo("1:10 1:10 2:20");
    }

    @Test
    void t3DilationZeroGivesTicksWithDeltaZero() {
        timeline(PRE);
        scheduler.setTimeDilation(0);

        frames(2, 10);

        assertThat(logged()).isEqualTo("1:0 2:0");
    }

    @Test
    void t3BadDeltasAndDilationsAreRefusedAndChangeNothing() {
        assertThatIllegalArgumentException().isThrownBy(() -> scheduler.tick(-1));
        for (double factor : new double[] {-0.1, Double.NaN, Double.POSITIVE_INFINITY}) {
            assertThatIllegalArgumentException().isThrownBy(() -> scheduler.setTimeDilation(factor));
        }
        timeline(PRE);

        assertThat(frame()).containsExactly("1:10");
    }

    @Test
    void t3AnAbsurdDilationStopsAtTheEndOfTime() {
        timeline(PRE.every(ofSeconds(1)));
        timeline(PRE.atRate(60));
        scheduler.timers().start(TimerSpec.every(ofMillis(1)), timer -> {});
        frames(1, 10);
        scheduler.setTimeDilation(1e300);

        frames(3, 10);

        assertThat(scheduler.nowNanos(TickClock.GAME)).isEqualTo(Long.MAX_VALUE);
        assertThat(logged()).doesNotContain("-");
    }

    @Test
    void t4AFirstTickGetsItsFramesAdvanceAlsoAfterBeingEnabledAgain() {
        frames(3, 50);
        TickHandle handle = timeline(PRE);
        frames(1, 20);
        handle.setEnabled(false);
        frames(2, 50);
        handle.setEnabled(true);
        frames(1, 30);

        assertThat(logged()).isEqualTo("4:20 7:30");
    }

    @Test
    void t4DeltasAddUpToTheClocksTime() {
        long[] sum = {0};
        TickHandle handle = scheduler.register(PRE.every(ofMillis(70)), context -> sum[0] += context.deltaNanos());
        Random random = new Random(1);
        for (int frame = 0; frame < 500; frame++) {
            scheduler.setTimeDilation(random.nextDouble() * 2);
            scheduler.setPaused(frame % 7 == 6);
            scheduler.tick(random.nextInt(50_000_000));
        }
        scheduler.setPaused(false);
        handle.setInterval(Duration.ZERO);
        frames(1, 1);

        assertThat(sum[0]).isEqualTo(scheduler.nowNanos(TickClock.GAME));
    }

    @Test
    void t4SecondsAgreeWithNanoseconds() {
        scheduler.register(PRE, context -> log.add(Float.toString(context.deltaSeconds())));

        frames(1, 32);

        assertThat(log).containsExactly("0.032");
    }
}
