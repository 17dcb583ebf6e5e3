package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.physics.Hit;
import dev.detent.physics.Physics;
import dev.detent.physics.QueryFilter;
import dev.detent.testkit.DetentExtension;
import dev.detent.testkit.Engines;
import dev.detent.testkit.TestEngine;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Vector3f;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A collider from a model has the shape that is drawn: morphed, then skinned, whatever the mesh's own node says. */
@ExtendWith(DetentExtension.class)
class PosedColliderTest {
    /** A tetrahedron with a flat top at y = 1. Its weight doubles it, and its joint mirrors it or not, and lifts it. */
    private static final String MODEL = """
            { "asset": { "version": "2.0" }, "scenes": [{ "nodes": [0, 1] }], "skins": [{ "joints": [1] }],
              "nodes": [{ "mesh": 0, "skin": 0, "translation": [50, 0, 0] },
                        { "translation": [0, 3, 0], "scale": [%d, 1, 1] }],
              "meshes": [{ "weights": [1], "primitives": [{ "indices": 1, "targets": [{ "POSITION": 0 }],
                           "attributes": { "POSITION": 0, "JOINTS_0": 2, "WEIGHTS_0": 3 } }] }],
              "accessors": [{ "bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3" },
                { "bufferView": 0, "byteOffset": 48, "componentType": 5121, "count": 12, "type": "SCALAR" },
                { "componentType": 5121, "count": 4, "type": "VEC4" },
                { "bufferView": 0, "byteOffset": 60, "componentType": 5121, "normalized": true, "count": 4,
                  "type": "VEC4" }],
              "bufferViews": [{ "buffer": 0, "byteLength": 76 }],
              "buffers": [{ "uri": "a.bin", "byteLength": 76 }] }""";

    @ParameterizedTest
    @CsvSource({"hull, 1", "hull, -1", "mesh, 1", "mesh, -1"})
    void aBallRestsOnThePosedSurface(String shape, int side, Engines engines, @TempDir Path folder) throws IOException {
        ByteBuffer data = ByteBuffer.allocate(76).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer().put(new float[] {0, 1, 0, 0, 1, 2, 2, 1, 0, 0, 0, 0});
        data.position(48).put(new byte[] {0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2});
        while (data.hasRemaining()) {
            data.putInt(0xff);
        }
        Files.write(folder.resolve("a.bin"), data.array());
        Files.writeString(folder.resolve("a.gltf"), MODEL.formatted(side));
        Path scene = Files.writeString(folder.resolve("scene.json"), """
                { "format": 1, "actors": [
                  { "name": "statue", "components": [{ "type": "body", "motion": "static", "%s": "a.gltf" }] },
                  { "name": "ball", "position": [%d, 6, 1], "components": [{ "type": "body", "sphere": 0.25 }] } ] }
                """.formatted(shape, side));

        TestEngine engine =
                engines.scene(scene).only("assets.gltf", "physics.ode").start().step(60);

        assertThat(engine.position("ball").y()).isCloseTo(5.25f, within(0.02f));
        Hit top = engine.engine()
                .service(Physics.class)
                .raycast(new Vector3f(3 * side, 9, 0.5f), new Vector3f(0, -1, 0), 20, QueryFilter.solids())
                .orElseThrow();
        assertThat(top.distance()).isCloseTo(4, within(1e-3f));
    }
}
