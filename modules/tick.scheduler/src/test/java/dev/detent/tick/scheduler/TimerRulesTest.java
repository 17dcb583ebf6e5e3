package dev.detent.tick.scheduler;

import static dev.detent.tick.TickGroup.LAST_DEMOTABLE;
import static dev.detent.tick.TickGroup.POST_UPDATE_WORK;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.tick.TickClock;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerHandle;
import dev.detent.tick.TimerSpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimerRulesTest extends TickRuleFixture {
    private TimerHandle start(String name, TimerSpec spec) {
        return scheduler.timers().start(spec, timer -> {
            String missed = timer.missedPeriods() == 0 ? "" : "(" + timer.missedPeriods() + ")";
            log.add(name + timer.frame() + missed);
        });
    }

    @Test
    void w1TimersRunBetweenPostPhysicsAndPostUpdateWorkByDeadlineAndThenCreation() {
        add("camera", TickSpec.in(POST_UPDATE_WORK));
        start("late", TimerSpec.after(ofMillis(9)));
        start("early", TimerSpec.after(ofMillis(2)).on(TickClock.REAL));
        start("twin", TimerSpec.after(ofMillis(2)));
        add("post", POST);

        assertThat(frame()).containsExactly("post@POST_PHYSICS", "early1", "twin1", "late1", "camera@POST_UPDATE_WORK");
    }

    @Test
    void w1ATimerIsDueAtItsDeadlineAndThenStops() {
        TimerHandle timer = start("t", TimerSpec.after(ofMillis(30)));

        frames(2, 10);
        assertThat(timer.remainingNanos()).isEqualTo(10 * MILLI);
        frames(5, 10);

        assertThat(log).containsExactly("t3");
        assertThat(timer.isActive()).isFalse();
    }

    @Test
    void w1ATimerLivesByItsClock() {
        start("game", TimerSpec.after(ofMillis(20)));
        start("menu", TimerSpec.after(ofMillis(20)).on(TickClock.UNPAUSED));

        scheduler.setPaused(true);
        frames(3, 10);
        scheduler.setPaused(false);
        frames(3, 10);

        assertThat(logged()).isEqualTo("menu2 game5");
    }

    @Test
    void w1ALoopingTimerCatchesUpOnceWithAMissedCount() {
        start("t", TimerSpec.every(ofMillis(100)));

        frames(1, 350);
        frames(1, 50);

        assertThat(logged()).isEqualTo("t1(2) t2");
    }

    @Test
    void w1ALoopingTimerCanCatchUpCallByCallUpToACap() {
        start("a", TimerSpec.every(ofMillis(70)).catchingUp(3));
        start("b", TimerSpec.after(ofMillis(100)));

        frames(1, 390);
        frames(1, 30);

        assertThat(logged()).isEqualTo("a1 b1 a1 a1(2) a2");
    }

    @Test
    void w1ARateThatDoesNotDivideTheFrameRateGivesTheExactCountInAnHour() {
        long[] calls = {0};
        scheduler.timers().start(TimerSpec.atRate(7), timer -> calls[0]++);

        framesAtRate(3_600 * 10, 10);

        assertThat(calls[0]).isEqualTo(3_600 * 7);
    }

    @Test
    void w1NextFrameAlwaysMeansTheNextFrame() {
        start("between", TimerSpec.nextFrame());
        once(PRE.anyThread(), () -> start("early", TimerSpec.nextFrame()));
        once(TickSpec.in(LAST_DEMOTABLE), () -> start("late", TimerSpec.nextFrame()));

        frames(3, 0);

        assertThat(logged()).isEqualTo("between1 early2 late2");
    }

    @Test
    void w1ATimerThatATimerStartsWaitsForTheNextFrame() {
        scheduler.timers().start(TimerSpec.after(Duration.ZERO), timer -> start("t", TimerSpec.after(Duration.ZERO)));

        frames(3, 10);

        assertThat(logged()).isEqualTo("t2");
    }

    @Test
    void w1ACancelledTimerNeverFiresAgain() {
        List<TimerHandle> victims = new ArrayList<>();
        scheduler.timers().start(TimerSpec.every(ofMillis(1)).catchingUp(5), timer -> {
            log.add("killer");
            victims.forEach(TimerHandle::cancel);
            timer.self().cancel();
        });
        IntStream.range(0, 10).forEach(i -> victims.add(start("victim", TimerSpec.every(ofMillis(5)))));
        start("survivor", TimerSpec.after(ofMillis(15)));

        frames(3, 10);

        assertThat(logged()).isEqualTo("killer survivor2");
    }

    @Test
    void w1WhatATimerRegistersJoinsBeforePostUpdateWork() {
        scheduler.timers().start(TimerSpec.nextFrame(), timer -> {
            add("camera", TickSpec.in(POST_UPDATE_WORK));
            add("bullet", PRE);
        });

        assertThat(frame()).containsExactly("bullet@NEWLY_SPAWNED", "camera@POST_UPDATE_WORK");
    }

    @Test
    void releasingAnOwnerStopsItsFunctionsAndTimersAndNoOthers() {
        add("theirs", PRE.ownedBy("doors"));
        add("ours", PRE);
        start("theirs", TimerSpec.nextFrame().ownedBy("doors"));
        start("ours", TimerSpec.nextFrame());

        scheduler.releaseOwner("doors");

        assertThat(frame()).containsExactly("ours@PRE_PHYSICS", "ours1");
    }
}
