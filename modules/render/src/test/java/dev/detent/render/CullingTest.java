package dev.detent.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.detent.assets.Material;
import dev.detent.world.Actor;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which instances a snapshot holds, in what order, and what it says has changed. */
class CullingTest extends SceneFixture {
    private static final String EYE = "{'name': 'eye', 'components': [{'type': 'camera', 'fov': 90}]}";
    private static final String NO_SUN = "{'name': 'sky', 'components': [{'type': 'light', 'kind': 'ambient'}]}";

    /** The picture is 16 by 9, so at a depth of 9.5 the view reaches 16.9 across and 9.5 up. */
    @ParameterizedTest
    @CsvSource({
        "0, 0, -9, 1",
        "17.3, 0, -9, 1",
        "17.5, 0, -9, 0",
        "-17.5, 0, -9, 0",
        "0, 9.9, -9, 1",
        "0, 10.1, -9, 0",
        "0, -10.1, -9, 0",
        "0, 0, 0.4, 1",
        "0, 0, 0.6, 0",
        "0, 0, -1e6, 1"
    })
    void aBoxIsDrawnIfAnyOfItIsInView(float x, float y, float z, int drawn) {
        start("able", EYE + ", {'name': 'a', 'position': [" + x + ", " + y + ", " + z + "], " + BOX + "}");

        assertThat(snapshot().draws()).hasSize(drawn);
        assertThat(snapshot().batches()).hasSize(1);
    }

    @Test
    void theNearAndFarPlanesCutNothingThatIsInView() {
        SplittableRandom random = new SplittableRandom(2);
        start("able", EYE + ", {'name': 'a', 'repeat': {'count': [3, 1, 1], 'step': [0, 0, 0]}, " + BOX + "}");
        for (int trial = 0; trial < 200; trial++) {
            for (int i = 0; i < 3; i++) {
                float depth = (float) Math.pow(10, random.nextDouble(0, 2));
                actor("a." + i).setPosition(new Vector3f(random.nextFloat(-0.5f, 0.5f), 0, -1).mul(depth));
                actor("a." + i).setLocalScale(new Vector3f(depth * random.nextFloat(0.01f, 0.3f)));
                actor("a." + i).rotate(new Quaternionf().rotationXYZ(trial, i, 1));
            }
            Snapshot snapshot = snapshot();
            for (int corner = 0; corner < 3 * 8; corner++) {
                Vector3f point = new Vector3f(corner & 1, (corner >> 1) & 1, (corner >> 2) & 1).sub(new Vector3f(0.5f));
                snapshot.batches().get(0).transform(corner / 8, new Matrix4f()).transformPosition(point);

                assertThat(snapshot.viewProjection().transformProject(point).z).isBetween(-1f, 1f);
            }
        }
    }

    @Test
    void whatIsOutOfViewIsKeptOnlyIfItsShadowCanFallIntoIt() {
        start(
                "able",
                EYE + ", {'name': 'sun', 'components': [{'type': 'light', 'direction': [0, -1, 0]}]},"
                        + "{'name': 'floor', 'position': [0, -2, 0], 'scale': [20, 1, 20], " + BOX + "},"
                        + "{'name': 'above', 'position': [0, 50, -5], " + BOX + "},"
                        + "{'name': 'behind', 'position': [0, 0, 50], " + BOX + "},"
                        + "{'name': 'ghost', 'position': [0, 0, -5],"
                        + " 'components': [{'type': 'mesh', 'sphere': 1, 'shadows': false}]}");

        assertThat(heights(snapshot().draws())).containsExactly(-2f, 0f);
        assertThat(heights(snapshot().shadowDraws())).containsExactly(-2f, 50f);
    }

    @Test
    void anInstanceWhosePoseHasOverflowedIsLeftOutAndDisturbsNothing() {
        String huge = "'scale': [1e30, 1e30, 1e30]";
        start(
                "able",
                "{'name': 'a', " + BOX + "}, {'name': 'b', " + huge + ", 'children': [{'name': 'c', " + huge + ", "
                        + BOX + "}]}");

        assertThat(heights(snapshot().draws())).containsExactly(0f);
        assertThat(snapshot().viewProjection().isFinite()).isTrue();
    }

    @Test
    void transparentInstancesComeLastAndFromFarToNear() {
        SplittableRandom random = new SplittableRandom(1);
        StringJoiner actors = new StringJoiner(",").add(EYE);
        for (int i = 0; i < 300; i++) {
            String shape = i % 7 == 0 ? "'sphere': 3" : "'box': [6, 6, 6]";
            actors.add("{'name': 'a" + i + "', 'position': [0, 0, " + random.nextDouble(-100, 2) + "],"
                    + " 'components': [{'type': 'mesh', 'opacity': 0.5, " + shape + "}]}");
        }
        start(
                "able",
                actors.add("{'name': 'solid', 'position': [0, 0, -1], " + BOX + "}")
                        .toString());

        List<Draw> draws = snapshot().draws();

        assertThat(draws.get(0).batch().material().alphaMode()).isEqualTo(Material.AlphaMode.OPAQUE);
        assertThat(places(draws).skip(1).map(Vector3f::z)).hasSize(300).isSorted();
        assertThat(draws).hasSizeLessThan(100);
    }

