package dev.detent.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Joints and morph targets of meshes and models that are made in code. */
class PosedMeshTest {
    private static final float[] NONE = {};
    private static final float[] TRIANGLE = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    private static final float[] FACING = {0, 0, 1, 0, 0, 1, 0, 0, 1};
    private static final float[] TWO_JOINTS = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 8};
    private static final Material MATERIAL = Material.builder().build();

    @Test
    void aHeapOfTrianglesDoesNotMultiplyItsVerticesWithoutEnd() {
        Mesh mesh = Mesh.builder(0, 0, 0, 1, 0, 0, 0, 1, 0)
                .normals(0, 0, 1, 0, 0, 1, 0, 0, 1)
                .texCoords(0, 0, 1, 0, 0, 1)
                .indices(IntStream.range(0, 3000).map(corner -> corner % 3).toArray())
                .build();

        assertThat(mesh.triangleCount()).isEqualTo(1000);
        assertThat(mesh.vertexCount()).isLessThanOrEqualTo(21);
    }

    @Test
    void weightsAreNormalisedAndPaddedAndUnusedJointsAreZero() {
        Mesh mesh = Mesh.builder(TRIANGLE)
                .joints(new int[] {1, 2, 3, 999, 4, 5}, new float[] {1, 3, 2, 0, 0, 0})
                .build();

        assertThat(mesh.joints()).isEqualTo(IntBuffer.wrap(new int[] {1, 2, 0, 0, 3, 0, 0, 0, 4, 0, 0, 0}));
        assertThat(floats(mesh.jointWeights())).containsExactly(0.25f, 0.75f, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0);
    }

    @Test
    void ofMoreThanEightJointsTheHeaviestAreKept() {
        Mesh mesh = Mesh.builder(0, 0, 0)
                .normals(0, 1, 0)
                .indices()
                .joints(IntStream.range(0, 10).toArray(), new float[] {2, 1, 2, 2, 2, 1, 2, 2, 2, 2})
                .build();

        int[] joints = new int[mesh.jointsPerVertex()];
        mesh.joints().get(joints);
        assertThat(joints).containsExactlyInAnyOrder(0, 2, 3, 4, 6, 7, 8, 9);
        assertThat(floats(mesh.jointWeights())).containsOnly(0.125f);
    }

    @Test
    void normalisingTwiceChangesNoBit() {
        Random random = new Random(1);
        float[] weights = new float[8 * 300];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = random.nextFloat();
        }
        Mesh.Builder builder = Mesh.builder(new float[900]);

        float[] once =
                floats(builder.joints(new int[weights.length], weights).build().jointWeights());

        assertThat(floats(builder.joints(new int[weights.length], once).build().jointWeights()))
                .isEqualTo(once);
    }

    @Test
    void badJointsAndTargetsAreRefused() {
        assertThatThrownBy(Mesh.builder(TRIANGLE).joints(new int[4], new float[4])::build)
                .hasMessage("4 joints and 4 weights do not fit 3 vertices");
        assertThatThrownBy(Mesh.builder(TRIANGLE).joints(new int[] {0, -1, 0}, new float[] {1, 1, 1})::build)
                .hasMessageStartingWith("vertex 1 uses joint -1");
        assertThatThrownBy(Mesh.builder(TRIANGLE).joints(new int[3], new float[] {1, 1, Float.NaN})::build)
                .hasMessage("vertex 2 has the weight NaN");
        assertThatThrownBy(Mesh.builder(TRIANGLE).addMorphTarget(new float[3], NONE, NONE)::build)
                .hasMessage("the positions of morph target 0 have 3 numbers, not 9");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> skinned().posed(new float[12], NONE))
                .withMessageStartingWith("the mesh needs 2 joints");
    }

    @Test
    void aFlatMeshIsFlatAtItsTargetToo() {
        Mesh mesh = Mesh.builder(TRIANGLE)
                .addMorphTarget(new float[] {0, 0, 0, 0, 0, 0, 0, -1, -1}, FACING, NONE)
                .build();

        assertThat(floats(mesh.posed(NONE, new float[] {1}).normals()))
                .containsExactly(new float[] {0, 1, 0, 0, 1, 0, 0, 1, 0}, within(0f));
    }

    @Test
    void aVertexThatIsSplitKeepsItsJointsAndOffsets() {
        Mesh mesh = Mesh.builder(0, 0, 0, 1, 0, 0, 0, 1, 0, -1, 0, 0)
                .normals(0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1)
                .texCoords(0, 1, 1, 1, 0, 0, 1, 1)
                .indices(0, 1, 2, 0, 2, 3)
                .joints(new int[] {0, 0, 1, 0}, new float[] {1, 1, 1, 1})
                .addMorphTarget(new float[] {0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0}, NONE, NONE)
                .build();

        Mesh posed = mesh.posed(TWO_JOINTS, new float[] {0.5f});

        int split = posed.indices().get(4);
        assertThat(split).isGreaterThan(3);
        assertThat(floats(posed.positions().slice(3 * split, 3))).containsExactly(0, 2, 8);
    }

    @Test
    void aTinyJointStillTurnsNormals() {
        float tiny = 1e-12f;
        Mesh mesh = Mesh.builder(TRIANGLE).joints(new int[3], new float[3]).build();

        Mesh posed = mesh.posed(new float[] {tiny, 0, 0, 0, 0, 0, tiny, 0, 0, -tiny, 0, 0}, NONE);

        assertThat(floats(posed.normals().limit(3))).containsExactly(new float[] {0, 1, 0}, within(1e-6f));
    }

    @Test
    void aPoseThatOverflowsStillGivesAFiniteMesh() {
        float[] matrices = new float[24];
        Arrays.fill(matrices, Float.MAX_VALUE);

        assertThat(skinned().posed(matrices, NONE).bounds().max().isFinite()).isTrue();
    }

    @Test
    void aModelCountsWhatItsPosesShareOnce() {
        Model.Builder builder = Model.builder().addNode(node(-1).withMorphWeights(1));
        long ofNode = builder.build().byteSize();
        Mesh mesh = Mesh.builder(TRIANGLE)
                .normals(FACING)
                .addMorphTarget(FACING, NONE, NONE)
                .build();

        Model model = builder.addToNode(0, mesh, MATERIAL, new Matrix4f())
                .addToNode(0, mesh, MATERIAL, new Matrix4f())
                .build();

        // Positions, normals, offsets and indices, and the posed positions.
        assertThat(model.byteSize() - ofNode).isEqualTo(4 * (9 + 9 + 9 + 3 + 9));
    }

    @Test
    void aModelRefusesWhatDoesNotFitItsNodesAndSkins() {
        Model.Builder model = Model.builder().addNode(node(-1)).addSkin(Skin.of(new int[1], List.of(new Matrix4f())));
        Mesh still = Mesh.builder(TRIANGLE).build();
        Mesh morphed = Mesh.builder(TRIANGLE).addMorphTarget(FACING, NONE, NONE).build();
        Matrix4f identity = new Matrix4f();
        List<ThrowingCallable> mistakes = List.of(
                () -> model.addNode(node(1)),
                () -> model.addSkin(Skin.of(new int[] {1}, List.of(identity))),
                () -> model.addClip(clip(1, ClipChannel.Property.SCALE)),
                () -> model.addClip(clip(0, ClipChannel.Property.MORPH_WEIGHTS)),
                () -> model.addLight(ModelLight.of(-1, ModelLight.Kind.POINT, new Vector3f(), 1)),
                () -> model.addToNode(1, still, MATERIAL, identity),
                () -> model.addToNode(0, morphed, MATERIAL, identity),
                () -> model.addToNode(0, skinned(), MATERIAL, identity),
                () -> model.addSkinned(0, still, MATERIAL, 0),
                () -> model.addSkinned(0, skinned(), MATERIAL, 0),
                () -> model.addSkinned(0, skinned(), MATERIAL, 1),
                () -> model.add(morphed, MATERIAL, identity));

        assertThat(mistakes)
                .allSatisfy(mistake -> assertThatIllegalArgumentException().isThrownBy(mistake));
    }

    private static Clip clip(int node, ClipChannel.Property property) {
        return Clip.of(
                "",
                List.of(ClipChannel.of(node, property, ClipChannel.Interpolation.STEP, new float[1], new float[3])));
    }

    private static ModelNode node(int parent) {
        return ModelNode.of("", parent, new Matrix4f());
    }

    private static Mesh skinned() {
        return Mesh.builder(TRIANGLE)
                .joints(new int[] {0, 0, 1}, new float[] {1, 1, 1})
                .build();
    }

    private static float[] floats(FloatBuffer buffer) {
        float[] values = new float[buffer.remaining()];
        buffer.get(values);
        return values;
    }
}
