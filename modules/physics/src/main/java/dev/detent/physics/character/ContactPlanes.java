package dev.detent.physics.character;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The planes of the surfaces that a capsule touches at once. It finds the directions in which the capsule can slide.
 */
final class ContactPlanes {
    /** The cosine by which a direction may lead into a plane, to allow for rounding. */
    private static final float SLACK = 1e-4f;

    private final List<Vector3f> normals = new ArrayList<>();
    private final Vector3f candidate = new Vector3f();
    private int count;
    private float bestCosine;
    private boolean crease;

    void clear() {
        count = 0;
    }

    boolean isEmpty() {
        return count == 0;
    }

    void add(Vector3fc normal) {
        if (count == normals.size()) {
            normals.add(new Vector3f());
        }
        normals.get(count++).set(normal);
    }

    /**
     * Finds the free direction nearest to a wanted one: along one plane, or along the crease between two.
     *
     * @return the cosine between the two directions; zero if none is free, and {@code dest} is then unchanged
     */
    float slide(Vector3fc wanted, Vector3f dest) {
        bestCosine = 0;
        for (int i = 0; i < count; i++) {
            candidate.set(wanted).fma(-wanted.dot(normals.get(i)), normals.get(i));
            consider(wanted, dest);
        }
        float alongOne = bestCosine;
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < i; j++) {
                normals.get(i).cross(normals.get(j), candidate);
                candidate.mul(Math.signum(candidate.dot(wanted)));
                consider(wanted, dest);
            }
        }
        crease = bestCosine == 0 || bestCosine > alongOne;
        return bestCosine;
    }

    /** Whether the last {@link #slide} was held by more than one plane. */
    boolean isCrease() {
        return crease;
    }

    private void consider(Vector3fc wanted, Vector3f dest) {
        if (candidate.lengthSquared() < SLACK * SLACK || candidate.normalize().dot(wanted) <= bestCosine) {
            return;
        }
        for (int i = 0; i < count; i++) {
            if (candidate.dot(normals.get(i)) < -SLACK) {
                return;
            }
        }
        bestCosine = dest.set(candidate).dot(wanted);
    }
}
