package dev.detent.tick.scheduler.workers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.tick.api.workers.ParallelLoop;
import dev.detent.tick.scheduler.TickScheduler;
import dev.detent.tick.scheduler.WorkerPool;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Phaser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class SharedLoopTest {
    private static void assertVisitsEachIndexOnce(ParallelLoop loop, int count) {
        int[] visits = new int[count];
        loop.run(count, 3, (thread, from, to) -> {
            for (int i = from; i < to; i++) {
                visits[i]++;
            }
        });
        assertThat(Arrays.stream(visits).allMatch(times -> times == 1)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3})
    void eachIndexIsVisitedOnce(int workers) {
        try (TickScheduler scheduler = TickScheduler.builder().workers(workers).build()) {
            for (int round = 0; round < 2000; round++) {
                assertVisitsEachIndexOnce(scheduler.parallelLoopForEngine(), round % 200);
            }
        }
    }

    @Test
    void everyThreadTakesPartUnderItsOwnNumber() {
        try (TickScheduler scheduler = TickScheduler.builder().workers(2).build()) {
            Map<Integer, Thread> threads = new ConcurrentHashMap<>();
            Phaser together = new Phaser(3);

            scheduler.parallelLoopForEngine().run(3, 1, (thread, from, to) -> {
                threads.put(thread, Thread.currentThread());
                together.arriveAndAwaitAdvance();
            });

            assertThat(threads).containsOnlyKeys(0, 1, 2).containsEntry(0, Thread.currentThread());
        }
    }

    @Test
    void aWorkersFailureIsThrownOnTheGameThreadAndTheLoopGoesOnWorking() {
        try (TickScheduler scheduler = TickScheduler.builder().workers(1).build()) {
            ParallelLoop loop = scheduler.parallelLoopForEngine();
            Phaser together = new Phaser(2);
            RuntimeException failure = new IllegalStateException("broken");

            assertThatThrownBy(() -> loop.run(2, 1, (thread, from, to) -> {
                        together.arriveAndAwaitAdvance();
                        if (thread == 1) {
                            throw failure;
                        }
                    }))
                    .isSameAs(failure);

            assertVisitsEachIndexOnce(loop, 100);
        }
    }

    @Test
    void schedulersShareAPoolThatClosesWhileTheyLoop() {
        WorkerPool pool = WorkerPool.of(2);
        Phaser halfway = new Phaser(3);
        Runnable game = () -> {
            try (TickScheduler scheduler = TickScheduler.builder().workers(pool).build()) {
                for (int round = 0; round < 1000; round++) {
                    assertVisitsEachIndexOnce(scheduler.parallelLoopForEngine(), round % 200);
                    if (round == 500) {
                        halfway.arrive();
                    }
                }
            }
        };
        Executor ownThread = task -> new Thread(task).start();
        CompletableFuture<Void> games = CompletableFuture.allOf(
                CompletableFuture.runAsync(game, ownThread), CompletableFuture.runAsync(game, ownThread));
        games.whenComplete((done, failure) -> halfway.forceTermination());

        halfway.arriveAndAwaitAdvance();
        pool.close();

        games.join();
    }

    @Test
    void theGameThreadDoesItAllOnceThePoolIsClosed() {
        WorkerPool pool = WorkerPool.of(2);
        try (TickScheduler scheduler = TickScheduler.builder().workers(pool).build()) {
            assertVisitsEachIndexOnce(scheduler.parallelLoopForEngine(), 100);
            pool.close();
            assertVisitsEachIndexOnce(scheduler.parallelLoopForEngine(), 100);
        }
    }
}
