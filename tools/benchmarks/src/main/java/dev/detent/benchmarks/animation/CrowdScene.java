package dev.detent.benchmarks.animation;

import dev.detent.benchmarks.harness.BenchmarkPicture;
import java.nio.file.Path;

/**
 * The scene that every side animates: rows of Courier's character, one above another and all in view. Each is at its
 * own time in its own blend of "Walk" and "Run". The face is left out, so each is one skinned mesh with one material.
 */
record CrowdScene(Path model, int characters) {
    static final int HERTZ = 60;
    static final float FIELD_OF_VIEW_DEGREES = 45;

    private static final float COLUMN_WIDTH = 1.2f;
    private static final float ROW_HEIGHT = 1.8f;
    private static final float ASPECT = (float) BenchmarkPicture.WIDTH / BenchmarkPicture.HEIGHT;
    private static final float MARGIN = 1.1f;

    float x(int character) {
        return COLUMN_WIDTH * (character % columns() - (columns() - 1) / 2f);
    }

    float y(int character) {
        int row = character / columns();
        return ROW_HEIGHT * (row - rows() / 2f);
    }

    /** How much of the pose is the run's. It is never near 0 or 1, where an engine could skip a clip. */
    static float runWeight(int character) {
        return (float) (0.1 + 0.8 * (character * Math.sqrt(2) % 1));
    }

    /** How far through its cycle a character starts, from 0 to 1. */
    static double phase(int character) {
        return character * Math.sqrt(3) % 1;
    }

    /** How far along +Z the camera stands. It looks at the origin. */
    float distance() {
        float halfHeight = Math.max(ROW_HEIGHT * rows(), COLUMN_WIDTH * columns() / ASPECT) / 2 + 1;
        return MARGIN * halfHeight / (float) Math.tan(Math.toRadians(FIELD_OF_VIEW_DEGREES / 2));
    }

    private int columns() {
        return (int) Math.ceil(Math.sqrt(characters * ASPECT * ROW_HEIGHT / COLUMN_WIDTH));
    }

    private int rows() {
        return (characters + columns() - 1) / columns();
    }
}
