package dev.detent.tick.scheduler.workers;

import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.scheduler.call.CallContext;
import dev.detent.tick.scheduler.call.Calls;
import dev.detent.tick.scheduler.call.ClassLoop;
import dev.detent.tick.scheduler.probe.Probe;
import dev.detent.tick.scheduler.time.Clocks;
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

    private final Clocks clocks = new Clocks(1);
    private final JobBoard board = new JobBoard(1, true, false);
    private final Chunk own = new Chunk(new CallContext(clocks, Probe.of(null)));
    private final Chunk workers = new Chunk(new CallContext(clocks, Probe.of(null)));
    private int input;
    private int left;
    private int right;
    private int sum;
    private final Job writers = job(0, context -> left += input, context -> right += input);
    private final Job reader = job(LANES, context -> sum += left + right);

    @Actor
    public void gameThread(IIII_Result result) {
        input = 1;
        board.post(List.of(writers), 1);
        board.post(List.of(reader), 2);
        board.startWait(LANES, Long.MAX_VALUE, LANES);
        while (!board.exchangeAsGameThread(own)) {
            if (own.job != null) {
                own.run();
            }
        }
        result.r1 = sum;
        result.r2 = left + right;
        result.r3 = (int) board.collect(new ArrayList<>());
    }

    @Actor
    public void worker(IIII_Result result) {
        int calls = 0;
        for (board.exchangeAsWorker(workers); workers.job != null; board.exchangeAsWorker(workers)) {
            workers.run();
            calls += workers.to - workers.from;
        }
        result.r4 = calls;
    }

    private static Job job(int awaitedLanes, TickFunction... functions) {
        return new Job(new FixedCalls(functions), LANE, awaitedLanes, false);
    }

    private static final class FixedCalls extends Calls {
        FixedCalls(TickFunction[] all) {
            super(new ClassLoop(), TickGroup.PRE_PHYSICS, 0);
            functions = all;
            callAll(all.length, 0);
        }
    }
}
