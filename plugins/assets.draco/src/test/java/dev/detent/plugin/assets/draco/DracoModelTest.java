package dev.detent.plugin.assets.draco;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.assets.Bounds;
import dev.detent.assets.DecodedGeometry;
import dev.detent.assets.GeometryDecoder;
import dev.detent.assets.LoadContext;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.plugin.InputException;
import dev.detent.plugin.assets.gltf.GltfLoader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Draco data as the glTF loader uses it. */
class DracoModelTest {
    /** The torus of "seamless.drc". Its joint 1 is raised by 10, and its morph target is not compressed. */
    private static final String MODEL = """
            {'asset': {'version': '2.0'}, 'extensionsRequired': ['KHR_draco_mesh_compression'],
             'scenes': [{'nodes': [0, 1, 2]}], 'nodes': [{'mesh': 0}, {}, {'translation': [0, 10, 0]}],
             'skins': [{'joints': [1, 2]}],
             'meshes': [{'primitives': [{'indices': 0, 'targets': [{'POSITION': 6}],
              'attributes': {'POSITION': 1, 'NORMAL': 2, 'COLOR_0': 3, 'JOINTS_0': 4, 'WEIGHTS_0': 5},
              'extensions': {'KHR_draco_mesh_compression': {'bufferView': 0,
               'attributes': {'WEIGHTS_0': 5, 'JOINTS_0': 4, 'COLOR_0': 3, 'NORMAL': 1, 'POSITION': 0}}}}]}],
             'accessors': [{'componentType': 5123, 'count': 261, 'type': 'SCALAR'},
              {'componentType': 5126, 'count': 66, 'type': 'VEC3'},
              {'componentType': 5126, 'count': 66, 'type': 'VEC3'},
              {'componentType': 5121, 'count': 66, 'type': 'VEC4', 'normalized': true},
              {'componentType': 5123, 'count': 66, 'type': 'VEC4'},
              {'componentType': 5126, 'count': 66, 'type': 'VEC4'},
              {'bufferView': 1, 'componentType': 5126, 'count': 66, 'type': 'VEC3'}],
             'bufferViews': [{'buffer': 0, 'byteLength': 761}, {'buffer': 1, 'byteLength': 792}],
             'buffers': [{'uri': 'a.drc', 'byteLength': 761}, {'uri': 'a.bin', 'byteLength': 792}]}
            """;

    @TempDir
    Path folder;

    private record Request(Path file, boolean withPlugin) implements LoadContext {
        @Override
        public void warn(String message) {
            throw new AssertionError(message);
        }

        @Override
        public Optional<GeometryDecoder> geometryDecoder(String format) {
            GeometryDecoder decoder = new DracoDecoder();
            return Optional.of(decoder).filter(own -> withPlugin && own.format().equals(format));
        }

        Model load() throws IOException {
            return new GltfLoader().loadModel(this);
        }
    }

    /** The morph target is a copy of the positions, in the order of the decoded vertices. */
    @BeforeEach
    void writeBuffers() throws IOException {
        byte[] data = Files.readAllBytes(Path.of("src/test/resources/meshes/seamless.drc"));
        Files.write(folder.resolve("a.drc"), data);
        DecodedGeometry mesh = new DracoDecoder().decode(ByteBuffer.wrap(data), 87, 1 << 20);
        Files.write(folder.resolve("a.bin"), mesh.attributes().get(0).values().array());
    }

    @Test
    void attributesAreFoundByTheirIds() throws IOException {
        Model model = write(MODEL, true).load();

        Mesh mesh = model.parts().get(0).mesh();
        assertThat(model.triangleCount()).isEqualTo(87);
        assertThat(model.bounds().max().x()).isCloseTo(2.5f, within(0.1f));
        assertThat(new Vector3f().set(0, mesh.normals()).length()).isCloseTo(1, within(1e-5f));
        assertThat(mesh.colors().get(2)).isCloseTo(200 / 255f, within(1e-5f));
    }

    @Test
    void jointsAndWeightsMoveTheirVertices() throws IOException {
        Bounds bounds = write(MODEL.replace("'mesh': 0", "'mesh': 0, 'skin': 0"), true)
                .load()
                .bounds();

        assertThat(bounds.min().y()).isCloseTo(-0.5f, within(0.1f));
        assertThat(bounds.max().y()).isCloseTo(10.5f, within(0.1f));
    }

    @Test
    void anUncompressedMorphTargetFitsTheDecodedVertices() throws IOException {
        Bounds plain = write(MODEL, true).load().bounds();

        Bounds doubled = write(MODEL.replace("'mesh': 0", "'mesh': 0, 'weights': [1]"), true)
                .load()
                .bounds();

        assertThat(doubled.max()).isEqualTo(plain.max().mul(2, new Vector3f()));
        assertThat(doubled.min()).isEqualTo(plain.min().mul(2, new Vector3f()));
    }

    @Test
    void theDecodedCountsReplaceThoseOfTheAccessors() throws IOException {
        String stale = MODEL.replace("'count': 261", "'count': 300").replaceFirst("'count': 66", "'count': 63");

        assertThat(write(stale, true).load().triangleCount()).isEqualTo(87);
    }

    @Test
    void withoutThePluginTheErrorNamesItButNodesAndClipsLoad() throws IOException {
        Request request = write(MODEL, false);

        assertThatThrownBy(request::load).hasMessageContainingAll("a.gltf:", "add the plugin \"assets.draco\"");
        assertThat(new GltfLoader().loadAnimations(request).nodes()).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anUncompressedCopyIsUsedWithOrWithoutThePlugin(boolean withPlugin) throws IOException {
        String json = MODEL.replaceFirst("'indices': 0, (?s).*?'WEIGHTS_0': 5}", "'attributes': {'POSITION': 6}");

        assertThat(write(json, withPlugin).load().triangleCount()).isEqualTo(22);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0, 'byteLength': 761 | 0, 'byteLength': 700 | in buffer view 0 cannot be decoded: it is cut short
            'count': 261         | 'count': 30          | it has 87 triangles, where at most 10 fit
            'count': 261         | 'count': 90000000    | past the limit of 10000000 triangles
            'count': 66          | 'count': 90000000    | past the limit of 10000000 vertices
            'NORMAL': 1          | 'NORMAL': 9          | no attribute with the id 9
            'NORMAL': 1          | 'NORMAL': 2          | its Draco data has 2 components
            'indices': 0         | 'mode': 4            | must be a list of triangles with "indices"
            """)
    void aFaultNamesTheFileAndTheCause(String good, String bad, String cause) throws IOException {
        assertThatThrownBy(write(MODEL.replace(good, bad), true)::load)
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("a.gltf:", cause);
    }

    @Test
    void anExportedModelLoads() throws IOException {
        Path file = Path.of(System.getProperty("detent.root"), "../shared/media/exported/shield-draco.glb");
        assumeTrue(Files.exists(file), "the sample models are not in ../shared/media");

        Model model = new Request(file, true).load();

        assertThat(model.triangleCount()).isEqualTo(284);
        assertThat(model.parts().get(0).material().baseColorTexture()).isPresent();
    }

    private Request write(String json, boolean withPlugin) throws IOException {
        return new Request(Files.writeString(folder.resolve("a.gltf"), json.replace('\'', '"')), withPlugin);
    }
}
