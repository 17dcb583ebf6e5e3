package dev.detent.render.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.assets.Mesh;
import dev.detent.plugin.InputException;
import dev.detent.render.PoseBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.junit.jupiter.api.Test;

class DeformationInputsTest {
    private static final float[] NONE = {};

    private record Rows(int rowCount, long version) implements PoseBuffer {
        @Override
        public void copyRows(FloatBuffer dest) {}

        @Override
        public boolean hasMirroringJoints() {
            return false;
        }
    }

    @Test
    void aMeshTakesRowsOnlyForTheAttributesThatItsTargetsMove() {
        float[] offsets = new float[9];

        assertThat(rowsWritten(triangle().addMorphTarget(offsets, NONE, NONE))).isEqualTo(1 + 3);
        assertThat(rowsWritten(triangle().addMorphTarget(offsets, NONE, NONE).addMorphTarget(NONE, offsets, NONE)))
                .isEqualTo(1 + 2 * 3 * 2);
        assertThat(rowsWritten(
                        triangle().tangents(1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1).addMorphTarget(NONE, NONE, offsets)))
                .isEqualTo(1 + 3 * 3);
    }

    @Test
    void aMeshPastTheDevicesLimitIsRefused() {
        Mesh mesh = triangle()
                .joints(new int[12], new float[] {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0})
                .build();

        assertThat(DeformationInputs.intsOfMesh(mesh, 7)).isEqualTo(4 * 7);
        assertThatThrownBy(() -> DeformationInputs.intsOfMesh(mesh, 6))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("a mesh of 3 vertices take 112 bytes, but the limit on this device is 96");
    }

    @Test
    void aCrowdPastTheDevicesLimitIsRefused() {
        assertThat(DeformationInputs.floatsOfPoses(new Rows(65_536, 1), 65_536)).isEqualTo(4 * 65_536);
        assertThatThrownBy(() -> DeformationInputs.floatsOfPoses(new Rows(1_200_000, 1), 65_536))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("take 19200000 bytes, but the limit on this device is 1048576; show fewer");
        assertThatThrownBy(() -> DeformationInputs.floatsOfPoses(new Rows(Integer.MAX_VALUE, 1), Long.MAX_VALUE))
                .hasMessageContaining("the limit on this device is " + (1 << 30));
    }

    private static int rowsWritten(Mesh.Builder builder) {
        Mesh mesh = builder.build();
        IntBuffer rows = IntBuffer.allocate(DeformationInputs.intsOfMesh(mesh, 100));
        DeformationInputs.writeMesh(mesh, rows);
        assertThat(rows.remaining()).isZero();
        return rows.position() / 4;
    }

    private static Mesh.Builder triangle() {
        return Mesh.builder(0, 0, 0, 1, 0, 0, 0, 1, 0).normals(0, 0, 1, 0, 0, 1, 0, 0, 1);
    }
}
