package dev.detent.tick.scheduler.workers;

import org.jspecify.annotations.Nullable;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.ZZ_Result;

/** A wake that races with going to sleep is never lost. If it were, the test would hang, and jcstress would fail it. */
@JCStressTest
@Outcome(id = "true, true", expect = Expect.ACCEPTABLE_INTERESTING, desc = "Woken")
@Outcome(id = "true, false", expect = Expect.ACCEPTABLE, desc = "Saw the work before it slept")
@Outcome(expect = Expect.FORBIDDEN, desc = "Returned without work")
@State
public class WakeStress {
    private volatile boolean workReady;
    private volatile @Nullable SpinThenParkWaiter waiter;

    @Actor
    public void sleep(ZZ_Result result) {
        SpinThenParkWaiter own = new SpinThenParkWaiter(Thread.currentThread(), () -> workReady);
        waiter = own;
        own.park();
        result.r1 = workReady;
    }

    @Actor
    public void wake(ZZ_Result result) {
        workReady = true;
        SpinThenParkWaiter other = waiter;
        result.r2 = other != null && other.wake();
    }
}
