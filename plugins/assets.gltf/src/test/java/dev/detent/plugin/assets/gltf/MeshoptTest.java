package dev.detent.plugin.assets.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.assets.Model;
import dev.detent.plugin.InputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** The compressed data comes from the library's encoders. {@code -Ddetent.mutations=N} damages it more often. */
class MeshoptTest extends SquareModelFixture {
    private static final int ROUNDS = Integer.getInteger("detent.mutations", 300);
    private static final int VERTICES = 300;
    private static final String MODEL = """
            {'asset': {'version': '2.0'}, 'extensionsRequired': ['EXT_meshopt_compression'],
             'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}],
             'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'indices': 1}]}],
             'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 300, 'type': 'VEC3'},
              {'bufferView': 1, 'componentType': 5123, 'count': 894, 'type': 'SCALAR'}],
             'bufferViews': [
              {'buffer': 2, 'byteLength': 3600, 'extensions': {'EXT_meshopt_compression':
               {'buffer': 0, 'byteLength': %1$d, 'mode': 'ATTRIBUTES', 'byteStride': 12, 'count': 300}}},
              {'buffer': 2, 'byteOffset': 3600, 'byteLength': 1788, 'extensions': {'EXT_meshopt_compression':
               {'buffer': 1, 'byteLength': %2$d, 'mode': '%3$s', 'byteStride': 2, 'count': 894}}}],
             'buffers': [{'uri': 'v.bin', 'byteLength': %1$d}, {'uri': 'i.bin', 'byteLength': %2$d},
              {'byteLength': 5388, 'extensions': {'EXT_meshopt_compression': {'fallback': true}}}]}
            """;

    private final Random random = new Random(ROUNDS);

