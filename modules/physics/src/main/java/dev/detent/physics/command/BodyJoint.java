package dev.detent.physics.command;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.Joint;
import dev.detent.physics.JointId;
import dev.detent.physics.JointListener;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.published.PublishedBreak;
import dev.detent.physics.step.BodyPose;
import dev.detent.physics.step.SimulatedBody;
import dev.detent.physics.step.SimulatedJoint;
import dev.detent.physics.step.SimulatedLinks;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.physics.validation.SavedValues;
import dev.detent.plugin.Location;
import dev.detent.tick.api.state.FactoryCallbacks;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.world.pose.NestedPose;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A joint as gameplay holds it. All its state is here and in {@link BodyLink}, and is split as {@link BodyState}
 * explains. Its angle or offset is worked out from its bodies' published poses.
 */
public final class BodyJoint extends BodyLink implements Joint, SimulatedJoint.Owner {
    // ---- Fixed when the joint is made, so a snapshot passes them over ----

    // Where it is attached to each body, in that body's space or else the world's. X is the joint's axis.
    private final transient BodyPose firstFrame = new BodyPose();
    private final transient BodyPose secondFrame = new BodyPose();

    // ---- Commands that wait for the next flush ----

    /** Only its motor changes. */
    private JointSpec spec;

    private boolean motorChanged;
    private boolean destroyed;

    // ---- The state of the step, which only the flush uses. The backend has the rest ----

    private @Nullable SimulatedJoint simulated;

    // ---- Published state ----

    private boolean broken;
    private List<JointListener> listeners = new ArrayList<>(0);

    /** What its events call the joint. */
    private Joint facade = this;

