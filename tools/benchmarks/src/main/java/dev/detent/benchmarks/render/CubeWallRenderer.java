package dev.detent.benchmarks.render;

import dev.detent.benchmarks.harness.BenchmarkPicture;

/** One side's way to draw the {@link CubeWallScene}. */
interface CubeWallRenderer {
    /** Moves every cube, draws them all, and waits until the driver has finished. */
    void frame();

    /** The last frame. */
    BenchmarkPicture picture();
}
