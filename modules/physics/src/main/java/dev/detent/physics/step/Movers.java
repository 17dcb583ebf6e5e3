package dev.detent.physics.step;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bodies that moved lately, by index. Only these cost anything in a frame. */
final class Movers {
    private final States states;
    private final Readings readings;
    private final List<Track.@Nullable Follower> followers = new ArrayList<>();
    private final BitSet listed = new BitSet();
    private final BitSet changed = new BitSet();

    /** A character is followed while it stands too, since its ground and its facing can change. */
    private final BitSet restless = new BitSet();

    private final Progress progress = new Progress();

    Movers(States states, Readings readings) {
        this.readings = readings;
        this.states = states;
    }

    void enrol(Track track, Track.@Nullable Follower follower) {
        while (followers.size() <= track.id.index()) {
            followers.add(null);
        }
        followers.set(track.id.index(), follower);
        readings.take(track.id.index(), states, false);
    }

    void forget(int index) {
        followers.set(index, null);
        listed.clear(index);
        changed.clear(index);
        restless.clear(index);
    }

    /** Lists a body that a command may have set moving. For the game thread. */
    void stir(int index) {
        states.stir(index);
        listed.set(index);
        readings.take(index, states, false);
    }

    /** Lists a body that a step has moved. */
    void moved(int index) {
        states.stir(index);
        listed.set(index);
        changed.set(index);
    }

    void keepListed(int index) {
        restless.set(index);
    }

    /** Tells every follower, also when some throw, and forgets the bodies that have stopped. */
    void publish(float blend) {
        RuntimeException failure = null;
        for (int index = listed.nextSetBit(0); index >= 0; index = listed.nextSetBit(index + 1)) {
            try {
                publish(index, blend);
            } catch (RuntimeException e) {
                failure = failure == null ? e : failure;
            }
        }
        changed.clear();
        if (failure != null) {
            throw failure;
        }
    }

    private void publish(int index, float blend) {
        boolean stopped = !states.isCurrent(index);
        if (stopped) {
            listed.set(index, restless.get(index));
            states.stop(index);
        }
        readings.take(index, states, stopped);
        Track.Follower follower = followers.get(index);
        if (follower != null) {
            progress.changed = stopped || changed.get(index);
            states.fill(index, blend, progress);
            follower.follow(progress);
        }
    }
}
