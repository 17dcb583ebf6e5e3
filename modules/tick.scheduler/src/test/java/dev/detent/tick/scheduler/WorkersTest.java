package dev.detent.tick.scheduler;

import static dev.detent.tick.TickGroup.DURING_PHYSICS;
import static dev.detent.tick.TickGroup.END_PHYSICS;
import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static dev.detent.tick.TickGroup.START_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerSpec;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WorkersTest {
    private static final TickSpec ANY = TickSpec.in(PRE_PHYSICS).anyThread();

    private final TickScheduler scheduler = TickScheduler.builder().workers(2).build();

    @AfterEach
    void close() {
        scheduler.close();
    }

    @Test
    void aFunctionThatOutlastsItsGroupRunsBesideLaterGroups() {
        CountDownLatch gameplayRan = new CountDownLatch(1);
        TickHandle step = scheduler.register(
                TickSpec.in(START_PHYSICS).anyThread().endingIn(END_PHYSICS),
                context -> TickRuleFixture.await(gameplayRan));
        TickHandle think = scheduler.register(TickSpec.in(DURING_PHYSICS).anyThread(), context -> {});
        scheduler.register(TickSpec.in(DURING_PHYSICS).after(think), context -> gameplayRan.countDown());
        scheduler.register(TickSpec.in(END_PHYSICS).after(step), context -> {});

        scheduler.tick(1);

        assertThat(scheduler.tickCount()).isEqualTo(4);
    }

    @Test
    void aFunctionThatOutlastsItsGroupGoesToAWorkerHoweverCheapItIs() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        scheduler.register(ANY.endingIn(START_PHYSICS), context -> threads.add(Thread.currentThread()));

        IntStream.range(0, 500).forEach(scheduler::tick);

        assertThat(threads).isNotEmpty().doesNotContain(Thread.currentThread());
    }

    @Test
    void allThreadsTakePart() {
        CountDownLatch together = new CountDownLatch(3);
        for (int i = 0; i < 3; i++) {
            scheduler.register(ANY, context -> {
                together.countDown();
                TickRuleFixture.await(together);
            });
        }

        scheduler.tick(1);

        assertThat(together.getCount()).isZero();
    }

    @Test
    void idleWorkersParkAndClosingEndsThem() throws InterruptedException {
        AtomicReference<Thread> worker = new AtomicReference<>();
        scheduler.register(ANY.endingIn(POST_PHYSICS), context -> worker.set(Thread.currentThread()));
        scheduler.tick(1);

        while (worker.get().getState() != Thread.State.WAITING) {
            Thread.sleep(1);
        }
        scheduler.close();

        assertThat(worker.get().isAlive()).isFalse();
    }

    @Test
    void anInterruptedGameThreadFinishesItsFrameAndStaysInterrupted() {
        scheduler.register(ANY.endingIn(POST_PHYSICS), context -> TickRuleFixture.dawdle());

        Thread.currentThread().interrupt();
        scheduler.tick(1);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(scheduler.tickCount()).isEqualTo(1);
    }

    @Test
    void closingInTheMiddleOfAFrameWaitsForWhatRuns() {
        AtomicBoolean finished = new AtomicBoolean();
        scheduler.register(ANY.endingIn(POST_PHYSICS), context -> {
            TickRuleFixture.dawdle();
            finished.set(true);
        });
        scheduler.startFrame(1);
        scheduler.runGroup(PRE_PHYSICS);

        scheduler.close();

        assertThat(finished).isTrue();
    }

    @Test
    void aClosedSchedulerTakesNoMoreWork() {
        TickHandle handle = scheduler.register(ANY, context -> {});

        scheduler.close();

        assertThat(handle.isRegistered()).isFalse();
        assertThatIllegalStateException().isThrownBy(() -> scheduler.tick(1));
        assertThatIllegalStateException().isThrownBy(() -> scheduler.register(ANY, context -> {}));
        assertThatIllegalStateException()
                .isThrownBy(() -> scheduler.timers().start(TimerSpec.nextFrame(), timer -> {}));
        assertThatThrownBy(() -> scheduler.executor().execute(() -> {})).isInstanceOf(RejectedExecutionException.class);
    }
}
