package dev.detent.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.function.Supplier;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ModelTest {
    private static final float[] SQUARE = {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0};

    @Test
    void aMeshWithoutNormalsIsShadedFlatAndKeepsItsOtherAttributes() {
        Mesh mesh = Mesh.builder(SQUARE)
                .texCoords(0, 0, 1, 0, 1, 1, 0, 1)
                .indices(0, 1, 2, 0, 3, 2)
                .build();

        assertThat(mesh.vertexCount()).isEqualTo(6);
        assertThat(mesh.normals().get(2)).isEqualTo(1);
        assertThat(mesh.normals().get(17)).isEqualTo(-1);
        assertThat(mesh.texCoords().slice(8, 2)).isEqualTo(FloatBuffer.wrap(new float[] {0, 1}));
    }

    @Test
    void missingTangentsPointRightInTheImageAndTheirBitangentsUp() {
        Mesh upright = Mesh.builder(SQUARE)
                .texCoords(0, 1, 1, 1, 1, 0, 0, 0)
                .indices(0, 1, 2)
                .build();
        Mesh turned = Mesh.builder(SQUARE)
                .texCoordSet(1, new float[] {0, 0, 0, 1, 1, 1, 1, 0})
                .tangentsFrom(1)
                .indices(0, 1, 2)
                .build();

        assertThat(tangent(upright, 0)).containsExactly(1, 0, 0, 1);
        assertThat(tangent(turned, 0)).containsExactly(0, 1, 0, 1);
    }

    @Test
    void aVertexOnTheSeamOfAMirroredTextureGetsATangentForEachSide() {
        Mesh mesh = Mesh.builder(0, 0, 0, 1, 0, 0, 0, 1, 0, -1, 0, 0)
                .normals(0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1)
                .texCoords(0, 1, 1, 1, 0, 0, 1, 1)
                .indices(0, 1, 2, 0, 2, 3)
                .build();

        assertThat(mesh.vertexCount()).isEqualTo(6);
        assertThat(tangent(mesh, 0)).containsExactly(1, 0, 0, 1);
        assertThat(tangent(mesh, 3)).containsExactly(-1, 0, 0, -1);
    }

    @Test
    void trianglesThatShareAnEdgeShareTheirTangentsWeightedByAngleWhateverTheirIndices() {
        // At the origin, U grows along X over 90 degrees, and along the diagonal over the next 45.
        Mesh mesh = Mesh.builder(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, -1, 1, 0)
                .texCoords(0, 0, 1, 0, 0, -1, 0, 0, 0, -1, -1, -2)
                .build();

        Vector3f mean = new Vector3f(1, 1, 0).normalize().add(2, 0, 0).normalize();
        assertThat(tangent(mesh, 0)).containsExactly(new float[] {mean.x, mean.y, 0, 1}, within(1e-6f));
        assertThat(tangent(mesh, 3)).isEqualTo(tangent(mesh, 0));
    }

    @Test
    void trianglesThatShareOnlyAVertexKeepTheirOwnTangents() {
        Mesh mesh = Mesh.builder(0, 0, 0, 1, 0, 0, 0, 1, 0, -1, 0, 0, 0, -1, 0)
                .normals(0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1)
                .texCoords(0, 0, 1, 0, 0, -1, 1, 0, 0, -1)
                .indices(0, 1, 2, 0, 3, 4)
                .build();

        assertThat(tangent(mesh, 0)).containsExactly(1, 0, 0, 1);
        assertThat(tangent(mesh, 3)).containsExactly(-1, 0, 0, 1);
    }

    @Test
    void textureCoordinatesWithNoAreaStillGiveAUnitTangentAcrossTheNormal() {
        Mesh mesh =
                Mesh.builder(SQUARE).texCoords(new float[8]).indices(0, 1, 2).build();

        Vector3f tangent = new Vector3f(tangent(mesh, 0));

        assertThat(tangent.length()).isEqualTo(1);
        assertThat(tangent.z).isZero();
    }

    @Test
    void everyTextureCountsInAModelsBytes() {
        Supplier<Texture> pixel = () -> Texture.of(Image.ofRgba(1, 1, ByteBuffer.allocate(4)));
        Material material = Material.builder()
                .baseColorTexture(pixel.get())
                .metallicRoughnessTexture(pixel.get())
                .normalTexture(pixel.get())
                .emissiveTexture(pixel.get())
                .build();

        Model model = Model.builder()
                .add(Mesh.builder().build(), material, new Matrix4f())
                .build();

        assertThat(model.byteSize()).isEqualTo(16);
    }

    @Test
    void aMeshCannotBeChangedThroughItsSourceOrItsViews() {
        float[] positions = SQUARE.clone();
        Mesh mesh = Mesh.builder(positions).normals(positions).indices(0, 1, 2).build();

        positions[0] = 9;

        assertThat(mesh.positions().get(0)).isZero();
        assertThat(mesh.positions().isReadOnly()).isTrue();
    }

    @Test
    void anInvalidMeshIsRefused() {
        assertThatThrownBy(Mesh.builder(SQUARE).indices(0, 1, 4)::build).hasMessage("index 4 is outside 4 vertices");
        assertThatThrownBy(Mesh.builder(SQUARE)::build).hasMessage("4 corners do not make whole triangles");
        assertThatThrownBy(Mesh.builder(SQUARE).normals(0, 1, 0)::build)
                .hasMessage("the normals have 3 numbers, not 12");
        assertThatThrownBy(Mesh.builder(0, 0, Float.NaN)::build).hasMessage("the positions hold NaN");
    }

    @Test
    void aBuiltMaterialDoesNotFollowItsBuilder() {
        Material.Builder builder = Material.builder().metallic(1);
        Material metal = builder.build();

        builder.metallic(0);

        assertThat(metal.toBuilder().unlit(true).build().metallic()).isEqualTo(1);
        assertThat(metal.isUnlit()).isFalse();
    }

    @Test
    void aSharedMeshCountsTwiceInTrianglesAndBoundsButOnceInBytes() {
        Mesh mesh = Mesh.builder(SQUARE).indices(0, 1, 2).build();
        Model.Builder builder = Model.builder().add(mesh, Material.builder().build(), new Matrix4f());
        Model one = builder.build();
        Model two = builder.add(mesh, Material.builder().build(), new Matrix4f().translation(5, 0, 0))
                .build();

        assertThat(two.triangleCount()).isEqualTo(2);
        assertThat(two.bounds().max()).isEqualTo(new Vector3f(6, 1, 0));
        assertThat(two.byteSize()).isEqualTo(one.byteSize()).isEqualTo(4 * (9 + 9 + 3));
    }

    private static float[] tangent(Mesh mesh, int corner) {
        float[] tangent = new float[4];
        for (int i = 0; i < 4; i++) {
            // Adding zero turns -0 into 0.
            tangent[i] = mesh.tangents().get(4 * mesh.indices().get(corner) + i) + 0f;
        }
        return tangent;
    }
}
