package dev.detent.plugin.render.software;

/** A triangle on a grid of samples, where whole coordinates are the samples' centres and y runs down. */
final class Triangle {
    private final Surface surface;
    private final double[][] corners;
    private final Slope[] weights = new Slope[3];
    private final double signedArea;
    private final double top;
    private final double bottom;

    /** A value that changes evenly over the grid. */
    record Slope(double perX, double perY, double atOrigin) {
        double at(int x, int y) {
            return perX * x + perY * y + atOrigin;
        }
    }

    Triangle(Surface surface, double[] a, double[] b, double[] c, int width, int height) {
        this.surface = surface;
        corners = new double[][] {a, b, c};
        double[] x = new double[3];
        double[] y = new double[3];
        for (int i = 0; i < 3; i++) {
            x[i] = (1 + corners[i][Vertex.X] / corners[i][Vertex.W]) * width / 2 - 0.5;
            y[i] = (1 - corners[i][Vertex.Y] / corners[i][Vertex.W]) * height / 2 - 0.5;
        }
        signedArea = (x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0]);
        for (int i = 0; i < 3; i++) {
            int j = (i + 1) % 3;
            int k = (i + 2) % 3;
            weights[i] = new Slope(
                    (y[j] - y[k]) / signedArea, (x[k] - x[j]) / signedArea, (x[j] * y[k] - x[k] * y[j]) / signedArea);
        }
        top = Math.min(y[0], Math.min(y[1], y[2]));
        bottom = Math.max(y[0], Math.max(y[1], y[2]));
    }

    Surface surface() {
        return surface;
    }

    boolean hasArea() {
        return Math.abs(signedArea) > 1e-6;
    }

    boolean isFront() {
        return (signedArea < 0) != surface.draw().batch().isMirrored();
    }

    double top() {
        return top;
    }

    double bottom() {
        return bottom;
    }

    /** A corner's share, which is negative beyond the opposite edge. */
    Slope weight(int corner) {
        return weights[corner];
    }

    /** From -2 at the near plane to 0 at the far one, where a perspective needs a float's finest steps. */
    Slope depth() {
        double perX = 0;
        double perY = 0;
        double atOrigin = 0;
        for (int i = 0; i < 3; i++) {
            double depth = corners[i][Vertex.Z] / corners[i][Vertex.W] - 1;
            perX += weights[i].perX() * depth;
            perY += weights[i].perY() * depth;
            atOrigin += weights[i].atOrigin() * depth;
        }
        return new Slope(perX, perY, atOrigin);
    }

    /** Fills {@code dest} with the vertex at a sample, corrected for perspective. */
    void interpolate(int x, int y, double[] dest) {
        double a = weights[0].at(x, y) / corners[0][Vertex.W];
        double b = weights[1].at(x, y) / corners[1][Vertex.W];
        double c = weights[2].at(x, y) / corners[2][Vertex.W];
        double scale = 1 / (a + b + c);
        for (int i = Vertex.POSITION; i < Vertex.SIZE; i++) {
            dest[i] = (a * corners[0][i] + b * corners[1][i] + c * corners[2][i]) * scale;
        }
        if (surface.isTextured()) {
            addTexCoordSlopes(scale, dest);
        }
    }

    private void addTexCoordSlopes(double scale, double[] dest) {
        for (int i = 0; i < 4; i++) {
            double perX = 0;
            double perY = 0;
            for (int corner = 0; corner < 3; corner++) {
                double pull = (corners[corner][Vertex.TEX_COORDS + i] - dest[Vertex.TEX_COORDS + i])
                        / corners[corner][Vertex.W];
                perX += weights[corner].perX() * pull;
                perY += weights[corner].perY() * pull;
            }
            dest[Vertex.TEX_COORDS_PER_X + i] = perX * scale;
            dest[Vertex.TEX_COORDS_PER_Y + i] = perY * scale;
        }
    }
}
