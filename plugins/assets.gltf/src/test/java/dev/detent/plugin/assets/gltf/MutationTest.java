package dev.detent.plugin.assets.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.detent.plugin.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Damaged files give a model or an error that names the file, and never a crash. {@code -Ddetent.mutations=N} runs
 * longer.
 */
class MutationTest extends SquareModelFixture {
    private static final int ROUNDS = Integer.getInteger("detent.mutations", 300);
    private static final Pattern TOKEN = Pattern.compile("(?<=[ \\[])\\d+|'[^']*'|true|\\{[^{}]*}");
    private static final List<String> ODD_VALUES = List.of("""
            0 1 2 3 4 5 6 -1 0.5 12 252 255 5120 5121 5122 5123 5125 5126 65536 2147483647 4294967296 1e39 1e999
            null true [] {} '' 'VEC4' 'SCALAR' 'data:' 'TEXCOORD_1'""".split("\\s"));
    private static final String RICH = SQUARE.replace("'material': 0}", """
            'material': 0}, {'mode': 5, 'material': 0,
             'attributes': {'POSITION': 3, 'NORMAL': 0, 'TANGENT': 4, 'COLOR_0': 4, 'TEXCOORD_0': 2, 'TEXCOORD_1': 2}},
             {'mode': 6, 'indices': 1, 'attributes': {'POSITION': 3, 'NORMAL': 3}}""")
            .replace("true}", """
            true}, {'componentType': 5126, 'count': 4, 'type': 'VEC3', 'sparse': {'count': 3,
             'indices': {'bufferView': 0, 'byteOffset': 48, 'componentType': 5121}, 'values': {'bufferView': 0}}},
             {'bufferView': 0, 'byteOffset': 48, 'componentType': 5120, 'count': 4, 'type': 'VEC4'}""")
            .replace("'alphaMode'", "'normalTexture': {'index': 0, 'texCoord': 1, 'scale': 1}, 'alphaMode'");
    private static final String POSED = RICH.replace("'mesh': 0", "'mesh': 0, 'skin': 0, 'weights': [1, 0.5]")
            .replace("'meshes'", "'skins': [{'joints': [0, 1], 'inverseBindMatrices': 6}], 'meshes'")
            .replace("'TANGENT': 4", "'TANGENT': 4, 'JOINTS_0': 5, 'WEIGHTS_0': 7")
            .replace("'mode': 5", "'mode': 5, 'targets': [{'POSITION': 3, 'COLOR_0': 0}, {'NORMAL': 0, 'TANGENT': 3}]")
            .replace("'VEC4'}", """
            'VEC4'}, {'componentType': 5121, 'count': 4, 'type': 'VEC4'},
             {'componentType': 5126, 'count': 2, 'type': 'MAT4'},
             {'bufferView': 0, 'byteOffset': 48, 'componentType': 5121, 'count': 4, 'type': 'VEC4'}""");

    private static final String ANIMATED = POSED.replace("'meshes'", """
            'animations': [{'samplers': [{'input': 8, 'output': 0, 'interpolation': 'LINEAR'}],
             'channels': [{'sampler': 0, 'target': {'node': 1, 'path': 'scale'}}]}], 'meshes'""")
            .replace("'VEC4'}]", "'VEC4'}, {'componentType': 5126, 'count': 4, 'type': 'SCALAR'}]");

    private final Random random = new Random(ROUNDS);

    private interface Mutant {
        RecordingLoadContext next() throws IOException;
    }

    @Test
    void aModelWithChangedJsonValuesLoadsOrIsRefused() throws IOException {
        assertLoadsOrIsRefused(() -> write(mutate(random.nextBoolean() ? RICH : mutate(RICH))));
    }

    @Test
    void aPosedModelWithChangedJsonValuesLoadsOrIsRefused() throws IOException {
        assertThat(write(ANIMATED).load().clips()).hasSize(1);
        assertLoadsOrIsRefused(() -> write(mutate(ANIMATED)));
    }

    @Test
    void aDamagedBinaryModelLoadsOrIsRefused() throws IOException {
        byte[] whole = glb();
        assertLoadsOrIsRefused(() -> write(mutate(whole)));
    }

    @Test
    void damagedGeometryLoadsOrIsRefused() throws IOException {
        assertLoadsOrIsRefused(() -> with("a.bin", mutate(buffer)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDamagedJpegLoadsOrIsRefused(boolean progressive) throws IOException {
        byte[] whole = ImageFiles.jpeg(progressive);
        assertLoadsOrIsRefused(() -> with("a.png", mutate(whole)));
    }

    /** Behind good checksums, so that the damage reaches the decoder. */
    @Test
    void aDamagedPngLoadsOrIsRefused() throws IOException {
        assertLoadsOrIsRefused(() -> {
            byte[] header = ImageFiles.header(1 + random.nextInt(9), 1 + random.nextInt(9));
            header[8] = (byte) (1 << random.nextInt(5));
            header[9] = (byte) random.nextInt(7);
            header[12] = (byte) random.nextInt(2);
            byte[] rows = new byte[1 + random.nextInt(700)];
            return with("a.png", ImageFiles.png(random.nextInt(4) == 0 ? mutate(header) : header, mutate(rows)));
        });
    }

    private static void assertLoadsOrIsRefused(Mutant mutant) throws IOException {
        int refused = 0;
        for (int round = 0; round < ROUNDS; round++) {
            RecordingLoadContext request = mutant.next();
            Throwable thrown = catchThrowable(request::load);
            if (thrown != null) {
                assertThat(thrown)
                        .as("round %d", round)
                        .isInstanceOf(InputException.class)
                        .hasMessageStartingWith(request.file() + ":");
                refused++;
            }
        }
        assertThat(refused)
                .as("some mutants are refused, and some get through every check")
                .isBetween(1, ROUNDS - 1);
    }

    private RecordingLoadContext with(String name, byte[] content) throws IOException {
        Files.write(folder.resolve(name), content);
        return write(RICH);
    }

    private String mutate(String json) {
        List<MatchResult> tokens = TOKEN.matcher(json).results().toList();
        MatchResult token = tokens.get(random.nextInt(tokens.size()));
        return json.substring(0, token.start())
                + ODD_VALUES.get(random.nextInt(ODD_VALUES.size()))
                + json.substring(token.end());
    }

    private byte[] mutate(byte[] whole) {
        byte[] damaged = whole.clone();
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            damaged[random.nextInt(damaged.length)] =
                    (byte) (random.nextBoolean() ? random.nextInt(-1, 5) : random.nextInt());
        }
        return damaged;
    }
}
