package dev.detent.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.assets.Mesh;
import dev.detent.assets.ModelNode;
import dev.detent.assets.pose.ModelFileSource;
import dev.detent.engine.GameSnapshot;
import dev.detent.world.ComponentSpec;
import dev.detent.world.Presentation;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PosedModelTest extends FigureFixture {
    private static final String FLOOR =
            "{'name': 'floor', 'position': [0, -2, 0], 'components': [{'type': 'mesh', 'box': [8, 1, 8]}]}";
    private static final String NOON = "{'name': 'sun', 'components': [{'type': 'light', 'direction': [0, -1, 0]}]}";

    /** The figure's corners, worked out without the renderer. */
    private List<Vector3f> expectedCorners(String name, FakePose pose) {
        Matrix4f hips = pose.inModel(HIPS);
        Matrix4f arm = pose.inModel(ARM).translate(0, -1, 0);
        List<Vector3f> corners = new ArrayList<>();
        for (float z : new float[] {0, -0.5f}) {
            corners.add(new Vector3f(0, 0, z).mulPosition(hips));
            corners.add(new Vector3f(1, 1, z).mulPosition(hips).lerp(new Vector3f(1, 1, z).mulPosition(arm), 0.5f));
            corners.add(new Vector3f(0, 2, z).mulPosition(arm));
        }
        for (Vector3f corner : List.of(new Vector3f(), new Vector3f(1, 0, 0), new Vector3f(0, 0.25f, 0))) {
            corners.add(corner.add(0, 0, 0.25f).mulPosition(pose.inModel(SWORD)));
        }
        for (Vector3f corner :
                List.of(new Vector3f(), new Vector3f(0.5f, 0, 2 * pose.weight), new Vector3f(0, 0.5f, 0))) {
            corners.add(corner.mulPosition(pose.inModel(FACE)));
        }
        corners.forEach(corner -> corner.mulPosition(actor(name).drawnMatrix(new Matrix4f())));
        return corners;
    }

    private static void assertHas(List<Vector3f> drawn, List<Vector3f> expected) {
        assertThat(expected).allMatch(corner -> drawn.stream().anyMatch(other -> other.equals(corner, 1e-4f)));
    }

    private static List<Batch> batchesOf(Snapshot snapshot, Mesh mesh) {
        return snapshot.batches().stream()
                .filter(batch -> batch.mesh().equals(mesh))
                .toList();
    }

    private static List<Mesh> drawnMeshes(Snapshot snapshot) {
        return snapshot.draws().stream().map(draw -> draw.batch().mesh()).toList();
    }

    @ParameterizedTest
    @CsvSource({"able, 0, 1", "able, 2, 0.5", "plain, 0, 0.5", "plain, 2, 1"})
    void whateverIsInViewIsDrawnInItsPoseAndWithinTheDepthRange(String backend, int workers, float opacity) {
        String crowd = IntStream.range(0, 40)
                .mapToObj(i -> figure("f" + i, "0, 0, 0", ", 'doubleSided': true, 'opacity': " + opacity))
                .collect(Collectors.joining(","));
        engine = scene(backend, CAMERA + "," + crowd).workers(workers).build();
        List<FakePose> poses =
                IntStream.range(0, 40).mapToObj(i -> animate("f" + i)).toList();
        Random random = new Random(1);
        int seen = 0;
        for (int picture = 0; picture < 8; picture++) {
            for (int i = 0; i < poses.size(); i++) {
                if (random.nextBoolean()) {
                    actor("f" + i).setPosition(new Vector3f(random.nextFloat(-25, 25), 0, random.nextFloat(-5, 5)));
                }
                if (random.nextBoolean()) {
                    poses.get(i).move(ARM, m -> m.rotateXYZ(random.nextFloat(6), random.nextFloat(6), 1));
                    poses.get(i).move(SWORD, m -> m.scale(random.nextBoolean() ? 1 : -1, 1, 1));
                    poses.get(i).morph(random.nextFloat(-1, 1));
                }
            }

            Snapshot snapshot = snapshot();

            List<Vector3f> drawn = corners(snapshot, snapshot.draws());
            List<Vector3f> all = new ArrayList<>();
            IntStream.range(0, 40).forEach(i -> all.addAll(expectedCorners("f" + i, poses.get(i))));
            assertHas(all, drawn);
            for (Vector3f corner : all) {
                Vector3f clip = corner.mulProject(snapshot.viewProjection(), new Vector3f());
                if (Math.abs(clip.x) < 1 && Math.abs(clip.y) < 1) {
                    assertHas(drawn, List.of(corner));
                    assertThat(clip.z).isBetween(-1f, 1f);
                    seen++;
                }
            }
            assertThat(snapshot.draws()).allMatch(draw -> snapshot.batches().contains(draw.batch()));
            if (backend.equals("plain")) {
                assertThat(snapshot.batches()).noneMatch(batch -> isDeformed(batch.mesh()));
                assertThat(snapshot.poses().rowCount()).isZero();
            }
        }
        assertThat(seen).isGreaterThan(500);
    }

    @Test
    void aCrowdSharesBatchesAndTheSkinnedPartsOfOneModelShareJoints() {
        start("able", figure("a", "0, 0, 0", "") + "," + figure("b", "3, 0, 0", ""));
        animate("a");
        animate("b");

        Snapshot snapshot = snapshot();

        assertThat(drawnMeshes(snapshot)).containsExactly(BODY, CAPE, BLADE, MASK);
        assertThat(snapshot.draws()).allMatch(draw -> draw.count() == 2);
        assertThat(snapshot.poses().rowCount()).isEqualTo(2 * (2 * 3 + 1));
        for (Mesh skinned : List.of(BODY, CAPE)) {
            assertThat(poseOffsets(batchesOf(snapshot, skinned).get(0), 1)[0]).isEqualTo(7);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"able", "plain"})
    void onlyWhatIsInViewOrCastsAShadowIntoItIsSampled(String backend) {
        start(
                backend,
                String.join(
                        ",",
                        CAMERA,
                        FLOOR,
                        NOON,
                        figure("seen", "0, 0, 0", ""),
                        figure("above", "0, 50, 0", ""),
                        figure("ghost", "0, 50, 0", ", 'shadows': false"),
                        figure("away", "500, 0, 0", "")));
        List<FakePose> poses = List.of(animate("seen"), animate("above"), animate("ghost"), animate("away"));
        poses.get(1).move(ARM, m -> m.rotateZ(1));

        Snapshot snapshot = snapshot();

        assertThat(poses).extracting(pose -> pose.samples).containsExactly(1, 1, 0, 0);
        assertHas(corners(snapshot, snapshot.shadowDraws()), expectedCorners("above", poses.get(1)));
        assertThat(corners(snapshot, snapshot.draws())).allMatch(corner -> corner.y < 10);
    }

    @Test
    void shadowMapsDoNotDependOnWhatWasSampledBefore() {
        start("able", String.join(",", CAMERA, FLOOR, NOON, figure("above", "0, 50, 0", "")));
        animate("above");
        Matrix4f first = new Matrix4f(snapshot().shadowMaps().get(0).viewProjection());
        rendering().overrideViewPose(new Matrix4f().translation(0, 50, 10));
        snapshot();
        rendering().overrideViewPose(null);

        assertThat(snapshot().shadowMaps().get(0).viewProjection()).isEqualTo(first);
    }

    @ParameterizedTest
    @ValueSource(strings = {"able", "plain"})
    void anUnchangedPoseIsNeitherSampledNorUploaded(String backend) {
        start(backend, CAMERA + "," + figure("a", "0, 0, 0", ""));
        FakePose pose = animate("a");
        List<Batch> batches = List.copyOf(snapshot().batches());
        List<Long> versions = batches.stream().map(Batch::version).toList();
        long poseVersion = backend().snapshot.poses().version();

        assertThat(snapshot().batches()).isEqualTo(batches);

        List<Integer> changes = new ArrayList<>();
        for (int i = 0; i < batches.size(); i++) {
            batches.get(i).forEachChange(versions.get(i), (first, count) -> changes.add(count));
        }
        assertThat(changes).isEmpty();
        actor("a").setPosition(new Vector3f(1, 0, 0));
        Snapshot moved = snapshot();
        assertThat(moved.batches()).isEqualTo(batches);
        assertHas(corners(moved, moved.draws()), expectedCorners("a", pose));
        assertThat(moved.poses().version()).isEqualTo(poseVersion);
        assertThat(pose.samples).isEqualTo(1);
    }

    @Test
    void rowsThatMoveOrChangeHandsCountAsChanges() {
        start(
                "able",
                String.join(",", CAMERA, figure("a", "0, 0, 0", ", 'shadows': false"), figure("b", "1, 0, 0", "")));
        FakePose a = animate("a");
        animate("b");
        long version = snapshot().poses().version();
        Batch ofB = batchesOf(backend().snapshot, BODY).get(1);
        long batchVersion = ofB.version();

        actor("a").setPosition(new Vector3f(500, 0, 0));

        assertThat(snapshot().poses().version()).isGreaterThan(version);
        List<Integer> changes = new ArrayList<>();
        ofB.forEachChange(batchVersion, (first, count) -> changes.add(count));
        assertThat(changes).containsExactly(1);
        assertThat(poseOffsets(ofB, 0)[0]).isZero();
        version = snapshot().poses().version();
        actor("a").setPosition(new Vector3f());
        actor("b").setPosition(new Vector3f(500, 0, 0));
        assertThat(snapshot().poses().version()).isGreaterThan(version);
        assertThat(a.samples).isEqualTo(1);
    }

    @Test
    void withNoCameraThePosesAreFramed() {
        start("able", figure("a", "0, 0, 0", ""));
        FakePose pose = animate("a");
        pose.move(HIPS, m -> m.translate(1, 0, 0));
        Vector3f before = new Vector3f(snapshot().eye());

        pose.move(HIPS, m -> m.translate(-1, 0, 0));

        assertThat(snapshot().eye().distance(before.sub(2, 0, 0))).isLessThan(1e-4f);
        assertThat(before.z).isLessThan(6);
    }

    @Test
    void aRigidPartThatIsMirroredChangesItsBatchAndOneScaledToNothingIsNotDrawn() {
        start("able", CAMERA + "," + figure("a", "0, 0, 0", ""));
        FakePose pose = animate("a");

        pose.move(SWORD, m -> m.scale(-1, 1, 1));
        assertThat(batchesOf(snapshot(), BLADE))
                .singleElement()
                .matches(blade -> blade.isMirrored() && blade.count() == 1);
        pose.move(SWORD, m -> m.scale(0));
        assertThat(drawnMeshes(snapshot())).containsExactly(BODY, CAPE, MASK);
        pose.move(SWORD, m -> {});
        assertThat(batchesOf(snapshot(), BLADE))
                .singleElement()
                .matches(blade -> !blade.isMirrored() && blade.count() == 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"able", "plain"})
    void transparentPartsAreSortedWhereTheirPosesPutThem(String backend) {
        String keys = ", 'opacity': 0.5, 'hide': ['sword', 'face']";
        start(backend, String.join(",", CAMERA, figure("a", "0, 0, 0", keys), figure("b", "0, 0, 0.25", keys)));
        FakePose a = animate("a");
        animate("b");

        for (float z : new float[] {1, -1}) {
            a.move(HIPS, m -> m.translate(0, 0, z));
            Snapshot snapshot = snapshot();
            assertThat(corners(snapshot, snapshot.draws()).stream()
                            .map(corner -> corner.z)
                            .toList())
                    .hasSize(12)
                    .isSorted();
        }
    }

    @Test
    void withoutDeformationOnlyThePartsThatChangeGetNewMeshesAndOldOnesAreFreed() {
        start("plain", CAMERA + "," + figure("a", "0, 0, 0", ""));
        FakePose pose = animate("a");
        List<Mesh> before = new ArrayList<>(drawnMeshes(snapshot()));

        pose.morph(1);

        assertThat(drawnMeshes(snapshot()).subList(0, 3)).isEqualTo(before.subList(0, 3));
        WeakReference<Mesh> replaced = new WeakReference<>(before.remove(3));
        WeakReference<Mesh> outOfView = new WeakReference<>(before.remove(0));
        actor("a").setPosition(new Vector3f(500, 0, 0));
        assertThat(snapshot().batches()).hasSize(4).allMatch(batch -> batch.count() == 0);
        System.gc();
        assertThat(replaced.get()).isNull();
        assertThat(outOfView.get()).isNull();
    }

    @Test
    void aMeshIsPosedOnlyWhileItsActorHasASourceForItsFile() {
        start("able", figure("a", "0, 0, 0", ""));
        actor("a")
                .addComponent(ComponentSpec.of(
                        "other", FakePose.class, context -> new FakePose(folder.resolve("other.fake"), model)));
        assertThat(snapshot().poses().rowCount()).isZero();
        GameSnapshot still = engine.snapshot();

        FakePose pose = animate("a");
        assertThat(drawnMeshes(snapshot())).contains(BODY);
        GameSnapshot animated = engine.snapshot();
        actor("a").removeComponent(pose);
        assertThat(snapshot().batches()).noneMatch(batch -> isDeformed(batch.mesh()));
        engine.restore(animated);
        assertThat(drawnMeshes(snapshot())).contains(BODY);
        engine.restore(still);
        assertThat(snapshot().batches()).hasSize(4).noneMatch(batch -> isDeformed(batch.mesh()));
    }

    /** An animation chooses its model when it is first asked, and on a server nothing asks before it begins. */
    @Test
    void aSourceIsAskedNothingUntilAPictureIsDrawn() {
        start("able", figure("a", "0, 0, 0", "") + "," + figure("b", "3, 0, 0", ""));
        FakePose pose = animate("a");
        FakePose destroyed = animate("b");
        actor("a").component(Appearance.class).setColor(0xff0000);
        actor("b").destroy();
        assertThat(pose.asked).isFalse();

        assertThat(drawnMeshes(snapshot())).contains(BODY);
        assertThat(rendering().statistics().instances()).isEqualTo(4);
        assertThat(destroyed.asked).isFalse();
    }

    @Test
    void aSourceForAnotherVersionOfTheFileOnlyWarns() {
        start("able", figure("a", "0, 0, 0", ""));
        model = figure().addNode(ModelNode.of("tail", HIPS, new Matrix4f())).build();

        FakePose pose = animate("a");

        assertThat(snapshot().draws()).hasSize(4);
        assertThat(pose.samples).isZero();
        assertThat(warnings).singleElement().asString().contains("figure.fake", "has changed");
    }

    @Test
    void aFailedSampleReachesTheCallerAndIsTriedAgain() {
        start("able", figure("a", "0, 0, 0", ""));
        FakePose pose = animate("a");
        pose.failure = new IllegalStateException("no pose");

        assertThatThrownBy(this::snapshot).isSameAs(pose.failure);

        pose.failure = null;
        Snapshot snapshot = snapshot();
        assertHas(corners(snapshot, snapshot.draws()), expectedCorners("a", pose));
    }

    @Test
    void posesAreSampledAtTheBlendOfTheActors() {
        start("able", figure("a", "0, 0, 0", ""));
        FakePose pose = animate("a");
        engine.advance(0);
        engine.advance(25_000_000);
        snapshot();
        assertThat(pose.blend)
                .isLessThan(1)
                .isEqualTo(engine.service(Presentation.class).blend());

        engine.runFrames(1, 60);
        snapshot();
        assertThat(pose.blend).isEqualTo(1);
    }

    @Test
    void generatedVerticesWithJointsAreRefusedOnAServerToo() {
        start("none", "");

        assertThatThrownBy(() -> rendering().mesh(MeshSpec.of(BODY))).hasMessageContaining("cannot have joints");
    }

    @Test
    void thePoseBufferSaysWhetherAJointMirrors() {
        start("able", figure("a", "0, 0, 0", ""));
        FakePose pose = animate("a");

        pose.move(ARM, m -> m.rotateXYZ(1, 2, 3).scale(1, -1, 1));
        assertThat(snapshot().poses().hasMirroringJoints()).isTrue();
        pose.move(ARM, m -> m.rotateXYZ(1, 2, 3).scale(-1, -1, 1));
        assertThat(snapshot().poses().hasMirroringJoints()).isFalse();
    }

    @Test
    void aFactoryFromCodeNamesItsFile() {
        start("none", "");

        assertThat(((ModelFileSource) rendering().mesh(MeshSpec.file(file)).factory())
                        .modelFile()
                        .asPath())
                .isEqualTo(file);
        assertThat(((ModelFileSource) rendering().mesh(MeshSpec.sphere(1)).factory())
                        .modelFile()
                        .isPresent())
                .isFalse();
    }
}
