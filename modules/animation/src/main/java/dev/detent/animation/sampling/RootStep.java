package dev.detent.animation.sampling;

/** A move of an actor along its own axes, and then a turn about its Y. */
public final class RootStep {
    public double x;
    public double y;
    public double z;
    public double radians;

    public RootStep clear() {
        x = 0;
        y = 0;
        z = 0;
        radians = 0;
        return this;
    }

    /** Blends in another step over the same time. */
    public void add(RootStep other, double weight) {
        x += weight * other.x;
        y += weight * other.y;
        z += weight * other.z;
        radians += weight * other.radians;
    }

    public void scale(double factor) {
        x *= factor;
        y *= factor;
        z *= factor;
        radians *= factor;
    }

    /** Goes on with another step, from where this one ends. */
    public void append(RootStep next) {
        move(next.x, next.y, next.z, radians);
        radians += next.radians;
    }

    /** Adds a vector that has been turned about Y. */
    void move(double alongX, double alongY, double alongZ, double turn) {
        double sin = turn == 0 ? 0 : StrictMath.sin(turn);
        double cos = turn == 0 ? 1 : StrictMath.cos(turn);
        x += cos * alongX + sin * alongZ;
        y += alongY;
        z += cos * alongZ - sin * alongX;
    }
}
