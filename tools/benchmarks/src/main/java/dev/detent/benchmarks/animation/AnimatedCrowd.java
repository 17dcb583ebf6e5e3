package dev.detent.benchmarks.animation;

import dev.detent.benchmarks.harness.BenchmarkPicture;

/** One side's way to animate the {@link CrowdScene}. */
interface AnimatedCrowd {
    /** Advances every character by one frame. A side with a renderer draws them all, and waits for the driver. */
    void frame();

    /**
     * Runs a frame, and throws unless it did the whole job: every character skinned on the GPU, or every socket moved.
     */
    void checkedFrame();

    /** The last frame. */
    BenchmarkPicture picture();

    /** The X, Y and Z of a character's bone in the world. */
    float[] bonePosition(int character, String bone);
}
