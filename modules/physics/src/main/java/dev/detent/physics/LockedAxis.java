package dev.detent.physics;

/** A way of moving that a dynamic body can be denied. The axes are the world's. Safe on any thread. */
public enum LockedAxis {
    /** Its centre of mass keeps its X coordinate. */
    X,
    /** Its centre of mass keeps its Y coordinate. */
    Y,
    /** Its centre of mass keeps its Z coordinate. */
    Z,
    /** It has no angular velocity about X. */
    ROTATION_X,
    /** It has no angular velocity about Y. */
    ROTATION_Y,
    /** It has no angular velocity about Z. */
    ROTATION_Z;

    /** Whether it is a rotation. */
    public boolean isRotation() {
        return compareTo(ROTATION_X) >= 0;
    }

    /** The index of its axis in a vector: 0 for X, 1 for Y and 2 for Z. */
    public int component() {
        return switch (this) {
            case X, ROTATION_X -> 0;
            case Y, ROTATION_Y -> 1;
            case Z, ROTATION_Z -> 2;
        };
    }
}
