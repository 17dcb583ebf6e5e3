package dev.detent.plugin.assets.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.assets.Texture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImagesTest extends SquareModelFixture {
    @ParameterizedTest
    @ValueSource(strings = {"a.png", "a.jpg"})
    void anImageThatIsCutShortIsRefused(String name) throws IOException {
        RecordingLoadContext request = write(SQUARE.replace("a.png", name));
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
    void imagesPastTheLimitTogetherAreRefusedBeforeAnyIsDecoded() throws IOException {
        for (int i = 0; i < 3; i++) {
            Files.write(folder.resolve(i + ".png"), ImageFiles.png(8192, 8192, new byte[1]));
        }

        assertRefused(
                write(SQUARE.replace("{'uri': 'a.png'}", "{'uri': '0.png'}, {'uri': '1.png'}, {'uri': '2.png'}")
                        .replace("{'source': 0, 'sampler': 0}", "{'source': 0}, {'source': 1}, {'source': 2}")
                        .replace("'alphaMode'", "'emissiveTexture': {'index': 1}, 'normalTexture': {'index': 2}, 'x'")),
                "image \"2.png\" is 8192x8192, past the limit");
    }

    @Test
    void aTinyPngThatInflatesFarBeyondItsSizeIsRefused() throws IOException {
        Files.write(folder.resolve("a.png"), ImageFiles.png(1, 1, new byte[1 << 20]));

        assertRefused(write(SQUARE), "holds more pixels than its size has room for");
    }

    @Test
    void aPngWithAChangedByteIsRefused() throws IOException {
        byte[] png = ImageFiles.png(1, 1, new byte[5]);
        png[png.length - 18] ^= 1;
        Files.write(folder.resolve("a.png"), png);

        assertRefused(write(SQUARE), "the checksum of the chunk at byte 33 is wrong");
    }

    @Test
    void aProgressiveJpegIsReadThoughOtherDataFollowsIt() throws IOException {
        byte[] jpeg = ImageFiles.jpeg(true);
        byte[] followed = Arrays.copyOf(jpeg, jpeg.length + 4);
        ByteBuffer.wrap(followed).putInt(jpeg.length, 0xFFDA0000);
        Files.write(folder.resolve("a.png"), followed);

        Texture texture = firstPart(SQUARE).material().baseColorTexture().orElseThrow();

        assertThat(texture.image().width()).isEqualTo(ImageFiles.SIDE);
    }

    @Test
    void aJpegOfEndlessScansIsRefused() throws IOException {
        byte[] jpeg = ImageFiles.jpeg(true);
        ByteBuffer longer = ByteBuffer.allocate(jpeg.length + 400).put(jpeg, 0, jpeg.length - 2);
        IntStream.range(0, 100).forEach(scan -> longer.putInt(0xFFDA0002));
        Files.write(folder.resolve("a.png"), longer.putChar((char) 0xFFD9).array());

        assertRefused(write(SQUARE), "is past the limit of 100 scans");
    }
}
