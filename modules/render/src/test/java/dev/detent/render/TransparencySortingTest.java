package dev.detent.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.world.Actor;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rays are cast through a snapshot's triangles, and must meet them in the order in which they are drawn. */
class TransparencySortingTest extends SceneFixture {
    private static final int TRIALS = Integer.getInteger("detent.blend.trials", 12);
    private static final String EYE = "{'name': 'eye', 'components': [{'type': 'camera', 'fov': 70}]},"
            + "{'name': 'sky', 'components': [{'type': 'light', 'kind': 'ambient'}]}";
    private static final String CUBE = "'box': [1, 1, 1]";
    private static final List<String> SHAPES =
            List.of(CUBE, "'cylinder': {'radius': 0.5, 'height': 1, 'sides': 6}", CUBE + ", 'doubleSided': true");

    private final SplittableRandom random = new SplittableRandom(7);
    private final StringJoiner actors = new StringJoiner(",").add(EYE);
    private int count;

    @ParameterizedTest
    @ValueSource(floats = {0, 5000})
    void turnedAndStretchedShapesAboveAndBelowWaterAreInOrderFromAnyCamera(float away) {
        add(CUBE, away, 0, 0, "60, 0.02, 60");
        for (int i = 0; i < 18; i++) {
            String scale = i % 2 == 0 ? "3, 2, 0.02" : "1, -3, 2";
            add(SHAPES.get(i % 3), away + 8 * (i % 3 - 1), i < 9 ? 2 : -2, 8 * (i / 3 % 3 - 1), scale);
        }
        begin();

        assertInOrderFromAround(new Vector3f(away, 0, 0), 20, () -> {
            for (int i = 1; i < count; i++) {
                actor("a" + i).setRotation(randomTurn());
            }
        });
    }

    @ParameterizedTest
    @ValueSource(floats = {1.01f, 1, 0.9f})
    void panesThatHoverOverStandOnOrDipIntoTheWaterAreDrawnAfterIt(float height) {
        add(CUBE, 0, -0.5f, 0, "40, 1, 40");
        add(CUBE, 2, height, -9, "2, 2, 0.02");
        add("'sphere': 1", -2, height, -6, "1, 1, 1");
        begin();
        look(new Vector3f(0, 7, 10), new Vector3f());

        assertThat(places(snapshot()).get(0).y).isEqualTo(-0.5f);
    }

    /** Turned, their boxes can reach into the sheet, though they do not. */
    @ParameterizedTest
    @ValueSource(
            strings = {"'capsule': {'radius': 1, 'height': 3}", "'cylinder': {'radius': 1, 'height': 2, 'sides': 64}"})
    void detailedShapesCloseToASheetAreInOrder(String shape) {
        add(CUBE, 0, 0, 0, "30, 0.02, 30");
        add(shape, 3, 1.55f, 0, "1, 1, 1");
        add(shape, -3, -1.55f, 1, "1, 1, 1");
        begin();

        assertInOrderFromAround(new Vector3f(), 12, () -> {
            actor("a1").setRotation(randomTurn());
            actor("a2").setRotation(randomTurn());
        });
    }

    @Test
    void shapesWithinShapesAreInOrderFromOutsideAndInside() {
        add("'sphere': 0.5, 'doubleSided': true", 0, 0, 0, "20, 20, 20");
        add(SHAPES.get(2), 1, 1, 0, "8, 8, 8");
        add(SHAPES.get(2), 3, 2, 1, "2, 2, 2");
        add(CUBE, -1, -1, -1, "2, 2, 0.02");
        add(CUBE, -6, 0, 3, "1, 1, 1");
        add(CUBE, 9, 9, 0, "2, 2, 2");
        begin();

        assertInOrderFromAround(new Vector3f(), 14, () -> {});
        assertThat(rendering().statistics().visibleInstances()).isBetween(1, count);
    }

    @Test
    void aTurnedStackOfThousandsOfUnevenSheetsIsInOrder() {
        Quaternionf turn = randomTurn();
        for (int i = 0; i < 2000; i++) {
            Vector3f place =
                    turn.transform(new Vector3f(random.nextFloat(-3, 3), i / 200f - 5, random.nextFloat(-3, 3)));
            add(CUBE, place.x, place.y, place.z, random.nextInt(8, 20) + ", 0.001, " + random.nextInt(8, 20));
        }
        begin();
        for (int i = 0; i < count; i++) {
            actor("a" + i).setRotation(turn);
        }
        look(turn.transform(new Vector3f(14, 12, 9)), new Vector3f());

        Snapshot snapshot = snapshot();

        assertThat(pairsInOrder(snapshot, 6)).isGreaterThan(2000);
        assertThat(snapshot.draws()).hasSize(1);
    }

