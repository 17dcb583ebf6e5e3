package dev.detent.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.assets.Mesh;
import java.nio.IntBuffer;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeightFieldMeshTest extends SceneFixture {
    private static String ground(String field) {
        return "{'name': 'ground', 'components': [{'type': 'mesh', 'heightField': {" + field + "}}]}";
    }

    @Test
    void rowsRunAlongXAndTheSurfaceIsCentredAndFacesUp() {
        start("able", ground("'size': [4, 6], 'heights': [[0, 1, 2], [3, 4, 5]]"));
        Mesh mesh = snapshot().batches().get(0).mesh();

        assertThat(mesh.triangleCount()).isEqualTo(4);
        assertThat(mesh.bounds().min()).isEqualTo(new Vector3f(-2, 0, -3));
        assertThat(mesh.bounds().max()).isEqualTo(new Vector3f(2, 5, 3));
        Vector3f up = new Vector3f(-0.5f, 1, -0.5f).normalize();
        for (IntBuffer indices = mesh.indices(); indices.hasRemaining(); ) {
            int first = indices.get();
            Vector3f a = new Vector3f().set(3 * first, mesh.positions());
            Vector3f b = new Vector3f().set(3 * indices.get(), mesh.positions());
            Vector3f c = new Vector3f().set(3 * indices.get(), mesh.positions());
            assertThat(a.y).isEqualTo(2.5f + (a.x + a.z) / 2);
            assertThat(b.sub(a).cross(c.sub(a)).normalize().distance(up)).isLessThan(1e-6f);
            assertThat(new Vector3f().set(3 * first, mesh.normals()).distance(up))
                    .isLessThan(1e-6f);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'size': [1, 1], 'heights': [[0, 0], [0]]       | has 1 numbers, but the first has 2
            'size': [1, 1], 'heights': [[0, 0]]            | 2 to 1025 rows
            'size': [1, 1], 'heights': [[0], [0]]          | 2 to 1025 heights in each row
            'size': [1, 1]                                 | "heights" is missing
            'size': [1, 0], 'heights': [[0, 0], [0, 0]]    | "size" must be from 0.001
            'size': [1, 1], 'heights': [[0, 0], [0, 1e30]] | "heights" must be from
            """)
    void aWrongFieldIsRefusedEvenWithNoRenderer(String field, String complaint) {
        assertThatThrownBy(() -> start("none", ground(field))).hasMessageContainingAll("scene.json:2:", complaint);
    }
}
