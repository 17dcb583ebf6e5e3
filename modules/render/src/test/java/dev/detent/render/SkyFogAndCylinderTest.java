package dev.detent.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.detent.assets.Mesh;
import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cylinders, skies and fog. The conformance kit checks how the last two look. */
class SkyFogAndCylinderTest extends SceneFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "radius": 2, "height": 3, "sides": 4                  | 24
            "radius": 2, "height": 3, "sides": 4, "topRadius": 0  | 8
            "radius": 0, "height": 3, "sides": 4, "topRadius": 2  | 8
            "radius": 1, "height": 3, "sides": 4, "topRadius": 2  | 14
            "radius": 2, "height": 3                              | 37.46""")
    void aCylinderIsClosedAndFacesOutwards(String keys, float volume) {
        start("able", "{'name': 'a', 'components': [{'type': 'mesh', 'cylinder': {" + keys + "}}]}");
        Batch batch = snapshot().batches().get(0);
        Mesh mesh = batch.mesh();
        IntBuffer indices = mesh.indices();

        float sum = 0;
        while (indices.hasRemaining()) {
            int first = indices.get();
            Vector3f a = at(mesh.positions(), first);
            Vector3f face = at(mesh.positions(), indices.get())
                    .sub(a)
                    .cross(at(mesh.positions(), indices.get()).sub(a));
            sum += a.dot(face) / 6;
            assertThat(face.normalize().dot(at(mesh.normals(), first))).isGreaterThan(0.995f);
        }

        assertThat(sum * batch.transform(0, new Matrix4f()).determinant()).isCloseTo(volume, within(0.01f));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "background": []                                                  | at least two
            "background": [{"degrees": 5, "color": "#000"}, {"degrees": 5}]   | more than those of the colour before
            "fog": {"color": "#000"}                                          | needs "distance", "height" or both
            "fog": {"color": "#000", "height": [3, 3]}                        | more than the number before it
            "fog": {"color": "#000", "distance": [3, 4]}                      | lacks the capability FOG
            "actors": [{"name": "a", "components": [{"type": "mesh", "cylinder": {"radius": 0}}]}] | above 0""")
    void aWrongValueIsRefusedAtItsPlace(String key, String message) {
        Engine.Builder scene = Engine.builder()
                .sceneText("{\"format\": 1,\n" + key + "}", folder.resolve("scene.json"))
                .setting("render", "backend", Data.of("recording"));

        assertThatThrownBy(scene::build)
                .isInstanceOf(InputException.class)
                .hasMessageContaining("scene.json:2:")
                .hasMessageContaining(message);
    }

    private static Vector3f at(FloatBuffer vectors, int index) {
        return new Vector3f(vectors.get(3 * index), vectors.get(3 * index + 1), vectors.get(3 * index + 2));
    }
}
