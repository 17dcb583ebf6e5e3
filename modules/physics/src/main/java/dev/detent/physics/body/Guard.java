package dev.detent.physics.body;

import dev.detent.physics.CharacterBody;
import dev.detent.physics.Motion;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.limits.Range;
import dev.detent.physics.step.Track;
import dev.detent.plugin.Location;
import dev.detent.world.Actor;
import java.util.Locale;
import org.joml.Vector3fc;

/** The checks on calls to one body, whose errors name its actor. */
final class Guard {
    private final Access access;
    private final Actor actor;

    Guard(Access access, Actor actor) {
        this.access = access;
        this.actor = actor;
    }

    String describe() {
        return Track.describe(actor.name());
    }

    void requireAlive(String call) {
        access.requireGameThread(call);
        if (!actor.isAlive() || access.isClosed()) {
            throw new IllegalStateException(call + " cannot act on " + describe()
                    + (access.isClosed() ? ", whose engine is closed." : ", which is destroyed."));
        }
    }

    void requireDynamic(String call, Motion motion) {
        requireAlive(call);
        if (motion != Motion.DYNAMIC) {
            throw new IllegalStateException(call + " needs a dynamic body, but " + describe() + " is "
                    + (actor.findComponent(CharacterBody.class).isPresent()
                            ? "a character; use setWalk and jump instead."
                            : motion.name().toLowerCase(Locale.ROOT) + "; move its actor instead."));
        }
    }

    void requireCapability(PhysicsCapability capability, Location origin) {
        access.require(capability, origin, describe());
    }

    Vector3fc inRange(Range range, String what, Vector3fc value) {
        return range.holds(value) ? value : range.require(what + " of " + describe(), value);
    }

    Vector3fc atMost(float limit, String what, Vector3fc value) {
        if (!(Math.abs(value.x()) <= limit && Math.abs(value.y()) <= limit && Math.abs(value.z()) <= limit)) {
            throw new IllegalArgumentException(what + " on " + describe() + " must be finite and at most " + limit
                    + " along each axis, but is [" + value.x() + ", " + value.y() + ", " + value.z() + "]");
        }
        return value;
    }
}
