package dev.detent.plugin.assets.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.assets.Texture;
import dev.detent.plugin.InputException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GltfLoaderTest {
    /** A square. Its buffer holds four positions, six index bytes, two of padding, and eight bytes of coordinates. */
    private static final String SQUARE = """
            {'asset': {'version': '2.0'},
             'scenes': [{'nodes': [0]}],
             'nodes': [{'children': [1], 'translation': [10, 0, 0]}, {'mesh': 0, 'scale': [2, 2, 2]}],
             'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 2},
              'indices': 1, 'material': 0}]}],
             'materials': [{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}, 'alphaMode': 'MASK'}],
             'textures': [{'source': 0, 'sampler': 0}], 'samplers': [{'wrapS': 33071}], 'images': [{'uri': 'a.png'}],
             'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},
              {'bufferView': 0, 'byteOffset': 48, 'componentType': 5121, 'count': 6, 'type': 'SCALAR'},
              {'bufferView': 0, 'byteOffset': 56, 'componentType': 5121, 'count': 4, 'type': 'VEC2',
               'normalized': true}],
             'bufferViews': [{'buffer': 0, 'byteLength': 64}],
             'buffers': [{'uri': 'a.bin', 'byteLength': 64}]}
            """;

    private final byte[] buffer = new byte[64];

    @TempDir
    Path folder;

    @BeforeEach
    void writeResources() throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0});
        bytes.put(48, new byte[] {0, 1, 2, 0, 2, 3, 0, 0, 0, -1, -1, -1, -1, 0, 0, 0});
        Files.write(folder.resolve("a.bin"), buffer);
        BufferedImage image = new BufferedImage(1, 2, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 0x102030);
        ImageIO.write(image, "png", folder.resolve("a.png").toFile());
        ImageIO.write(image, "jpg", folder.resolve("a.jpg").toFile());
    }

    @Test
    void aModelKeepsItsHierarchyMaterialAndTextureAndGetsNormals() throws IOException {
        Request request = write(SQUARE);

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
        Mesh mesh = write(SQUARE.replace("'indices': 1", "'mode': " + mode))
                .load()
                .parts()
                .get(0)
                .mesh();

        assertThat(mesh.triangleCount()).isEqualTo(2);
        assertThat(List.of(mesh.normals().get(2), mesh.normals().get(11))).containsExactly(1f, secondFacing);
    }

    @Test
    void vertexColoursWithoutAlphaAreOpaque() throws IOException {
        Mesh mesh = write(SQUARE.replace("'TEXCOORD_0': 2", "'COLOR_0': 0"))
                .load()
                .parts()
                .get(0)
                .mesh();

        assertThat(mesh.colors().slice(4, 4)).isEqualTo(FloatBuffer.wrap(new float[] {1, 0, 0, 1}));
    }

    @Test
    void whatIsNotDrawnGivesOneWarning() throws IOException {
        Request request = write(SQUARE.replace("'scenes'", "'skins': [{}], 'animations': [{}], 'scenes'")
                .replace("'indices': 1", "'mode': 1"));

        assertThat(request.load().parts()).isEmpty();
        assertThat(request.warnings())
                .containsExactly("drawn at rest, without its animations, skins, points and lines");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'asset'              | v 0 0 0                        | not a glTF file
            '2.0'                 | '1.0'                          | "version" must be 2.x
            'scenes':             | 'scenes'                       | its JSON is cut short or malformed
            'scenes'              | 'extensionsRequired': ['X_y'], 'scenes' | requires the extension "X_y"
            'mesh': 0             | 'children': [0]                | node 0 is in a cycle
            'mesh': 0             | 'mesh': 3                      | "mesh" must be an index into the 1 meshes
            'count': 4            | 'count': 3                     | index 3 is outside 3 vertices
            'count': 6            | 'count': 5                     | 5 corners do not make whole triangles
            'count': 6            | 'count': 60                    | an accessor runs past the end of buffer view 0
            'count': 4            | 'count': 20000000              | past the limit of 10000000 vertices
            'VEC3'                | 'MAT4'                         | "type" must be VEC3
            'buffer': 0           | 'buffer': 0, 'byteOffset': 4   | buffer view 0 runs past the end of its buffer
            'byteLength': 64      | 'byteLength': 68               | buffer "a.bin" is cut short: it has 64 of 68 bytes
            a.bin                 | b.bin                          | it needs "b.bin", which is not a file
            a.bin                 | data:;base64,!                 | not valid base64
            a.bin                 | scheme:a.bin                   | a file in the model's folder or below
            a.bin                 | /a.bin                         | a file in the model's folder or below
            a.bin                 | %2E%2E/a.bin                   | a file in the model's folder or below
            a.png                 | a.bin                          | image "a.bin" is neither a PNG nor a JPEG
            """)
    void aMalformedModelIsAnErrorThatNamesTheFileAndTheCause(String good, String bad, String cause) throws IOException {
        assertRefused(write(SQUARE.replace(good, bad)), cause);
    }

    @Test
    void aBinaryModelCutAtAnyLengthIsRefused() throws IOException {
        byte[] whole = glb();
        for (int length = 0; length < whole.length; length += 3) {
            assertRefused(write(Arrays.copyOf(whole, length)), length < 4 ? "not a glTF file" : "cut short");
        }
    }

    @Test
    void anyDamagedByteGivesAModelOrAnInputError() throws IOException {
        byte[] whole = glb();
        Random random = new Random(1);
        for (int at = 0; at < whole.length; at++) {
            byte[] damaged = whole.clone();
            damaged[at] = (byte) (Character.isDigit(whole[at]) ? '0' + random.nextInt(10) : random.nextInt());
            Throwable thrown = catchThrowable(write(damaged)::load);
            assertThat(thrown == null || thrown instanceof InputException)
                    .as("byte %d: %s", at, thrown)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.png", "a.jpg"})
    void anImageThatIsCutShortIsRefused(String name) throws IOException {
        Request request = write(SQUARE.replace("a.png", name));
        assertThat(request.load()
                        .parts()
                        .get(0)
                        .material()
                        .baseColorTexture()
                        .orElseThrow()
                        .image()
                        .height())
                .isEqualTo(2);
        byte[] whole = Files.readAllBytes(folder.resolve(name));

        Files.write(folder.resolve(name), Arrays.copyOf(whole, whole.length - 4));

        assertRefused(request, "image \"" + name + "\" is cut short");
    }

    @Test
    void anImagePastTheLimitIsRefused() throws IOException {
        ImageIO.write(
                new BufferedImage(8193, 1, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("a.png").toFile());

        assertRefused(write(SQUARE), "is 8193x1, past the limit of 8192 a side");
    }

    @Test
    void aSmallFileThatPlacesOneMeshPastTheLimitIsRefused() throws IOException {
        String json = "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': %s}], 'nodes': %s,"
                + "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}],"
                + "'accessors': [{'componentType': 5126, 'count': 30000, 'type': 'VEC3'}]}";
        List<Integer> nodes = Stream.iterate(0, node -> node + 1).limit(10_001).toList();

        assertRefused(
                write(json.formatted(nodes, Collections.nCopies(nodes.size(), "{'mesh': 0}"))),
                "limit of 100000000 triangles");
    }

    private static void assertRefused(Request request, String cause) {
        assertThatThrownBy(request::load)
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(request.file() + ":")
                .hasMessageContaining(cause);
    }

    private byte[] glb() {
        String json = SQUARE.replace("'uri': 'a.bin', ", "").replace('\'', '"');
        return Glb.join(json, List.of(ByteBuffer.wrap(buffer)), ByteBuffer::allocate)
                .array();
    }

    private Request write(String json) throws IOException {
        return new Request(Files.writeString(folder.resolve("modèle.gltf"), json.replace('\'', '"')));
    }

    private Request write(byte[] glb) throws IOException {
        return new Request(Files.write(folder.resolve("modèle.glb"), glb));
    }
}