    private BodyJoint(BodyComponent first, @Nullable BodyComponent second, JointSpec given) {
        super(first, second);
        Vector3f scale = ((NestedPose) first.actor).liveScale(new Vector3f());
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
                secondFrame.position.mul(((NestedPose) second.actor).liveScale(new Vector3f()));
            }
        } else {
            secondFrame.set(inWorld(first, firstFrame));
            if (second != null) {
                secondFrame.toLocal(second.publishedPose.bodyPose());
            }
        }
        PhysicsRange.COORDINATE.require("the anchor", firstFrame.position);
        PhysicsRange.COORDINATE.require("the anchor", secondFrame.position);
        spec = given;
        if (given.kind() == JointSpec.Kind.DISTANCE) {
            spec = completeDistance(given, measurePosition());
        }
    }

    private BodyJoint(SaveReader in) {
        super(in.object("first", BodyComponent.class), in.objectOrNull("second", BodyComponent.class));
        loadLink(in);
        spec = completeSpec(in);
        PhysicsRange.COORDINATE.require("the anchor", firstFrame.load(in, "firstFrame").position);
        PhysicsRange.COORDINATE.require("the anchor", secondFrame.load(in, "secondFrame").position);
        boolean takesMotor = spec.kind() == JointSpec.Kind.HINGE || spec.kind() == JointSpec.Kind.SLIDER;
        motorChanged = takesMotor && SavedValues.flag(in, "motorChanged");
        destroyed = SavedValues.flag(in, "destroyed");
        broken = SavedValues.flag(in, "broken");
    }

    static SavedType<BodyJoint> savedType() {
        return SavedType.of(
                "physics.joint",
                BodyJoint.class,
                (out, joint) -> joint.write(out),
                BodyJoint::new,
                (in, joint) -> joint.listeners.addAll(in.objects("listeners", JointListener.class)));
    }

    /** Has a joint's events name the component that stands for it, and go to that component's list of listeners. */
    public static void setFacade(Joint joint, Joint component, List<JointListener> listeners) {
        ((BodyJoint) joint).facade = component;
        // A load may have filled the joint first.
        listeners.addAll(((BodyJoint) joint).listeners);
        ((BodyJoint) joint).listeners = listeners;
    }

    static Joint between(BodyComponent first, @Nullable BodyComponent second, JointSpec spec) {
        spec.needs().forEach(need -> first.requireCapability(need, Location.nowhere()));
        try {
            if (!first.dynamic && (second == null || !second.dynamic)) {
                throw new IllegalArgumentException("neither side of the joint is dynamic");
            }
            BodyJoint joint = new BodyJoint(first, second, spec);
            joint.register();
            return joint;
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("cannot join " + first.describe() + ": " + e.getMessage(), e);
        }
    }

    @Override
    public JointSpec spec() {
        return spec;
    }

    @Override
    public float position() {
        // It measures in the scratch pose that all bodies share.
        first.queue.control.requireGameThread("Joint.position");
        first.queue.control.requireRead(Joint.class, "Joint.position");
        return measurePosition();
    }

    @Override
    public void setMotor(float speed, float maxTorque) {
        first.queue.control.requireWrite(Joint.class, "Joint.setMotor");
        first.requireExists("Joint.setMotor");
        if (!isWanted()) {
            throw new IllegalStateException(
                    "Joint.setMotor cannot act: that joint of " + first.describe() + " is gone.");
        }
        if (spec.kind() == JointSpec.Kind.SLIDER) {
            first.requireCapability(PhysicsCapability.SLIDER_MOTORS, Location.nowhere());
        }
        JointSpec driven;
        try {
            driven = spec.withMotor(speed, maxTorque);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("cannot drive " + first.describe() + ": " + e.getMessage(), e);
        }
        // Setting it wakes the bodies, so a steady value is not sent again.
        if (speed != spec.motorSpeed() || maxTorque != spec.motorTorque()) {
            spec = driven;
            motorChanged = true;
            first.queue.addLink(this);
        }
    }

    @Override
    public boolean isAlive() {
        first.queue.control.requireRead(Joint.class, "Joint.isAlive");
        return isWanted();
    }

    @Override
    public boolean isBroken() {
        first.queue.control.requireRead(Joint.class, "Joint.isBroken");
        return broken;
    }

    @Override
    public void addListener(JointListener listener) {
        first.queue.control.requireWrite(Joint.class, "Joint.addListener");
        if (!listeners.contains(requireNonNull(listener, "listener"))) {
            listeners.add(listener);
            ((FactoryCallbacks) first.actor).noteListener(listener);
        }
    }

    @Override
    public void removeListener(JointListener listener) {
        first.queue.control.requireWrite(Joint.class, "Joint.removeListener");
        listeners.remove(listener);
    }

    /** A joint that gameplay has destroyed while the step ran has no event. */
    @Override
    public Runnable broke(float force, float torque) {
        if (!isWanted()) {
            return () -> {};
        }
        broken = true;
        setWanted(false);
        PublishedBreak event = new PublishedBreak(facade, first, Optional.ofNullable(second), force, torque);
        return () -> event.dispatch(listeners, first.queue.errors);
    }

    @Override
    public void destroy() {
        first.queue.control.requireWrite(Joint.class, "Joint.destroy");
        boolean alive = isWanted();
        if (destroyed) {
            throw new IllegalStateException("That joint of " + first.describe() + " is destroyed already.");
        }
        destroyed = true;
        if (alive) {
            setWanted(false);
        }
    }

    @Override
    void addTo(SimulatedLinks links, SimulatedBody firstBody, @Nullable SimulatedBody secondBody) {
        motorChanged = false;
        simulated = links.addJoint(this, spec, firstBody, firstFrame, secondBody, secondFrame);
    }

    @Override
    boolean canAct() {
        return first.dynamic || (second != null && second.dynamic);
    }

    @Override
    void update(SimulatedLinks links) {
        if (motorChanged) {
            motorChanged = false;
            links.setMotor(requireNonNull(simulated), spec);
        }
    }

    @Override
    void removeFrom(SimulatedLinks links) {
        links.removeJoint(requireNonNull(simulated));
    }

    @Override
    void visitState(StateVisitor visitor) {
        visitor.value("kind", spec.kind());
        visitor.number("lowerLimit", spec.lowerLimit());
        visitor.number("upperLimit", spec.upperLimit());
        visitor.number("motorSpeed", spec.motorSpeed());
        visitor.number("motorTorque", spec.motorTorque());
        firstFrame.visitState("firstFrame", visitor);
        secondFrame.visitState("secondFrame", visitor);
        if (spec.hasSpring()) {
            visitor.number("stiffness", spec.springStiffness());
            visitor.number("damping", spec.springDamping());
            visitor.number("restLength", spec.restLength());
        }
        if (spec.isBreakable()) {
            visitor.number("breakForce", spec.breakForce());
            visitor.number("breakTorque", spec.breakTorque());
            visitor.flag("broken", broken);
            visitor.listeners("listeners", listeners);
        }
    }

    @Override
    Set<PhysicsCapability> needs() {
        return spec.needs();
    }

    /** Enters the simulation as it was at a save, unless a later build's scene has left it with no dynamic body. */
    void enterLoaded(SaveReader in, JointId id, SimulatedLinks links) {
        requireCanEnter(in);
        SimulatedBody firstBody = requireNonNull(first.simulated);
        SimulatedBody secondBody = second == null ? null : second.simulated;
        if (isDynamic(firstBody) || isDynamic(secondBody)) {
            JointSpec added = completeSpec(in);
            SavedValues.require(in, added.kind() == spec.kind(), "a joint is of two kinds");
            added.needs().forEach(need -> first.requireCapability(need, Location.nowhere()));
            simulated = links.loadJoint(in, id, this, added, firstBody, firstFrame, secondBody, secondFrame);
            inSimulation = true;
        } else {
            links.freeHandle(id);
        }
    }

    /** Gives the backend the present motor, if the joint was added with another. */
    void sendMotor(SimulatedLinks links) {
        if (simulated != null && !simulated.hasMotorOf(spec)) {
            links.setMotor(simulated, spec);
        }
    }

    private void write(SaveWriter out) {
        saveLink(out);
        out.object("spec", spec);
        firstFrame.save(out, "firstFrame");
        secondFrame.save(out, "secondFrame");
        SavedValues.writeFlag(out, "motorChanged", motorChanged);
        SavedValues.writeFlag(out, "destroyed", destroyed);
        SavedValues.writeFlag(out, "broken", broken);
        out.objects("listeners", listeners);
    }

    private static JointSpec completeSpec(SaveReader in) {
        JointSpec saved = in.object("spec", JointSpec.class);
        return saved.kind() == JointSpec.Kind.DISTANCE ? completeDistance(saved, 0) : saved;
    }

    private static boolean isDynamic(@Nullable SimulatedBody body) {
        return body != null && body.spec().motion() == Motion.DYNAMIC;
    }

    /** Fills in the limits and the rest length that a distance joint takes from the length that it starts with. */
    private static JointSpec completeDistance(JointSpec given, float length) {
        if (!given.hasSpring()) {
            return given.isLimited() ? given : given.withLimits(length, length);
        }
        JointSpec sprung = Float.isNaN(given.restLength()) ? given.withRestLength(length) : given;
        return sprung.isLimited() ? sprung : sprung.withLimits(0, (float) PhysicsRange.LENGTH.max());
    }

    private float measurePosition() {
        BodyPose relative = inWorld(first, firstFrame).toLocal(inWorld(second, secondFrame));
        Quaternionf rotation = relative.rotation;
        return switch (spec.kind()) {
            case FIXED -> 0;
            case HINGE -> hingeAngle(rotation);
            case BALL ->
                2
                        * (float) StrictMath.atan2(
                                StrictMath.hypot(rotation.y, rotation.z), StrictMath.hypot(rotation.x, rotation.w));
            case SLIDER -> relative.position.x;
            case DISTANCE -> relative.position.length();
        };
    }

    /**
     * A hinge that presses on a limit at half a turn may be just past it, which must not read as the opposite limit.
     */
    private float hingeAngle(Quaternionf rotation) {
        double middle = spec.isLimited() ? (spec.lowerLimit() + spec.upperLimit()) / 2.0 : 0;
        double angle =
                middle + StrictMath.IEEEremainder(2 * StrictMath.atan2(rotation.x, rotation.w) - middle, 2 * Math.PI);
        return (float) Math.max(-Math.PI, Math.min(angle, Math.PI));
    }

    private static BodyPose inWorld(@Nullable BodyComponent body, BodyPose frame) {
        BodyPose pose = new BodyPose().set(frame);
        return body == null ? pose : pose.toWorld(body.publishedPose.bodyPose());
    }
}
