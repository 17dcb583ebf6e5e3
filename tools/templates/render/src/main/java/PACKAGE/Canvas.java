package {{package}};

import dev.detent.render.Picture;
import dev.detent.render.Snapshot;
import dev.detent.render.Srgb;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4d;

/**
 * A colour buffer and a depth buffer that triangles are drawn into. It rasterises in homogeneous coordinates, without
 * dividing by w, so a triangle that passes behind the camera needs no clipping, and interpolation is
 * perspective-correct.
 */
final class Canvas {
    private final int width;
    private final int height;
    private final int[] pixels;
    private final double[] depths;

    Canvas(Snapshot snapshot) {
        width = snapshot.width();
        height = snapshot.height();
        pixels = new int[width * height];
        depths = new double[width * height];
        Arrays.fill(pixels, argb(snapshot.background()));
        Arrays.fill(depths, 1);
    }

    void fill(Vertex a, Vertex b, Vertex c, Surface surface) {
        Vector3d pa = onScreen(a);
        Vector3d pb = onScreen(b);
        Vector3d pc = onScreen(c);
        // A pixel's dot product with an edge, over the determinant, is the weight of the opposite corner.
        Vector3d bc = pb.cross(pc, new Vector3d());
        Vector3d ca = pc.cross(pa, new Vector3d());
        Vector3d ab = pa.cross(pb, new Vector3d());
        double determinant = pa.dot(bc);
        // Rows run downwards, which flips the sign of the winding.
        boolean front = surface.isFront(determinant < 0);
        if (determinant == 0 || !(front || surface.showsBacks())) {
            return;
        }
        Vector4d box = bounds(List.of(pa, pb, pc));
        for (int y = (int) box.y; y < box.w; y++) {
            for (int x = (int) box.x; x < box.z; x++) {
                double wa = bc.dot(x + 0.5, y + 0.5, 1) / determinant;
                double wb = ca.dot(x + 0.5, y + 0.5, 1) / determinant;
                double wc = ab.dot(x + 0.5, y + 0.5, 1) / determinant;
                double depth = wa * a.clip().z() + wb * b.clip().z() + wc * c.clip().z();
                if (wa >= 0 && wb >= 0 && wc >= 0 && depth >= -1 && depth < depths[y * width + x]) {
                    Vector3f weights = new Vector3f((float) wa, (float) wb, (float) wc).div((float) (wa + wb + wc));
                    Vector3f normal = blend(weights, a.normal(), b.normal(), c.normal());
                    Vector3f color = blend(weights, a.color(), b.color(), c.color());
                    pixels[y * width + x] = argb(surface.lit(color, normal.normalize(front ? 1 : -1)));
                    depths[y * width + x] = depth;
                }
            }
        }
    }

    Picture toPicture() {
        return Picture.of(width, height, pixels);
    }

    /** A vertex's position in pixels, in homogeneous form: x times w, y times w, and w. */
    private Vector3d onScreen(Vertex vertex) {
        double w = vertex.clip().w();
        return new Vector3d((w + vertex.clip().x()) * width / 2, (w - vertex.clip().y()) * height / 2, w);
    }

    /** The left, top, right and bottom of the pixels that a triangle may cover. */
    private Vector4d bounds(List<Vector3d> corners) {
        Vector4d box = new Vector4d(width, height, 0, 0);
        for (Vector3d corner : corners) {
            if (corner.z <= 0) {
                return corners.stream().anyMatch(any -> any.z > 0) ? box.set(0, 0, width, height) : box.zero();
            }
            double x = Math.max(0, Math.min(width, corner.x / corner.z));
            double y = Math.max(0, Math.min(height, corner.y / corner.z));
            box.set(Math.min(box.x, x), Math.min(box.y, y), Math.max(box.z, x), Math.max(box.w, y));
        }
        return box;
    }

    private static Vector3f blend(Vector3fc weights, Vector3fc a, Vector3fc b, Vector3fc c) {
        return a.mul(weights.x(), new Vector3f()).fma(weights.y(), b).fma(weights.z(), c);
    }

    private static int argb(Vector3fc color) {
        return 0xFF000000
                | (Srgb.fromLinear(color.x()) << 16)
                | (Srgb.fromLinear(color.y()) << 8)
                | Srgb.fromLinear(color.z());
    }
}
