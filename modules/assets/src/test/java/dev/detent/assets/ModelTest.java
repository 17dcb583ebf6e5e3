package dev.detent.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.FloatBuffer;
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
    void aMeshCannotBeChangedThroughItsSourceOrItsViews() {
        float[] positions = SQUARE.clone();
        Mesh mesh = Mesh.builder(positions).normals(positions).indices(0, 1, 2).build();

        positions[0] = 9;

        assertThat(mesh.positions().get(0)).isZero();
        assertThat(mesh.positions().isReadOnly()).isTrue();
    }

    @Test
    void aMeshThatARendererCouldNotTrustIsRefused() {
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
}
