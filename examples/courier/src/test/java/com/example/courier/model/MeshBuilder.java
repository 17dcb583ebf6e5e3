package com.example.courier.model;

import static com.example.courier.model.Curves.cos;
import static com.example.courier.model.Curves.ease;
import static com.example.courier.model.Curves.sin;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Collects rounded, coloured shapes into one mesh. Each is a stack of rings about Y, and follows the current bones. */
final class MeshBuilder {
    private final List<Vertex> vertices = new ArrayList<>();
    private final List<Integer> indices = new ArrayList<>();
    private Function<Vector3fc, Weights> binding;

    record Vertex(Vector3fc position, Vector3fc normal, Vector3fc color, Weights weights) {}

    /** A vertex follows the second bone by the share, and the first by the rest. */
    record Weights(Bone first, Bone second, float share) {}

    /** A level ellipse at a height, with its half width and half depth. */
    record Ring(float y, float width, float depth) {}

    List<Vertex> vertices() {
        return vertices;
    }

    List<Integer> indices() {
        return indices;
    }

    /**
     * Binds later shapes to a chain of bones. Within {@code softness} metres of a joint, one bone gives way smoothly to
     * the next.
     *
     * @param along the direction in which the chain runs
     */
    void bind(Vector3fc along, float softness, Bone... chain) {
        binding = position -> {
            Weights weights = new Weights(chain[0], chain[0], 0);
            for (int i = 1; i < chain.length; i++) {
                float share = ease(
                        -softness,
                        softness,
                        position.dot(along) - chain[i].rest().dot(along));
                weights = share > 0 ? new Weights(chain[i - 1], chain[i], share) : weights;
            }
            return weights;
        };
    }

    void bind(Bone bone) {
        binding = position -> new Weights(bone, bone, 0);
    }

    /** Adds an upright tube through rings, which go from the top down. */
    void tube(int color, int sides, float x, float z, Ring... rings) {
        List<Vector3f> points = new ArrayList<>();
        for (Ring ring : rings) {
            for (int side = 0; side < sides; side++) {
                float turn = (float) side / sides;
                points.add(new Vector3f(x + ring.width * sin(turn), ring.y, z + ring.depth * cos(turn)));
            }
        }
        addSurface(color, sides, points);
    }

    /** Adds an ellipsoid if the roundness is 1. With less, it is more and more of a box. */
    void blob(int color, int sides, float roundness, Vector3fc center, Vector3fc radii) {
        List<Vector3f> points = new ArrayList<>();
        int rows = sides * 2 / 3;
        for (int row = 0; row <= rows; row++) {
            float radius = row % rows == 0 ? 0 : power(sin(0.5f * row / rows), roundness);
            float height = power(cos(0.5f * row / rows), roundness);
            for (int side = 0; side < sides; side++) {
                float turn = (float) side / sides;
                points.add(
                        new Vector3f(radius * power(sin(turn), roundness), height, radius * power(cos(turn), roundness))
                                .mul(radii)
                                .add(center));
            }
        }
        addSurface(color, sides, points);
    }

    private void addSurface(int color, int sides, List<Vector3f> points) {
        // By position, so that the points of a ring that has closed share one normal.
        Map<Vector3f, Vector3f> normals = new HashMap<>();
        for (int here = 0; here < points.size() - sides; here++) {
            int next = here - here % sides + (here + 1) % sides;
            addTriangle(points, normals, here, here + sides, next + sides);
            addTriangle(points, normals, here, next + sides, next);
        }
        Vector3f linear = new Vector3f(linear(color >> 16), linear(color >> 8), linear(color));
        for (Vector3f point : points) {
            vertices.add(new Vertex(point, normals.get(point).normalize(new Vector3f()), linear, binding.apply(point)));
        }
    }

    private void addTriangle(List<Vector3f> points, Map<Vector3f, Vector3f> normals, int... corners) {
        Vector3f first = points.get(corners[0]);
        Vector3f normal =
                new Vector3f(points.get(corners[1])).sub(first).cross(new Vector3f(points.get(corners[2])).sub(first));
        if (normal.lengthSquared() > 0) {
            for (int corner : corners) {
                indices.add(vertices.size() + corner);
                normals.computeIfAbsent(points.get(corner), point -> new Vector3f())
                        .add(normal);
            }
        }
    }

    private static float power(float value, float exponent) {
        return Math.copySign((float) StrictMath.pow(Math.abs(value), exponent), value);
    }

    /** glTF's vertex colours are linear, and ours are written in sRGB. */
    private static float linear(int channel) {
        return power((channel & 0xff) / 255f, 2.2f);
    }
}
