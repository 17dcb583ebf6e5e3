package dev.detent.physics.walk;

import dev.detent.physics.Motion;
import dev.detent.physics.step.FastMovers.Mover;
import dev.detent.physics.step.Pose;
import dev.detent.physics.step.Stepper;
import dev.detent.physics.step.Track;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Lets kinematic bodies carry and push a character. They are about to take this step's move, so sweeps still find them
 * where they were before it.
 */
final class MovingScenery {
    /** In metres a second. A faster move puts a body somewhere else, and must not drag along what lies between. */
    private static final float FASTEST_PUSH = 100;

    /** The velocity that the ground gave it in its last step there. It keeps the sideways part in the air. */
    final Vector3f carried = new Vector3f();

    private final Stepper stepper;
    private final Slider slider;
    private final Feeler feeler;
    private final GroundCheck groundCheck;
    private final Depenetration depenetration;
    private final Vector3f position;
    private final Predicate<Track> goesAlong = this::goesAlong;
    private final Pose before = new Pose();
    private final Pose after = new Pose();
    private final Vector3f start = new Vector3f();
    private final Vector3f ride = new Vector3f();
    private final Vector3f scratch = new Vector3f();

    MovingScenery(Stepper stepper, Slider slider, Feeler feeler, GroundCheck groundCheck, Depenetration depenetration) {
        this.stepper = stepper;
        this.slider = slider;
        this.feeler = feeler;
        this.groundCheck = groundCheck;
        this.depenetration = depenetration;
        position = slider.position;
    }

    /** Goes along with the ground, and ahead of what is fast. Returns the body that it had no room to get away from. */
    @Nullable
    Track move(float seconds) {
        start.set(position);
        if (groundCheck.ground != null) {
            ride(groundCheck.ground, seconds);
        }
        Track squeezer = null;
        List<Mover> movers = stepper.fastMovers().inThisStep();
        for (int i = 0; i < movers.size(); i++) {
            Mover mover = movers.get(i);
            if (mayReach(mover) && !keepAheadOf(mover.track(), seconds)) {
                squeezer = mover.track();
            }
        }
        return squeezer;
    }

    private void ride(Track platform, float seconds) {
        if (!moves(platform)) {
            carried.zero();
            return;
        }
        moveOf(platform, ride).div(seconds, carried);
        feeler.exempt = goesAlong;
        slider.drift(ride);
        feeler.exempt = null;
        groundCheck.height += position.y - start.y;
    }

    /** A body that moves with the ground, such as the wall of a carriage, is not in the way of the ride. */
    private boolean goesAlong(Track body) {
        return body == groundCheck.ground
                || (moves(body)
                        && !Feeler.isCharacter(body)
                        && 2 * moveOf(body, scratch).dot(ride) > ride.lengthSquared());
    }

    private boolean mayReach(Mover mover) {
        float reach = mover.radius() + slider.capsule().height() + start.distance(position);
        return start.distanceSquared(mover.centre()) < reach * reach;
    }

    /** Sweeps the capsule along its way as the body sees it, and says whether there was room for any push. */
    private boolean keepAheadOf(Track body, float seconds) {
        readPoses(body);
        Vector3f way = carry(position, after, before, scratch).sub(start);
        float length = way.length();
        // From a shallow overlap, the shortest way out in the next step is the right one.
        float shallow = slider.radius() / 2;
        if (length <= shallow || length > FASTEST_PUSH * seconds + Slider.GAP) {
            return true;
        }
        feeler.exempt = other -> other != body;
        Track met = feeler.ahead(slider.capsule(), start, way.div(length), length);
        feeler.exempt = null;
        float depth = (feeler.distance - length) * feeler.normal.dot(way);
        if (met == null || depth <= shallow) {
            return true;
        }
        after.rotation.transform(before.rotation.transformInverse(feeler.normal, scratch));
        feeler.exempt = other -> other == body;
        boolean free = depenetration.yieldTo(body, scratch, depth + Slider.GAP);
        feeler.exempt = null;
        return free;
    }

    private boolean moves(Track body) {
        return body.spec().motion() == Motion.KINEMATIC && stepper.states().movesInThisStep(body);
    }

    /** How far a body takes the point where the character stood. */
    private Vector3f moveOf(Track body, Vector3f dest) {
        readPoses(body);
        return carry(start, before, after, dest).sub(start);
    }

    private void readPoses(Track body) {
        stepper.states().previousPose(body, before);
        stepper.states().pose(body, after);
    }

    private static Vector3f carry(Vector3fc point, Pose from, Pose to, Vector3f dest) {
        from.rotation.transformInverse(point.sub(from.position, dest));
        return to.rotation.transform(dest).add(to.position);
    }
}
