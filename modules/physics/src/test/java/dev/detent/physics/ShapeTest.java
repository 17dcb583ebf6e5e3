package dev.detent.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapeTest {
    private static final float[] CUBE = {0, 0, 0, 2, 0, 0, 0, 2, 0, 2, 2, 0, 0, 0, 2, 2, 0, 2, 0, 2, 2, 2, 2, 2};

    @Test
    void primitivesTakeTheActorsScale() {
        Vector3f scale = new Vector3f(-3, 1, 2);

        assertThat(new Shape.Box(1, 2, 3).scaled(scale)).isEqualTo(new Shape.Box(3, 2, 6));
        assertThat(new Shape.Sphere(1).scaled(scale)).isEqualTo(new Shape.Sphere(3));
        assertThat(new Shape.Capsule(1, 8).scaled(scale)).isEqualTo(new Shape.Capsule(3, 8));
        assertThat(new Shape.Capsule(1, 4).scaled(scale)).isEqualTo(new Shape.Capsule(3, 6));
    }

    @Test
    void aHullHasTheVolumeAndCentreOfItsSolidAlsoWhenMirrored() {
        Shape mirrored = Shape.hull(CUBE).scaled(new Vector3f(-2, 1, 1));

        assertThat(mirrored.volume()).isCloseTo(16, within(1e-4f));
        assertThat(mirrored.centerOfMass(new Vector3f()).distance(-2, 1, 1)).isLessThan(1e-5f);
    }

    /** Lattices are full of points that share a line or a plane, which is where hulls go wrong. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHullIsClosedAndHoldsAllItsPoints(boolean onLattice) {
        for (int seed = 0; seed < 60; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Quaternionf turn = new Quaternionf().rotationXYZ(seed % 3, seed % 2, 0);
            float size = (float) Math.pow(10, seed % 5 - 2);
            FloatBuffer points = FloatBuffer.allocate(3 * random.nextInt(20, 120));
            while (points.hasRemaining()) {
                Vector3f point = onLattice
                        ? new Vector3f(random.nextInt(4), random.nextInt(3), random.nextInt(5))
                        : new Vector3f(random.nextFloat(), random.nextFloat(), random.nextFloat());
                point.rotate(turn).mul(size);
                points.put(point.x).put(point.y).put(point.z);
            }
            assertWraps(Shape.hull(points.array()), points.array(), 1e-3f * size);
        }
    }

    @Test
    void aHullOfManyPointsKeeps128AndNearlyAllItsVolume() {
        SplittableRandom random = new SplittableRandom(1);
        FloatBuffer points = FloatBuffer.allocate(3 * 5_000);
        while (points.hasRemaining()) {
            Vector3f point = new Vector3f(
                            (float) random.nextGaussian(), (float) random.nextGaussian(), (float) random.nextGaussian())
                    .normalize();
            points.put(point.x).put(point.y).put(point.z);
        }
        HullShape ball = Shape.hull(points.array());

        assertThat(ball.points().length).isEqualTo(3 * 128);
        assertThat(ball.volume() / new Shape.Sphere(1).volume()).isBetween(0.93f, 1f);
    }

    @Test
    void degenerateShapesAreRefused() {
        float[] triangle = {0, 0, 0, 1, 0, 0, 0, 1, 0};
        Map<String, Runnable> causes = Map.of(
                "at least 4 points", () -> Shape.hull(triangle),
                "one plane", () -> Shape.hull(0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0.0001f),
                "1 mm thick", () -> Shape.hull(new float[12]),
                "NaN", () -> Shape.hull(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, Float.NaN),
                "in threes", () -> Shape.hull(1, 2),
                "the index 3", () -> Shape.mesh(triangle, new int[] {0, 1, 3}),
                "has an area", () -> Shape.mesh(triangle, new int[] {0, 1, 1}),
                "1 to 256 parts", () -> Shape.compound(List.of()),
                "box, sphere, capsule, cylinder or hull", () -> part(Shape.mesh(triangle, new int[] {0, 1, 2}), 0));

        causes.forEach((cause, make) ->
                assertThatIllegalArgumentException().isThrownBy(make::run).withMessageContaining(cause));
    }

    @Test
    void aMirroredMeshKeepsItsFrontAndEquallyScaledActorsShareOneCopy() {
        MeshShape floor = Shape.mesh(new float[] {0, 0, 0, 0, 0, 1, 1, 0, 0}, new int[] {0, 1, 2, 0, 0, 1});
        MeshShape mirrored = (MeshShape) floor.scaled(new Vector3f(-1, 1, 1));

        assertThat(mirrored.indices().length).isEqualTo(3);
        assertThat(normal(mirrored.points(), mirrored.indices(), 0).y).isEqualTo(1);
        assertThat(floor.scaled(new Vector3f(-1, 1, 1))).isSameAs(mirrored);
    }

    @Test
    void aCompoundsMassLiesWhereItsVolumeDoesAndATurnedPartStretchesAlongItsOwnAxes() {
        CompoundShape weights =
                Shape.compound(List.of(part(new Shape.Box(1, 1, 1), 0), part(new Shape.Box(3, 1, 1), 4)));
        Quaternionf quarter = new Quaternionf().rotationZ((float) Math.PI / 2);
        CompoundShape turned =
                Shape.compound(List.of(new CompoundShape.Part(new Shape.Box(1, 1, 1), new Vector3f(1, 0, 0), quarter)));
        CompoundShape.Part stretched =
                ((CompoundShape) turned.scaled(new Vector3f(5, 1, 1))).parts().get(0);

        assertThat(weights.centerOfMass(new Vector3f()).x).isEqualTo(3);
        assertThat(stretched.position().x()).isEqualTo(5);
        assertThat(((Shape.Box) stretched.shape()).y()).isCloseTo(5, within(1e-4f));
    }

    @Test
    void aModelsPartsAreTakenWhereItsNodesPutThem() {
        Mesh up = Mesh.builder(0, 0, 0, 0, 0, 1, 1, 0, 0).build();
        Material plain = Material.builder().build();
        Model model = Model.builder()
                .add(up, plain, new Matrix4f())
                .add(up, plain, new Matrix4f().translate(0, 6, 0).scale(-1, 1, 1))
                .build();
        MeshShape mesh = Shape.meshOf(model);

        assertThat(normal(mesh.points(), mesh.indices(), 3).y).isEqualTo(1);
        assertThat(point(mesh.points(), mesh.indices()[3]).y).isEqualTo(6);
        assertThat(Shape.hullOf(model).centerOfMass(new Vector3f()).y).isCloseTo(3, within(1e-4f));
    }

    private static CompoundShape.Part part(Shape shape, float x) {
        return new CompoundShape.Part(shape, new Vector3f(x, 0, 0), new Quaternionf());
    }

    private static void assertWraps(HullShape hull, float[] points, float tolerance) {
        int[] indices = hull.indices();
        assertThat(indices.length / 3).as("faces, by Euler's formula").isEqualTo(2 * hull.points().length / 3 - 4);
        float highest = 0;
        for (int face = 0; face < indices.length; face += 3) {
            Vector3f normal = normal(hull.points(), indices, face);
            Vector3f corner = point(hull.points(), indices[face]);
            for (int i = 0; i < points.length / 3; i++) {
                highest = Math.max(highest, point(points, i).sub(corner).dot(normal));
            }
        }
        assertThat(highest).as("the furthest point outside").isLessThan(tolerance);
    }

    private static Vector3f normal(float[] points, int[] indices, int at) {
        Vector3d corner = new Vector3d(point(points, indices[at]));
        Vector3d second = new Vector3d(point(points, indices[at + 1])).sub(corner);
        return new Vector3f()
                .set(second.cross(new Vector3d(point(points, indices[at + 2])).sub(corner))
                        .normalize());
    }

    private static Vector3f point(float[] points, int index) {
        return new Vector3f(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
    }

    @Test
    void aHeightFieldMayHave1025HeightsEachWayAndNoMore() {
        assertThat(Shape.heightField(1024, 1024, new float[1025][1025]).rows()).isEqualTo(1025);
        assertThatThrownBy(() -> Shape.heightField(1024, 1024, new float[1026][2]))
                .hasMessageEndingWith("along Z must be from 2 to 1025, but is 1026");
        assertThatThrownBy(() -> Shape.heightField(1024, 1024, new float[2][1026]))
                .hasMessageEndingWith("along X must be from 2 to 1025, but is 1026");
    }
}
