package dev.detent.tick.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.tick.TickCollection;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerHandle;
import dev.detent.tick.TimerSpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SchedulerSnapshotTest {
    private static final long DELTA = 16_000_000;

    private final List<String> calls = new ArrayList<>();
    private final TickScheduler scheduler = TickScheduler.builder().workers(0).build();

    @AfterEach
    void close() {
        scheduler.close();
    }

    @Test
    void theFramesAfterARestoreMakeTheSameCalls() {
        TickSpec spec = TickSpec.in(TickGroup.PRE_PHYSICS);
        TickHandle first = register(spec.every(Duration.ofMillis(50)).spread(), "first");
        TickHandle second = register(spec.after(first).atRate(25), "second");
        TimerHandle timer = scheduler.timers().start(TimerSpec.every(Duration.ofMillis(70)), due -> calls.add("timer"));
        scheduler.setTimeDilation(0.7);
        run(5);
        scheduler.executor().execute(() -> calls.add("queued"));
        SchedulerSnapshot snapshot = scheduler.snapshot();
        List<String> expected = run(20);
        first.unregister();
        second.setInterval(Duration.ZERO);
        timer.cancel();
        register(spec, "third");
        scheduler.setPaused(true);
        run(3);

        scheduler.restore(snapshot);

        assertThat(scheduler.frame()).isEqualTo(snapshot.frame()).isEqualTo(5);
        assertThat(run(20)).isEqualTo(expected).contains("queued", "timer");
        assertThat(first.isRegistered() && timer.isActive()).isTrue();
    }

    @Test
    void handlesThatAreNewerThanTheSnapshotCannotHarmThePlan() {
        TickSpec spec = TickSpec.in(TickGroup.PRE_PHYSICS);
        TickHandle old = register(spec, "old");
        SchedulerSnapshot snapshot = scheduler.snapshot();
        TickCollection collection = scheduler.newCollection("more");
        TickLevel level = scheduler.mainCollection().newLevel("later");
        TickHandle newer = register(spec.after(old).inLevel(level), "newer");
        TimerHandle timer = scheduler.timers().start(TimerSpec.after(Duration.ofSeconds(1)), due -> calls.add("timer"));
        run(1);

        scheduler.restore(snapshot);
        register(spec, "other");
        newer.removePrerequisite(old);
        newer.setTimeDilation(2);
        newer.unregister();
        level.unload();
        timer.cancel();

        assertThat(newer.isRegistered() || timer.isActive()).isFalse();
        assertThat(run(1)).containsExactly("old 1 16000000", "other 1 16000000");
        assertThatThrownBy(() -> collection.newLevel("any")).hasMessageContaining("newer than the snapshot");
    }

    @Test
    void aSnapshotIsTakenBetweenFrames() {
        scheduler.startFrame(DELTA);

        assertThatThrownBy(scheduler::snapshot).hasMessageContaining("a frame has been started");
    }

    private TickHandle register(TickSpec spec, String name) {
        return scheduler.register(spec, tick -> calls.add(name + " " + tick.frame() + " " + tick.deltaNanos()));
    }

    private List<String> run(int frames) {
        calls.clear();
        for (int i = 0; i < frames; i++) {
            scheduler.tick(DELTA);
        }
        return List.copyOf(calls);
    }
}
