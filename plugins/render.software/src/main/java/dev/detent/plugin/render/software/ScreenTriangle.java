package dev.detent.plugin.render.software;

/** A triangle in screen space, measured in samples. Whole coordinates are the centres of samples, and y points down. */
final class ScreenTriangle {
    private final PreparedDraw preparedDraw;
    private final double[][] corners;
    private final PlaneEquation[] barycentrics = new PlaneEquation[3];
    private final double signedArea;
    private final double top;
    private final double bottom;

    /** A value that varies linearly over the screen. */
    record PlaneEquation(double perX, double perY, double atOrigin) {
        double at(int x, int y) {
            return perX * x + perY * y + atOrigin;
        }
    }

    ScreenTriangle(PreparedDraw preparedDraw, double[] a, double[] b, double[] c, int width, int height) {
        this.preparedDraw = preparedDraw;
        corners = new double[][] {a, b, c};
        double[] x = new double[3];
        double[] y = new double[3];
        for (int i = 0; i < 3; i++) {
            x[i] = (1 + corners[i][VertexLayout.X] / corners[i][VertexLayout.W]) * width / 2 - 0.5;
            y[i] = (1 - corners[i][VertexLayout.Y] / corners[i][VertexLayout.W]) * height / 2 - 0.5;
        }
        signedArea = (x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0]);
        for (int i = 0; i < 3; i++) {
            int j = (i + 1) % 3;
            int k = (i + 2) % 3;
            barycentrics[i] = new PlaneEquation(
                    (y[j] - y[k]) / signedArea, (x[k] - x[j]) / signedArea, (x[j] * y[k] - x[k] * y[j]) / signedArea);
        }
        top = Math.min(y[0], Math.min(y[1], y[2]));
        bottom = Math.max(y[0], Math.max(y[1], y[2]));
    }

    PreparedDraw preparedDraw() {
        return preparedDraw;
    }

    boolean hasArea() {
        return Math.abs(signedArea) > 1e-6;
    }

    boolean isFront() {
        return (signedArea < 0) != preparedDraw.draw().batch().isMirrored();
    }

    double top() {
        return top;
    }

    double bottom() {
        return bottom;
    }

    /** A corner's barycentric weight, which is negative beyond the opposite edge. */
    PlaneEquation barycentric(int corner) {
        return barycentrics[corner];
    }

    /** The depth runs from -2 at the near plane to 0 at the far plane, where floats are most precise. */
    PlaneEquation depth() {
        double perX = 0;
        double perY = 0;
        double atOrigin = 0;
        for (int i = 0; i < 3; i++) {
            double depth = corners[i][VertexLayout.Z] / corners[i][VertexLayout.W] - 1;
            perX += barycentrics[i].perX() * depth;
            perY += barycentrics[i].perY() * depth;
            atOrigin += barycentrics[i].atOrigin() * depth;
        }
        return new PlaneEquation(perX, perY, atOrigin);
    }

    /** Fills {@code dest} with the vertex at a sample, corrected for perspective. */
    void interpolate(int x, int y, double[] dest) {
        double a = barycentrics[0].at(x, y) / corners[0][VertexLayout.W];
        double b = barycentrics[1].at(x, y) / corners[1][VertexLayout.W];
        double c = barycentrics[2].at(x, y) / corners[2][VertexLayout.W];
        double scale = 1 / (a + b + c);
        for (int i = VertexLayout.POSITION; i < VertexLayout.SIZE; i++) {
            dest[i] = (a * corners[0][i] + b * corners[1][i] + c * corners[2][i]) * scale;
        }
        if (preparedDraw.isTextured()) {
            addTexCoordDerivatives(scale, dest);
        }
    }

    private void addTexCoordDerivatives(double scale, double[] dest) {
        for (int i = 0; i < 4; i++) {
            double perX = 0;
            double perY = 0;
            for (int corner = 0; corner < 3; corner++) {
                double pull = (corners[corner][VertexLayout.TEX_COORDS + i] - dest[VertexLayout.TEX_COORDS + i])
                        / corners[corner][VertexLayout.W];
                perX += barycentrics[corner].perX() * pull;
                perY += barycentrics[corner].perY() * pull;
            }
            dest[VertexLayout.TEX_COORDS_PER_X + i] = perX * scale;
            dest[VertexLayout.TEX_COORDS_PER_Y + i] = perY * scale;
        }
    }
}
