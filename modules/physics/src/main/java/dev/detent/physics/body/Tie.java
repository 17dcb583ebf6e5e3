package dev.detent.physics.body;

import dev.detent.physics.Joint;
import dev.detent.physics.step.Ties;
import dev.detent.physics.step.Track;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** A joint or an ignored pair. It is in the simulation while it is wanted and its bodies are there. */
abstract class Tie {
    /** An order in which the ticking of gameplay has no say, unless two functions join the same pair. */
    static final Comparator<Tie> BY_ACTOR_NAMES = Comparator.<Tie, String>comparing(
                    tie -> tie.first.actor().name())
            .thenComparing(tie -> tie.second == null ? "" : tie.second.actor().name())
            .thenComparing(tie -> tie instanceof Joint);

    final LiveBody first;
    final @Nullable LiveBody second;
    boolean queued;

    private boolean wanted = true;
    private boolean present;

    Tie(LiveBody first, @Nullable LiveBody second) {
        this.first = first;
        this.second = second;
    }

    /** Enters the simulation, where its bodies are. */
    abstract void add(Ties ties, Track firstTrack, @Nullable Track secondTrack);

    /** Hands over what has changed while it was in the simulation. */
    abstract void update(Ties ties);

    /** Leaves the simulation, where its bodies still are. */
    abstract void remove(Ties ties);

    /** Makes itself known to its bodies, once it is whole. */
    final void enrol() {
        first.bonds.add(this);
        if (second != null) {
            second.bonds.add(this);
        }
        changed();
    }

    final boolean isWanted() {
        return wanted
                && first.actor().isAlive()
                && (second == null || second.actor().isAlive());
    }

    final void setWanted(boolean on) {
        wanted = on;
        changed();
    }

    final void changed() {
        first.bodies.ties.queue(this);
    }

    final void flush(Ties ties) {
        Track firstTrack = first.track();
        Track secondTrack = second == null ? null : second.track();
        if (!isWanted()) {
            leave(ties);
        } else if (present) {
            update(ties);
        } else if (firstTrack != null && (second == null || secondTrack != null)) {
            add(ties, firstTrack, secondTrack);
            present = true;
        }
    }

    /** Leaves the simulation; for good, unless it is still wanted. */
    final void leave(Ties ties) {
        if (present) {
            present = false;
            remove(ties);
        }
        if (!isWanted()) {
            first.bonds.remove(this);
            if (second != null) {
                second.bonds.remove(this);
            }
        }
    }
}
