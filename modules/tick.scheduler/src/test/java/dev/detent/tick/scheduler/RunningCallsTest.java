package dev.detent.tick.scheduler;

import static dev.detent.tick.TickGroup.END_PHYSICS;
import static dev.detent.tick.TickGroup.START_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.tick.TickFunction;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerSpec;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunningCallsTest {
    private final List<String> seen = new CopyOnWriteArrayList<>();

    /** Has another thread look while this one waits. */
    private void look(TickScheduler scheduler) {
        for (RunningCall call :
                CompletableFuture.supplyAsync(scheduler::runningCalls).join()) {
            if (call.thread() == Thread.currentThread()) {
                seen.add(call.owner() + ":" + call.name());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void anotherThreadCanTellWhatEachThreadIsRunning(int workers) {
        try (TickScheduler scheduler = TickScheduler.builder().workers(workers).build()) {
            TickSpec spec = TickSpec.in(START_PHYSICS).ownedBy("game");
            TickFunction looking = tick -> look(scheduler);
            scheduler.register(spec.named("first"), looking);
            scheduler.register(spec.named("second"), looking);
            scheduler.register(spec.named("timed").atRate(1), looking);
            scheduler.register(spec.named("any").anyThread().endingIn(END_PHYSICS), looking);
            scheduler.register(spec.named("deferrer"), tick -> tick.defer(() -> look(scheduler)));
            scheduler.timers().start(TimerSpec.after(Duration.ZERO).named("timer"), timer -> look(scheduler));

            scheduler.tick(1);

            assertThat(seen)
                    .containsExactlyInAnyOrder(
                            "game:first", "game:second", "game:timed", "game:any", "game:deferrer", ":timer");
            assertThat(scheduler.runningCalls()).isEmpty();
        }
    }
}
