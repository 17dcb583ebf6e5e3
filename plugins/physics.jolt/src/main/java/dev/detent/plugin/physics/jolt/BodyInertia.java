package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.MassProperties;
import com.github.stephengold.joltjni.MotionProperties;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EAllowedDofs;
import dev.detent.physics.LockedAxis;
import org.joml.Matrix3d;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/** Gives Jolt a dynamic body's mass and inertia, which it gets wrong itself for small bodies and for locked ones. */
final class BodyInertia {
    private static final int ROTATION_SHIFT = 3;

    private final MotionProperties motion;

    /** A bit for each axis of the world about which it may turn. */
    private final int freeAxes;

    private final Vector3f inverseMoments = new Vector3f();
    private final Quaternionf principalAxes = new Quaternionf();

    BodyInertia(JoltBody body) {
        motion = body.slot.body().getMotionProperties();
        int allowed = EAllowedDofs.All;
        for (LockedAxis lock : body.spec.locks()) {
            allowed &= ~(1 << (lock.component() + (lock.isRotation() ? ROTATION_SHIFT : 0)));
        }
        freeAxes = allowed >> ROTATION_SHIFT;
        // Jolt takes moments below 1e-6 for none, so it is shown a mass that makes them large.
        float shownMass = 1e6f;
        try (MassProperties properties = body.shape.reference.getMassProperties()) {
            properties.scaleToMass(shownMass);
            motion.setMassProperties(allowed, properties);
        }
        JoltMath.read(motion.getInverseInertiaDiagonal(), inverseMoments).mul(shownMass / body.spec.mass());
        JoltMath.read(motion.getInertiaRotation(), principalAxes);
        motion.setInverseMass(motion.getInverseMassUnchecked() > 0 ? 1 / body.spec.mass() : 0);
        motion.setInverseInertia(JoltMath.vector(inverseMoments), JoltMath.quaternion(principalAxes));
    }

    /** The inverse of its least moment of inertia. */
    float greatestInverseMoment() {
        return inverseMoments.get(inverseMoments.maxComponent());
    }

    /**
     * Call it whenever the body has turned. Jolt strikes the locked axes out of the inverse of the inertia, but it is
     * the inertia that they must be struck out of, before it is inverted.
     */
    void turnedTo(Quaternionfc rotation) {
        if (freeAxes == 0 || freeAxes == 0b111) {
            return;
        }
        Matrix3d axes = new Matrix3d().set(rotation.mul(principalAxes, new Quaternionf()));
        Matrix3d inertia = new Matrix3d(axes)
                .scale(1.0 / inverseMoments.x, 1.0 / inverseMoments.y, 1.0 / inverseMoments.z)
                .mul(axes.transpose());
        if (Integer.bitCount(freeAxes) == 1) {
            int free = Integer.numberOfTrailingZeros(freeAxes);
            float inverse = (float) (1 / inertia.get(free, free));
            motion.setInverseInertia(new Vec3(inverse, inverse, inverse), new Quat());
            return;
        }
        // The principal axes of what is left lie in the plane across the locked axis.
        int locked = Integer.numberOfTrailingZeros(~freeAxes);
        int a = (locked + 1) % 3;
        int b = (locked + 2) % 3;
        double mean = (inertia.get(a, a) + inertia.get(b, b)) / 2;
        double excess = inertia.get(a, a) - mean;
        double spread = StrictMath.hypot(excess, inertia.get(a, b));
        double halfAngle = StrictMath.atan2(inertia.get(a, b), excess) / 4;
        Vector3f moments = new Vector3f()
                .setComponent(a, (float) (1 / (mean + spread)))
                .setComponent(b, (float) (1 / Math.max(mean - spread, mean * 1e-9)));
        Vector3f turn = new Vector3f().setComponent(locked, (float) StrictMath.sin(halfAngle));
        Quaternionf own =
                rotation.conjugate(new Quaternionf()).mul(turn.x, turn.y, turn.z, (float) StrictMath.cos(halfAngle));
        motion.setInverseInertia(JoltMath.vector(moments), JoltMath.quaternion(own));
    }
}
