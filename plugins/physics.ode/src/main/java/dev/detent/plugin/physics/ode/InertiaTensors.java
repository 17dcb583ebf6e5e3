package dev.detent.plugin.physics.ode;

import dev.detent.physics.CompoundShape;
import dev.detent.physics.HullShape;
import dev.detent.physics.Shape;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Computes a shape's inertia tensor about its centre of mass. */
final class InertiaTensors {
    /** A fraction of the sum of the moments. It keeps a needle's tensor positive in spite of rounding. */
    private static final double LEAST_MOMENT = 1e-7;

    private InertiaTensors() {}

    static Matrix3d of(Shape shape, double mass) {
        Matrix3d covariance = covariance(shape);
        double trace = covariance.m00 + covariance.m11 + covariance.m22;
        return new Matrix3d()
                .scaling(trace * (1 + LEAST_MOMENT))
                .sub(covariance)
                .scale(mass);
    }

    /** The covariance of the shape's points, which is simpler than inertia to rotate and to add up. */
    private static Matrix3d covariance(Shape shape) {
        if (shape instanceof Shape.Box box) {
            return new Matrix3d()
                    .scaling(square(box.x()), square(box.y()), square(box.z()))
                    .scale(1.0 / 12);
        }
        if (shape instanceof Shape.Sphere sphere) {
            return new Matrix3d().scaling(square(sphere.radius()) / 5);
        }
        if (shape instanceof Shape.Cylinder cylinder) {
            double across = square(cylinder.radius()) / 4;
            return new Matrix3d().scaling(across, square(cylinder.height()) / 12, across);
        }
        if (shape instanceof Shape.Capsule capsule) {
            double radius = capsule.radius();
            double half = capsule.height() / 2 - radius;
            double inShaft = half / (half + radius * 2 / 3);
            double across = square(radius) * (inShaft / 4 + (1 - inShaft) / 5);
            double ofCaps = square(half) + half * radius * 3 / 4 + square(radius) / 5;
            return new Matrix3d().scaling(across, inShaft * square(half) / 3 + (1 - inShaft) * ofCaps, across);
        }
        return shape instanceof HullShape hull ? covariance(hull) : covariance((CompoundShape) shape);
    }

    /** Adds up the tetrahedra between the centre and each triangle. */
    private static Matrix3d covariance(HullShape hull) {
        float[] points = hull.points();
        int[] indices = hull.indices();
        Vector3f centre = hull.centerOfMass(new Vector3f());
        Matrix3d sum = new Matrix3d().zero();
        for (int at = 0; at < indices.length; at += 3) {
            Matrix3d corners = new Matrix3d();
            Vector3d total = new Vector3d();
            for (int i = 0; i < 3; i++) {
                int x = 3 * indices[at + i];
                Vector3d corner = new Vector3d(points[x], points[x + 1], points[x + 2]).sub(centre);
                corners.setColumn(i, corner);
                total.add(corner);
            }
            double share = corners.determinant() / 6 / hull.volume();
            sum.add(timesTranspose(corners).add(outerProduct(total)).scale(share / 20));
        }
        return sum;
    }

    private static Matrix3d covariance(CompoundShape compound) {
        Vector3f centre = compound.centerOfMass(new Vector3f());
        Matrix3d sum = new Matrix3d().zero();
        for (CompoundShape.Part part : compound.parts()) {
            Matrix3d turn = new Matrix3d().set(part.rotation());
            Vector3d offset = new Vector3d(part.shape().centerOfMass(new Vector3f()));
            offset.mul(turn).add(part.position()).sub(centre);
            Matrix3d own = new Matrix3d(turn).mul(covariance(part.shape())).mul(turn.transpose());
            sum.add(own.add(outerProduct(offset)).scale(part.shape().volume() / compound.volume()));
        }
        return sum;
    }

    private static Matrix3d outerProduct(Vector3dc vector) {
        return timesTranspose(new Matrix3d().zero().setColumn(0, vector));
    }

    private static Matrix3d timesTranspose(Matrix3dc matrix) {
        return new Matrix3d(matrix).mul(new Matrix3d(matrix).transpose());
    }

    private static double square(double value) {
        return value * value;
    }
}
