package dev.detent.testkit;

import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.plugin.RunControl;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickSpec;
import dev.detent.world.ActorSpec;
import dev.detent.world.ComponentContext;
import dev.detent.world.Input;
import dev.detent.world.Key;
import dev.detent.world.Moving;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(DetentExtension.class)
class DetentExtensionTest {
    private static final String ONE_ACTOR =
            "{\"format\": 1, \"actors\": [{\"name\": \"ball\", \"position\": [1, 2, 3]}]}";
    private static final List<Engine> STARTED = new ArrayList<>();

    @AfterAll
    static void enginesAreClosedAfterTheirTest() {
        STARTED.forEach(engine -> assertThatThrownBy(() -> engine.runFrame(1)).hasMessageContaining("closed"));
    }

    @Test
    void aTestGetsAnEngineWithItsSettingsAndSeesItsWarnings(Engines engines) {
        TestEngine game = engines.empty()
                .plugin(
                        "p",
                        context -> context.warn(context.settings().get("word").asString()))
                .setting("p", "word", "mind")
                .start();
        STARTED.add(game.engine());

        assertThat(game.warnings()).containsExactly("p: mind");
    }

    @Test
    void fedInputIsSeenInTheNextFrameWithItsEdges(Engines engines) {
        List<Long> presses = new ArrayList<>();
        TestEngine game = engines.empty()
                .plugin(
                        "p",
                        context -> context.ticks().register(TickSpec.in(PRE_PHYSICS), tick -> {
                            if (context.service(Input.class).wasPressed(Key.SPACE)) {
                                presses.add(tick.frame());
                            }
                        }))
                .start()
                .step(2);

        game.input().press(Key.SPACE);
        game.step(3);

        assertThat(presses).containsExactly(3L);
    }

    @Test
    void steppingUntilAConditionCountsTheFramesOrFails(Engines engines) {
        TestEngine game = engines.empty().hertz(10).start();
        TickControl clock = game.engine().service(TickControl.class);

        assertThat(game.stepUntil(() -> clock.nowNanos(TickClock.GAME) >= 1_000_000_000, 10))
                .isEqualTo(10);
        assertThatThrownBy(() -> game.stepUntil(() -> false, 3)).hasMessageContaining("after 3 frames");
        game.engine().service(RunControl.class).quit(0);
        assertThatThrownBy(() -> game.stepUntil(() -> false, 3)).hasMessageContaining("gameplay quit");
    }

    @Test
    void aMissingActorOrComponentFailsWithWhatThereIs(Engines engines) {
        TestEngine game = engines.sceneText(ONE_ACTOR).start();

        assertThat(game.position("ball")).isEqualTo(new Vector3f(1, 2, 3));
        assertThatThrownBy(() -> game.actor("bal"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("\"ball\"");
        assertThatThrownBy(() -> game.component("ball", Moving.class)).hasMessageContaining("has no dev.detent.world");
    }

    @Test
    void aFunctionCanBeCalledByHandWithARealContextAndAFakeTick(Engines engines) {
        ComponentContext context = engines.empty().start().newContext(ActorSpec.of("fuse"));
        TickFunction fuse = tick -> {
            tick.self().setInterval(ofMillis((long) (tick.deltaSeconds() * 1000) + tick.missedPeriods()));
            tick.self().unregister();
            tick.self().setInterval(ofSeconds(9));
            tick.defer(context.actor()::destroy);
        };
        FakeTick tick = FakeTick.of(ofMillis(500)).missed(2);

        fuse.tick(tick);

        assertThat(tick.self().interval()).isEqualTo(ofMillis(502));
        assertThat(tick.self().isEnabled()).isFalse();
        assertThat(context.actor().isAlive()).isTrue();
        assertThat(tick.runDeferred()).isEqualTo(1);
        assertThat(context.actor().isAlive()).isFalse();
    }

    @Test
    void aFakeTimerShowsThatItWasCancelled() {
        FakeTimer timer = new FakeTimer().inFrame(7).missed(1);

        timer.self().cancel();

        assertThat(List.of(timer.frame(), timer.missedPeriods(), timer.isActive()))
                .containsExactly(7L, 1L, false);
    }
}
