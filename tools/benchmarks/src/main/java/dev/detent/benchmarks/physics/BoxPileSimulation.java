package dev.detent.benchmarks.physics;

import java.util.stream.IntStream;

/** One side's simulation of a {@link BoxPileScene}, in which no box may sleep. */
interface BoxPileSimulation {
    /** Takes one step of 1/60 s, and reads every box's pose into Java. */
    void frame();

    /** The mean height of the boxes, from the poses that were read. */
    double meanHeight();

    /** The mean height in an array of seven numbers for each box. */
    static double meanHeight(float[] poses) {
        return IntStream.range(0, poses.length / 7)
                .mapToDouble(box -> poses[7 * box + 1])
                .average()
                .orElseThrow();
    }
}
