package dev.detent.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.InputFeed;
import dev.detent.world.Presentation;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

/** A game's text and panels, as a backend gets them. A dot is two pixels here. */
class HudTest extends SceneFixture {
    private Hud hud(String backend) {
        start(backend, "");
        return engine.service(Hud.class);
    }

    @Test
    void aRectangleIsCutAtTheEdgeAndGoneInTheNextFrame() {
        Hud hud = hud("able");

        hud.rectangle(hud.width() - 10, hud.height() - 20, 50, 5, 0xff0000, 0.25f);

        assertThat(rectangles()).containsExactly(1260, 680, 1280, 690, 1, 0, 0, 0.25f);
        engine.runFrames(1, 60);
        assertThat(rectangles()).isEmpty();
    }

    @Test
    void whatAFrameDrawsStaysUntilTheNextFrameAndWhatAPresentationDrawsUntilTheNextOfThose() {
        Hud hud = hud("able");
        engine.runFrames(1, 60);
        hud.rectangle(0, 0, 1, 1, 0, 1);
        engine.service(Presentation.class)
                .register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> hud.rectangle(5, 5, 1, 1, 0, 1));

        for (int picture = 0; picture < 3; picture++) {
            assertThat(engine.advance(5_000_000)).isZero();
            assertThat(rectangles()).hasSize(2 * Overlay.FLOATS_PER_RECTANGLE).startsWith(0, 0);
        }

        assertThat(engine.advance(5_000_000)).isOne();
        assertThat(rectangles()).hasSize(Overlay.FLOATS_PER_RECTANGLE).startsWith(10, 10);
    }

    @Test
    void textHasNoBackgroundAndGrowsWithItsSize() {
        Hud hud = hud("able");
        hud.text(0, 0, "\n -", 1, 0xffffff);
        float[] small = rectangles();
        engine.runFrames(1, 60);

        hud.text(0, 0, "\n -", 3, 0xffffff);

        assertThat(small).hasSize(Overlay.FLOATS_PER_RECTANGLE);
        assertThat(rectangles()).containsExactly(3 * small[0], 3 * small[1], 3 * small[2], 3 * small[3], 1, 1, 1, 1);
        assertThat(hud.textWidth("a\r\nb\ud83d\ude00\n", 3)).isEqualTo(2 * 6 * 3);
    }

    @Test
    void withNoOverlayItKeepsNothingAndStillGivesSizesAndTheCursor() {
        Hud hud = hud("recording");
        engine.service(InputFeed.class).placeCursor(100, 50);
        engine.runFrames(1, 60);

        hud.text(0, 0, "score", 1, 0);

        assertThat(hud.isEnabled()).isFalse();
        assertThat(rectangles()).isEmpty();
        assertThat(hud.cursor(new Vector2f())).isEqualTo(new Vector2f(50, 25));
        assertThat(List.of(hud.width(), hud.height())).containsExactly(640, 360);
    }

    @Test
    void wrongValuesAndOtherThreadsAreRefusedAlsoWithNoRenderer() {
        Hud hud = hud("none");

        assertThatIllegalArgumentException().isThrownBy(() -> hud.text(0, 0, "a", 0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> hud.rectangle(0, 0, 1, 1, 0, Float.NaN));
        assertThatThrownBy(CompletableFuture.runAsync(() -> hud.text(0, 0, "a", 1, 0))::join)
                .hasCauseInstanceOf(IllegalStateException.class);
    }

    @Test
    void aRectangleForEveryDotAndTextOverThemAllFitInAFrame() {
        Hud hud = hud("able");

        IntStream.range(0, 640 * 360).forEach(i -> hud.rectangle(i % 640, i / 640, 1, 1, 0, 1));
        IntStream.range(0, 500).forEach(i -> hud.text(0, 0, "-".repeat(100), 1, 0));

        assertThat(snapshot().overlay().rectangleCount()).isEqualTo(640 * 360 + 500 * 100);
        assertThat(warnings).isEmpty();
    }

    @Test
    void whatGoesBeyondAFramesLimitsIsLeftOutWithOneWarningForEach() {
        Hud hud = hud("able");

        for (int frame = 0; frame < 2; frame++) {
            engine.runFrames(1, 60);
            IntStream.range(0, 1_000_000).forEach(i -> hud.rectangle(-1, -1, 1, 1, 0, 1));
            hud.rectangle(0, 0, 1, 1, 0, 1);
            hud.text(0, 0, " ".repeat(200_000), 1, 0);
            hud.text(0, 0, "-", 1, 0);
        }

        assertThat(snapshot().overlay().rectangleCount()).isZero();
        assertThat(warnings)
                .containsExactly(
                        "render: Hud was given more than 1,000,000 rectangles in one frame; the rest are left out",
                        "render: Hud was given more than 200,000 characters in one frame; the rest are left out");
    }

    private float[] rectangles() {
        Overlay overlay = snapshot().overlay();
        FloatBuffer floats = FloatBuffer.allocate(overlay.rectangleCount() * Overlay.FLOATS_PER_RECTANGLE);
        overlay.copyRectangles(floats);
        return floats.array();
    }
}
