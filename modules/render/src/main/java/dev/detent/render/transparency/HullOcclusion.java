package dev.detent.render.transparency;

import org.joml.Vector3d;

/** Decides which of two transparent volumes is behind the other, by testing their convex hulls. */
final class HullOcclusion {
    /**
     * If two hulls intersect, the test is repeated with the smaller one shrunk by each of these factors. So a pane that
     * stands on water, or dips into it, still counts as above it.
     */
    private static final double[] SCALES = {0.9999, 0.98, 0.5};

    private static final int MAX_STEPS = 24;

    private final Vector3d direction = new Vector3d();
    private final Vector3d scratch = new Vector3d();

    /** The corners of the GJK simplex, newest first, and the edges from the newest. */
    private final Vector3d a = new Vector3d();

    private final Vector3d b = new Vector3d();
    private final Vector3d c = new Vector3d();
    private final Vector3d d = new Vector3d();
    private final Vector3d ab = new Vector3d();
    private final Vector3d ac = new Vector3d();
    private final Vector3d ad = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private int simplexSize;
    private boolean orthographic;

    /** Where the first volume is, relative to the second. */
    enum DepthRelation {
        /** It hides part of the second, which must therefore be drawn first. */
        IN_FRONT,
        /** It is behind the second or beside it. */
        CLEAR,
        /** One is inside the other, and the first volume must be drawn first. */
        NESTED,
        /** They intersect, so neither order is right. */
        CROSSING
    }

    void setOrthographic(boolean parallelRays) {
        orthographic = parallelRays;
    }

    DepthRelation compare(TransparentVolume one, TransparentVolume other) {
        if (one.isOtherSideOf(other)) {
            return other.inward ? DepthRelation.IN_FRONT : DepthRelation.CLEAR;
        }
        boolean smaller = one.radiusSquared < other.radiusSquared;
        for (int i = 0; i < SCALES.length; i++) {
            double scale = smaller ? SCALES[i] : SCALES[0];
            double otherScale = smaller ? SCALES[0] : SCALES[i];
            if (!hides(one, scale, other, otherScale)) {
                return i == 0 ? DepthRelation.CLEAR : DepthRelation.CROSSING;
            }
            if (!hides(other, otherScale, one, scale)) {
                // Shrinking may have left only a part that is behind the eye.
                return i == 0 || orthographic || (smaller ? one : other).centre.z < 0
                        ? DepthRelation.IN_FRONT
                        : DepthRelation.CROSSING;
            }
            // Something inside a shape is drawn after the shape's inward triangles and before its outward ones.
            if (i == 0
                    && one.radiusSquared != other.radiusSquared
                    && (smaller ? encloses(other, one) : encloses(one, other))) {
                return (smaller ? other.inward : !one.inward) ? DepthRelation.IN_FRONT : DepthRelation.NESTED;
            }
        }
        return DepthRelation.CROSSING;
    }

    /** An approximate test, which compares their extents along their boxes' axes and the line between their centres. */
    private boolean encloses(TransparentVolume outer, TransparentVolume inner) {
        boolean holds = reachesFurther(outer, inner, inner.centre.sub(outer.centre, direction));
        for (int face = 0; holds && face < 6; face++) {
            (face < 3 ? outer : inner).faceNormal(face % 3, direction);
            holds = reachesFurther(outer, inner, direction) && reachesFurther(outer, inner, direction.negate());
        }
        return holds;
    }

    private boolean reachesFurther(TransparentVolume outer, TransparentVolume inner, Vector3d along) {
        return outer.support(scratch.set(along), 1).dot(along)
                >= inner.support(scratch.set(along), SCALES[0]).dot(along);
    }

    /**
     * Whether the front hull intersects the convex space between the eye and the back hull, by the GJK algorithm
     * (Gilbert, Johnson and Keerthi). It returns false only if it has found a separating plane.
     */
    private boolean hides(TransparentVolume front, double frontScale, TransparentVolume back, double backScale) {
        back.centre.sub(front.centre, direction);
        simplexSize = 0;
        double pastFront = Math.abs(direction.z) + Math.sqrt(front.radiusSquared) + Math.sqrt(back.radiusSquared);
        for (int step = 0; step < MAX_STEPS; step++) {
            d.set(c);
            c.set(b);
            b.set(a);
            front.support(a.set(direction), frontScale);
            back.support(direction.negate(scratch), backScale);
            if (orthographic) {
                // The space is the back hull, swept towards the camera until it has passed the front one.
                a.sub(scratch).sub(0, 0, direction.z < 0 ? pastFront : 0);
            } else if (scratch.dot(direction) < 0) {
                // The space includes the eye, at the origin, which is the support point unless the back hull is
                // further.
                a.sub(scratch);
            }
            if (a.dot(direction) < 0) {
                return false;
            }
            simplexSize++;
            if (simplexContainsOrigin()) {
                return true;
            }
        }
        return true;
    }

    /** If it does not, this keeps the part of the simplex nearest to the origin, and sets the next search direction. */
    private boolean simplexContainsOrigin() {
        b.sub(a, ab);
        c.sub(a, ac);
        d.sub(a, ad);
        if (simplexSize == 4 && !keepFaceTowardsOrigin()) {
            return true;
        }
        if (simplexSize == 3) {
            aimFromTriangle();
        }
        if (simplexSize == 2 && ab.dot(a) < 0) {
            a.cross(ab, direction).cross(ab);
        } else if (simplexSize <= 2) {
            simplexSize = 1;
            a.negate(direction);
        }
        // The origin lies exactly in line with the corners. Any direction across that line will do.
        if (simplexSize == 2 && direction.lengthSquared() == 0) {
            ab.cross(0.31, 0.57, 0.76, direction);
        }
        return false;
    }

    private boolean keepFaceTowardsOrigin() {
        for (int face = 0; face < 3; face++) {
            if (ab.cross(ac, normal).dot(a) < 0) {
                simplexSize = 3;
                return true;
            }
            swap(b, c, ab, ac);
            swap(c, d, ac, ad);
        }
        return false;
    }

    /** Leaves either a triangle whose normal faces the origin, or only the edge from a to b. */
    private void aimFromTriangle() {
        ab.cross(ac, normal);
        if (normal.cross(ac, scratch).dot(a) < 0) {
            if (ac.dot(a) < 0) {
                swap(b, c, ab, ac);
            }
            simplexSize = 2;
        } else if (ab.cross(normal, scratch).dot(a) < 0) {
            simplexSize = 2;
        } else if (normal.dot(a) < 0) {
            direction.set(normal);
        } else {
            swap(b, c, ab, ac);
            normal.negate(direction);
        }
    }

    private void swap(Vector3d corner, Vector3d otherCorner, Vector3d edge, Vector3d otherEdge) {
        scratch.set(corner);
        corner.set(otherCorner);
        otherCorner.set(scratch);
        corner.sub(a, edge);
        otherCorner.sub(a, otherEdge);
    }
}
