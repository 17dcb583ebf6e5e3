package dev.detent.plugin.assets.draco;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.detent.assets.DecodedGeometry;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * The meshes come from Google's encoder, through {@code make.mjs}. {@code -Ddetent.draco.meshes=FOLDER} reads another
 * set, and {@code -Ddetent.mutations=N} damages each mesh more often.
 */
class DracoDecoderTest {
    static final Path MESHES = Path.of(System.getProperty("detent.draco.meshes", "src/test/resources/meshes"));

    private static final int ROUNDS = Integer.getInteger("detent.mutations", 300);

    private final DracoDecoder decoder = new DracoDecoder();

    private record Sample(String name, int triangles, int vertices, String hash) {
        byte[] bytes() throws IOException {
            return Files.readAllBytes(MESHES.resolve(name + ".drc"));
        }
    }

    @Test
    void everyIndexAndAttributeHasTheBitsThatGooglesDecoderGives() throws IOException {
        assertThat(samples()).hasSizeGreaterThan(7).allSatisfy(sample -> {
            DecodedGeometry mesh = decoder.decode(ByteBuffer.wrap(sample.bytes()), sample.triangles(), 1 << 30);

            assertThat(new Sample(sample.name(), mesh.indices().limit() / 3, mesh.vertexCount(), hash(mesh)))
                    .isEqualTo(sample);
        });
    }

    @Test
    void aMeshPastALimitIsRefused() throws IOException {
        for (Sample sample : samples()) {
            ByteBuffer data = ByteBuffer.wrap(sample.bytes());

            assertThatThrownBy(() -> decoder.decode(data, sample.triangles() - 1, 1 << 30))
                    .hasMessageContaining(sample.triangles() + " triangles");
            assertThatThrownBy(() -> decoder.decode(data, sample.triangles(), 12L * sample.triangles() + 4))
                    .hasMessageContaining("past the limit");
        }
    }

    @Test
    void aFewValuesDoNotCostATableOfAMillionProbabilities() {
        // One symbol, 0, has all the slots of the highest precision.
        ByteBuffer data = ByteBuffer.wrap(HexFormat.of().parseHex("0112010200400100"));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        assertThat(RansSymbols.read(new DracoInput(data), 3, 1)).containsExactly(0, 0, 0);

        long before = threads.getCurrentThreadAllocatedBytes();
        RansSymbols.read(new DracoInput(data), 3, 1);

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
    }

    @Test
    void dataThatEndsEarlyIsRefused() throws IOException {
        byte[] whole = Files.readAllBytes(MESHES.resolve("holes.drc"));
        for (int length = 0; length < whole.length; length += 3) {
            ByteBuffer start = ByteBuffer.wrap(whole, 0, length);

            assertThatThrownBy(() -> decoder.decode(start, 1000, 1 << 20)).isInstanceOf(IllegalArgumentException.class);
        }
    }

    @Test
    void damagedDataIsRefusedOrGivesAWholeMesh() throws IOException {
        Random random = new Random(ROUNDS);
        for (Sample sample : samples()) {
            byte[] whole = sample.bytes();
            int refused = 0;
            for (int round = 0; round < ROUNDS; round++) {
                byte[] damaged = whole.clone();
                for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                    // The connectivity comes first, and is where damage could cause an endless loop.
                    int at = random.nextInt(random.nextBoolean() ? damaged.length / 8 : damaged.length);
                    damaged[at] ^= (byte) (random.nextBoolean() ? 1 << random.nextInt(8) : random.nextInt());
                }
                try {
                    assertWhole(decoder.decode(ByteBuffer.wrap(damaged), 2 * sample.triangles(), 1 << 22));
                } catch (IllegalArgumentException expected) {
                    refused++;
                }
            }
            assertThat(refused).as(sample.name()).isBetween(1, ROUNDS - 1);
        }
    }

    private static void assertWhole(DecodedGeometry mesh) {
        assertThat(IntStream.of(mesh.indices().array()).allMatch(index -> index >= 0 && index < mesh.vertexCount()))
                .isTrue();
        mesh.attributes()
                .values()
                .forEach(attribute -> assertThat(attribute.values().limit() % mesh.vertexCount())
                        .isZero());
    }

    private static List<Sample> samples() throws IOException {
        return Files.readAllLines(MESHES.resolve("expected.tsv")).stream()
                .map(row -> row.split("\t"))
                .map(cells -> new Sample(cells[0], Integer.parseInt(cells[1]), Integer.parseInt(cells[2]), cells[3]))
                .toList();
    }

    private static String hash(DecodedGeometry mesh) throws NoSuchAlgorithmException {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        ByteBuffer indices = ByteBuffer.allocate(4 * mesh.indices().limit()).order(ByteOrder.LITTLE_ENDIAN);
        indices.asIntBuffer().put(mesh.indices().duplicate());
        digest.update(indices);
        new TreeMap<>(mesh.attributes()).values().forEach(attribute -> digest.update(attribute.values()));
        return HexFormat.of().formatHex(digest.digest(), 0, 8);
    }
}
