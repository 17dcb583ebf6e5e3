package dev.detent.plugin.window.glfw;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Counts frames in simulated seconds, before a display of 144 Hz. A frame's work takes a millisecond. */
class WaylandFramePacingTest implements WaylandFramePacing.Compositor {
    private double work = 0.001;
    private double now;
    private double answerAt = Double.POSITIVE_INFINITY;
    private boolean pending;
    private boolean minimised;
    private int frames;
    private int drawn;

    @Test
    void withVsyncTheDisplaySetsThePace() {
        runASecond(pacing(true));

        assertThat(drawn).isEqualTo(frames).isBetween(143, 146);
    }

    @Test
    void aSlowFrameDoesNotAlsoWaitForTheDisplay() {
        work = 0.025;

        runASecond(pacing(true));

        assertThat(drawn).isEqualTo(frames).isBetween(40, 41);
    }

    @Test
    void withoutVsyncAWindowInViewIsNotHeldBack() {
        runASecond(pacing(false));

        assertThat(drawn).isEqualTo(frames).isGreaterThan(990);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMinimisedWindowGoesOnAtSixtyFramesUndrawnUntilItIsRestored(boolean vsync) {
        WaylandFramePacing pacing = pacing(vsync);
        runASecond(pacing);

        minimised = true;
        runASecond(pacing);
        runASecond(pacing);
        assertThat(frames).isBetween(55, 61);
        assertThat(drawn).isZero();

        minimised = false;
        runASecond(pacing);
        assertThat(drawn).isEqualTo(frames).isGreaterThan(140);
    }

    @Test
    void aFrameThatTheRendererDropsDoesNotHideTheWindowForGood() {
        WaylandFramePacing pacing = pacing(true);
        runASecond(pacing);

        pacing.awaitFrame();
        runASecond(pacing);

        assertThat(drawn).isGreaterThan(120);
    }

    @Override
    public void requestFrame() {
        pending = true;
        answerAt = Double.POSITIVE_INFINITY;
    }

    @Override
    public boolean isPending() {
        return pending;
    }

    @Override
    public void commit() {
        answerAt = Math.min(answerAt, Math.ceil(now * 144) / 144);
    }

    private WaylandFramePacing pacing(boolean vsync) {
        return new WaylandFramePacing(this, vsync, () -> now, seconds -> {
            now = Math.min(now + seconds, minimised ? Double.POSITIVE_INFINITY : Math.max(now, answerAt));
            pending &= minimised || now < answerAt;
        });
    }

    private void runASecond(WaylandFramePacing pacing) {
        frames = 0;
        drawn = 0;
        for (double end = now + 1; now < end; frames++) {
            boolean draws = pacing.awaitFrame();
            now += work;
            if (draws) {
                drawn++;
                commit();
            }
        }
    }
}
