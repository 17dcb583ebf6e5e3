package dev.detent.physics.step;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The kinematic bodies that go far in the step that is about to be taken. They are found once for all characters, and
 * only if one asks.
 */
public final class FastMovers {
    /** In metres a step. */
    private static final float FAR = 0.05f;

    /** A body, with a sphere that holds it all the way. */
    public record Mover(Track track, Vector3fc centre, float radius) {}

    private final States states;
    private final Collection<Track> travellers;
    private final List<Mover> found = new ArrayList<>();
    private final Pose from = new Pose();
    private final Pose to = new Pose();
    private boolean current;

    FastMovers(States states, Collection<Track> travellers) {
        this.states = states;
        this.travellers = travellers;
    }

    /** For drivers that run after the journeys. */
    public List<Mover> inThisStep() {
        if (!current) {
            current = true;
            found.clear();
            travellers.forEach(this::consider);
        }
        return found;
    }

    void nextStep() {
        current = false;
    }

    private void consider(Track track) {
        states.way(track.id.index(), from, to);
        float size = track.spec.shape().boundingRadius();
        float shift = from.position.distance(to.position);
        float cosine = from.rotation.dot(to.rotation);
        float distance = shift + 2 * size * (float) Math.sqrt(Math.max(0, 1 - cosine * cosine));
        if (distance > FAR && !track.spec.isTrigger()) {
            found.add(new Mover(track, new Vector3f(from.position), size + shift));
        }
    }
}
