package dev.detent.physics.walk;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The surfaces that a capsule is up against at once, taken as planes, and the ways that they leave open. */
final class ContactPlanes {
    /** A way may lead this far into a plane, for rounding. A cosine. */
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
     * Finds the open way that is nearest to a wanted one: along one plane, or along the crease between two.
     *
     * @return the cosine between the two ways; zero if none is open, and {@code dest} is then unchanged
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