    @Test
    void aBatchReportsOnlyWhatChangedSinceAVersion() {
        start("able", EYE + "," + NO_SUN + "," + row(1000));
        Batch batch = snapshot().batches().get(0);
        long first = batch.version();
        assertThat(changes(batch, 0)).containsExactly("0+1000");
        assertThat(changes(snapshot().batches().get(0), first)).isEmpty();

        actor("a.70").setPosition(new Vector3f(0, 1, -1000));
        snapshot();
        long second = batch.version();
        actor("a.999").setPosition(new Vector3f(0, 1, -1000));
        snapshot();

        assertThat(changes(batch, second)).containsExactly("960+40");
        assertThat(changes(batch, first)).containsExactly("64+64", "960+40");
    }

    @Test
    void anInstanceThatLeavesTheViewDoesNotShiftTheOthers() {
        start("able", EYE + "," + NO_SUN + "," + row(1000));
        Batch batch = snapshot().batches().get(0);
        long version = batch.version();

        actor("a.0").setPosition(new Vector3f(0, 0, 10));
        snapshot();

        assertThat(changes(batch, version)).containsExactly("0+64", "960+39");
    }

    @Test
    void theNearestPointLightsThatReachIntoTheViewAreChosen() {
        start(
                "able",
                EYE + ", {'name': 'lamp', 'position': [0, 0, -40], 'repeat': {'count': [1, 1, 60],"
                        + " 'step': [0, 0, 1]}, 'components': [{'type': 'light', 'kind': 'point', 'range': 0.5}]}");

        assertThat(snapshot().lights().stream()
                        .map(light -> Math.round(-light.position().z())))
                .isEqualTo(IntStream.range(0, Snapshot.MAX_LIGHTS).boxed().toList());
    }

    @Test
    void aStillShadowStaysOnTheSameTexelsAsTheCameraMovesSlowly() {
        start(
                "able",
                EYE + ", {'name': 'a', 'position': [-50, -2, -6], 'repeat': {'count': [100, 1, 1],"
                        + " 'step': [1, 0, 0]}, " + BOX + "}");
        Vector3f before = inTexels(snapshot().shadowMaps().get(0));

        actor("eye").setPosition(new Vector3f(0.0137f, 0, 0));
        Vector3f shift = inTexels(snapshot().shadowMaps().get(0)).sub(before);

        assertThat(shift.x).isCloseTo(Math.round(shift.x), within(0.01f));
        assertThat(shift.y).isCloseTo(Math.round(shift.y), within(0.01f));
    }

    @Test
    void aSteadyFrameAllocatesNothingThatGrowsWithTheScene() {
        long small = allocatedByAFrame(40);

        assertThat(allocatedByAFrame(1040)).isLessThan(small + 1000);
    }

    /** Each actor has a drawn pose, a see-through child and a light, and moves. */
    private long allocatedByAFrame(int count) {
        start(
                "able",
                EYE + ", {'name': 'sun', 'components': [{'type': 'light'}]},"
                        + "{'name': 'a', 'repeat': {'count': [" + count + ", 1, 1], 'step': [0, 0, 0]}, " + BOX + ","
                        + " 'children': [{'name': 'b', 'components': [{'type': 'light', 'kind': 'point'},"
                        + " {'type': 'mesh', 'sphere': 1, 'opacity': 0.5}]}]}");
        List<Actor> movers =
                IntStream.range(0, count).mapToObj(i -> actor("a." + i)).toList();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        SplittableRandom random = new SplittableRandom(1);
        Vector3f place = new Vector3f();
        Quaternionf rotation = new Quaternionf();
        long least = Long.MAX_VALUE;
        for (int frame = 0; frame < 10; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (Actor mover : movers) {
                place.set(random.nextInt(-30, 30), 0, random.nextInt(-30, 0));
                mover.setSimulatedPose(place, rotation);
                mover.setDrawnPose(place, rotation);
            }
            engine.runFrames(1, 60);
            rendering().draw();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    private static String row(int count) {
        return "{'name': 'a', 'position': [0, 0, -1000], 'repeat': {'count': [" + count + ", 1, 1],"
                + " 'step': [1, 0, 0]}, " + BOX + "}";
    }

    private static Vector3f inTexels(ShadowMap map) {
        return map.viewProjection().transformPosition(new Vector3f(0, -2, -6)).mul(map.size() / 2f);
    }

    private static List<String> changes(Batch batch, long version) {
        List<String> runs = new ArrayList<>();
        batch.forEachChange(version, (first, count) -> runs.add(first + "+" + count));
        return runs;
    }

    private static List<Float> heights(List<Draw> draws) {
        return places(draws).map(Vector3f::y).toList();
    }

    private static Stream<Vector3f> places(List<Draw> draws) {
        return draws.stream()
                .flatMap(draw -> IntStream.range(draw.first(), draw.first() + draw.count())
                        .mapToObj(i -> draw.batch().transform(i, new Matrix4f()).getTranslation(new Vector3f())));
    }
}
