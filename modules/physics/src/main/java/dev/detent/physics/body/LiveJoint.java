package dev.detent.physics.body;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.Joint;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.limits.Range;
import dev.detent.physics.step.Pose;
import dev.detent.physics.step.Ties;
import dev.detent.physics.step.Track;
import dev.detent.plugin.Location;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A joint. It holds each side by a frame that is fixed when it is made, with its axis along X. */
final class LiveJoint extends Tie implements Joint {
    private final Pose firstFrame = new Pose();
    private final Pose secondFrame = new Pose();
    private JointSpec spec;
    private @Nullable JointId id;
    private boolean destroyed;

    private LiveJoint(LiveBody first, @Nullable LiveBody second, JointSpec given) {
        super(first, second);
        Vector3f scale = first.actor().scale(new Vector3f());
        given.anchor().mul(scale, firstFrame.position);
        Vector3f axis = given.axis().mul(scale, new Vector3f()).div(Math.abs(scale.get(scale.maxComponent())));
        if (given.kind() == JointSpec.Kind.HINGE) {
            // A mirror image turns the other way, so a mirrored door opens as the mirror image of the door.
            axis.mul(Math.signum(scale.x) * Math.signum(scale.y) * Math.signum(scale.z));
        }
        firstFrame.rotation.rotationTo(new Vector3f(1, 0, 0), axis).normalize();
        if (given.kind() == JointSpec.Kind.DISTANCE) {
            secondFrame.position.set(given.otherAnchor());
            if (second != null) {
                secondFrame.position.mul(second.actor().scale(new Vector3f()));
            }
        } else {
            secondFrame.set(inWorld(first, firstFrame));
            if (second != null) {
                secondFrame.relativeTo(second.placement.pose());
            }
        }
        Range.COORDINATE.require("the anchor", firstFrame.position);
        Range.COORDINATE.require("the anchor", secondFrame.position);
        spec = given;
        if (given.kind() == JointSpec.Kind.DISTANCE && !given.isLimited()) {
            float length = measure();
            spec = given.withLimits(length, length);
        }
    }

    static Joint between(LiveBody first, @Nullable LiveBody second, JointSpec spec) {
        spec.needs().forEach(need -> first.guard.requireCapability(need, Location.nowhere()));
        try {
            if (!isDynamic(first) && !isDynamic(second)) {
                throw new IllegalArgumentException("neither side of the joint is dynamic");
            }
            LiveJoint joint = new LiveJoint(first, second, spec);
            joint.enrol();
            return joint;
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("cannot join " + first.guard.describe() + ": " + e.getMessage(), e);
        }
    }

    @Override
    public JointSpec spec() {
        return spec;
    }

    @Override
    public float position() {
        first.bodies.access.requireGameThread("Joint.position");
        return measure();
    }

    @Override
    public void setMotor(float speed, float maxTorque) {
        first.guard.requireAlive("Joint.setMotor");
        if (!isWanted()) {
            throw new IllegalStateException(
                    "Joint.setMotor cannot act: that joint of " + first.guard.describe() + " is gone.");
        }
        JointSpec driven;
        try {
            driven = spec.withMotor(speed, maxTorque);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("cannot drive " + first.guard.describe() + ": " + e.getMessage(), e);
        }
        // Setting it wakes the bodies, so a steady value is not sent again.
        if (speed != spec.motorSpeed() || maxTorque != spec.motorTorque()) {
            spec = driven;
            changed();
        }
    }

    @Override
    public boolean isAlive() {
        first.bodies.access.requireGameThread("Joint.isAlive");
        return isWanted();
    }

    @Override
    public void destroy() {
        boolean alive = isAlive();
        if (destroyed) {
            throw new IllegalStateException("That joint of " + first.guard.describe() + " is destroyed already.");
        }
        destroyed = true;
        if (alive) {
            setWanted(false);
        }
    }

    @Override
    void add(Ties ties, Track firstTrack, @Nullable Track secondTrack) {
        id = ties.addJoint(spec, end(firstTrack, firstFrame), end(secondTrack, secondFrame));
    }

    @Override
    void update(Ties ties) {
        if (spec.kind() == JointSpec.Kind.HINGE) {
            ties.setMotor(requireNonNull(id), spec);
        }
    }

    @Override
    void remove(Ties ties) {
        ties.removeJoint(requireNonNull(id));
    }

    private float measure() {
        Pose gap = inWorld(first, firstFrame).relativeTo(inWorld(second, secondFrame));
        Quaternionf turn = gap.rotation;
        return switch (spec.kind()) {
            case FIXED -> 0;
            case HINGE -> hingeAngle(turn);
            case BALL ->
                2 * (float) StrictMath.atan2(StrictMath.hypot(turn.y, turn.z), StrictMath.hypot(turn.x, turn.w));
            case SLIDER -> gap.position.x;
            case DISTANCE -> gap.position.length();
        };
    }

    /** A hinge that leans on a stop at half a turn may be just past it, which is not the other side of its range. */
    private float hingeAngle(Quaternionf turn) {
        double middle = spec.isLimited() ? (spec.lowerLimit() + spec.upperLimit()) / 2.0 : 0;
        double angle = middle + StrictMath.IEEEremainder(2 * StrictMath.atan2(turn.x, turn.w) - middle, 2 * Math.PI);
        return (float) Math.max(-Math.PI, Math.min(angle, Math.PI));
    }

    private static Pose inWorld(@Nullable LiveBody body, Pose frame) {
        Pose pose = new Pose().set(frame);
        return body == null ? pose : pose.under(body.placement.pose());
    }

    private static JointEnd end(@Nullable Track track, Pose frame) {
        return new JointEnd(track == null ? null : track.id, frame.position, frame.rotation);
    }

    private static boolean isDynamic(@Nullable LiveBody body) {
        return body != null && body.spec().motion() == Motion.DYNAMIC;
    }
}
