package dev.detent.plugin.render.software;

/** The offsets of a vertex's attributes. A vertex is an array of doubles, so that one loop can interpolate them all. */
final class VertexLayout {
    static final int X = 0;
    static final int Y = 1;
    static final int Z = 2;
    static final int W = 3;
    static final int POSITION = 4;
    static final int NORMAL = 7;
    static final int TANGENT = 10;
    static final int TEX_COORDS = 14;
    static final int COLOR = 18;
    static final int SIZE = 22;

    // An interpolated vertex also holds the derivatives of its texture coordinates, for choosing a mipmap.
    static final int TEX_COORDS_PER_X = SIZE;
    static final int TEX_COORDS_PER_Y = SIZE + 4;
    static final int INTERPOLATED_SIZE = SIZE + 8;

    private VertexLayout() {}

    static double[] lerp(double[] from, double[] to, double share) {
        double[] blend = new double[SIZE];
        for (int i = 0; i < SIZE; i++) {
            blend[i] = from[i] + (to[i] - from[i]) * share;
        }
        return blend;
    }
}
