package com.example.courier;

import dev.detent.animation.Animator;
import dev.detent.world.Actor;
import dev.detent.world.Rotations;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Moves and turns an actor along the street, and gives its speed to the blend of idling, walking and running. */
final class Locomotion {
    /** In metres per second. The clips were made for these speeds, which are also their values in the scene's blend. */
    static final float WALK = 1.2f;

    static final float RUN = 3.4f;

    private static final float ACCELERATION = 9;
    private static final float RADIANS_PER_SECOND = 8;
    private static final Vector3fc STREET_MIN = new Vector3f(-4.6f, 0, -1.6f);
    private static final Vector3fc STREET_MAX = new Vector3f(4.6f, 0, 1.1f);

    private final Actor actor;
    private final Vector3f velocity = new Vector3f();

    Locomotion(Actor actor) {
        this.actor = actor;
    }

    /** Speeds up or slows down towards a velocity. */
    void walk(Vector3fc wanted, float seconds) {
        if (seconds == 0) {
            return;
        }
        float change = velocity.distance(wanted);
        velocity.lerp(wanted, change == 0 ? 1 : Math.min(1, ACCELERATION * seconds / change));
        Vector3f from = actor.position(new Vector3f());
        Vector3f to =
                new Vector3f(velocity).mul(seconds).add(from).max(STREET_MIN).min(STREET_MAX);
        actor.setPosition(to);
        if (wanted.lengthSquared() > 0) {
            face(wanted, seconds);
        }
        // The speed that he really has, so that he does not run on the spot at the street's edge. It fades out there.
        Animator animator = actor.component(Animator.class);
        float fading = animator.blendValue() - 2 * ACCELERATION * seconds;
        animator.setBlendValue(Math.max(fading, to.distance(from) / seconds));
    }

    /** Walks to a spot and then turns to a direction, and says whether both are done. */
    boolean goTo(Vector3fc spot, Vector3fc direction, float speed, float seconds) {
        Vector3f way = new Vector3f(spot).sub(actor.position(new Vector3f()));
        if (way.length() > 0.01f) {
            walk(way.normalize(Math.min(speed, ACCELERATION * way.length())), seconds);
            return false;
        }
        velocity.zero();
        walk(new Vector3f(), seconds);
        return face(direction, seconds);
    }

    private boolean face(Vector3fc direction, float seconds) {
        Quaternionf wanted = Rotations.aboutY((float) StrictMath.atan2(direction.x(), direction.z()));
        Quaternionf rotation = actor.rotation(new Quaternionf());
        float angle = 2 * (float) StrictMath.acos(Math.min(1, Math.abs(rotation.dot(wanted))));
        float step = RADIANS_PER_SECOND * seconds;
        actor.setRotation(angle <= step ? wanted : Rotations.slerp(rotation, wanted, step / angle, rotation));
        return angle <= step;
    }
}
