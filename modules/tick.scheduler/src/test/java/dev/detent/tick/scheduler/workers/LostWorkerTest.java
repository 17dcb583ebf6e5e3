package dev.detent.tick.scheduler.workers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.tick.TickGroup;
import dev.detent.tick.scheduler.call.Calls;
import dev.detent.tick.scheduler.call.ClassLoop;
import dev.detent.tick.scheduler.call.ThreadGate;
import dev.detent.tick.scheduler.probe.Probe;
import dev.detent.tick.scheduler.time.Clocks;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class LostWorkerTest {
    private final List<Thread> callers = new ArrayList<>();

    private final class OneCall extends Calls {
        OneCall() {
            super(new ClassLoop(), TickGroup.START_PHYSICS, TickGroup.END_PHYSICS.ordinal());
            functions[0] = tick -> callers.add(Thread.currentThread());
            callAll(1, 0);
        }
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void theGameThreadRunsWhatWasLeftToAThreadThatCannotStart() {
        Clocks clocks = new Clocks(1);
        Crew crew = new Crew(2, thread -> {
            throw new OutOfMemoryError("unable to create native thread");
        });
        try (Dispatcher dispatcher = new Dispatcher(crew, true, new ThreadGate(clocks, Probe.of(null)))) {
            Job likeThePhysicsStep = new Job(new OneCall(), 0, 0, true);

            dispatcher.release(new Job[] {likeThePhysicsStep}, 0, 1, 0, 0, false);
            dispatcher.join(1, new ArrayList<>());
        }

        assertThat(callers).containsExactly(Thread.currentThread());
    }
}
