package dev.detent.physics.step;

import dev.detent.physics.Motion;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The bodies that moved lately. Only these cost anything in a frame. */
public final class Movers {
    private final List<Track> tracks = new ArrayList<>();
    private long step;
    private int removals;

    /** Whether a body has been reported for the step that is under way. */
    public boolean movesInThisStep(Track track) {
        return track.movedInStep == step;
    }

    /** Fills {@code dest} with the velocity that a point of a body has going into the step that is under way. */
    public Vector3f velocityAt(Track track, Vector3fc point, Vector3f dest) {
        // A track is zeroed only at the frame's end, and results must not depend on where frames fall.
        if (track.movedInStep < (track.spec.motion() == Motion.DYNAMIC ? step - 1 : step)) {
            return dest.zero();
        }
        track.spec.shape().centreOfMass(dest).rotate(track.current.rotation).add(track.current.position);
        return dest.sub(point).cross(track.angularVelocity).add(track.velocity);
    }

    /** Notes a removal. While nothing is published, as in a pause, removed bodies must not pile up. */
    void forgetRemoved() {
        if (++removals > tracks.size() / 2) {
            removals = 0;
            tracks.removeIf(track -> track.removed);
        }
    }

    void nextStep() {
        step++;
    }

    /** Counts a body as moving until a step passes without word of it. */
    void add(Track track) {
        track.movedInStep = step;
        if (!track.listed) {
            track.listed = true;
            tracks.add(track);
        }
    }

    /** Tells every follower, also when some throw, and forgets the bodies that have stopped. */
    void publish(float blend) {
        RuntimeException failure = null;
        for (int i = 0; i < tracks.size(); i++) {
            try {
                publish(tracks.get(i), blend);
            } catch (RuntimeException e) {
                failure = failure == null ? e : failure;
            }
        }
        tracks.removeIf(track -> !track.listed);
        if (failure != null) {
            throw failure;
        }
    }

    private void publish(Track track, float blend) {
        if (track.removed) {
            track.listed = false;
            return;
        }
        if (track.movedInStep != step) {
            track.listed = track.walks;
            track.stop();
        }
        boolean changed = track.changed;
        track.changed = false;
        track.follower.follow(track, changed, blend);
    }
}
