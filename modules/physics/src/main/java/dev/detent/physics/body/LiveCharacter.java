package dev.detent.physics.body;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.Body;
import dev.detent.physics.CharacterBody;
import dev.detent.physics.CharacterSpec;
import dev.detent.physics.limits.Range;
import dev.detent.physics.step.Progress;
import dev.detent.physics.step.Readings;
import dev.detent.physics.step.Stepper;
import dev.detent.physics.step.Track;
import dev.detent.physics.walk.Walker;
import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import dev.detent.world.ComponentContext;
import java.util.Optional;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A character on an actor: a kinematic body that a walker moves, and that the actor follows. */
final class LiveCharacter extends LiveBody implements CharacterBody, Track.Follower {
    private final CharacterSpec character;
    private final Vector3f walk = new Vector3f();
    private @Nullable Walker walker;
    private @Nullable Body ground;
    private @Nullable Body squeezer;

    /** Set from its return to the simulation until its first step there, in which time it shows its old velocity. */
    private @Nullable Readings returnedTo;

    /** The upward speed to hand over; NaN if there is none. */
    private float takeOff = Float.NaN;

    private boolean teleported;

    LiveCharacter(Bodies bodies, ComponentContext context, CharacterSpec character, Location origin) {
        super(bodies, context, character.body(), origin, true);
        this.character = character;
    }

    @Override
    public void setWalk(Vector3fc velocity) {
        guard.requireAlive("CharacterBody.setWalk");
        walk.set(guard.inRange(Range.VELOCITY, "the walk", velocity)).y = 0;
        bodies.queue(this);
    }

    @Override
    public void jump(float speed) {
        guard.requireAlive("CharacterBody.jump");
        takeOff = Range.VELOCITY.require("the jump of " + guard.describe(), speed);
        bodies.queue(this);
    }

    @Override
    public Optional<Body> ground() {
        bodies.access.requireGameThread("CharacterBody.ground");
        return Optional.ofNullable(ground).filter(body -> body.actor().isAlive());
    }

    @Override
    public Optional<Body> squeezedBy() {
        bodies.access.requireGameThread("CharacterBody.squeezedBy");
        return Optional.ofNullable(squeezer).filter(body -> body.actor().isAlive());
    }

    @Override
    public void teleport(Vector3fc position, Quaternionfc rotation) {
        super.teleport(position, rotation);
        takeOff = 0;
        teleported = true;
    }

    @Override
    public Data save() {
        Data.ObjectBuilder state = momentum.save(spec())
                .put("walk", Data.numbers(walk.x, 0, walk.z))
                .put("grounded", Data.of(ground != null));
        if (squeezer != null) {
            state.put("squeezed", Data.of(true));
        }
        return (Float.isNaN(takeOff) ? state : state.put("jump", Data.of(takeOff))).build();
    }

    @Override
    Track.Follower follower() {
        return this;
    }

    @Override
    public boolean isAlive() {
        return actor().isAlive();
    }

    @Override
    public void follow(Progress progress) {
        if (walker != null) {
            ground = bodyOf(walker.ground());
            squeezer = bodyOf(walker.squeezer());
            if (returnedTo != null && walker.hasStepped()) {
                momentum.arrive(returnedTo, requireNonNull(track()), false);
                returnedTo = null;
            }
        }
        placement.follow(progress);
    }

    @Override
    void arrive(Stepper stepper, Track arrived) {
        Vector3f velocity = momentum.velocity(new Vector3f());
        super.arrive(stepper, arrived);
        Walker earlier = walker;
        walker = new Walker(stepper, arrived, character);
        if (earlier != null) {
            walker.resume(earlier);
            momentum.setVelocity(velocity);
            returnedTo = stepper.readings();
        }
        stepper.walk(arrived, walker);
    }

    @Override
    void flushCommands(Stepper stepper) {
        super.flushCommands(stepper);
        if (walker != null && track() != null) {
            walker.setWalk(walk);
            if (teleported) {
                walker.halt();
                teleported = false;
            }
            if (!Float.isNaN(takeOff)) {
                walker.takeOff(takeOff);
                takeOff = Float.NaN;
            }
        }
    }

    private static @Nullable Body bodyOf(@Nullable Track track) {
        return track == null ? null : track.body;
    }
}
