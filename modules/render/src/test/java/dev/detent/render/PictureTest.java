package dev.detent.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PictureTest {
    @Test
    void anotherDecoderReadsThePngToTheSamePixels() throws IOException {
        int[] pixels =
                new Random(1).ints(7 * 5).map(pixel -> pixel | 0xff000000).toArray();
        ByteArrayOutputStream png = new ByteArrayOutputStream();

        Picture.of(7, 5, pixels).writePng(png);

        BufferedImage decoded = ImageIO.read(new ByteArrayInputStream(png.toByteArray()));
        assertThat(decoded.getRGB(0, 0, 7, 5, null, 0, 7)).isEqualTo(pixels);
    }

    @Test
    void everySrgbByteSurvivesTheTripThroughLinearLight() {
        assertThat(IntStream.range(0, 256)).allMatch(value -> Srgb.fromLinear(Srgb.toLinear(value)) == value);
        assertThat(Srgb.fromLinear(0.5f)).isEqualTo(188);
    }
}
