package dev.detent.physics.command;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.CharacterBody;
import dev.detent.physics.ContactListener;
import dev.detent.physics.HeightField;
import dev.detent.physics.Joint;
import dev.detent.physics.JointSpec;
import dev.detent.physics.MeshShape;
import dev.detent.physics.Motion;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.Shape;
import dev.detent.physics.step.BodyPose;
import dev.detent.physics.validation.BodyErrors;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import dev.detent.tick.api.state.FactoryCallbacks;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SelfSaving;
import dev.detent.world.Actor;
import dev.detent.world.ComponentContext;
import dev.detent.world.pose.NestedPose;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The {@code body} component. It checks each call from gameplay, and stores it as a command in {@link BodyState}. */
public class BodyComponent extends BodyState implements SelfSaving {
    private boolean begun;

    BodyComponent(CommandQueue queue, ComponentContext context, BodySpec spec, Location origin) {
        super(queue, context, spec, origin);
    }

    /** Makes one from a save that had ended. */
    BodyComponent(CommandQueue queue, Actor actor, BodySpec spec) {
        super(queue, actor, spec);
    }

    /** Its shape as it is simulated, with the actor's scale. */
    public Shape scaledShape() {
        return scaledSpec.shape();
    }

    /** Whether a query may return a body of the SDK. The query needs no declaration of {@link Body} for that. */
    public static boolean exists(Body body) {
        return ((BodyState) body).exists();
    }

    @Override
    public void begin() {
        Optional<Actor> above = dynamicAncestor();
        if (above.isPresent()) {
            throw BodyErrors.dynamicAncestor(actor.name(), origin, above.get().name());
        }
        Optional<Actor> below = dynamic ? dynamicBelow(actor) : Optional.empty();
        if (below.isPresent()) {
            throw BodyErrors.dynamicDescendant(actor.name(), origin, below.get().name());
        }
        requestContactsForSiblings();
        begun = true;
    }

    @Override
    public void saveState(SaveWriter out) {
        SavedBody.write(out, this);
    }

    @Override
    public void loadState(SaveReader in) {
        SavedBody.read(in, this);
        if (queue.isLoading()) {
            queue.load().add(this, in);
        } else {
            // A migration may ask for an ended body later, which nothing in the simulation holds.
            simulated = null;
            links = Set.of();
        }
    }

