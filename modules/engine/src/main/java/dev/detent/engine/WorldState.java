package dev.detent.engine;

import dev.detent.plugin.Data;
import dev.detent.scene.json.JsonWriter;
import dev.detent.world.Actor;
import dev.detent.world.World;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;

/**
 * The simulated state after a frame: each living actor's pose, its velocity, and what its components save. Immutable,
 * and safe on any thread.
 */
public final class WorldState {
    private static final int FORMAT = 1;

    private final long frame;
    private final List<ActorState> actors;
    private final String hash;

    WorldState(long frame, World world) {
        this.frame = frame;
        actors = world.actors().stream()
                .sorted(Comparator.comparing(Actor::name))
                .map(ActorState::of)
                .toList();
        StateDigest digest = new StateDigest();
        actors.forEach(actor -> actor.addTo(digest));
        hash = digest.finish();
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
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        text.write("{\n  \"format\": " + FORMAT + ",\n  \"frame\": " + frame + ",\n  \"hash\": \"" + hash + "\",\n");
        text.write("  \"actors\": {");
        String separator = "\n    ";
        for (ActorState actor : actors) {
            text.write(separator + JsonWriter.line(Data.of(actor.name())) + ": " + JsonWriter.line(actor.toData()));
            separator = ",\n    ";
        }
        text.write("\n  }\n}\n");
        text.flush();
    }
}
