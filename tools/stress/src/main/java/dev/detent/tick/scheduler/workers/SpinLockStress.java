package dev.detent.tick.scheduler.workers;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.II_Result;

/** The lock lets one thread in at a time, and shows it the other's writes. */
@JCStressTest
@Outcome(
        id = {"1, 2", "2, 1"},
        expect = Expect.ACCEPTABLE,
        desc = "One after the other")
@Outcome(expect = Expect.FORBIDDEN, desc = "Both inside, or a stale value")
@State
public class SpinLockStress {
    private final SpinLock lock = new SpinLock();
    private int count;

    @Actor
    public void first(II_Result result) {
        result.r1 = increment();
    }

    @Actor
    public void second(II_Result result) {
        result.r2 = increment();
    }

    private int increment() {
        lock.lock();
        int seen = ++count;
        lock.unlock();
        return seen;
    }
}
