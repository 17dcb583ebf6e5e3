package dev.detent.physics.body;

import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.physics.limits.Range;
import dev.detent.physics.step.Stepper;
import dev.detent.physics.step.Track;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.world.Actor;
import dev.detent.world.ComponentContext;
import java.util.Locale;
import java.util.Optional;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A body on an actor. It keeps its own commands, and {@link Bodies} has it hand them over at the next launch. */
final class LiveBody implements Body, Track.Follower {
    private final Bodies bodies;
    private final Actor actor;
    private final BodySpec spec;
    private final Location origin;
    private final Placement placement;
    private final Momentum momentum = new Momentum();
    private final Vector3f scale = new Vector3f();
    private BodySpec scaled;
    private boolean reshaped;

    /** Null while it is outside the simulation. */
    private @Nullable Track track;

    boolean queued;

    LiveBody(Bodies bodies, ComponentContext context, BodySpec spec, Location origin) {
        this.bodies = bodies;
        this.spec = spec;
        this.origin = origin;
        actor = context.actor();
        if (actor.findComponent(Body.class).isPresent()) {
            throw misfit("the actor has a body already; put the second on a child");
        }
        try {
            placement = new Placement(actor, bodies.scratch);
            scaled = scaledSpec(actor.scale(scale));
        } catch (IllegalArgumentException e) {
            throw misfit(String.valueOf(e.getMessage()));
        }
        if (spec.motion() == Motion.DYNAMIC) {
            momentum.setVelocity(spec.velocity());
            momentum.setAngularVelocity(spec.angularVelocity());
        }
        context.onMoved(this::actorMoved);
    }

    @Override
    public void begin() {
        Optional<Actor> above = spec.motion() == Motion.DYNAMIC ? actor.parent() : Optional.empty();
        for (; above.isPresent(); above = above.get().parent()) {
            Optional<Body> other = above.get().findComponent(Body.class);
            if (other.isPresent() && other.get().spec().motion() == Motion.DYNAMIC) {
                throw misfit("it is dynamic, and so is that of its ancestor "
                        + Data.of(above.get().name())
                        + ", which would move it twice; make it kinematic, or give it no parent");
            }
        }
    }

    @Override
    public Data save() {
        return spec.motion() == Motion.STATIC ? Data.absent() : momentum.save(scaled);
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
        bodies.requireGameThread("Body.velocity");
        return dest.set(momentum.velocity());
    }

    @Override
    public Vector3f angularVelocity(Vector3f dest) {
        bodies.requireGameThread("Body.angularVelocity");
        return dest.set(momentum.angularVelocity());
    }

    @Override
    public void setVelocity(Vector3fc velocity) {
        requireDynamic("Body.setVelocity");
        momentum.setVelocity(inRange(Range.VELOCITY, "the velocity", velocity));
        bodies.queue(this);
    }

    @Override
    public void setAngularVelocity(Vector3fc angularVelocity) {
        requireDynamic("Body.setAngularVelocity");
        momentum.setAngularVelocity(inRange(Range.ANGULAR_VELOCITY, "the angular velocity", angularVelocity));
        bodies.queue(this);
    }

    @Override
    public void applyImpulse(Vector3fc impulse) {
        requireDynamic("Body.applyImpulse");
        momentum.push(atMost(Momentum.largestImpulse(scaled), "an impulse", impulse));
        bodies.queue(this);
    }

    @Override
    public void applyAngularImpulse(Vector3fc impulse) {
        requireDynamic("Body.applyAngularImpulse");
        momentum.twist(atMost(Momentum.largestAngularImpulse(scaled), "an angular impulse", impulse));
        bodies.queue(this);
    }

    @Override
    public void teleport(Vector3fc position, Quaternionfc rotation) {
        requireAlive("Body.teleport");
        inRange(Range.COORDINATE, "the position", position);
        // The rotation goes first: the actor may refuse it, and then nothing has changed.
        actor.setRotation(rotation);
        actor.setPosition(position);
        placement.jump();
    }

    @Override
    public void follow(Track from, boolean changed, float blend) {
        if (changed) {
            momentum.follow(from);
        }
        if (spec.motion() == Motion.DYNAMIC) {
            placement.follow(from, changed, blend);
        }
    }

    @Override
    public String describe() {
        return "the body of actor " + Data.of(actor.name());
    }

    /** Leaves the simulation, if it is destroyed or its level is hidden. */
    void flushDeparture(Stepper stepper) {
        if (track != null && !belongs()) {
            stepper.remove(track);
            track = null;
        }
    }

    /** Joins the simulation if it should, and hands over its commands. */
    void flushCommands(Stepper stepper) {
        if (!belongs()) {
            return;
        }
        if (track == null) {
            track = stepper.add(scaled, placement.pose(), this);
            placement.settle();
            if (spec.motion() == Motion.DYNAMIC) {
                momentum.resend();
            }
        } else if (reshaped) {
            stepper.setShape(track, scaled.shape());
        }
        reshaped = false;
        placement.flush(stepper, track, spec.motion());
        if (spec.motion() == Motion.DYNAMIC) {
            momentum.flush(stepper, track, scaled);
        }
    }

    private boolean belongs() {
        return actor.isAlive() && actor.level().isVisible();
    }

    private void actorMoved() {
        bodies.queue(this);
        try {
            placement.actorMoved();
            Vector3f now = actor.scale(bodies.scratch.position);
            if (!now.equals(scale, 0)) {
                scaled = scaledSpec(now);
                scale.set(now);
                reshaped = true;
            }
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("Cannot move " + describe() + ": " + e.getMessage() + ".", e);
        }
    }

    private BodySpec scaledSpec(Vector3fc factor) {
        try {
            return factor.equals(1, 1, 1) ? spec : spec.withShape(spec.shape().scaled(factor));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("with the actor's scale, " + e.getMessage(), e);
        }
    }

    private void requireAlive(String call) {
        bodies.requireGameThread(call);
        if (!actor.isAlive()) {
            throw new IllegalStateException(call + " cannot act on " + describe() + ", which is destroyed.");
        }
    }

    private void requireDynamic(String call) {
        requireAlive(call);
        if (spec.motion() != Motion.DYNAMIC) {
            throw new IllegalStateException(call + " needs a dynamic body, but " + describe() + " is "
                    + spec.motion().name().toLowerCase(Locale.ROOT) + "; move its actor instead.");
        }
    }

    private Vector3fc inRange(Range range, String what, Vector3fc value) {
        return range.holds(value) ? value : range.require(what + " of " + describe(), value);
    }

    private Vector3fc atMost(float limit, String what, Vector3fc value) {
        if (!(Math.abs(value.x()) <= limit && Math.abs(value.y()) <= limit && Math.abs(value.z()) <= limit)) {
            throw new IllegalArgumentException(what + " on " + describe() + " must be at most " + limit
                    + " along each axis, but is [" + value.x() + ", " + value.y() + ", " + value.z() + "]");
        }
        return value;
    }

    private InputException misfit(String cause) {
        return new InputException(origin, "cannot make " + describe() + ": " + cause);
    }
}
