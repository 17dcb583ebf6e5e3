package dev.detent.tick.scheduler.run;

import dev.detent.tick.scheduler.call.GameThreadGuard;
import dev.detent.tick.scheduler.host.CurrentFrame;
import dev.detent.tick.scheduler.probe.ProfilerProbe;
import dev.detent.tick.scheduler.time.FrameClocks;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.II_Result;

/**
 * Work that is handed in while a frame starts runs once, in that frame or the next, and sees its sender's writes (C6).
 */
@JCStressTest
@Outcome(id = "1, 1", expect = Expect.ACCEPTABLE, desc = "Ran in this frame")
@Outcome(id = "0, 1", expect = Expect.ACCEPTABLE, desc = "Ran in the next")
@Outcome(expect = Expect.FORBIDDEN, desc = "Lost, repeated, or ran on stale data")
@State
public class GameThreadExecutorStress {
    private final GameThreadExecutor executor =
            new GameThreadExecutor(new GameThreadGuard(new FrameClocks(1), ProfilerProbe.of(null), false));
    private final CurrentFrame frame = new CurrentFrame(new FrameClocks(1), ProfilerProbe.of(null), null);
    private int message;
    private int received;

    @Actor
    public void sender() {
        message = 1;
        executor.execute(() -> received += message);
    }

    @Actor
    public void thisFrame(II_Result result) {
        executor.runAll(frame);
        result.r1 = received;
    }

    @Arbiter
    public void nextFrame(II_Result result) {
        executor.runAll(frame);
        result.r2 = received;
    }
}
