package dev.detent.physics.sweep;

import dev.detent.physics.Shape;
import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Quaterniond;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A shape that moves from one pose to another as time goes from 0 to 1. It finds when it first overlaps another such
 * shape, by conservative advancement. Its pivot moves in a straight line, and it turns by the shorter arc.
 */
public final class MovingShape {
    private static final int MAX_ADVANCES = 512;

    /**
     * An advance may go this fraction of the thinner part's inner radius into the other part, so that it ends inside.
     */
    private static final double OVERSHOOT = 0.05;

    private final List<ConvexPart> parts;
    private final Vector3dc pivot;
    private final double innerRadius;

    /** From the pivot to the furthest corner. Turning moves no surface further than it moves that corner. */
    private final double rotationRadius;

    /** The corners of its bounding box in its own space. */
    private final Vector3f localMin = new Vector3f(Float.POSITIVE_INFINITY);

    private final Vector3f localMax = new Vector3f(Float.NEGATIVE_INFINITY);

    private final Vector3d start = new Vector3d();
    private final Vector3d displacement = new Vector3d();
    private final Quaterniond startRotation = new Quaterniond();
    private final Quaterniond endRotation = new Quaterniond();

    /** The most that a point moves by turning. */
    private double rotationTravel;

    /** The unit axis of that turn, or zero. */
    private final Vector3d axis = new Vector3d();

    /** Its pose at the time last given to {@link #setTime}. */
    private final Vector3d position = new Vector3d();

    private final Quaterniond rotation = new Quaterniond();

    /** Takes any shape but a mesh, and the point in its own space about which it turns. */
    public MovingShape(Shape shape, Vector3fc turnsAbout) {
        Vector3dc point = new Vector3d(turnsAbout);
        pivot = point;
        parts = ConvexPart.of(shape);
        innerRadius = parts.stream().mapToDouble(part -> part.innerRadius).min().orElseThrow();
        rotationRadius = parts.stream()
                .mapToDouble(part -> part.furthestCorner(point))
                .max()
                .orElseThrow();
        for (ConvexPart part : parts) {
            float radius = (float) part.radius;
            for (Vector3dc corner : part.corners) {
                localMin.min(new Vector3f().set(corner).sub(radius, radius, radius));
                localMax.max(new Vector3f().set(corner).add(radius, radius, radius));
            }
        }
    }

    /** Half the thickness of its thinnest part, or somewhat less. */
    public double innerRadius() {
        return innerRadius;
    }

    /** The most that a point of it moves for each radian that it turns. */
    public double rotationRadius() {
        return rotationRadius;
    }

    /** Fills in the corners of its axis-aligned bounding box under a transform. */
    public void bound(Matrix4fc transform, Vector3f min, Vector3f max) {
        transform.transformAab(localMin, localMax, min, max);
    }

    /** Sets the poses of its origin at times 0 and 1. */
    public MovingShape setPath(Vector3fc from, Quaternionfc fromRotation, Vector3fc to, Quaternionfc toRotation) {
        startRotation.set(fromRotation).normalize();
        endRotation.set(toRotation).normalize();
        start.set(pivot).rotate(startRotation).add(from);
        displacement.set(pivot).rotate(endRotation).add(to).sub(start);
        double cosine = Math.min(1, Math.abs(startRotation.dot(endRotation)));
        // Blending two quaternions turns fastest in the middle: at 4 tan(angle / 4).
        rotationTravel = rotationRadius * 4 * Math.sqrt((1 - cosine) / (1 + cosine));
        Quaterniond turn = startRotation.conjugate(rotation).premul(endRotation);
        if (axis.set(turn.x, turn.y, turn.z).lengthSquared() > 0) {
            axis.normalize();
        }
        return this;
    }

    /** How far its pivot moves. */
    public Vector3dc displacement() {
        return displacement;
    }

    /** Where its origin is at a time. The vector is valid until the next call on this shape. */
    public Vector3dc positionAt(double time) {
        setTime(time);
        return position;
    }

    /** The time at which it first overlaps another, or infinity if it never does. */
    public double firstOverlap(MovingShape other) {
        double first = Double.POSITIVE_INFINITY;
        for (ConvexPart part : parts) {
            for (ConvexPart otherPart : other.parts) {
                first = Math.min(first, firstOverlap(part, other, otherPart));
            }
        }
        return first;
    }

    /** Each advance goes just past the time at which the two could reach the plane between them. */
    private double firstOverlap(ConvexPart part, MovingShape other, ConvexPart otherPart) {
        double overshoot = OVERSHOOT * Math.min(part.innerRadius, otherPart.innerRadius);
        Vector3d normal = new Vector3d();
        double time = 0;
        for (int i = 0; i < MAX_ADVANCES && time <= 1; i++) {
            setTime(time);
            other.setTime(time);
            double gap = gap(part, other, otherPart, normal);
            if (gap < 0) {
                return time;
            }
            double closing = other.displacement.dot(normal)
                    - displacement.dot(normal)
                    + rotationTravelAlong(normal)
                    + other.rotationTravelAlong(normal);
            if (closing <= 0) {
                break;
            }
            time += (gap + overshoot) / closing;
        }
        return Double.POSITIVE_INFINITY;
    }

    /**
     * How far turning can move a point along a direction. A blade that spins parallel to a wall gets no nearer to it.
     */
    private double rotationTravelAlong(Vector3dc direction) {
        return rotationTravel * new Vector3d(axis).cross(direction).length();
    }

    /** The gap between two parts along a normal that it finds, which points to this one; negative if they overlap. */
    private double gap(ConvexPart part, MovingShape other, ConvexPart otherPart, Vector3d normal) {
        double apart = normal.set(toWorld(part.centre))
                .sub(other.toWorld(otherPart.centre))
                .length();
        if (apart <= part.innerRadius) {
            return -1;
        }
        normal.div(apart);
        double reach = part.outerRadius + otherPart.outerRadius;
        return apart > 2 * reach
                ? apart - reach
                : GjkGapBound.gap(
                        along -> support(part, along).sub(other.support(otherPart, along.negate())),
                        part.radius + otherPart.radius,
                        normal);
    }

    private void setTime(double time) {
        startRotation.nlerp(endRotation, time, rotation);
        position.set(pivot).rotate(rotation).negate().add(start).fma(time, displacement);
    }

    private Vector3d support(ConvexPart part, Vector3dc direction) {
        return toWorld(part.support(rotation.transformInverse(direction, new Vector3d())));
    }

    private Vector3d toWorld(Vector3dc local) {
        return new Vector3d(local).rotate(rotation).add(position);
    }
}
