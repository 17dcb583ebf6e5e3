package dev.detent.physics.body;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.CharacterBody;
import dev.detent.physics.ContactListener;
import dev.detent.physics.Joint;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.Shape;
import dev.detent.physics.limits.Range;
import dev.detent.physics.step.Pose;
import dev.detent.physics.step.Stepper;
import dev.detent.physics.step.Track;
import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import dev.detent.world.Actor;
import dev.detent.world.ComponentContext;
import java.util.Optional;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A body on an actor. It keeps its own commands, and {@link Bodies} has it hand them over at the next launch. */
class LiveBody implements Body {
    final Bodies bodies;
    final Guard guard;
    final Placement placement;
    final Momentum momentum = new Momentum();
    final Audience audience;
    final Bonds bonds = new Bonds();
    boolean queued;
    boolean displaced;

    private final Actor actor;
    private final BodySpec spec;
    private final boolean dynamic;
    private final Location origin;
    private final Vector3f scale = new Vector3f();
    private BodySpec scaled;

    /** Null while it is outside the simulation. */
    private @Nullable Track track;

    LiveBody(Bodies bodies, ComponentContext context, BodySpec spec, Location origin, boolean upright) {
        this.bodies = bodies;
        this.spec = spec;
        this.origin = origin;
        dynamic = spec.motion() == Motion.DYNAMIC;
        actor = context.actor();
        guard = new Guard(bodies.access, actor);
        if (actor.findComponent(Body.class).isPresent()) {
            boolean character =
                    upright || actor.findComponent(CharacterBody.class).isPresent();
            throw Misplacement.of(actor.name(), origin, Misplacement.secondBody(character));
        }
        try {
            placement = new Placement(actor, bodies.scratch, upright);
            scaled = scaledSpec(actor.scale(scale));
        } catch (IllegalArgumentException e) {
            throw Misplacement.of(actor.name(), origin, String.valueOf(e.getMessage()));
        }
        audience = new Audience(actor, bodies.faults);
        if (dynamic) {
            momentum.setVelocity(spec.velocity());
            momentum.setAngularVelocity(spec.angularVelocity());
        }
        context.onMoved(this::actorMoved);
        placement.watch(this::checkMove, () -> bodies.shearWarnings.warn(actor, origin));
    }

    @Override
    public void begin() {
        Optional<Actor> above = dynamic ? actor.parent() : Optional.empty();
        for (; above.isPresent(); above = above.get().parent()) {
            Optional<Body> other = above.get().findComponent(Body.class);
            if (other.isPresent() && other.get().spec().motion() == Motion.DYNAMIC) {
                throw Misplacement.of(
                        actor.name(),
                        origin,
                        Misplacement.underDynamic(above.get().name()));
            }
        }
        watchForComponents();
    }

    @Override
    public void siblingsReloaded() {
        watchForComponents();
    }

    @Override
    public Data save() {
        return spec.motion() == Motion.STATIC
                ? Data.absent()
                : momentum.save(scaled).build();
    }

    @Override
    public Actor actor() {
        return actor;
    }

    @Override
    public BodySpec spec() {
        return spec;
    }

    @Override
    public Vector3f velocity(Vector3f dest) {
        bodies.access.requireGameThread("Body.velocity");
        return momentum.velocity(dest);
    }

    @Override
    public Vector3f angularVelocity(Vector3f dest) {
        bodies.access.requireGameThread("Body.angularVelocity");
        return momentum.angularVelocity(dest);
    }

    @Override
    public void setVelocity(Vector3fc velocity) {
        command("Body.setVelocity").setVelocity(guard.inRange(Range.VELOCITY, "the velocity", velocity));
    }

    @Override
    public void setAngularVelocity(Vector3fc velocity) {
        command("Body.setAngularVelocity")
                .setAngularVelocity(guard.inRange(Range.ANGULAR_VELOCITY, "the angular velocity", velocity));
    }

    @Override
    public void applyImpulse(Vector3fc impulse) {
        command("Body.applyImpulse").impulses().push(impulse, scaled, guard);
    }

    @Override
    public void applyImpulseAt(Vector3fc impulse, Vector3fc point) {
        command("Body.applyImpulseAt").impulses().pushAt(impulse, armTo(point), scaled, guard);
    }

    @Override
    public void applyAngularImpulse(Vector3fc impulse) {
        command("Body.applyAngularImpulse").impulses().twist(impulse, scaled, guard);
    }

    @Override
    public void applyForce(Vector3fc force) {
        forces("Body.applyForce").push(force, scaled, guard);
        forceGiven();
    }

    @Override
    public void applyForceAt(Vector3fc force, Vector3fc point) {
        forces("Body.applyForceAt").pushAt(force, armTo(point), scaled, guard);
        forceGiven();
    }

    @Override
    public void applyTorque(Vector3fc torque) {
        forces("Body.applyTorque").twist(torque, scaled, guard);
        forceGiven();
    }

    @Override
    public void teleport(Vector3fc position, Quaternionfc rotation) {
        guard.requireAlive("Body.teleport");
        guard.inRange(Range.COORDINATE, "the position", position);
        actor.setPose(position, rotation);
        placement.jump();
        bodies.displace(this);
    }

    @Override
    public boolean isSleeping() {
        bodies.access.requireGameThread("Body.isSleeping");
        return dynamic && momentum.hasStopped();
    }

