package dev.detent.plugin.gameplay;

import dev.detent.physics.Body;
import dev.detent.physics.CharacterBody;
import dev.detent.physics.Hit;
import dev.detent.physics.Motion;
import dev.detent.physics.Physics;
import dev.detent.physics.QueryFilter;
import dev.detent.physics.Shape;
import dev.detent.tick.PresentationOnly;
import dev.detent.world.Actor;
import java.util.Optional;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Keeps a following camera out of scenery, by drawing it nearer to its target. It moves in at once, so that no picture
 * is taken from inside a wall, and eases back out. It works only in presentations, so it cannot affect the game.
 */
@PresentationOnly
final class CameraClearance {
    /** The time constant with which the camera moves back out. */
    private static final float RETURN_SECONDS = 0.25f;
    /** The camera stays this far from its target, so that it still has a direction to face. */
    private static final float MIN_DISTANCE = 0.01f;

    private static final float MIN_SHIFT = 1e-4f;

    private final Physics physics;
    private final Actor camera;
    private final float radius;
    private final Shape sphere;
    private final Quaternionfc noRotation = new Quaternionf();
    private final Vector3f outwards = new Vector3f();
    private final Vector3f shift = new Vector3f();
    /** The part of the way from the camera's place to the target by which it was last drawn in. */
    private float drawnIn;

    CameraClearance(Physics physics, Actor camera, float radius) {
        this.physics = physics;
        this.camera = camera;
        this.radius = radius;
        sphere = new Shape.Sphere(radius);
    }

    /** Finds how far the camera must move from {@code place} towards the target's position, {@code focus}. */
    void update(Actor target, Vector3fc focus, Vector3fc place, float seconds) {
        float distance = place.sub(focus, outwards).length();
        shift.zero();
        if (distance > MIN_DISTANCE) {
            float free = Math.max(MIN_DISTANCE, freeDistance(target, focus, distance));
            drawnIn = Math.max(1 - free / distance, drawnIn * (float) StrictMath.exp(-seconds / RETURN_SECONDS));
            outwards.mul(-drawnIn, shift);
        }
    }

    /** Moves {@code place} by what the last update found, and returns whether that is far enough to see. */
    boolean drawIn(Vector3f place) {
        place.add(shift);
        return shift.length() >= MIN_SHIFT;
    }

    private float freeDistance(Actor target, Vector3fc focus, float distance) {
        QueryFilter scenery = QueryFilter.solids().where(body -> isScenery(body, target));
        float free = distance;
        Optional<Hit> hit = physics.sweep(sphere, focus, noRotation, outwards, distance, scenery);
        // The sphere may overlap something from the start, such as the floor under the target. Only a ray can tell
        // whether that is in the way.
        while (hit.isPresent() && hit.get().distance() == 0) {
            Body near = hit.get().body();
            Optional<Hit> crossed = physics.raycast(focus, outwards, distance + radius, scenery.where(near::equals));
            free = Math.min(free, crossed.map(at -> at.distance() - radius).orElse(free));
            scenery = scenery.without(near);
            hit = physics.sweep(sphere, focus, noRotation, outwards, distance, scenery);
        }
        return Math.min(free, hit.map(Hit::distance).orElse(free));
    }

    /** Loose bodies and characters would make the view jump whenever one passed by. */
    private boolean isScenery(Body body, Actor target) {
        Actor owner = body.actor();
        return body.spec().motion() != Motion.DYNAMIC
                && !(body instanceof CharacterBody)
                && !FollowCamera.isAtOrBelow(owner, target)
                && !FollowCamera.isAtOrBelow(target, owner)
                && !FollowCamera.isAtOrBelow(owner, camera);
    }
}
