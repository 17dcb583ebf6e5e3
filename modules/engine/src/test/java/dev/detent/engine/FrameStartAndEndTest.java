package dev.detent.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerSpec;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What runs at a frame's start or end belongs to that frame. */
class FrameStartAndEndTest {
    private final List<String> log = new ArrayList<>();
    private Engine engine;
    private PluginContext context;
    private TickControl control;

    @BeforeEach
    void runTwoFrames() {
        engine = Engine.builder().workers(0).plugin("p", own -> context = own).build();
        control = context.service(TickControl.class);
        engine.runFrames(2, 100);
    }

    @AfterEach
    void close() {
        engine.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"start hook", "executor", "component's end", "end hook"})
    void w1ItSeesItsFramesNumberAndItsNextFrameTimerWaitsForTheNext(String place) {
        once(place, () -> {
            log.add("asked in " + control.frame());
            context.timers().start(TimerSpec.nextFrame(), timer -> log.add("fired in " + timer.frame()));
        });

        engine.runFrames(3, 100);

        assertThat(log).containsExactly("asked in 3", "fired in 4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"start hook", "executor"})
    void whatItDestroysAtTheStartEndsAtTheFramesEnd(String place) {
        Actor actor = spawnEndingWith(() -> log.add("end"));
        context.ticks().register(TickSpec.in(TickGroup.LAST_DEMOTABLE), tick -> log.add("last tick"));
        once(place, actor::destroy);

        engine.runFrames(1, 100);

        assertThat(log).containsExactly("last tick", "end");
    }

    @Test
    void startHooksComeBeforeTheExecutorAndBothBeforeTheClocksAdvance() {
        once("executor", () -> log.add("executor at " + control.nowNanos(TickClock.GAME)));
        once("start hook", () -> log.add("hook at " + control.nowNanos(TickClock.GAME)));
        once("end hook", () -> log.add("end at " + control.nowNanos(TickClock.GAME)));

        engine.runFrames(1, 100);

        assertThat(log).containsExactly("hook at 20000000", "executor at 20000000", "end at 30000000");
    }

    private void once(String place, Runnable action) {
        Runnable inThirdFrame = () -> {
            if (engine.frameCount() == 3) {
                action.run();
            }
        };
        switch (place) {
            case "start hook" -> context.onFrameStart(inThirdFrame);
            case "end hook" -> context.onFrameEnd(inThirdFrame);
            case "executor" -> control.executor().execute(action);
            default -> {
                Actor actor = spawnEndingWith(action);
                context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> actor.destroy());
            }
        }
    }

    private Actor spawnEndingWith(Runnable action) {
        ComponentSpec ending = ComponentSpec.of("ending", Component.class, made -> new Component() {
            @Override
            public void end() {
                action.run();
            }
        });
        return engine.world().spawn(ActorSpec.of("a").with(ending));
    }
}
