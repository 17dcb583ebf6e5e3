package dev.detent.tick.scheduler;

import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickSpec;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WorkerPoolTest {
    private static final TickSpec ANY = TickSpec.in(PRE_PHYSICS).anyThread();
    private static final TickSpec LONG = ANY.endingIn(POST_PHYSICS);

    private final WorkerPool pool = WorkerPool.of(2);
    private final ExecutorService gameThreads = Executors.newCachedThreadPool();

    @AfterEach
    void close() {
        gameThreads.shutdownNow();
        pool.close();
    }

    @Test
    void schedulersOnManyThreadsGetTheResultsThatTheyGetAlone() throws Exception {
        List<Future<Long>> shared = IntStream.range(0, 4)
                .mapToObj(seed -> gameThreads.submit(() -> mix(onPool(), seed)))
                .toList();

        for (int seed = 0; seed < 4; seed++) {
            assertThat(shared.get(seed).get(60, TimeUnit.SECONDS))
                    .isEqualTo(mix(TickScheduler.builder().workers(0).build(), seed));
        }
    }

    @Test
    void manySchedulersOnOneThreadUseOnlyThePoolsThreadsWhichParkAndEnd() throws InterruptedException {
        Set<Thread> workers = ConcurrentHashMap.newKeySet();
        for (int i = 0; i < 20; i++) {
            try (TickScheduler scheduler = onPool()) {
                runOnWorker(scheduler, () -> workers.add(Thread.currentThread()));
                scheduler.endFrame();
            }
        }

        assertThat(workers).hasSizeBetween(1, 2).doesNotContain(Thread.currentThread());
        while (workers.stream().anyMatch(worker -> worker.getState() != Thread.State.WAITING)) {
            Thread.sleep(1);
        }
        pool.close();
        assertThat(workers).noneMatch(Thread::isAlive);
    }

    @Test
    void aSchedulerFinishesItsFramesWhileOthersHoldEveryWorker() {
        CountDownLatch release = new CountDownLatch(1);
        try (TickScheduler first = onPool();
                TickScheduler second = onPool();
                TickScheduler third = onPool()) {
            runOnWorker(first, () -> TickRuleFixture.await(release));
            runOnWorker(second, () -> TickRuleFixture.await(release));
            third.register(LONG, context -> release.countDown());

            third.tick(1);

            first.endFrame();
            second.endFrame();
            assertThat(third.tickCount()).isEqualTo(1);
        }
    }

    @Test
    void aWorkerBelongsOnlyToTheSchedulerWhoseCallItMakes() {
        try (TickScheduler one = onPool();
                TickScheduler other = onPool()) {
            runOnWorker(other, () -> other.setPaused(false));
            other.endFrame();
            runOnWorker(one, () -> other.setPaused(true));

            assertThatThrownBy(one::endFrame)
                    .isInstanceOf(TickFailedException.class)
                    .hasCauseInstanceOf(IllegalStateException.class);
            other.tick(1);
            assertThat(other.isPaused()).isFalse();
        }
    }

    @Test
    void schedulersGoOnAloneOnceThePoolIsClosed() {
        try (TickScheduler scheduler = onPool()) {
            Set<Thread> threads = ConcurrentHashMap.newKeySet();
            scheduler.register(LONG, context -> threads.add(Thread.currentThread()));
            scheduler.tick(1);
            pool.close();
            threads.clear();

            scheduler.tick(1);

            assertThat(threads).containsExactly(Thread.currentThread());
            assertThat(mix(onPool(), 1))
                    .isEqualTo(mix(TickScheduler.builder().workers(0).build(), 1));
        }
    }

    @Test
    void aWorkerMayCloseItsOwnPool() {
        try (TickScheduler scheduler = onPool()) {
            runOnWorker(scheduler, pool::close);

            scheduler.endFrame();

            assertThat(scheduler.tickCount()).isEqualTo(1);
        }
    }

    @Test
    void thePoolDoesNotKeepAClosedScheduler() throws InterruptedException {
        MemoryTest.assertCollected(contextOfAClosedScheduler());
    }

    private WeakReference<TickContext> contextOfAClosedScheduler() {
        try (TickScheduler scheduler = onPool()) {
            AtomicReference<TickContext> context = new AtomicReference<>();
            runOnWorker(scheduler, () -> context.set(scheduler.anyThreadContext()));
            scheduler.endFrame();
            return new WeakReference<>(requireNonNull(context.get()));
        }
    }

    private TickScheduler onPool() {
        return TickScheduler.builder().workers(pool).build();
    }

    /** Starts a frame, and returns once a worker has started the action. */
    private static void runOnWorker(TickScheduler scheduler, Runnable action) {
        CountDownLatch started = new CountDownLatch(1);
        scheduler.register(LONG, context -> {
            context.self().unregister();
            started.countDown();
            action.run();
        });
        scheduler.startFrame(1);
        scheduler.runGroup(PRE_PHYSICS);
        TickRuleFixture.await(started);
    }

    /** A number that depends on every prerequisite's write being seen, and on the order of deferred changes. */
    private static long mix(TickScheduler scheduler, int seed) {
        long[] cells = new long[32];
        long[] result = {seed};
        try (scheduler) {
            for (int i = 0; i < cells.length; i++) {
                int cell = i;
                scheduler.register(LONG.memberOf("writers"), context -> cells[cell] += result[0] + cell);
                scheduler.register(LONG.afterSet("writers"), context -> {
                    long seen = cells[(cell + 1) % cells.length];
                    context.defer(() -> result[0] = 31 * result[0] + seen);
                });
            }
            IntStream.range(0, 100).forEach(scheduler::tick);
        }
        return result[0];
    }
}
