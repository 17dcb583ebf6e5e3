package dev.detent.plugin.assets.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.assets.Bounds;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3x2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class SampleModelsTest {
    @Test
    void everySampleHasItsExpectedTrianglesAndBounds() throws IOException {
        Path samples = shared("gltf");
        List<String> rows = Files.readAllLines(samples.resolve("expected.tsv"));

        assertThat(rows.subList(1, rows.size())).isNotEmpty().allSatisfy(row -> {
            String[] cells = row.split("\t");
            Model model = new RecordingLoadContext(samples.resolve(cells[0])).load();
            assertThat(model.triangleCount()).isEqualTo(Long.parseLong(cells[1]));
            Bounds bounds = model.bounds();
            for (int axis = 0; axis < 3; axis++) {
                assertThat(bounds.min().get(axis)).isCloseTo(Float.parseFloat(cells[2 + axis]), within(1e-4f));
                assertThat(bounds.max().get(axis)).isCloseTo(Float.parseFloat(cells[5 + axis]), within(1e-4f));
            }
        });
    }

    @Test
    void everyCharacterStandsInItsDefaultPose() throws IOException {
        Path samples = shared("media");
        List<String[]> withoutClip = Files.readAllLines(samples.resolve("expected.tsv")).stream()
                .map(row -> row.split("\t"))
                .filter(cells -> cells[1].equals("-"))
                .toList();

        assertThat(withoutClip).isNotEmpty().allSatisfy(cells -> {
            Bounds bounds =
                    new RecordingLoadContext(samples.resolve(cells[0])).load().bounds();
            Vector3f min = vector(cells, 3);
            Vector3f max = vector(cells, 6);
            assertThat(Math.max(min.distance(bounds.min()), max.distance(bounds.max())))
                    .as("the error of the bounds of %s", cells[0])
                    .isLessThan(min.distance(max) / 10_000);
        });
    }

    @Test
    void computedTangentsAreThoseThatBlenderExports() throws IOException {
        GltfDocument document =
                GltfDocument.read(new RecordingLoadContext(shared("gltf").resolve("open/AlphaBlendModeTest.glb")));
        AccessorReader accessors = new AccessorReader(document);
        List<GltfPrimitive> primitives = IntStream.range(
                        0, document.all("meshes").size())
                .mapToObj(mesh -> GltfPrimitive.of(document, accessors, mesh))
                .flatMap(List::stream)
                .toList();

        assertThat(primitives).hasSize(9).allSatisfy(primitive -> {
            VertexAttributeReader exported = new VertexAttributeReader(
                    primitive,
                    MorphWeights.NONE,
                    IntStream.range(0, primitive.vertexCount()).toArray());
            Mesh.Builder mesh = Mesh.builder(exported.positions())
                    .normals(exported.normals())
                    .texCoords(exported.texCoords(new TexCoordMapping(0, new Matrix3x2f())))
                    .indices(primitive.corners());
            float[] computed = tangentsOfCorners(mesh.build());

            assertThat(exported.tangents()).isNotEmpty();
            assertThat(computed)
                    .containsExactly(
                            tangentsOfCorners(mesh.tangents(exported.tangents()).build()), within(2e-3f));
        });
    }

    @Test
    void everyCharacterHasTheSameNodesAndClipsWithoutItsGeometry() throws IOException {
        Path samples = shared("media").resolve("animated");

        assertThat(List.of("RobotExpressive-quantized.glb", "SimpleMorph.gltf", "RiggedSimple.glb"))
                .allSatisfy(name -> {
                    RecordingLoadContext request = new RecordingLoadContext(samples.resolve(name));
                    Model whole = request.load();
                    assertThat(whole.clips()).isNotEmpty();
                    assertThat(animatedNumbers(new GltfLoader().loadAnimations(request)))
                            .isEqualTo(animatedNumbers(whole));
                    assertThat(request.warnings()).isEmpty();
                });
    }

    private static List<Object> animatedNumbers(Model model) {
        Stream<Object> nodes = model.nodes().stream()
                .map(node -> List.of(node.parent(), node.transform(), FloatBuffer.wrap(node.morphWeights())));
        Stream<Object> channels = model.clips().stream()
                .flatMap(clip -> clip.channels().stream())
                .map(channel ->
                        List.of(channel.node(), FloatBuffer.wrap(channel.times()), FloatBuffer.wrap(channel.values())));
        return Stream.concat(nodes, channels).toList();
    }

    private static float[] tangentsOfCorners(Mesh mesh) {
        float[] tangents = new float[12 * mesh.triangleCount()];
        for (int at = 0; at < tangents.length; at += 4) {
            mesh.tangents().get(4 * mesh.indices().get(at / 4), tangents, at, 4);
        }
        return tangents;
    }

    private static Vector3f vector(String[] cells, int first) {
        return new Vector3f(
                Float.parseFloat(cells[first]), Float.parseFloat(cells[first + 1]), Float.parseFloat(cells[first + 2]));
    }

    private static Path shared(String name) {
        Path samples = Path.of(System.getProperty("detent.root"), "..", "shared", name);
        assumeTrue(Files.isDirectory(samples), "the sample models are not in ../shared/" + name);
        return samples;
    }
}