    @Override
    public void wake() {
        command("Body.wake").impulses().push(new Vector3f(), scaled, guard);
    }

    @Override
    public void addContactListener(ContactListener listener) {
        guard.requireAlive("Body.addContactListener");
        requireNonNull(listener, "listener");
        watch();
        audience.add(listener);
    }

    @Override
    public void removeContactListener(ContactListener listener) {
        bodies.access.requireGameThread("Body.removeContactListener");
        audience.remove(listener);
    }

    @Override
    public void setIgnored(Body other, boolean ignored) {
        LiveBody partner = partner("Body.setIgnored", other);
        guard.requireCapability(PhysicsCapability.IGNORED_PAIRS, Location.nowhere());
        IgnoredPair.set(this, partner, ignored);
    }

    @Override
    public Joint join(JointSpec joint, Body other) {
        return LiveJoint.between(this, partner("Body.join", other), joint);
    }

    @Override
    public Joint joinToWorld(JointSpec joint) {
        guard.requireAlive("Body.joinToWorld");
        return LiveJoint.between(this, null, joint);
    }

    /** What moves its actor after it, if anything does. */
    Track.@Nullable Follower follower() {
        return dynamic ? placement : null;
    }

    Shape scaledShape() {
        return scaled.shape();
    }

    @Nullable
    Track track() {
        return track;
    }

    /** Says whether it belongs in the simulation, and leaves if it does not. */
    boolean stay(Stepper stepper) {
        if (actor.isAlive() && actor.level().isVisible()) {
            return true;
        }
        bonds.leave(stepper);
        if (track != null) {
            momentum.leave();
            stepper.remove(track);
            track = null;
        }
        return false;
    }

    /** Joins the simulation, or hands over a new shape and a jump. A backend's refusal leaves it as it was. */
    void flushPlace(Stepper stepper) {
        try {
            if (track == null) {
                track = stepper.add(this, scaled, placement.pose(), follower());
                arrive(stepper, track);
            } else {
                placement.flushJump(stepper, track, spec.motion());
                if (track.spec() != scaled) {
                    stepper.reshape(track, scaled);
                }
            }
        } catch (RuntimeException e) {
            scaled = track == null ? scaled : track.spec();
            bodies.faults.report(actor, "The physics backend refused " + guard.describe(), e);
        }
    }

    void arrive(Stepper stepper, Track arrived) {
        placement.settle();
        audience.arrive();
        bonds.arrive(bodies.ties);
        momentum.arrive(stepper.readings(), arrived, dynamic);
    }

    /** Hands over what is left after {@link #flushPlace}. */
    void flushCommands(Stepper stepper) {
        if (track == null) {
            return;
        }
        placement.flushTravel(stepper, track);
        audience.flush(stepper, track);
        if (dynamic) {
            momentum.flush(stepper, track, scaled);
        }
    }

    private Momentum command(String call) {
        guard.requireDynamic(call, spec.motion());
        bodies.queue(this);
        return momentum;
    }

    private Pushes forces(String call) {
        return command(call).forces(actor.level().isVisible());
    }

    private void forceGiven() {
        if (bodies.timeRuns()) {
            momentum.keepForces();
        }
    }

    private void watchForComponents() {
        if (actor.findComponent(ContactListener.class).isPresent()) {
            watch();
        }
    }

    private void watch() {
        if (!spec.isTrigger()) {
            guard.requireCapability(PhysicsCapability.CONTACT_EVENTS, origin);
        }
        audience.want();
        bodies.queue(this);
    }

    private LiveBody partner(String call, Body other) {
        guard.requireAlive(call);
        if (!(other instanceof LiveBody partner) || partner.bodies != bodies || partner == this) {
            throw new IllegalArgumentException(
                    call + " on " + guard.describe() + " needs another body of the same engine.");
        }
        partner.guard.requireAlive(call);
        return partner;
    }

    private Vector3f armTo(Vector3fc point) {
        Pose pose = placement.pose();
        Vector3f centre = scaled.shape().centerOfMass(new Vector3f()).rotate(pose.rotation);
        return guard.inRange(Range.COORDINATE, "the point", point).sub(centre.add(pose.position), centre);
    }

    /** Refuses a move that the body could not follow. The actor undoes it, and {@link #actorMoved} never hears. */
    private void checkMove() {
        try {
            placement.checkMove();
            Vector3f now = actor.scale(bodies.scratch.position);
            if (isNewScale(now)) {
                scaledSpec(now);
            }
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("Cannot move " + guard.describe() + ": " + e.getMessage() + ".", e);
        }
    }

    private void actorMoved() {
        bodies.displace(this);
        placement.actorMoved();
        Vector3f now = actor.scale(bodies.scratch.position);
        if (isNewScale(now)) {
            scaled = scaledSpec(now);
            scale.set(now);
        }
    }

    /** Under a stretched parent every turn changes the scale's last bits, which is not worth a new shape. */
    private boolean isNewScale(Vector3fc now) {
        return !now.equals(scale, 0)
                && !(Vector3f.length(now.x() / scale.x - 1, now.y() / scale.y - 1, now.z() / scale.z - 1) < 1e-5f);
    }

    private BodySpec scaledSpec(Vector3fc factor) {
        try {
            return factor.equals(1, 1, 1) ? spec : spec.withShape(spec.shape().scaled(factor));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("with the actor's scale, " + e.getMessage(), e);
        }
    }
}
