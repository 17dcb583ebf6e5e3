package dev.detent.plugin.assets.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.assets.Texture;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GltfLoaderTest extends SquareModelFixture {
    @Test
    void aModelKeepsItsHierarchyMaterialAndTextureAndGetsNormals() throws IOException {
        RecordingLoadContext request = write(SQUARE);

        Model model = request.load();

        assertThat(model.triangleCount()).isEqualTo(2);
        assertThat(model.bounds().max()).isEqualTo(new Vector3f(12, 2, 0));
        Model.Part part = model.parts().get(0);
        assertThat(part.mesh().normals().get(2)).isEqualTo(1);
        assertThat(part.mesh().texCoords().limit(6)).isEqualTo(FloatBuffer.wrap(new float[] {0, 1, 1, 1, 1, 0}));
        assertThat(part.material().alphaMode()).isEqualTo(Material.AlphaMode.MASK);
        Texture texture = part.material().baseColorTexture().orElseThrow();
        assertThat(texture.image().rgba().getInt(0)).isEqualTo(0x102030ff);
        assertThat(List.of(texture.wrapU(), texture.wrapV())).containsExactly(Texture.Wrap.CLAMP, Texture.Wrap.REPEAT);
        assertThat(request.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"W%C3%BCrfel%20a+b%25.bin", "Würfel a+b%.bin", "./sub/../Würfel%20a+b%.bin"})
    void escapedAndAccentedNamesOpen(String uri) throws IOException {
        Files.move(folder.resolve("a.bin"), folder.resolve("Würfel a+b%.bin"));

        assertThat(write("\uFEFF" + SQUARE.replace("a.bin", uri)).load().triangleCount())
                .isEqualTo(2);
    }

    @Test
    void aBufferMayBeEmbeddedAsTextOrAsAChunk() throws IOException {
        Files.delete(folder.resolve("a.bin"));
        String data =
                "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(buffer);

        assertThat(write(SQUARE.replace("a.bin", data)).load().triangleCount()).isEqualTo(2);
        assertThat(write(glb()).load().triangleCount()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"5, -1", "6, 1"})
    void stripsAndFansBecomeTriangles(int mode, float secondFacing) throws IOException {
        Mesh mesh = firstPart(SQUARE.replace("'indices': 1", "'mode': " + mode)).mesh();

        assertThat(mesh.triangleCount()).isEqualTo(2);
        assertThat(List.of(mesh.normals().get(2), mesh.normals().get(11))).containsExactly(1f, secondFacing);
    }

    @Test
    void vertexColoursWithoutAlphaAreOpaque() throws IOException {
        Mesh mesh = firstPart(SQUARE.replace("'TEXCOORD_0': 2", "'COLOR_0': 0")).mesh();

        assertThat(mesh.colors().slice(4, 4)).isEqualTo(FloatBuffer.wrap(new float[] {1, 0, 0, 1}));
    }

    @Test
    void whatIsNotDrawnGivesOneWarning() throws IOException {
        RecordingLoadContext request =
                write(SQUARE.replace("'scenes'", "'animations': [{}], 'scenes'").replace("'indices': 1", "'mode': 1"));

        assertThat(request.load().parts()).isEmpty();
        assertThat(request.warnings()).containsExactly("drawn without its points and lines");
    }

    @Test
    void aDefaultSceneWithNoMeshesGivesAWarning() throws IOException {
        RecordingLoadContext request = write(SQUARE.replace("'scenes': [", "'scenes': [{}, "));

        assertThat(request.load().parts()).isEmpty();
        assertThat(request.warnings()).containsExactly("nothing is drawn: its default scene has no meshes");
    }

    @Test
    void whatAStillModelLacksIsNamedInTheSameWay() throws IOException {
        RecordingLoadContext request =
                write(SQUARE.replace("'scenes'", "'extensionsUsed': ['X_y', 'KHR_materials_unlit'], 'scenes'"));

        assertThat(request.load().triangleCount()).isEqualTo(2);
        assertThat(request.warnings()).containsExactly("drawn without its extension \"X_y\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"EXT_lights_ies", "KHR_materials_variants", "KHR_xmp_json_ld"})
    void aRequiredExtensionThatLeavesMeshesAloneIsLeftOut(String name) throws IOException {
        RecordingLoadContext request =
                write(SQUARE.replace("'scenes'", "'extensionsRequired': ['" + name + "'], 'scenes'"));

        assertThat(request.load().triangleCount()).isEqualTo(2);
        assertThat(request.warnings()).containsExactly("drawn without its extension \"" + name + "\"");
    }

    @Test
    void theCacheIsToldOfEveryBufferAndImage() throws IOException {
        RecordingLoadContext request = write(SQUARE);

        request.load();

        assertThat(request.dependencies()).containsExactlyInAnyOrder(folder.resolve("a.bin"), folder.resolve("a.png"));
    }

    @Test
    void aLaterVersionLoadsIfItNeedsOnlyThisOne() throws IOException {
        RecordingLoadContext request = write(SQUARE.replace("'2.0'", "'2.1', 'minVersion': '2.0'"));

        assertThat(request.load().triangleCount()).isEqualTo(2);
    }

    @Test
    void verticesAreNumberedInTheOrderOfTheirFirstUse() throws IOException {
        ByteBuffer.wrap(buffer).put(48, new byte[] {3, 1, 2, 2, 1, 3});
        Files.write(folder.resolve("a.bin"), buffer);

        Mesh mesh = firstPart(SQUARE.replace("'TEXCOORD_0': 2", "'NORMAL': 0")).mesh();

        assertThat(mesh.positions()).isEqualTo(FloatBuffer.wrap(new float[] {0, 1, 0, 1, 0, 0, 1, 1, 0}));
        assertThat(mesh.indices()).isEqualTo(IntBuffer.wrap(new int[] {0, 1, 2, 2, 1, 0}));
    }

    @Test
    void aStrideSkipsWhatLiesBetweenElements() throws IOException {
        String everyOther = SQUARE.replace(
                        POSITIONS, "'bufferView': 1, 'componentType': 5120, 'count': 4, 'type': 'VEC3'")
                .replace(
                        "'byteLength': 64}],", "'byteLength': 64}, {'buffer': 0, 'byteLength': 16, 'byteStride': 4}],");
        ByteBuffer.wrap(buffer).put(new byte[] {0, 0, 0, 99, 2, 0, 0, 99, 2, 3, 0, 99, -4, 3, 0, 99});
        Files.write(folder.resolve("a.bin"), buffer);

        Mesh mesh = firstPart(everyOther).mesh();

        assertThat(mesh.bounds().min()).isEqualTo(new Vector3f(-4, 0, 0));
        assertThat(mesh.bounds().max()).isEqualTo(new Vector3f(2, 3, 0));
    }

    @Test
    void quantisedFractionsRunFromMinusOneToOne() throws IOException {
        String shorts = "'bufferView': 0, 'componentType': 5122, 'normalized': true, 'count': 4, 'type': 'VEC3'";
        Arrays.fill(buffer, 0, 48, (byte) 0);
        ByteBuffer.wrap(buffer)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort(Short.MIN_VALUE)
                .putShort(Short.MAX_VALUE);
        Files.write(folder.resolve("a.bin"), buffer);

        Mesh mesh = firstPart(SQUARE.replace(POSITIONS, shorts)
                        .replace("'scenes'", "'extensionsRequired': ['KHR_mesh_quantization'], 'scenes'"))
                .mesh();

        assertThat(mesh.positions().limit(3)).isEqualTo(FloatBuffer.wrap(new float[] {-1, 1, 0}));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"'bufferView': 0, | 1", "`` | 0"})
    void sparseValuesReplaceThoseOfTheViewOrElseZeros(String view, float untouched) throws IOException {
        // Vertex 1 takes the place of vertex 3.
        String sparse = "'sparse': {'count': 1, 'indices': {'bufferView': 0, 'byteOffset': 49, 'componentType': 5121},"
                + "'values': {'bufferView': 0, 'byteOffset': 36}},";

        Mesh mesh = firstPart(SQUARE.replace(POSITIONS, sparse + POSITIONS.replace("'bufferView': 0,", view)))
                .mesh();

        assertThat(mesh.positions().slice(3, 4)).isEqualTo(FloatBuffer.wrap(new float[] {0, 1, 0, untouched}));
    }

    @Test
    void primitivesThatShareOneLargeAccessorKeepOnlyTheVerticesThatTheyUse() throws IOException {
        String primitive = "{'attributes': {'POSITION': 0, 'NORMAL': 0}, 'indices': 1}";
        String json = SQUARE.replace(POSITIONS, "'componentType': 5126, 'count': 100000, 'type': 'VEC3'")
                .replaceFirst("(?s)'primitives': \\[.*?]", "'primitives': " + Collections.nCopies(200, primitive));

        assertThat(write(json).load().parts())
                .hasSize(200)
                .allSatisfy(part -> assertThat(part.mesh().vertexCount()).isEqualTo(4));
    }

    @Test
    void aChainOfNodesMayBeOfAnyDepth() throws IOException {
        String chain = IntStream.rangeClosed(1, 20_000)
                .mapToObj(child -> "{'translation': [1, 0, 0], 'children': [" + child + "]},")
                .collect(Collectors.joining());

        Model model = write(SQUARE.replace("{'children': [1], 'translation': [10, 0, 0]},", chain))
                .load();

        assertThat(model.bounds().min().x()).isEqualTo(20_000);
    }
}
