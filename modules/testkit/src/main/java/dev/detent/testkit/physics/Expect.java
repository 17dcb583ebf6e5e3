package dev.detent.testkit.physics;

import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import java.util.Locale;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Assertions whose failure messages name a physical quantity and its unit. NaN fails each of them. */
final class Expect {
    private Expect() {}

    static void that(boolean holds, String otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise);
        }
    }

    static void equal(String what, Object actual, Object expected) {
        if (!expected.equals(actual)) {
            throw mismatch(what, expected.toString(), actual.toString());
        }
    }

    static void between(String what, double actual, double least, double most, String unit) {
        if (!(actual >= least && actual <= most)) {
            throw mismatch(what, "from " + text(least) + " to " + text(most) + " " + unit, text(actual));
        }
    }

    static void near(String what, double actual, double expected, double tolerance, String unit) {
        if (!(Math.abs(actual - expected) <= tolerance)) {
            throw mismatch(what, text(expected) + " " + unit + ", within " + text(tolerance), text(actual));
        }
    }

    static void near(String what, Vector3fc actual, Vector3fc expected, double tolerance, String unit) {
        if (!(actual.distance(expected) <= tolerance)) {
            throw mismatch(what, text(expected) + " " + unit + ", within " + text(tolerance), text(actual));
        }
    }

    static void withinPercent(String what, double actual, double expected, double percent, String unit) {
        near(what, actual, expected, Math.abs(expected) * percent / 100, unit);
    }

    static void direction(String what, Vector3fc actual, Vector3fc expected) {
        near(what, actual, expected, 0.03, "as a unit vector");
    }

    static void rotation(String what, Quaternionfc actual, Quaternionfc expected, double radians) {
        Quaternionf error = expected.conjugate(new Quaternionf()).mul(actual);
        double angle = 2 * Math.atan2(Vector3f.length(error.x, error.y, error.z), Math.abs(error.w));
        near("the error in " + what, angle, 0, radians, "rad");
    }

    /** The tolerance is larger downwards, because backends let a resting body sink more than they let it hover. */
    static void restsAt(TestBody body, double height) {
        between("the resting height", body.position.y, height - 0.025, height + 0.005, "m");
        near("the velocity at rest", body.velocity, ORIGIN, 0.1, "m/s");
    }

    static void hasFallen(TestBody body) {
        between("the height of a body that nothing holds up", body.position.y, -1000, -3, "m");
    }

    static void velocities(TestBody body, Vector3fc velocity, Vector3fc spin) {
        near("the velocity", body.velocity, velocity, 0.002, "m/s");
        near("the angular velocity", body.spin, spin, 0.002, "rad/s");
    }

    static void throwsIllegalState(String what, Runnable call) {
        try {
            call.run();
        } catch (IllegalStateException expected) {
            return;
        }
        throw new AssertionError("Expected " + what + " to throw IllegalStateException, but it returned.");
    }

    private static AssertionError mismatch(String what, String expected, String actual) {
        return new AssertionError("Expected " + what + " to be " + expected + ", but found " + actual + ".");
    }

    private static String text(double number) {
        return String.format(Locale.ROOT, "%.5f", number).replaceFirst("\\.?0+$", "");
    }

    private static String text(Vector3fc vector) {
        return "[" + text(vector.x()) + ", " + text(vector.y()) + ", " + text(vector.z()) + "]";
    }
}