    /** Searching every pair would mean 450 million of them, and run into the time limit that every test has. */
    @Test
    void aCrowdInWhichEveryPairCrossesStillBlendsOverTheWaterBelowIt() {
        add(CUBE, 0, -1, 0, "60, 0.02, 60");
        actors.add("{'name': 'puff', 'position': [0, 0, -9], 'repeat': {'count': [40, 25, 30], 'step': [0.01, 0.01,"
                + " 0.01]}, 'components': [{'type': 'mesh', 'opacity': 0.5, " + CUBE + "}]}");
        begin();
        look(new Vector3f(0, 7, 10), new Vector3f());

        assertThat(places(snapshot())).hasSize(30_001).first().isEqualTo(new Vector3f(0, -1, 0));
    }

    @Test
    void theOrderDoesNotDependOnThePicturesTakenBefore() {
        for (int i = 0; i < 40; i++) {
            add(CUBE, i / 10f, 0, 0, "2, 2, 2");
        }
        begin();
        look(new Vector3f(0, 0, 10), new Vector3f());
        List<Vector3f> first = places(snapshot());

        look(new Vector3f(9, 0, 1), new Vector3f());
        snapshot();
        look(new Vector3f(0, 0, 10), new Vector3f());

        assertThat(places(snapshot())).isEqualTo(first);
    }

    @Test
    void doubleSidedShapesWithNothingInThemShareADraw() {
        for (int i = 0; i < 20; i++) {
            add(SHAPES.get(2), i / 4f, 0, -2 * i, "1, 1, 1");
        }
        begin();
        look(new Vector3f(0, 1, 10), new Vector3f());

        assertThat(snapshot().draws()).hasSize(1);
    }

    @Test
    void separatePanesOfOneMeshAreInOrderWithTheWaterBetweenThem() throws IOException {
        add(model(pane(-2, 0.2f, 3) + pane(-2, -3.2f, -3) + pane(1, 0.2f, -1) + pane(2, 3.4f, 0)), 0, 0, 0, "1, 1, 1");
        add(CUBE, 0, 0, 0, "30, 0.02, 30");
        begin();

        assertInOrderFromAround(new Vector3f(), 10, () -> {});
        look(new Vector3f(0, 1, 40), new Vector3f());
        snapshot();
        assertThat(rendering().statistics().visibleInstances()).isEqualTo(2);
    }

    @Test
    void panesThatStandOnTheWaterOfTheirOwnMeshAreInOrder() throws IOException {
        add(model(pane(-2, 0, 3) + pane(1, 0, -4) + "-20 0 9 20 0 9 0 0 -30"), 0, 0, 0, "1, 1, 1");
        begin();

        assertInOrderFromAround(new Vector3f(), 10, () -> {});
        assertThat(snapshot().draws()).hasSize(1);
    }

    @Test
    void manyInstancesOfAMeshWithIslandsShareADrawUntilFewAreLeft() throws IOException {
        String panes = model(pane(0, 0, 0) + pane(0, 0, -1));
        for (int i = 0; i < 129; i++) {
            add(panes, 0, 0, -2 * i, "1, 1, 1");
        }
        begin();
        look(new Vector3f(0, 1, 10), new Vector3f());
        assertThat(snapshot().draws()).hasSize(1);

        actor("a0").destroy();
        engine.runFrames(1, 60);

        assertThat(snapshot().draws()).hasSize(256);
        assertThat(snapshot().batches()).hasSize(3);
    }

    private String model(String triangles) throws IOException {
        Files.writeString(folder.resolve("model.txt"), triangles);
        return "'file': 'model.txt', 'doubleSided': true";
    }

    /** An upright triangle, given the left end of its base. */
    private static String pane(float x, float y, float z) {
        return "%s %s %s %s %s %s %s %s %s ".formatted(x, y, z, x + 4, y, z, x + 2, y + 3, z);
    }

