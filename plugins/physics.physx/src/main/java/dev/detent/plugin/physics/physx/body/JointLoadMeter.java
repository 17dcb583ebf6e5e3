package dev.detent.plugin.physics.physx.body;

import dev.detent.physics.JointSpec;
import dev.detent.plugin.physics.physx.body.PhysxJoints.PhysxJoint;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import physx.extensions.PxJointActorIndexEnum;

/** Measures what a breakable joint exerts in a step. */
final class JointLoadMeter {
    private final PhysxJoint joint;
    private final NativeArguments arguments;
    private final Vector3f scratch = new Vector3f();
    private final Quaternionf turn = new Quaternionf();
    private float stretchBefore;
    private float seconds;

    JointLoadMeter(PhysxJoint joint, NativeArguments arguments) {
        this.joint = joint;
        this.arguments = arguments;
    }

    void beforeStep(float step) {
        seconds = step;
        stretchBefore = joint.helpers().stretch();
    }

    /** The torque is zero unless the joint {@link PhysxJointFactory#isSplit is split}. */
    void read(Vector3f force, Vector3f torque) {
        // PhysX gives what acts on the second body.
        joint.pxJoint().getConstraint().getForce(arguments.linearResult, arguments.angularResult);
        NativeMemory.read(arguments.linearResult, force).negate();
        NativeMemory.read(arguments.angularResult, torque).mul(PhysxJointFactory.isSplit(joint.spec()) ? -1 : 0);
        joint.helpers().forEach(helper -> {
            helper.getConstraint().getForce(arguments.linearResult, arguments.angularResult);
            force.sub(NativeMemory.read(arguments.linearResult, scratch));
        });
        if (joint.spec().hasSpring() && joint.spec().kind() != JointSpec.Kind.DISTANCE) {
            addSpring(joint.spec().kind() == JointSpec.Kind.HINGE ? torque : force);
        }
    }

    /** PhysX leaves out its drives. */
    private void addSpring(Vector3f load) {
        JointSpec spec = joint.spec();
        float stretch = joint.helpers().stretch();
        double change = stretch - stretchBefore;
        if (spec.kind() == JointSpec.Kind.HINGE) {
            change = Math.IEEEremainder(change, 2 * Math.PI);
        }
        NativeMemory.read(
                        joint.pxJoint()
                                .getLocalPose(PxJointActorIndexEnum.eACTOR1)
                                .getQ(),
                        turn)
                .transform(scratch.set(1, 0, 0));
        NativeMemory.read(joint.first().actor.getGlobalPose().getQ(), turn).transform(scratch);
        load.fma((float) -(spec.springStiffness() * stretch + spec.springDamping() * change / seconds), scratch);
    }
}