    /** Stands in for {@link #begin}. A later build of the game may have made a sibling a listener. */
    final void beginAfterLoad() {
        if (!contactsWanted) {
            requestContactsForSiblings();
        }
        begun = true;
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    @Override
    public boolean isAlive() {
        queue.control.requireRead(Body.class, "Body.isAlive");
        return exists();
    }

    @Override
    public void siblingsChanged() {
        requestContactsForSiblings();
    }

    @Override
    public Data save() {
        return spec.motion() == Motion.STATIC && !specChanged
                ? Data.absent()
                : saveMotion().build();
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
        queue.control.requireRead(Body.class, "Body.velocity");
        return currentVelocity(dest);
    }

    @Override
    public Vector3f angularVelocity(Vector3f dest) {
        queue.control.requireRead(Body.class, "Body.angularVelocity");
        return currentAngularVelocity(dest);
    }

    @Override
    public void setVelocity(Vector3fc value) {
        beginDynamicCommand("Body.setVelocity");
        velocity.set(requireInRange(PhysicsRange.VELOCITY, "the velocity", value));
        velocitySet = true;
    }

    @Override
    public void setAngularVelocity(Vector3fc value) {
        beginDynamicCommand("Body.setAngularVelocity");
        angularVelocity.set(requireInRange(PhysicsRange.ANGULAR_VELOCITY, "the angular velocity", value));
        angularVelocitySet = true;
    }

    @Override
    public void applyImpulse(Vector3fc impulse) {
        impulsesFor("Body.applyImpulse").addLinear(impulse);
    }

    @Override
    public void applyImpulseAt(Vector3fc impulse, Vector3fc point) {
        impulsesFor("Body.applyImpulseAt").addAt(impulse, leverArmTo(point));
    }

    @Override
    public void applyAngularImpulse(Vector3fc impulse) {
        impulsesFor("Body.applyAngularImpulse").addAngular(impulse);
    }

    @Override
    public void applyForce(Vector3fc force) {
        forcesFor("Body.applyForce").addLinear(force);
        confirmForces();
    }

    @Override
    public void applyForceAt(Vector3fc force, Vector3fc point) {
        forcesFor("Body.applyForceAt").addAt(force, leverArmTo(point));
        confirmForces();
    }

    @Override
    public void applyTorque(Vector3fc torque) {
        forcesFor("Body.applyTorque").addAngular(torque);
        confirmForces();
    }

    @Override
    public void teleport(Vector3fc position, Quaternionfc rotation) {
        requireAlive("Body.teleport");
        requireInRange(PhysicsRange.COORDINATE, "the position", position);
        actor.setPose(position, rotation);
        publishedPose.overrideAll();
        teleported = true;
        ((NestedPose) actor).snap();
        queue.addPlacement(this);
    }

    @Override
    public void setMotion(Motion motion) {
        BodySpec next = checkedSpec("Body.setMotion", old -> old.withMotion(motion));
        if (motion != spec.motion()) {
            String cause = whyNot(motion);
            if (cause != null) {
                throw new IllegalStateException("Cannot make " + describe() + " "
                        + motion.name().toLowerCase(Locale.ROOT) + ": " + cause + ".");
            }
            next.needs().forEach(need -> requireCapability(need, origin));
            changeSpec(next);
        }
    }

    @Override
    public void setMass(float kilograms) {
        BodySpec next = checkedSpec("Body.setMass", old -> old.withMass(kilograms));
        if (kilograms != spec.mass()) {
            changeSpec(next);
        }
    }

    @Override
    public void setFriction(float friction) {
        BodySpec next = checkedSpec("Body.setFriction", old -> old.withFriction(friction));
        if (friction != spec.friction()) {
            changeSpec(next);
        }
    }

    @Override
    public void setLayer(int layer) {
        BodySpec next = checkedSpec("Body.setLayer", old -> old.withLayer(layer));
        if (layer != spec.layer()) {
            changeSpec(next);
        }
    }

    @Override
    public boolean isSleeping() {
        queue.control.requireRead(Body.class, "Body.isSleeping");
        return dynamic && !specPending && simulated != null && queue.published.hasStopped(simulated);
    }

    @Override
    public void wake() {
        impulsesFor("Body.wake").addLinear(new Vector3f());
    }

    @Override
    public void addContactListener(ContactListener listener) {
        requireAlive("Body.addContactListener");
        requireNonNull(listener, "listener");
        requestContacts();
        listeners.add(listener);
        ((FactoryCallbacks) actor).noteListener(listener);
    }

    @Override
    public void removeContactListener(ContactListener listener) {
        queue.control.requireWrite(Body.class, "Body.removeContactListener");
        listeners.remove(listener);
    }

    @Override
    public void setIgnored(Body other, boolean ignored) {
        BodyComponent partner = requirePartner("Body.setIgnored", other);
        requireCapability(PhysicsCapability.IGNORED_PAIRS, Location.nowhere());
        IgnoredPair.set(this, partner, ignored);
    }

    @Override
    public Joint join(JointSpec joint, Body other) {
        return BodyJoint.between(this, requirePartner("Body.join", other), joint);
    }

    @Override
    public Joint joinToWorld(JointSpec joint) {
        requireAlive("Body.joinToWorld");
        return BodyJoint.between(this, null, joint);
    }

    final Data.ObjectBuilder saveMotion() {
        Data.ObjectBuilder state = Data.object()
                .put("velocity", numbers(currentVelocity(new Vector3f())))
                .put("angularVelocity", numbers(currentAngularVelocity(new Vector3f())));
        if (specChanged) {
            state.put("motion", Data.of(spec.motion().name().toLowerCase(Locale.ROOT)))
                    .put("mass", Data.of(spec.mass()))
                    .put("friction", Data.of(spec.friction()))
                    .put("layer", Data.of(spec.layer()));
        }
        if (impulses != null && !impulses.isEmpty()) {
            state.put("impulse", numbers(impulses.linearSum())).put("angularImpulse", numbers(impulses.angularSum()));
        }
        if (forces != null && !forces.isEmpty()) {
            state.put("force", numbers(forces.linearSum())).put("torque", numbers(forces.angularSum()));
        }
        return state;
    }

    final void requireAlive(String call) {
        queue.control.requireWrite(isCharacter() ? CharacterBody.class : Body.class, call);
        requireExists(call);
    }

    final void requireExists(String call) {
        if (!exists() || queue.isClosed()) {
            String cause = queue.isClosed()
                    ? "whose engine is closed"
                    : removed ? "which has been removed" : "which is destroyed";
            throw new IllegalStateException(call + " cannot act on " + describe() + ", " + cause + ".");
        }
    }

    final void requireCapability(PhysicsCapability capability, Location neededAt) {
        queue.capabilities.require(capability, neededAt, describe());
    }

    /** It builds the message only for a bad value, so that a good one allocates nothing. */
    final Vector3fc requireInRange(PhysicsRange range, String what, Vector3fc value) {
        return range.contains(value) ? value : range.require(what + " of " + describe(), value);
    }

    /** A body that has not begun yet makes the check itself, so that a spawn's error points to the descendant. */
    private static Optional<Actor> dynamicBelow(Actor top) {
        for (Actor child : top.children()) {
            if (child.findComponent(BodyComponent.class)
                    .filter(body -> body.dynamic && body.begun)
                    .isPresent()) {
                return Optional.of(child);
            }
            Optional<Actor> deeper = dynamicBelow(child);
            if (deeper.isPresent()) {
                return deeper;
            }
        }
        return Optional.empty();
    }

    /** Why it cannot have another motion than its present one; null if it can. */
    private @Nullable String whyNot(Motion motion) {
        if (isCharacter()) {
            return "a character is always kinematic";
        }
        if (spec.shape() instanceof MeshShape || spec.shape() instanceof HeightField) {
            return "a mesh or a height field must be static";
        }
        Optional<Actor> relative =
                motion == Motion.DYNAMIC ? nearestDynamicAbove().or(() -> dynamicBelow(actor)) : Optional.empty();
        return relative.map(other -> "the body of " + Data.of(other.name())
                        + " is dynamic too, and one would be below the other; detach it first")
                .orElse(null);
    }

    private BodySpec checkedSpec(String call, UnaryOperator<BodySpec> change) {
        requireAlive(call);
        try {
            return change.apply(spec);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("Cannot change " + describe() + ": " + e.getMessage() + ".", e);
        }
    }

    private BodyComponent requirePartner(String call, Body other) {
        requireAlive(call);
        if (!(other instanceof BodyComponent partner) || partner.queue != queue || partner == this) {
            throw new IllegalArgumentException(call + " on " + describe() + " needs another body of the same engine.");
        }
        partner.requireExists(call);
        return partner;
    }

    private void beginDynamicCommand(String call) {
        requireAlive(call);
        if (!dynamic) {
            throw new IllegalStateException(call + " needs a dynamic body, but " + describe() + " is "
                    + (isCharacter()
                            ? "a character; use setWalk and jump instead."
                            : spec.motion().name().toLowerCase(Locale.ROOT) + "; move its actor instead."));
        }
        queue.add(this);
    }

    private PendingForces impulsesFor(String call) {
        beginDynamicCommand(call);
        if (impulses == null) {
            impulses = new PendingForces(this, true);
        }
        return impulses;
    }

    private PendingForces forcesFor(String call) {
        beginDynamicCommand(call);
        if (!actor.level().isVisible()) {
            // The force is checked and then thrown away, so that none pile up in a hidden level.
            return new PendingForces(this, false);
        }
        if (forces == null) {
            forces = new PendingForces(this, false);
        }
        return forces;
    }

    private void confirmForces() {
        if (forces != null && queue.isSurelyUnpaused()) {
            forces.confirm();
        }
    }

    private Vector3f leverArmTo(Vector3fc point) {
        BodyPose pose = publishedPose.bodyPose();
        Vector3f centre = scaledShape().centerOfMass(new Vector3f()).rotate(pose.rotation);
        return requireInRange(PhysicsRange.COORDINATE, "the point", point).sub(centre.add(pose.position), centre);
    }

    private void requestContactsForSiblings() {
        if (actor.findComponent(ContactListener.class).isPresent()) {
            requestContacts();
        }
    }

    private void requestContacts() {
        if (!spec.isTrigger()) {
            requireCapability(PhysicsCapability.CONTACT_EVENTS, origin);
        }
        contactsWanted = true;
        queue.add(this);
    }

    private static Data numbers(Vector3fc vector) {
        return Data.numbers(vector.x(), vector.y(), vector.z());
    }
}
