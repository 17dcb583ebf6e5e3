package dev.detent.plugin.assets.ktx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.detent.assets.Image;
import dev.detent.assets.ImageDecoder;
import dev.detent.plugin.assets.ktx.KtxFiles.Codec;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code -Ddetent.mutations=N} damages each file more often. */
class KtxDecoderTest {
    private static final int ROUNDS = Integer.getInteger("detent.mutations", 20);
    private static final String UNPACKING_FOLDER = "org.lwjgl.system.SharedLibraryExtractPath";

    /** One for all tests, so that they share a child JVM. */
    private static final KtxDecoder DECODER = new KtxDecoder();

    @ParameterizedTest
    @CsvSource({"ETC1S, 4", "ETC1S, 3", "ETC1S, 2", "UASTC, 4", "UASTC, 2", "UASTC, 1", "UASTC_ZSTD, 3"})
    void theLargestLevelComesBackWithItsChannelsInPlace(Codec codec, int channels) {
        ByteBuffer file = KtxFiles.encode(codec, channels);

        Image image = DECODER.decode(file);

        assertThat(DECODER.size(file)).isEqualTo(new ImageDecoder.PixelSize(KtxFiles.WIDTH, KtxFiles.HEIGHT));
        for (int y = 0; y < KtxFiles.HEIGHT; y++) {
            for (int x = 0; x < KtxFiles.WIDTH; x++) {
                for (int channel = 0; channel < channels; channel++) {
                    assertThat(image.pixel(x, y) >> 24 - 8 * channel & 0xFF)
                            .isCloseTo(KtxFiles.channelAt(x, y, channel), within(14));
                }
            }
        }
        assertThat((image.pixel(0, 0) & 0xFF) == 0xFF).isEqualTo(channels < 4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12 | 37         | neither ETC1S nor UASTC
            20 | 100000     | a side must be from 1 to 8192
            20 | 8000       | mip level 0 has the wrong size
            32 | 1000000    | an array
            36 | 6          | a cube map
            40 | 30         | more mip levels
            60 | 2000000000 | cut short
            72 | 2000000000 | cut short
            88 | 2000000000 | cut short
            96 | 2000000000 | mip level 0 has the wrong size
            """)
    void aWrongHeaderIsRefusedBeforeTheLibrarySeesIt(int offset, int value, String cause) {
        ByteBuffer file = KtxFiles.encode(Codec.UASTC_ZSTD, 4).putInt(offset, value);

        assertThatThrownBy(() -> DECODER.size(file))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void theDeathOfAnIdleChildIsNotBlamedOnTheNextFile() {
        ByteBuffer file = KtxFiles.encode(Codec.UASTC, 4);
        int before = DECODER.decode(file).pixel(5, 5);

        killChildren();

        assertThat(DECODER.decode(file).pixel(5, 5)).isEqualTo(before);
    }

    @Test
    void threadsMayDecodeAtOnceBeforeTheLibrariesHaveBeenUnpacked(@TempDir Path empty) throws InterruptedException {
        ByteBuffer file = KtxFiles.encode(Codec.UASTC, 4);
        int expected = DECODER.decode(file).pixel(5, 5);
        KtxDecoder fresh = new KtxDecoder();
        Callable<Integer> decode = () -> fresh.decode(file).pixel(5, 5);
        ExecutorService threads = Executors.newFixedThreadPool(3);
        // The children inherit it.
        System.setProperty(UNPACKING_FOLDER, empty.toString());
        try {
            assertThat(threads.invokeAll(List.of(decode, decode, decode)))
                    .allSatisfy(pixel -> assertThat(pixel.get()).isEqualTo(expected));
        } finally {
            System.clearProperty(UNPACKING_FOLDER);
            threads.shutdown();
            // Windows cannot delete a library that is in use.
            killChildren();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aDamagedFileDecodesOrIsRefused(Codec codec) {
        Random random = new Random(ROUNDS);
        byte[] whole = KtxFiles.encode(codec, 4).array();
        Map<String, Integer> outcomes = new TreeMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            byte[] damaged = whole.clone();
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            }
            try {
                DECODER.decode(ByteBuffer.wrap(damaged));
                outcomes.merge("decoded", 1, Integer::sum);
            } catch (IllegalArgumentException e) {
                outcomes.merge(e.getMessage().replaceAll("-?\\d+", "N"), 1, Integer::sum);
            }
        }
        assertThat(outcomes).containsKey("decoded").hasSizeGreaterThan(1);
        assertThat(outcomes.keySet()).noneMatch(outcome -> outcome.matches(".*did not (start|finish).*"));
    }

    private static void killChildren() {
        ProcessHandle.current().children().forEach(child -> {
            child.destroyForcibly();
            child.onExit().join();
        });
    }
}
