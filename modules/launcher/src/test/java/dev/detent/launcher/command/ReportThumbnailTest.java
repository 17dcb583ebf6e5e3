package dev.detent.launcher.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.render.Picture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReportThumbnailTest {
    @Test
    void aLargePictureIsAveragedDown() {
        int[] stripes = IntStream.range(0, 2000)
                .map(x -> x % 2 == 0 ? 0xFFFF0000 : 0xFF0000FF)
                .toArray();

        Picture small = ReportThumbnail.of(Picture.of(2000, 1, stripes));

        assertThat(small.width()).isEqualTo(1000);
        assertThat(small.argb(999, 0)).isEqualTo(0xFF7F007F);
    }
}
