package dev.detent.engine.replay;

import dev.detent.plugin.Data;
import dev.detent.state.recording.RecordingCursor;
import dev.detent.state.walk.StateDigest;
import dev.detent.world.input.InputSample;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Feeds an engine's frames from a recording, and compares their digests with the recorded ones. */
public final class RunReplayer {
    private final RecordedRun recorded;
    private final RunSetup here;
    private final boolean sameOrder;

    /** It stands at the frame that runs now, or ran last. */
    private final RecordingCursor current;

    /** It stands one frame further, since the length of a frame must be known before it is due. */
    private final RecordingCursor ahead;

    private boolean hasNext;
    private boolean comparing;

    /** Stands at frame 0. */
    public RunReplayer(RecordedRun recorded, RunSetup here, Consumer<String> warnings) {
        this.recorded = recorded;
        this.here = here;
        sameOrder = recorded.setup().options().shuffle().equals(here.options().shuffle());
        current = recorded.file().newCursor();
        ahead = recorded.file().newCursor();
        hasNext = ahead.nextFrame();
        startFrame();
        comparing = recorded.setup().hasCurrentDigests();
        if (!comparing) {
            warnings.accept(recorded.place()
                    + ": another version of Detent made its digests, so the replay is not compared with them");
        }
        recorded.gap()
                .ifPresent(reason -> warnings.accept(recorded.place() + ": the recording is incomplete: " + reason));
        if (recorded.file().isCutShort()) {
            warnings.accept(recorded.place() + ": the run that made it did not end in order; it has "
                    + recorded.file().frames() + " frames");
        }
    }

    /** Holds the input of the current frame. */
    public InputSample input() {
        return current.input;
    }

    public boolean hasNextFrame() {
        return hasNext;
    }

    public long nextDeltaNanos() {
        return hasNext && ahead.deltaNanos() >= 0
                ? ahead.deltaNanos()
                : here.options().deltaNanos(current.frame() + 1);
    }

    public void startFrame() {
        current.nextFrame();
        hasNext = ahead.nextFrame();
    }

    /** False once a frame has differed, since all later ones would too. */
    public boolean isComparing() {
        return comparing;
    }

    /** Compares the digest after the current frame with the recorded one. */
    public boolean matches(StateDigest digest) {
        comparing = current.matches(digest, sameOrder);
        return comparing;
    }

    /** How this run's set-up differs from the recorded one, given the backends that it uses, by plugin. */
    public List<String> setupDifferences(Map<String, String> backends) {
        List<String> found = new ArrayList<>();
        recorded.gap().ifPresent(reason -> found.add("the recording is incomplete: " + reason));
        backends.forEach((plugin, backend) -> {
            String was = recorded.file().backends().getOrDefault(plugin, backend);
            RunSetup.compare("the backend of " + Data.of(plugin), Data.of(was), Data.of(backend), found);
        });
        found.addAll(recorded.setup().differencesTo(here));
        if (backends.containsValue("physx") && !recorded.setup().isSameMachineAs(here)) {
            found.add("PhysX gives other results on another processor or system; record on \"ode\" to replay anywhere");
        }
        return found;
    }
}
