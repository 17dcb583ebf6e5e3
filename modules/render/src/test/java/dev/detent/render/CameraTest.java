package dev.detent.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import dev.detent.plugin.Plugin;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CameraTest extends SceneFixture {
    private static String eye(String keys) {
        return "{'name': 'eye', 'position': [3, 8, 10], 'components': [{'type': 'camera', 'lookAt': [1, 0, 0], " + keys
                + "}]}";
    }

    private Camera camera() {
        return actor("eye").component(Camera.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'fov': 75", "'orthographic': 12"})
    void raysAndScreenPointsAgreeWithWhatIsDrawn(String lens) {
        start("able", eye(lens) + ", {'name': 'box', " + BOX + "}");
        Matrix4fc drawn = snapshot().viewProjection();
        Random random = new Random(1);
        for (int i = 0; i < 50; i++) {
            Vector2f pixel = new Vector2f(random.nextFloat(1280), random.nextFloat(720));
            ScreenRay ray = rendering().screenRay(pixel);
            Vector3f point = ray.origin().fma(random.nextFloat(2, 50), ray.direction(), new Vector3f());
            Vector3f clip = drawn.transformProject(point, new Vector3f());

            assertThat(ray.direction().length()).isCloseTo(1, within(1e-6f));
            assertThat(pixel.distance((1 + clip.x) * 640, (1 - clip.y) * 360)).isLessThan(0.01f);
            assertThat(rendering().screenPoint(point).orElseThrow().distance(pixel))
                    .isLessThan(0.01f);
        }
        assertThat(rendering().screenPoint(new Vector3f(5, 16, 20))).isEmpty();
    }

    @Test
    void withNoRendererARayFollowsTheDrawnPoseAndMeetsTheGround() {
        start("none", "{'name': 'eye', 'components': [{'type': 'camera', 'fov': 90}]}");
        actor("eye").setDrawnPose(new Vector3f(0, 2, 0), new Quaternionf());

        Vector3f ground =
                rendering().screenRay(new Vector2f(1000, 720)).atHeight(0).orElseThrow();

        assertThat(ground.distance(2, 0, -2)).isLessThan(1e-5f);
        assertThat(rendering().screenRay(new Vector2f(640, 360)).atHeight(0)).isEmpty();
        assertThat(rendering().screenRay(new Vector2f(640, 0)).atHeight(0)).isEmpty();
    }

    @Test
    void aFrameCannotAskWhatIsOnTheScreenButAPresentationCan() {
        List<Runnable> calls = List.of(
                () -> rendering().screenRay(new Vector2f()), () -> rendering().screenPoint(new Vector3f()));
        List<Throwable> inFrame = new ArrayList<>();
        List<Throwable> inPresentation = new ArrayList<>();
        TickSpec spec = TickSpec.in(TickGroup.PRE_PHYSICS);
        Plugin game = context -> {
            context.ticks().register(spec, tick -> calls.forEach(call -> inFrame.add(catchThrowable(call::run))));
            context.presentations()
                    .register(spec, tick -> calls.forEach(call -> inPresentation.add(catchThrowable(call::run))));
        };
        engine = scene("none", eye("'fov': 75")).plugin("game", game).build();

        engine.runFrames(1, 60);

        assertThat(inFrame).hasSize(2).allSatisfy(refusal -> assertThat(refusal).hasMessageContaining("in a frame"));
        assertThat(inPresentation).containsExactly(null, null);
    }

    @Test
    void theLensCanBeReadAndSet() {
        start("able", eye("'fov': 50"));
        assertThat(rendering().activeCamera()).containsSame(camera());
        assertThat(camera().fov()).isEqualTo(50);

        camera().setFov(90);
        assertThat(snapshot().viewProjection().perspectiveFov()).isCloseTo((float) Math.PI / 2, within(1e-4f));
        camera().setOrthographicHeight(4);
        assertThat(snapshot().viewProjection().getRow(1, new Vector3f()).length())
                .isCloseTo(0.5f, within(1e-6f));
        assertThat(snapshot().orthographicDirection()).isPresent();
        camera().setOrthographicHeight(0);
        assertThat(snapshot().orthographicDirection()).isEmpty();
        assertThatThrownBy(() -> camera().setFov(Float.NaN)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> camera().setOrthographicHeight(-1)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aBackendThatKnowsOnlyPerspectiveIsNeverGivenAnythingElse() {
        assertThatThrownBy(() -> start("recording", eye("'orthographic': 5")))
                .hasMessageContainingAll("scene.json:2:", "ORTHOGRAPHIC");
        start("recording", eye("'fov': 60"));
        assertThatThrownBy(() -> camera().setOrthographicHeight(5)).hasMessageContaining("ORTHOGRAPHIC");
    }

    @Test
    void anOrthographicViewCullsToItsRectangleAndClipsNothingInIt() {
        start(
                "able",
                eye("'orthographic': 6") + ", {'name': 'box', 'position': [-30, 0, -30], " + BOX
                        + ", 'repeat': {'count': [20, 1, 20], 'step': [3, 0, 3]}},"
                        + " {'name': 'floor', 'position': [0, -1, 0], 'scale': [5000, 1, 5000], " + BOX + "}");
        Snapshot snapshot = snapshot();
        Set<Vector3f> drawn = new HashSet<>();
        for (Draw draw : snapshot.draws()) {
            for (int i = draw.first(); i < draw.first() + draw.count(); i++) {
                drawn.add(draw.batch().transform(i, new Matrix4f()).getTranslation(new Vector3f()));
            }
        }
        for (int i = 0; i < 400; i++) {
            Vector3f centre = actor("box." + i).position(new Vector3f());
            Vector3f clip = snapshot.viewProjection().transformProject(centre, new Vector3f());
            float outwards = Math.max(Math.abs(clip.x), Math.abs(clip.y));
            if (outwards < 1 || outwards > 1.4f) {
                assertThat(drawn.contains(centre)).isEqualTo(outwards < 1);
            }
        }
        for (Vector2f corner : List.of(new Vector2f(), new Vector2f(1280, 720))) {
            Vector3f floor = rendering().screenRay(corner).atHeight(-0.5f).orElseThrow();
            assertThat(snapshot.viewProjection().transformProject(floor).z).isBetween(-1f, 1f);
        }
        assertThat(snapshot.shadowMaps().get(0).texelSize()).isLessThan(0.02f);
    }
}
