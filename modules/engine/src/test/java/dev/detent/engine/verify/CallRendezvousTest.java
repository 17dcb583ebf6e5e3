package dev.detent.engine.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.tick.TickControl;
import java.lang.reflect.Proxy;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

/** The clock moves only when the test moves it, so nothing here depends on how the threads are scheduled. */
class CallRendezvousTest {
    private static final TickControl OFF_THE_GAME_THREAD = (TickControl) Proxy.newProxyInstance(
            TickControl.class.getClassLoader(), new Class<?>[] {TickControl.class}, (proxy, method, values) -> false);

    private final AtomicLong now = new AtomicLong();

    /** Opens when the thread has read the clock so often that it must be waiting. */
    private final ThreadLocal<CountDownLatch> reads = new ThreadLocal<>();

    private final CallRendezvous rendezvous = new CallRendezvous(() -> {
        reads.get().countDown();
        return now.get();
    });

    @Test
    void twoCallsWaitForEachOtherAndGoOnAtOneTime() throws Exception {
        rendezvous.startFrame(OFF_THE_GAME_THREAD);
        CompletableFuture<Void> first = startWaitingCall();
        CompletableFuture<Void> second = startWaitingCall();
        assertThat(first).isNotDone();
        assertThat(second).isNotDone();

        now.set(1_000);

        assertThat(CompletableFuture.allOf(first, second)).succeedsWithin(1, TimeUnit.MINUTES);
    }

    @Test
    void aCallThatMeetsNoOtherGoesOnAfterAWhile() throws Exception {
        rendezvous.startFrame(OFF_THE_GAME_THREAD);
        CompletableFuture<Void> alone = startWaitingCall();

        now.set(1_000_000);

        assertThat(alone).succeedsWithin(1, TimeUnit.MINUTES);
    }

    private CompletableFuture<Void> startWaitingCall() throws InterruptedException {
        CountDownLatch waiting = new CountDownLatch(10);
        Runnable call = () -> {
            reads.set(waiting);
            rendezvous.accept(null);
        };
        CompletableFuture<Void> done = CompletableFuture.runAsync(call, work -> {
            Thread thread = new Thread(work);
            thread.setDaemon(true);
            thread.start();
        });
        assertThat(waiting.await(1, TimeUnit.MINUTES)).isTrue();
        return done;
    }
}
