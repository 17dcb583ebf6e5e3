package dev.detent.assets;

import org.joml.Vector3d;

/** Works out the normals of a mesh that has none. */
final class FlatShading {
    private FlatShading() {}

    /** Each triangle's normal, once for each of its corners. */
    static float[] normals(float[] corners) {
        float[] normals = new float[corners.length];
        Vector3d first = new Vector3d();
        Vector3d normal = new Vector3d();
        Vector3d edge = new Vector3d();
        for (int i = 0; i < corners.length; i += 9) {
            first.set(corners[i], corners[i + 1], corners[i + 2]);
            edge.set(corners[i + 6], corners[i + 7], corners[i + 8]).sub(first);
            normal.set(corners[i + 3], corners[i + 4], corners[i + 5])
                    .sub(first)
                    .cross(edge)
                    .normalize();
            if (!normal.isFinite()) {
                normal.set(0, 1, 0);
            }
            for (int part = 0; part < 9; part++) {
                normals[i + part] = (float) normal.get(part % 3);
            }
        }
        return normals;
    }
}
