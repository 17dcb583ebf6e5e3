package dev.detent.render.component;

import dev.detent.assets.Mesh;
import java.nio.FloatBuffer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The mesh of a cylinder, cone or prism along Y, from -0.5 to 0.5, with a corner towards +X. */
record CylinderShape(float bottomRadius, float topRadius, int sides) {
    /** With fewer sides than this, the sides are shaded flat. */
    private static final int MIN_SMOOTH_SIDES = 16;

    Mesh mesh() {
        int triangles = sides * (bottomRadius > 0 && topRadius > 0 ? 4 : 2);
        FloatBuffer positions = FloatBuffer.allocate(triangles * 9);
        FloatBuffer normals = FloatBuffer.allocate(triangles * 9);
        for (int side = 0; side < sides; side++) {
            Vector3fc[] corners = {
                rimPoint(side, -1), rimPoint(side + 1, -1), rimPoint(side + 1, 1), rimPoint(side, 1),
            };
            Vector3fc left = sideNormal(sides < MIN_SMOOTH_SIDES ? side + 0.5 : side);
            Vector3fc right = sides < MIN_SMOOTH_SIDES ? left : sideNormal(side + 1);
            if (bottomRadius > 0) {
                Vector3fc down = new Vector3f(0, -1, 0);
                put(positions, corners[0], corners[1], corners[2], new Vector3f(0, -0.5f, 0), corners[1], corners[0]);
                put(normals, left, right, right, down, down, down);
            }
            if (topRadius > 0) {
                Vector3fc up = new Vector3f(0, 1, 0);
                put(positions, corners[0], corners[2], corners[3], new Vector3f(0, 0.5f, 0), corners[3], corners[2]);
                put(normals, left, right, left, up, up, up);
            }
        }
        return Mesh.builder(positions.array()).normals(normals.array()).build();
    }

    private Vector3f rimPoint(int corner, int end) {
        return radialDirection(corner % sides)
                .mul(end > 0 ? topRadius : bottomRadius)
                .add(0, end / 2f, 0);
    }

    private Vector3f sideNormal(double corner) {
        // A flat side slopes as its centre line does, which is nearer to the axis than its edges.
        double inset = sides < MIN_SMOOTH_SIDES ? Math.cos(Math.PI / sides) : 1;
        return radialDirection(corner)
                .add(0, (float) ((bottomRadius - topRadius) * inset), 0)
                .normalize();
    }

    private Vector3f radialDirection(double corner) {
        double angle = 2 * Math.PI * corner / sides;
        return new Vector3f((float) Math.cos(angle), 0, (float) -Math.sin(angle));
    }

    private static void put(FloatBuffer dest, Vector3fc... vectors) {
        for (Vector3fc vector : vectors) {
            dest.put(vector.x()).put(vector.y()).put(vector.z());
        }
    }
}
