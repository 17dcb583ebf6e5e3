package dev.detent.benchmarks.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.benchmarks.harness.BenchmarkPicture;
import dev.detent.benchmarks.render.RenderBenchmarkCase.Side;
import dev.detent.plugin.render.opengl.OpenGlBackend;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The bare draw must keep up with the stock shaders, and the check of the sides' pictures must be able to fail. */
class SameSceneTest {
    private static final int CUBES = 60;

    @Test
    void theBareDrawGivesDetentsPictureUnlessItIsAFrameBehind() {
        Optional<String> missing = new OpenGlBackend().whyUnavailable();
        assumeTrue(missing.isEmpty(), missing::get);
        RenderBenchmarkCase bare = new RenderBenchmarkCase(Side.BARE, CUBES, 1);

        BenchmarkPicture ours = new RenderBenchmarkCase(Side.DETENT, CUBES, 1).picture(2);

        assertThat(ours.sameColours(bare.picture(2))).isGreaterThan(0.99);
        assertThat(ours.sameOutlines(bare.picture(1))).isLessThan(0.9);
    }

    @Test
    void twoEmptyPicturesDoNotCountAsTheSameScene() {
        BenchmarkPicture empty = new BenchmarkPicture(new byte[BenchmarkPicture.BYTES]);

        assertThat(empty.sameOutlines(empty)).isZero();
    }
}
