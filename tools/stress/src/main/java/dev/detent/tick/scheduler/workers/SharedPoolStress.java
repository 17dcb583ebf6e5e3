package dev.detent.tick.scheduler.workers;

import static dev.detent.tick.TickGroup.LAST_DEMOTABLE;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;

import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.TickScheduler;
import dev.detent.tick.scheduler.WorkerPool;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.III_Result;

/**
 * Two schedulers join a pool of one worker, and one of them then closes it. Each function is called once and its write
 * is seen, whether the worker or the game thread takes it, and no frame is left waiting for a worker that has gone.
 */
@JCStressTest
@Outcome(id = "1, 1, 0", expect = Expect.ACCEPTABLE, desc = "The game threads made both calls")
@Outcome(id = "1, 1, [12]", expect = Expect.ACCEPTABLE_INTERESTING, desc = "The worker made some")
@Outcome(expect = Expect.FORBIDDEN, desc = "A call was lost or repeated, or a write was not seen")
@State
public class SharedPoolStress {
    private static final TickSpec LONG = TickSpec.in(PRE_PHYSICS).anyThread().endingIn(LAST_DEMOTABLE);

    private final WorkerPool pool = WorkerPool.of(1);
    private int callsOnWorker;

    @Actor
    public void staying(III_Result result) {
        result.r1 = callsInAFrame();
    }

    @Actor
    public void closing(III_Result result) {
        result.r2 = callsInAFrame();
        pool.close();
    }

    @Arbiter
    public void afterwards(III_Result result) {
        result.r3 = callsOnWorker;
    }

    private int callsInAFrame() {
        Thread gameThread = Thread.currentThread();
        int[] calls = {0};
        try (TickScheduler scheduler = TickScheduler.builder().workers(pool).build()) {
            scheduler.register(LONG, context -> {
                calls[0]++;
                if (Thread.currentThread() != gameThread) {
                    callsOnWorker++;
                }
            });
            scheduler.tick(1);
            return calls[0];
        }
    }
}
