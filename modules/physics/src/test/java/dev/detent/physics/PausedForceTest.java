package dev.detent.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.tick.FrameMode;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Forces around the two ends of a pause. Each push is worth 1 m/s. */
class PausedForceTest {
    private static final TickSpec EARLY = TickSpec.in(TickGroup.PRE_PHYSICS).on(TickClock.UNPAUSED);

    private final EngineFixture fixture = new EngineFixture(EngineFixture.ball(""));
    private final TickControl control = fixture.engine.service(TickControl.class);

    @AfterEach
    void close() {
        fixture.close();
    }

    @Test
    void forcesActInTheFrameInWhichTheExecutorEndsAPause() {
        control.setPaused(true);
        fixture.run(2);
        control.executor().execute(() -> {
            push();
            control.setPaused(false);
        });
        fixture.once(EARLY, this::push);

        expectSpeedAfterAFrame(2);
    }

    @Test
    void forcesActInTheFrameInWhichTheExecutorRestoresTheMode() {
        control.setMode(FrameMode.TIME_ONLY);
        fixture.run(2);
        control.executor().execute(() -> control.setMode(FrameMode.ALL));
        fixture.once(EARLY, this::push);

        expectSpeedAfterAFrame(1);
    }

    @Test
    void aForceInTheFrameInWhichTheExecutorBeginsAPauseDoesNothing() {
        control.executor().execute(() -> control.setPaused(true));
        fixture.once(EARLY, this::push);
        fixture.run(2);
        control.setPaused(false);

        expectSpeedAfterAFrame(0);
    }

    @Test
    void forcesBetweenPausedFramesDoNotPileUp() {
        control.setPaused(true);
        for (int i = 0; i < 5; i++) {
            push();
            fixture.run(1);
        }
        push();
        control.setPaused(false);

        expectSpeedAfterAFrame(1);
    }

    @Test
    void forcesFromBeforeAPauseWaitForItsEnd() {
        fixture.once(TickSpec.in(TickGroup.POST_PHYSICS), this::push);
        fixture.run(1);
        push();
        control.setPaused(true);
        fixture.once(EARLY, this::push);
        fixture.run(3);
        control.setPaused(false);

        expectSpeedAfterAFrame(2);
    }

    private void push() {
        fixture.body("ball").applyForce(new Vector3f(60, 0, 0));
    }

    private void expectSpeedAfterAFrame(float speed) {
        fixture.run(1);
        assertThat(fixture.body("ball").velocity(new Vector3f()).x).isCloseTo(speed, within(1e-3f));
    }
}
