package dev.detent.tick.scheduler.workers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.tick.TickGroup;
import dev.detent.tick.scheduler.call.GameThreadGuard;
import dev.detent.tick.scheduler.call.PerClassTickLoop;
import dev.detent.tick.scheduler.call.TickCallList;
import dev.detent.tick.scheduler.probe.ProfilerProbe;
import dev.detent.tick.scheduler.time.FrameClocks;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class LostWorkerTest {
    private final List<Thread> callers = new ArrayList<>();

    private final class OneCall extends TickCallList {
        OneCall() {
            super(new PerClassTickLoop(), TickGroup.START_PHYSICS, TickGroup.END_PHYSICS.ordinal(), null);
            functions[0] = tick -> callers.add(Thread.currentThread());
            callAll(1, 0);
        }
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void theGameThreadRunsWhatWasLeftToAThreadThatCannotStart() {
        FrameClocks clocks = new FrameClocks(1);
        WorkerThreads workerThreads = new WorkerThreads(2, thread -> {
            throw new OutOfMemoryError("unable to create native thread");
        });
        try (JobDispatcher dispatcher =
                new JobDispatcher(workerThreads, true, new GameThreadGuard(clocks, ProfilerProbe.of(null), false))) {
            WorkerJob likeThePhysicsStep = new WorkerJob(new OneCall(), 0, 0, true);

            dispatcher.release(new WorkerJob[] {likeThePhysicsStep}, 0, 1, 0, 0, false);
            dispatcher.join(1, new ArrayList<>());
        }

        assertThat(callers).containsExactly(Thread.currentThread());
    }
}
