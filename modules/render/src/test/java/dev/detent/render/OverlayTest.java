package dev.detent.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.world.DebugDraw;
import dev.detent.world.InputFeed;
import dev.detent.world.Key;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Debug text and the statistics, as a backend gets them. */
class OverlayTest extends SceneFixture {
    @Test
    void debugDrawingIsOnOnlyWithABackendThatShowsIt() {
        for (String backend : List.of("none", "recording", "able")) {
            start(backend, "");

            assertThat(engine.service(DebugDraw.class).isEnabled()).isEqualTo(backend.equals("able"));
        }
    }

    @Test
    void eachPrintableCharacterHasItsOwnShapeAndAnyOtherIsOneQuestionMark() {
        start("able", "");

        assertThat(IntStream.rangeClosed(' ', '~').mapToObj(character -> set(0, 0, Character.toString(character))))
                .doesNotHaveDuplicates();
        assertThat(set(0, 0, "\u00e9\ud83d\ude00!")).isEqualTo(set(0, 0, "??!"));
    }

    @Test
    void aLineBreakOfEitherKindStartsARowAndTextGrowsWithThePicture() {
        start("able", "");

        assertThat(set(3, 4, "\r\n ")).isEqualTo(set(3, 14, " ")).startsWith(6f, 28f, 18f, 48f);
    }

    @Test
    void textIsCutAtThePicturesEdges() {
        start("able", "");

        assertThat(set(-3, 355, " ")).startsWith(0f, 710f, 6f, 720f);
        assertThat(set(Integer.MAX_VALUE, Integer.MIN_VALUE, "far\naway")).isEmpty();
    }

    @Test
    void theStatisticsCountTheLastFrame() {
        start(
                "able",
                "{'name': 'eye', 'position': [0, 0, 5], 'components': [{'type': 'camera'}]},"
                        + "{'name': 'a', 'repeat': {'count': [1, 1, 5], 'step': [0, 0, 4]}, " + BOX + "}");
        assertThat(rendering().statistics().instances()).isZero();

        int maps = snapshot().shadowMaps().size();

        RenderStatistics counts = rendering().statistics();
        assertThat(List.of(counts.instances(), counts.visibleInstances(), counts.draws(), counts.shadowDraws()))
                .containsExactly(5, 2, 1, maps);
        assertThat(counts.triangles()).isEqualTo(24);
    }

    @Test
    void theSkyIsNotCountedAsAnInstanceInView() {
        String sky = "'background': [{'degrees': 0, 'color': '#000'}, {'degrees': 30, 'color': '#00f'}]";
        String text = "{'format': 1, " + sky + ", 'actors': [{'name': 'a', " + BOX + "}]}";
        engine = Engine.builder()
                .sceneText(text.replace('\'', '"'), folder.resolve("scene.json"))
                .setting("render", "backend", Data.of("recording"))
                .workers(0)
                .build();

        rendering().draw();

        RenderStatistics counts = rendering().statistics();
        assertThat(List.of(counts.instances(), counts.visibleInstances(), counts.draws()))
                .containsExactly(1, 1, 2);
    }

    @Test
    void aSettingShowsTheStatisticsAndF3HidesThem() {
        engine =
                scene("able", "").setting("render", "statistics", Data.of(true)).build();
        assertThat(snapshot().overlay().rectangleCount()).isPositive();

        engine.service(InputFeed.class).press(Key.F3);
        engine.runFrames(2, 60);

        assertThat(rendering().isStatisticsShown()).isFalse();
        assertThat(snapshot().overlay().rectangleCount()).isZero();
    }

    @Test
    void aBackendWithNoOverlayRefusesToShowThem() {
        start("recording", "");

        assertThatIllegalStateException()
                .isThrownBy(() -> rendering().setStatisticsShown(true))
                .withMessageContaining("lacks the capability OVERLAY");
        assertThatThrownBy(scene("recording", "").setting("render", "statistics", Data.of(true))::build)
                .isInstanceOf(InputException.class)
                .hasMessageContaining("lacks the capability OVERLAY");
    }

    private List<Float> set(int x, int y, String text) {
        engine.runFrames(1, 60);
        engine.service(DebugDraw.class).text(x, y, text, 0xffffff);
        Overlay overlay = snapshot().overlay();
        FloatBuffer floats = FloatBuffer.allocate(overlay.rectangleCount() * Overlay.FLOATS_PER_RECTANGLE);
        overlay.copyRectangles(floats);
        return IntStream.range(0, floats.position()).mapToObj(floats::get).toList();
    }
}