    @ParameterizedTest
    @CsvSource({"EXT, 0, TRIANGLES", "KHR, 1, INDICES"})
    void aCompressedRibbonLoadsWithoutItsFallbackBuffer(String prefix, int version, String mode) throws IOException {
        RecordingLoadContext request = write(ribbon(version, mode).replace("EXT", prefix));

        Model model = request.load();

        assertThat(model.triangleCount()).isEqualTo(VERTICES - 2);
        assertThat(model.bounds().max()).isEqualTo(new Vector3f(29.9f, 1, 0));
        assertThat(request.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'byteStride': 12 | 'byteStride': 14 | no mode ATTRIBUTES with filter NONE and stride 14
            'byteStride': 12 | 'byteStride': 260 | "byteStride" must be
            'byteStride': 2, | 'byteStride': 3, | no mode TRIANGLES with filter NONE and stride 3
            'byteStride': 2, | 'byteStride': 4, 'filter': 'COLOR', | no mode TRIANGLES with filter COLOR
            'byteStride': 12 | 'byteStride': 12, 'filter': 'QUATERNION' | with filter QUATERNION and stride 12
            'count': 894}    | 'count': 893} | 893 indices do not make whole triangles
            'count': 300}    | 'count': 2000000000} | past the limit of 512 MB
            'count': 300}    | 'count': 20000000} | the meshopt data of buffer view 0 is damaged
            'count': 300}    | 'count': 900} | the meshopt data of buffer view 0 is damaged
            """)
    void aParameterThatTheLibraryWouldTrustIsChecked(String good, String bad, String cause) throws IOException {
        assertRefused(write(ribbon(0, "TRIANGLES").replace(good, bad)), cause);
    }

    @ParameterizedTest
    @CsvSource({"0, TRIANGLES", "1, INDICES"})
    void damagedDataLoadsOrIsRefused(int version, String mode) throws IOException {
        RecordingLoadContext request = write(ribbon(version, mode));
        int refused = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Path file = folder.resolve(random.nextBoolean() ? "v.bin" : "i.bin");
            byte[] whole = Files.readAllBytes(file);
            byte[] damaged = whole.clone();
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            }
            Files.write(file, damaged);
            Throwable thrown = catchThrowable(request::load);
            if (thrown != null) {
                assertThat(thrown).isInstanceOf(InputException.class).hasMessageStartingWith(request.file() + ":");
                refused++;
            }
            Files.write(file, whole);
        }
        assertThat(refused).isBetween(1, ROUNDS - 1);
    }

    /** The library's results vary by processor, in the last bit. The checksums are the same everywhere. */
    @ParameterizedTest
    @CsvSource({
        "OCTAHEDRAL, 4, 8, 17869300",
        "OCTAHEDRAL, 8, 12, 640861582",
        "QUATERNION, 8, 12, -1686455706",
        "EXPONENTIAL, 16, 15, -1607732441",
        "COLOR, 4, 6, 1014398613",
        "COLOR, 8, 12, -1902090543"
    })
    void eachFilterAgreesWithTheLibraryAndIsExact(MeshoptFilter filter, int stride, int bits, int checksum) {
        ByteBuffer theirs = encodeFiltered(filter, stride, bits);
        ByteBuffer ours = ByteBuffer.allocate(theirs.limit()).order(ByteOrder.LITTLE_ENDIAN);
        ours.put(0, theirs, 0, theirs.limit());

        filter.apply(ours, stride);

        switch (filter) {
            case OCTAHEDRAL -> MeshOptimizer.meshopt_decodeFilterOct(theirs, VERTICES, stride);
            case QUATERNION -> MeshOptimizer.meshopt_decodeFilterQuat(theirs, VERTICES, stride);
            case EXPONENTIAL -> MeshOptimizer.meshopt_decodeFilterExp(theirs, VERTICES, stride);
            default -> MeshOptimizer.meshopt_decodeFilterColor(theirs, VERTICES, stride);
        }
        for (int at = 0; at < ours.limit(); at += stride == 4 ? 1 : 2) {
            int difference = stride == 4
                    ? (byte) (ours.get(at) - theirs.get(at))
                    : (short) (ours.getShort(at) - theirs.getShort(at));
            assertThat(Math.abs(difference)).isLessThanOrEqualTo(filter == MeshoptFilter.EXPONENTIAL ? 0 : 1);
        }
        // Bytes that no encoder has rounded, so that the input is the same everywhere too.
        new Random(0).nextBytes(ours.array());
        filter.apply(ours, stride);
        assertThat(Arrays.hashCode(ours.array())).isEqualTo(checksum);
    }

    @Test
    void exportedModelsLoad() throws IOException {
        Path media = Path.of(System.getProperty("detent.root"), "../shared/media");
        assumeTrue(Files.isDirectory(media), "the sample models are not in ../shared/media");

        Model compressed = new RecordingLoadContext(media.resolve("exported/sword-meshopt.glb")).load();
        Model plain = new RecordingLoadContext(media.resolve("exported/sword-with-lamp.glb")).load();

        assertThat(compressed.triangleCount()).isEqualTo(plain.triangleCount());
        assertThat(compressed.bounds().max().distance(plain.bounds().max())).isLessThan(0.01f);
    }

    private ByteBuffer encodeFiltered(MeshoptFilter filter, int stride, int bits) {
        FloatBuffer values = BufferUtils.createFloatBuffer(4 * VERTICES);
        for (int i = 0; i < VERTICES; i++) {
            Vector4f value =
                    new Vector4f(random.nextFloat(), random.nextFloat(), random.nextFloat(), random.nextFloat());
            (filter == MeshoptFilter.COLOR
                            ? value
                            : value.sub(0.5f, 0.5f, 0.5f, 0.5f).normalize())
                    .get(4 * i, values);
        }
        ByteBuffer encoded = BufferUtils.createByteBuffer(VERTICES * stride);
        switch (filter) {
            case OCTAHEDRAL -> MeshOptimizer.meshopt_encodeFilterOct(encoded, VERTICES, stride, bits, values);
            case QUATERNION -> MeshOptimizer.meshopt_encodeFilterQuat(encoded, VERTICES, stride, bits, values);
            case EXPONENTIAL -> MeshOptimizer.meshopt_encodeFilterExp(encoded, VERTICES, stride, bits, values, 0);
            default -> MeshOptimizer.meshopt_encodeFilterColor(encoded, VERTICES, stride, bits, values);
        }
        return encoded;
    }

    /** Writes the buffers of a strip of triangles, and returns its JSON. */
    private String ribbon(int version, String mode) throws IOException {
        ByteBuffer positions = BufferUtils.createByteBuffer(12 * VERTICES);
        IntBuffer indices = BufferUtils.createIntBuffer(3 * (VERTICES - 2));
        for (int i = 0; i < VERTICES; i++) {
            positions.putFloat(i / 10f).putFloat(i % 2).putFloat(0);
            if (i >= 2) {
                indices.put(i - 2).put(i - 1).put(i);
            }
        }
        ByteBuffer out = BufferUtils.createByteBuffer(1 << 14);
        long vertexBytes =
                MeshOptimizer.meshopt_encodeVertexBufferLevel(out, positions.flip(), VERTICES, 12, 2, version);
        save("v.bin", out, vertexBytes);
        long indexBytes = mode.equals("TRIANGLES")
                ? MeshOptimizer.meshopt_encodeIndexBuffer(out, indices.flip())
                : MeshOptimizer.meshopt_encodeIndexSequence(out, indices.flip());
        save("i.bin", out, indexBytes);
        return MODEL.formatted(vertexBytes, indexBytes, mode);
    }

    private void save(String name, ByteBuffer bytes, long length) throws IOException {
        byte[] content = new byte[(int) length];
        bytes.get(0, content);
        Files.write(folder.resolve(name), content);
    }
}
