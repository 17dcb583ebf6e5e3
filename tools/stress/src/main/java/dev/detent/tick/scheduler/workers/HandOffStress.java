package dev.detent.tick.scheduler.workers;

import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.scheduler.call.PerClassTickLoop;
import dev.detent.tick.scheduler.call.ThreadTickContext;
import dev.detent.tick.scheduler.call.TickCallList;
import dev.detent.tick.scheduler.probe.ProfilerProbe;
import dev.detent.tick.scheduler.time.FrameClocks;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.IIII_Result;

/**
 * The game thread posts two writers and a reader that waits for them, while a worker takes what it can. Each call is
 * made once, and every write is seen by what follows it (P5), whoever made it. All the data is in plain fields.
 */
@JCStressTest
@Outcome(id = "2, 2, 3, 0", expect = Expect.ACCEPTABLE, desc = "The game thread made every call")
@Outcome(id = "2, 2, 3, [123]", expect = Expect.ACCEPTABLE_INTERESTING, desc = "The worker made some")
@Outcome(expect = Expect.FORBIDDEN, desc = "A call was lost, repeated or early, or a write was not seen")
@State
public class HandOffStress {
    private static final int LANE = 0;
    private static final int LANES = 1 << LANE;

    private final FrameClocks clocks = new FrameClocks(1);
    private final SharedJobQueue jobQueue = new SharedJobQueue(1, true, false);
    private final JobChunk own = new JobChunk(new ThreadTickContext(clocks, ProfilerProbe.of(null)));
    private final JobChunk workers = new JobChunk(new ThreadTickContext(clocks, ProfilerProbe.of(null)));
    private int input;
    private int left;
    private int right;
    private int sum;
    private final WorkerJob writers = job(0, context -> left += input, context -> right += input);
    private final WorkerJob reader = job(LANES, context -> sum += left + right);

    @Actor
    public void gameThread(IIII_Result result) {
        input = 1;
        jobQueue.post(List.of(writers), 1);
        jobQueue.post(List.of(reader), 2);
        jobQueue.startWait(LANES, Long.MAX_VALUE, LANES);
        while (!jobQueue.exchangeAsGameThread(own)) {
            if (own.job != null) {
                own.run();
            }
        }
        result.r1 = sum;
        result.r2 = left + right;
        result.r3 = (int) jobQueue.collect(new ArrayList<>());
    }

    @Actor
    public void worker(IIII_Result result) {
        int calls = 0;
        for (jobQueue.exchangeAsWorker(workers); workers.job != null; jobQueue.exchangeAsWorker(workers)) {
            workers.run();
            calls += workers.to - workers.from;
        }
        result.r4 = calls;
    }

    private static WorkerJob job(int awaitedLanes, TickFunction... functions) {
        return new WorkerJob(new FixedCalls(functions), LANE, awaitedLanes, false);
    }

    private static final class FixedCalls extends TickCallList {
        FixedCalls(TickFunction[] all) {
            super(new PerClassTickLoop(), TickGroup.PRE_PHYSICS, 0, null);
            functions = all;
            callAll(all.length, 0);
        }
    }
}
