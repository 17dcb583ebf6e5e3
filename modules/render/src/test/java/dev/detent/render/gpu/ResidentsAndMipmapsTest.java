package dev.detent.render.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.assets.Image;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ResidentsAndMipmapsTest {
    @Test
    void aCopyIsMadeOnceAndFreedAfterAFrameWithoutIt() {
        List<String> log = new ArrayList<>();
        Residents<String, String> residents =
                new Residents<>(mesh -> log.add("upload " + mesh) ? mesh : "", mesh -> log.add("free " + mesh));

        for (List<String> frame : List.of(List.of("a", "b"), List.of("b"), List.of("a", "b"), List.of("a"))) {
            frame.forEach(residents::use);
            residents.sweep();
        }
        residents.clear();

        assertThat(log).containsExactly("upload a", "upload b", "free a", "upload a", "free b", "free a");
    }

    @Test
    void mipLevelsHalveDownToOnePixelAndAnOddSideLosesNone() {
        List<Image> levels = TextureSlot.NORMAL.mipLevels(image(5, 0, 0, 0, 0, 0xf0f0f0f0));

        assertThat(levels).extracting(Image::width).containsExactly(5, 2, 1);
        assertThat(levels.get(1).rgba().getInt(4)).isEqualTo(0x50505050);
    }

    @Test
    void coloursAreAveragedAsLightAndDataAndAlphaAsNumbers() {
        Image image = image(2, 0, 0xfefefefe);

        assertThat(TextureSlot.BASE_COLOR.mipLevels(image).get(1).rgba().getInt())
                .isEqualTo(0xbbbbbb7f);
        assertThat(TextureSlot.NORMAL.mipLevels(image).get(1).rgba().getInt()).isEqualTo(0x7f7f7f7f);
    }

    @ParameterizedTest
    @EnumSource(TextureSlot.class)
    void aPlainColourIsTheSameAtEveryLevel(TextureSlot slot) {
        int[] pairs = IntStream.range(0, 512).map(x -> x / 2 * 0x01010101).toArray();

        ByteBuffer halved = slot.mipLevels(image(512, pairs)).get(1).rgba();

        assertThat(IntStream.range(0, 256)).allMatch(x -> halved.getInt(4 * x) == x * 0x01010101);
    }

    private static Image image(int width, int... rgba) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * rgba.length);
        bytes.asIntBuffer().put(rgba);
        return Image.ofRgba(width, rgba.length / width, bytes);
    }
}
