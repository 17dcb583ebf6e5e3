package com.example.courier.model;

import dev.detent.world.Rotations;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One key of a clip: a rotation for each bone, and how far the hips are from their place at rest. */
final class Pose {
    static final Bone HIPS = Bone.named("hips");

    private final Quaternionf[] rotations =
            Bone.ALL.stream().map(bone -> new Quaternionf()).toArray(Quaternionf[]::new);
    private final Vector3f shift = new Vector3f();

    /** Degrees about X, Y and Z. A positive pitch leans the spine forwards, and swings a hanging limb backwards. */
    static Quaternionf angles(float pitch, float yaw, float roll) {
        float toRadians = (float) (Math.PI / 180);
        return Rotations.aboutY(yaw * toRadians)
                .mul(Rotations.aboutX(pitch * toRadians))
                .mul(Rotations.aboutZ(roll * toRadians));
    }

    void shiftHips(float x, float y, float z) {
        shift.set(x, y, z);
    }

    /** Turns a bone from its parent, by {@link #angles}. */
    void turn(Bone bone, float pitch, float yaw, float roll) {
        rotations[bone.index()].set(angles(pitch, yaw, roll));
    }

    /** Gives a bone a rotation in the model's space. */
    void aim(Bone bone, Quaternionfc rotation) {
        rotations[bone.index()].set(rotation(bone.parent()).conjugate().mul(rotation));
    }

    /**
     * Bends the two equally long bones above a hand or a foot, so that it is at the target (inverse kinematics).
     *
     * @param bend the direction in which the knee or the elbow points
     */
    void reach(Bone end, Vector3fc target, Vector3fc bend) {
        Bone upper = end.parent().parent();
        Vector3f half = new Vector3f(target).sub(position(upper)).mul(0.5f);
        float outwards = (float) Math.sqrt(Math.max(0, end.offset().lengthSquared() - half.lengthSquared()));
        Vector3f hinge = new Vector3f(bend).cross(half).normalize();
        Vector3f toJoint = new Vector3f(half).cross(hinge).normalize().mul(outwards);
        // A bone's own X axis is its hinge, whichever way the limb bends.
        hinge.mul(Math.signum(bend.z()));
        aim(upper, hanging(hinge, new Vector3f(half).add(toJoint)));
        aim(end.parent(), hanging(hinge, half.sub(toJoint)));
    }

    Quaternionfc localRotation(Bone bone) {
        return rotations[bone.index()];
    }

    Vector3f localPosition(Bone bone) {
        return bone.equals(HIPS) ? bone.offset().add(shift) : bone.offset();
    }

    private Quaternionf rotation(Bone bone) {
        return bone == null ? new Quaternionf() : rotation(bone.parent()).mul(localRotation(bone));
    }

    private Vector3f position(Bone bone) {
        return bone == null
                ? new Vector3f()
                : localPosition(bone).rotate(rotation(bone.parent())).add(position(bone.parent()));
    }

    /** The rotation of a bone that hangs down at rest, and now points in a direction. */
    private static Quaternionf hanging(Vector3fc hinge, Vector3f direction) {
        Vector3f up = direction.normalize().negate();
        return new Quaternionf().setFromNormalized(new Matrix3f(hinge, up, hinge.cross(up, new Vector3f())));
    }
}
