package dev.detent.physics.step;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.Body;
import dev.detent.physics.HandleTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The bodies that moved lately, by index. Only these cost anything in a frame. */
final class Movers {
    private static final int BATCH = 64;

    private final int[] batch = new int[BATCH];
    private final boolean[] alive = new boolean[BATCH];
    private final HandleTable<Track> tracks;
    private final States states;
    private final Readings readings;
    private final List<Track.@Nullable Follower> followers = new ArrayList<>();
    private final BitSet listed = new BitSet();
    private final BitSet changed = new BitSet();

    /** A character is followed while it stands too, since its ground and its facing can change. */
    private final BitSet restless = new BitSet();

    private final Progress progress = new Progress();

    Movers(HandleTable<Track> tracks, States states, Readings readings) {
        this.tracks = tracks;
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

    /** The bodies that this frame's steps have moved. */
    BitSet changed() {
        return changed;
    }

    void keepListed(int index) {
        restless.set(index);
    }

    /** Tells every follower, and forgets the bodies that have stopped. What one throws is handed on with its body. */
    void publish(float blend, BiConsumer<Body, Throwable> onFailure) {
        for (int next = listed.nextSetBit(0); next >= 0; ) {
            int count = 0;
            for (; next >= 0 && count < BATCH; next = listed.nextSetBit(next + 1)) {
                batch[count++] = next;
            }
            // A loop this short lets the processor fetch many followers and actors from memory at once.
            for (int i = 0; i < count; i++) {
                Track.Follower follower = followers.get(batch[i]);
                alive[i] = follower != null && follower.isAlive();
            }
            for (int i = 0; i < count; i++) {
                try {
                    publish(batch[i], alive[i], blend);
                } catch (Exception | Error e) {
                    onFailure.accept(tracks.atIndex(batch[i]).body, e);
                }
            }
        }
        changed.clear();
    }

    private void publish(int index, boolean followed, float blend) {
        boolean stopped = !states.isCurrent(index);
        if (stopped) {
            listed.set(index, restless.get(index));
            states.stop(index);
        }
        readings.take(index, states, stopped);
        if (followed) {
            progress.changed = stopped || changed.get(index);
            states.fill(index, blend, progress);
            requireNonNull(followers.get(index)).follow(progress);
        }
    }
}
