package dev.detent.physics.command;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.Body;
import dev.detent.physics.CharacterBody;
import dev.detent.physics.CharacterSpec;
import dev.detent.physics.character.CharacterController;
import dev.detent.physics.published.PublishedBodies.ActorFollower;
import dev.detent.physics.step.BodyPose;
import dev.detent.physics.step.SimulatedBody;
import dev.detent.physics.step.StepState;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.physics.validation.SavedValues;
import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import dev.detent.tick.TickClock;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.world.Actor;
import dev.detent.world.ComponentContext;
import dev.detent.world.pose.RootMotionReceiver;
import java.util.Optional;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The {@code character} component: a kinematic body that a {@link CharacterController} moves, and whose actor follows
 * it. Its state is that of a body plus the fields below, which are split as {@link BodyState} explains.
 */
final class CharacterComponent extends BodyComponent implements CharacterBody, ActorFollower, RootMotionReceiver {
    final CharacterSpec characterSpec;

    // ---- Commands that wait for the next flush ----

    private final Vector3f walk = new Vector3f();

    /** What root motion adds to the walk. */
    private final Vector3f rootVelocity = new Vector3f();

    /** When that ends, on the GAME clock. */
    private long rootVelocityEnd;

    /** NaN if no jump waits. */
    private float jumpSpeed = Float.NaN;

    /** Set by a teleport, after which the character must not keep the speed of its fall or of its platform. */
    private boolean stopRequested;

    // ---- The state of the step ----

    /**
     * It has the walk, the vertical speed, the present size, the ground with its height and velocity, the body that
     * squeezes it, and the bodies that it touches. Null until the first flush.
     */
    private @Nullable CharacterController controller;

    // ---- Published state ----

    private @Nullable Body ground;
    private @Nullable Body squeezedBy;

    CharacterComponent(
            CommandQueue queue, ComponentContext context, CharacterSpec spec, Vector3fc firstWalk, Location origin) {
        super(queue, context, spec.body(), origin);
        characterSpec = spec;
        walk.set(firstWalk).y = 0;
    }

    /** Makes one from a save that had ended. */
    CharacterComponent(CommandQueue queue, Actor actor, CharacterSpec spec) {
        super(queue, actor, spec.body());
        characterSpec = spec;
    }

    @Override
    public void setWalk(Vector3fc value) {
        requireAlive("CharacterBody.setWalk");
        walk.set(requireInRange(PhysicsRange.VELOCITY, "the walk", value)).y = 0;
        queue.add(this);
    }

    @Override
    public void setRootVelocity(Vector3fc velocity, long nanos) {
        rootVelocity.set(requireInRange(PhysicsRange.VELOCITY, "the root motion", velocity)).y = 0;
        rootVelocityEnd = queue.control.nowNanos(TickClock.GAME) + nanos;
        queue.add(this);
    }

    @Override
    public void jump(float speed) {
        requireAlive("CharacterBody.jump");
        jumpSpeed = PhysicsRange.VELOCITY.require("the jump of " + describe(), speed);
        queue.add(this);
    }

    @Override
    public Optional<Body> ground() {
        queue.control.requireRead(CharacterBody.class, "CharacterBody.ground");
        return Optional.ofNullable(ground).filter(BodyComponent::exists);
    }

    @Override
    public Optional<Body> squeezedBy() {
        queue.control.requireRead(CharacterBody.class, "CharacterBody.squeezedBy");
        return Optional.ofNullable(squeezedBy).filter(BodyComponent::exists);
    }

    @Override
    public void teleport(Vector3fc position, Quaternionfc rotation) {
        super.teleport(position, rotation);
        jumpSpeed = 0;
        stopRequested = true;
    }

    @Override
    public Data save() {
        Data.ObjectBuilder state =
                saveMotion().put("walk", Data.numbers(walk.x, 0, walk.z)).put("grounded", Data.of(ground != null));
        if (squeezedBy != null) {
            state.put("squeezed", Data.of(true));
        }
        return (Float.isNaN(jumpSpeed) ? state : state.put("jump", Data.of(jumpSpeed))).build();
    }

