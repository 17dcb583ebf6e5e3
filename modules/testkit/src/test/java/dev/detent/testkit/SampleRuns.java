package dev.detent.testkit;

import static dev.detent.tick.TickGroup.PRE_PHYSICS;

import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.joml.Vector3f;
import org.junit.jupiter.api.TestInfo;

/** Some of these fail on purpose. The name keeps the build from running them by themselves. */
class SampleRuns {
    private static final String SCENE = """
            {"format": 1, "actors": [{"name": "anchor"}, {"name": "the \\"chaser\\""}, {"name": "prey"}]}""";

    @DeterministicTest
    void ordered(Engines engines) {
        chase(engines, true);
    }

    @DeterministicTest(workers = 1, seeds = 1)
    void unordered(Engines engines) {
        chase(engines, false);
    }

    @DeterministicTest(
            workers = 2,
            seeds = {})
    void threadBound(Engines engines, TestInfo run) {
        Thread gameThread = Thread.currentThread();
        TestEngine game = engines.sceneText(SCENE).start().step(2);
        Actor prey = game.actor("prey");
        TickRegistry ticks = game.newContext(ActorSpec.of("rules")).ticks();
        CompletableFuture<Thread> caller = new CompletableFuture<>();
        ticks.register(TickSpec.in(PRE_PHYSICS).anyThread().endingIn(TickGroup.POST_PHYSICS), tick -> {
            caller.complete(Thread.currentThread());
            if (!caller.join().equals(gameThread)) {
                tick.defer(prey::destroy);
            }
        });
        if (!run.getDisplayName().equals("--workers 0")) {
            // The game thread would otherwise be free to take the call itself, at the barrier.
            ticks.register(
                    TickSpec.in(TickGroup.DURING_PHYSICS),
                    tick -> caller.orTimeout(1, TimeUnit.MINUTES).join());
        }
        game.step(3);
    }

    @DeterministicTest(seeds = {})
    void idle(Engines engines) {
        engines.empty().start();
    }

    private static void chase(Engines engines, boolean ordered) {
        TestEngine game = engines.sceneText(SCENE).start().step(4);
        Actor prey = game.actor("prey");
        Actor chaser = game.actor("the \"chaser\"");
        TickRegistry ticks = game.newContext(ActorSpec.of("rules")).ticks();
        TickSpec spec = TickSpec.in(PRE_PHYSICS);
        TickHandle flight =
                ticks.register(spec.named("flight"), tick -> prey.setPosition(new Vector3f(tick.frame(), 0, 0)));
        ticks.register(
                (ordered ? spec.after(flight) : spec).named("chase"),
                tick -> chaser.setPosition(prey.position(new Vector3f())));
        game.step(20);
    }
}
