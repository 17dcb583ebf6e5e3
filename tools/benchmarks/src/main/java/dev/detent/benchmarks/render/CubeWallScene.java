package dev.detent.benchmarks.render;

import dev.detent.benchmarks.harness.BenchmarkPicture;

/** The scene that every side draws: a wall of unit cubes, all in view, each of which moves and turns in every frame. */
record CubeWallScene(int cubes) {
    static final float FIELD_OF_VIEW_DEGREES = 45;

    /** The turn of one frame, as an angle about a unit axis in the XY plane. */
    static final float TURN_RADIANS = 0.1f;

    static final float TURN_AXIS_X = 0.6f;
    static final float TURN_AXIS_Y = 0.8f;

    /** A white sun, whose rays are a unit vector, and white ambient light. */
    static final float SUN = 0.7f;

    static final float RAYS_X = 0.36f;
    static final float RAYS_Y = -0.48f;
    static final float RAYS_Z = -0.8f;
    static final float AMBIENT = 0.2f;

    private static final float SPACING = 2;
    private static final float MARGIN = 1.1f;

    /** Each cube's {@link #x}, {@link #y} and {@link #swing}, for a loop over all. */
    static final class RestPositions {
        final float[] x;
        final float[] y;
        final float[] swing;

        private RestPositions(CubeWallScene wall) {
            x = new float[wall.cubes];
            y = new float[wall.cubes];
            swing = new float[wall.cubes];
            for (int cube = 0; cube < wall.cubes; cube++) {
                x[cube] = wall.x(cube);
                y[cube] = wall.y(cube);
                swing[cube] = swing(cube);
            }
        }
    }

    RestPositions restPositions() {
        return new RestPositions(this);
    }

    float x(int cube) {
        return SPACING * (cube % columns() - (columns() - 1) / 2f);
    }

    /** In a frame, a cube is at this height plus its {@link #swing} times the frame's {@link #lift}. */
    float y(int cube) {
        int row = cube / columns();
        return SPACING * (row - (rows() - 1) / 2f);
    }

    static float swing(int cube) {
        return (cube % 2 == 0 ? 1 : -1) * (0.3f + cube % 5 * 0.05f);
    }

    /** Frames count from 1. */
    static float lift(long frame) {
        return (float) Math.sin(0.7 * frame);
    }

    /** How far along +Z the camera stands. It looks at the origin. */
    float distance() {
        float halfHeight =
                SPACING * Math.max(rows(), columns() * (float) BenchmarkPicture.HEIGHT / BenchmarkPicture.WIDTH) / 2
                        + 1;
        return MARGIN * halfHeight / (float) Math.tan(Math.toRadians(FIELD_OF_VIEW_DEGREES / 2));
    }

    private int columns() {
        return (int) Math.ceil(Math.sqrt((double) cubes * BenchmarkPicture.WIDTH / BenchmarkPicture.HEIGHT));
    }

    private int rows() {
        return (cubes + columns() - 1) / columns();
    }
}