    private void add(String shape, float x, float y, float z, String scale) {
        actors.add("{'name': 'a" + count++ + "', 'position': [" + x + ", " + y + ", " + z + "], 'scale': [" + scale
                + "], 'components': [{'type': 'mesh', 'opacity': 0.5, " + shape + "}]}");
    }

    private void begin() {
        start("able", actors.toString());
    }

    private void look(Vector3f from, Vector3f at) {
        Actor eye = actor("eye");
        eye.setPosition(from);
        eye.setRotation(new Matrix4f()
                .lookAt(from, at, new Vector3f(0, 1, 0))
                .invert()
                .getNormalizedRotation(new Quaternionf()));
    }

    private void assertInOrderFromAround(Vector3f middle, float reach, Runnable shuffle) {
        int pairs = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            shuffle.run();
            look(
                    randomTurn()
                            .transform(new Vector3f(random.nextFloat(1, reach), 0, 0))
                            .add(middle),
                    middle);
            pairs += pairsInOrder(snapshot(), 300);
        }
        assertThat(pairs).as("pairs of surfaces on one ray").isGreaterThan(2 * TRIALS);
    }

    private Quaternionf randomTurn() {
        return new Quaternionf().rotationXYZ(random.nextFloat(7), random.nextFloat(7), random.nextFloat(7));
    }

    /** Fails at a surface that is drawn over a nearer one. */
    private int pairsInOrder(Snapshot snapshot, int rays) {
        List<Vector3d[]> triangles = frontFaces(snapshot);
        Matrix4d toWorld = new Matrix4d(snapshot.viewProjection()).invert();
        Vector3d eye = new Vector3d(snapshot.eye());
        int pairs = 0;
        for (int ray = 0; ray < rays; ray++) {
            Vector3d through = new Vector3d(random.nextDouble(-0.5, 0.5), random.nextDouble(-0.9, 0.9), 1);
            Vector3d way = toWorld.transformProject(through).sub(eye).normalize();
            double before = Double.NaN;
            for (Vector3d[] corners : triangles) {
                double distance =
                        Intersectiond.intersectRayTriangle(eye, way, corners[0], corners[1], corners[2], 1e-12);
                if (distance > 0 && !Double.isNaN(before)) {
                    assertThat(distance).as("seen from %s", eye).isLessThanOrEqualTo(before);
                    pairs++;
                }
                before = distance > 0 ? distance : before;
            }
        }
        return pairs;
    }

    /** The triangles that a renderer would not cull, in the order of drawing. */
    private static List<Vector3d[]> frontFaces(Snapshot snapshot) {
        List<Vector3d[]> faces = new ArrayList<>();
        for (Draw draw : snapshot.draws()) {
            Batch batch = draw.batch();
            assertThat(snapshot.batches()).contains(batch);
            FloatBuffer positions = batch.mesh().positions();
            for (int i = draw.first(); i < draw.first() + draw.count(); i++) {
                Matrix4d transform = new Matrix4d(batch.transform(i, new Matrix4f()));
                for (IntBuffer indices = batch.mesh().indices(); indices.hasRemaining(); ) {
                    Vector3d[] corners = new Vector3d[3];
                    for (int corner = 0; corner < 3; corner++) {
                        int at = 3 * indices.get();
                        corners[corner] = transform.transformPosition(
                                new Vector3d(positions.get(at), positions.get(at + 1), positions.get(at + 2)));
                    }
                    if (batch.material().isDoubleSided() || faces(corners, snapshot) != batch.isMirrored()) {
                        faces.add(corners);
                    }
                }
            }
        }
        return faces;
    }

    private static boolean faces(Vector3d[] corners, Snapshot snapshot) {
        Vector3d normal = new Vector3d(corners[1]).sub(corners[0]).cross(new Vector3d(corners[2]).sub(corners[0]));
        return normal.dot(new Vector3d(snapshot.eye()).sub(corners[0])) > 0;
    }

    private static List<Vector3f> places(Snapshot snapshot) {
        List<Vector3f> places = new ArrayList<>();
        for (Draw draw : snapshot.draws()) {
            for (int i = draw.first(); i < draw.first() + draw.count(); i++) {
                places.add(draw.batch().transform(i, new Matrix4f()).getTranslation(new Vector3f()));
            }
        }
        return places;
    }
}
