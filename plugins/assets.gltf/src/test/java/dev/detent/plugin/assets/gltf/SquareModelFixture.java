package dev.detent.plugin.assets.gltf;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.assets.Model;
import dev.detent.plugin.InputException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A small model in a folder, for tests to vary. */
abstract class SquareModelFixture {
    /** A square. Its buffer holds four positions, six index bytes, two of padding, and eight bytes of coordinates. */
    static final String SQUARE = """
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

    static final String POSITIONS = "'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'";

    final byte[] buffer = new byte[64];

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

    static void assertRefused(RecordingLoadContext request, String cause) {
        assertThatThrownBy(request::load)
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(request.file() + ":")
                .hasMessageContaining(cause);
    }

    Model.Part firstPart(String json) throws IOException {
        return write(json).load().parts().get(0);
    }

    byte[] glb() {
        String text = SQUARE.replace("'uri': 'a.bin', ", "").replace('\'', '"');
        byte[] json = (text + " ".repeat(-text.length() & 3)).getBytes(US_ASCII);
        ByteBuffer file = ByteBuffer.allocate(28 + json.length + buffer.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put("glTF".getBytes(US_ASCII)).putInt(2).putInt(file.capacity());
        file.putInt(json.length).put("JSON".getBytes(US_ASCII)).put(json);
        file.putInt(buffer.length).put("BIN\0".getBytes(US_ASCII)).put(buffer);
        return file.array();
    }

    RecordingLoadContext write(String json) throws IOException {
        return new RecordingLoadContext(Files.writeString(folder.resolve("modèle.gltf"), json.replace('\'', '"')));
    }

    RecordingLoadContext write(byte[] glb) throws IOException {
        return new RecordingLoadContext(Files.write(folder.resolve("modèle.glb"), glb));
    }
}
