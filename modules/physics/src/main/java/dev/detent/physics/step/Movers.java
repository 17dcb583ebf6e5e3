package dev.detent.physics.step;

import java.util.ArrayList;
import java.util.List;

/** The bodies that moved lately. Only these cost anything in a frame. */
final class Movers {
    private final List<Track> tracks = new ArrayList<>();
    private long step;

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
            track.listed = false;
            track.stop();
        }
        boolean changed = track.changed;
        track.changed = false;
        track.follower.follow(track, changed, blend);
    }
}