    @Override
    public void saveState(SaveWriter out) {
        super.saveState(out);
        SavedValues.write(out, "walk", walk);
        if (hasRootVelocity()) {
            SavedValues.write(out, "rootVelocity", rootVelocity);
            out.number("rootVelocityEnd", rootVelocityEnd);
        }
        out.number("jump", jumpSpeed);
        SavedValues.writeFlag(out, "stopRequested", stopRequested);
        out.object("ground", ground);
        out.object("squeezedBy", squeezedBy);
        if (controller != null) {
            out.section("controller", controller::save);
        }
    }

    @Override
    public void loadState(SaveReader in) {
        super.loadState(in);
        walk.set(PhysicsRange.VELOCITY.require("the walk", SavedValues.vector(in, "walk"))).y = 0;
        if (in.has("rootVelocity")) {
            rootVelocity.set(PhysicsRange.VELOCITY.require("the root motion", SavedValues.vector(in, "rootVelocity")));
            rootVelocityEnd = in.whole("rootVelocityEnd", Long.MIN_VALUE, Long.MAX_VALUE);
        }
        jumpSpeed = in.anyFloat("jump");
        SavedValues.require(
                in, Float.isNaN(jumpSpeed) || PhysicsRange.VELOCITY.contains(jumpSpeed), "the jump is out of range");
        stopRequested = SavedValues.flag(in, "stopRequested");
        ground = in.objectOrNull("ground", BodyComponent.class);
        squeezedBy = in.objectOrNull("squeezedBy", BodyComponent.class);
        StepState state = queue.isLoading() ? queue.load().state : null;
        if (state != null && (simulated != null || in.has("controller"))) {
            controller = new CharacterController(
                    state, simulated == null ? new SimulatedBody(this) : simulated, characterSpec);
            controller.load(in.section("controller"));
        }
    }

    /** Has the step run its controller. */
    void addTo(StepState state, SimulatedBody body) {
        state.addCharacter(body, requireNonNull(controller)::beforeStep);
    }

    @Override
    public void visitState(StateVisitor visitor) {
        super.visitState(visitor);
        visitor.value("walk", walk);
        if (hasRootVelocity()) {
            visitor.value("rootVelocity", rootVelocity);
            visitor.number("rootVelocityEnd", rootVelocityEnd);
        }
        visitor.number("jump", jumpSpeed);
        visitor.flag("stopRequested", stopRequested);
        if (controller != null) {
            controller.visitState(visitor);
        }
    }

    @Override
    void entered(StepState state, SimulatedBody body) {
        super.entered(state, body);
        CharacterController earlier = controller;
        controller = new CharacterController(state, body, characterSpec);
        if (earlier != null) {
            controller.resume(earlier);
            // Back from a hidden level, it shows its old velocity until it has taken a step.
            velocitySet = true;
        }
        addTo(state, body);
    }

    @Override
    void flushCommands(StepState state, SimulatedBody body) {
        super.flushCommands(state, body);
        requireNonNull(controller).setWalk(hasRootVelocity() ? walkWithRootVelocity() : walk);
        if (stopRequested) {
            controller.resetAfterTeleport();
            stopRequested = false;
        }
        if (!Float.isNaN(jumpSpeed)) {
            controller.leaveGround(jumpSpeed);
            jumpSpeed = Float.NaN;
        }
    }

    @Override
    ActorFollower follower() {
        return this;
    }

    @Override
    public boolean isActorAlive() {
        return actor.isAlive();
    }

    @Override
    public void follow(BodyPose simulatedPose, @Nullable BodyPose drawnPose, boolean changed) {
        ground = componentOf(requireNonNull(controller).ground());
        squeezedBy = componentOf(controller.squeezedBy());
        if (controller.hasStepped()) {
            velocitySet = false;
        }
        if (hasRootVelocity() && queue.control.nowNanos(TickClock.GAME) >= rootVelocityEnd) {
            rootVelocity.zero();
            queue.add(this);
        }
        publishedPose.follow(simulatedPose, drawnPose, changed);
    }

    private boolean hasRootVelocity() {
        return rootVelocity.x != 0 || rootVelocity.z != 0;
    }

    /** A sum that is out of range would make a save that cannot be loaded. */
    private Vector3fc walkWithRootVelocity() {
        Vector3f sum = walk.add(rootVelocity, queue.scratch.position);
        return PhysicsRange.VELOCITY.contains(sum.x) && PhysicsRange.VELOCITY.contains(sum.z) ? sum : walk;
    }

    private static @Nullable Body componentOf(@Nullable SimulatedBody body) {
        return body == null ? null : body.component;
    }
}
