package dev.detent.engine;

import dev.detent.world.World;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/**
 * A copy of the simulated state after a frame: each living actor's pose, scale, time dilation and velocity, and what
 * its components save. Immutable, and safe on any thread.
 */
public final class WorldState {
    private final long frame;
    private final List<ActorState> actors;
    private final String hash;

    WorldState(long frame, World world) {
        this.frame = frame;
        actors = world.actors().stream()
                .sorted(StateFileWriter.BY_NAME)
                .map(ActorState::new)
                .toList();
        hash = StateFileWriter.hash(actors);
    }

    /** How many actors are alive. */
    public int actorCount() {
        return actors.size();
    }

    /** Sixteen hex digits that cover the actors' exact state and nothing else, not even the frame's number. */
    public String hash() {
        return hash;
    }

    /** Writes a state file in UTF-8, with one actor to a line in the order of their names. The stream stays open. */
    public void writeJson(OutputStream out) throws IOException {
        StateFileWriter file = new StateFileWriter(out, frame, hash);
        for (ActorState actor : actors) {
            file.add(actor);
        }
        file.finish();
    }
}
