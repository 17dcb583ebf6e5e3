package dev.detent.plugin.assets.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadModelTest extends SquareModelFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'asset'              | v 0 0 0                        | not a glTF file
            '2.0'                 | '1.0'                          | "version" must be 2.x
            '2.0'                 | '2.1', 'minVersion': '2.1'     | it needs a reader of glTF "2.1"; only 2.0 is read
            '2.0'                 | '2.10', 'minVersion': '2.10'   | it needs a reader of glTF "2.10"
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
            'scale': [2, 2, 2]    | 'rotation': [0, 0, 0, 0]       | the transform of node 1 is not finite
            'scale'               | 'matrix': [1,0,0,5, 0,1,0,0, 0,0,1,0, 0,0,0,1], 'x' | matrix must be in columns
            [2, 2, 2]             | [3e38, 1, 1], 'translation': [3e38, 0, 0] | finite place
            'count': 6            | 'count': 2147483646            | past the limit of 10000000 vertices
            'index': 0            | 'index': 1                     | "index" must be an index into the 1 textures
            'scenes'              | 'extensionsRequired': ['A', 'B'], 'scenes' | the extension "A" and "B"
            a.png                 | a.bin                          | image "a.bin" is neither a PNG nor a JPEG
            """)
    void aMalformedModelIsAnErrorThatNamesTheFileAndTheCause(String good, String bad, String cause) throws IOException {
        assertRefused(write(SQUARE.replace(good, bad)), cause);
    }

    @ParameterizedTest
    @CsvSource({"modèle.gltf", "a.bin", "a.png"})
    void aFileThatGitLfsHasNotFetchedIsNamed(String name) throws IOException {
        RecordingLoadContext request = write(SQUARE);
        Files.writeString(
                folder.resolve(name),
                "version https://git-lfs.github.com/spec/v1\noid sha256:" + "0".repeat(64) + "\nsize 64\n");

        assertRefused(request, "\"" + name + "\" is only a Git LFS pointer");
    }

    @Test
    void aBinaryModelCutAtAnyLengthIsRefused() throws IOException {
        byte[] whole = glb();
        for (int length = 0; length < whole.length; length += 3) {
            assertRefused(write(Arrays.copyOf(whole, length)), length < 4 ? "not a glTF file" : "cut short");
        }
    }

    @Test
    void aSmallFileThatPlacesOneMeshPastTheLimitIsRefused() throws IOException {
        String json = "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': %s}], 'nodes': %s,"
                + "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}],"
                + "'accessors': [{'componentType': 5126, 'count': 30000, 'type': 'VEC3'}]}";
        List<Integer> nodes = Stream.iterate(0, node -> node + 1).limit(10_001).toList();

        assertRefused(
                write(json.formatted(nodes, Collections.nCopies(nodes.size(), "{'mesh': 0}"))),
                "limit of 100000000 placed triangles");
    }

    @Test
    void aSparseIndexOutsideItsAccessorIsRefused() throws IOException {
        String sparse = "'sparse': {'count': 1, 'indices': {'bufferView': 0, 'byteOffset': 57, 'componentType': 5121},"
                + "'values': {'bufferView': 0}},";

        assertRefused(write(SQUARE.replace(POSITIONS, sparse + POSITIONS)), "sparse index 255 is outside 4 elements");
    }

    @Test
    void aFilePastTheLimitIsRefusedUnread() throws IOException {
        try (RandomAccessFile hollow =
                new RandomAccessFile(folder.resolve("a.bin").toFile(), "rw")) {
            hollow.setLength(GltfLimits.FILE_BYTES + 1L);
        }

        assertRefused(write(SQUARE), "past the limit of 256 MB");
    }

    @Test
    void jsonNestedPastTheLimitIsRefused() throws IOException {
        assertRefused(write("{'a': " + "[".repeat(100_000)), "nested 100 deep");
    }

    @ParameterizedTest
    @CsvSource({
        "a.bin, http://",
        "a.png, http://",
        "a.png, ftp://",
        "a.bin, //",
        "a.bin, jar:http://",
        "a.png, ht%74p://"
    })
    void aUriNeverReachesTheNetwork(String file, String scheme) throws IOException {
        try (ServerSocketChannel server = ServerSocketChannel.open()) {
            server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                    .configureBlocking(false);
            String uri = scheme + "localhost:" + server.socket().getLocalPort() + "/" + file;

            assertRefused(write(SQUARE.replace(file, uri)), "a file in the model's folder or below");

            assertThat(server.accept()).isNull();
        }
    }
}
