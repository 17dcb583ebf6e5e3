package dev.detent.physics.walk;

import dev.detent.physics.step.Track;
import dev.detent.physics.walk.WallHits.Wall;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Gets a character out of scenery that has moved into it, or that it was put into. The way out is swept like any other
 * move, so it never leads through other scenery. Where there is none, the character stays and is squeezed.
 */
final class Depenetration {
    private static final int MAX_TURNS = 4;

    /** It does not slip out of a wedge that is narrower than about 13 degrees. A sine. */
    private static final float NARROWEST = 0.22f;

    /** An overlap of the padded capsule up to this is only a gap that has closed. */
    private static final float SHALLOW = Slider.GAP;

    /** A push that falls short by more than this is a squeeze. */
    private static final float SQUEEZE = 2 * Slider.GAP;

    private final Slider slider;
    private final Feeler feeler;
    private final GroundCheck groundCheck;
    private final Vector3f position;
    private final ContactPlanes planes = new ContactPlanes();
    private final Vector3f out = new Vector3f();
    private final Vector3f way = new Vector3f();
    private final Vector3f from = new Vector3f();
    private final Vector3f setBack = new Vector3f();
    private @Nullable Wall brushed;
    private @Nullable Track lifter;

    /** How much of the last push is left undone. */
    private float left;

    Depenetration(Slider slider, Feeler feeler, GroundCheck groundCheck) {
        this.slider = slider;
        this.feeler = feeler;
        this.groundCheck = groundCheck;
        position = slider.position;
    }

    /** Makes room, and returns the body that it could not get out of, if there is one. */
    @Nullable
    Track makeRoom() {
        brushed = null;
        lifter = null;
        setBack.set(position);
        Track squeezer = pushOut();
        position.sub(setBack, setBack).y = 0;
        return squeezer;
    }

    /** Lets a body push it some way, and says whether there was room for that. */
    boolean yieldTo(Track pusher, Vector3fc direction, float distance) {
        out.set(direction);
        left = distance;
        return push(pusher) || left <= SQUEEZE;
    }

    /** The wall to which {@link #makeRoom} found the gap closed. */
    @Nullable
    Wall brushed() {
        return brushed;
    }

    /** The body that {@link #makeRoom} lifted it out of by a walkable face. */
    @Nullable
    Track lifter() {
        return lifter;
    }

    /** How far {@link #makeRoom} moved it sideways. */
    Vector3fc setBack() {
        return setBack;
    }

    private @Nullable Track pushOut() {
        for (int turn = 0; ; turn++) {
            Track pusher = feeler.inside(slider.padded(), position);
            if (pusher == null) {
                return null;
            }
            boolean shallow = -feeler.distance <= SHALLOW;
            // Another character gives way a step late, which is no squeeze.
            boolean presses = !shallow && !Feeler.isCharacter(pusher);
            if (turn == MAX_TURNS) {
                return presses ? pusher : null;
            }
            out.set(feeler.normal);
            left = Slider.GAP / 4 - feeler.distance;
            boolean walkable = groundCheck.isWalkable();
            if (walkable) {
                lifter = pusher;
            }
            if (shallow && walkable) {
                // Straight up, so that a slope takes nothing from its pace.
                left /= Math.max(out.y, NARROWEST);
                out.set(0, 1, 0);
            } else if (shallow) {
                brushed = Wall.of(pusher, feeler);
            }
            if (!push(pusher)) {
                return presses && left > SQUEEZE ? pusher : null;
            }
        }
    }

    private boolean push(Track pusher) {
        feeler.pusher = pusher;
        boolean free = slideOut();
        feeler.pusher = null;
        return free;
    }

    /** Moves out, along whatever is in the way, and says whether a way was open. */
    private boolean slideOut() {
        planes.clear();
        way.set(out);
        float length = left;
        for (int turn = 1; ; turn++) {
            from.set(position);
            Track met = slider.advance(way, length);
            left -= position.sub(from, from).dot(out);
            if (met == null) {
                return true;
            }
            planes.add(feeler.normal);
            float cosine = planes.slide(out, way);
            if (cosine < NARROWEST || turn == MAX_TURNS) {
                return false;
            }
            // What pushes may be curved, so a long slide is made in parts, with a new look between them.
            length = Math.max(0, Math.min(left / cosine, Math.max(left, slider.radius())));
        }
    }
}
