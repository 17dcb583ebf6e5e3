package dev.detent.benchmarks.render;

/** One side's way to draw the {@link CubeWallScene}. */
interface CubeWallRenderer {
    /** Moves every cube, draws them all, and waits until the driver has finished. */
    void frame();

    /** The last frame. */
    CubeWallPicture picture();
}
