package dev.detent.engine.replay;

import dev.detent.engine.saves.FoundSave;
import dev.detent.engine.saves.LoadJournal;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.state.recording.RecordingCursor;
import dev.detent.state.walk.StateDigest;
import dev.detent.world.input.InputSample;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    private final Mark start;

    private boolean hasNext;
    private boolean comparing;

    /** Whether it has gone on from a save that the recording does not hold. */
    private boolean loaded;

    /** A place in the recording. */
    public record Mark(RecordingCursor.Mark cursor, boolean comparing) {}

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
        start = mark();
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

    public long lastFrame() {
        return recorded.lastFrame();
    }

    public boolean hasNextFrame() {
        return hasNext;
    }

    /** The rate gives a delta by the frame's number in the game, which a rewind takes back. */
    public long nextDeltaNanos(long nextFrame) {
        return hasNext && ahead.deltaNanos() >= 0
                ? ahead.deltaNanos()
                : here.options().deltaNanos(nextFrame);
    }

    public Mark mark() {
        return new Mark(current.mark(), comparing);
    }

    public void reset(Mark mark) {
        current.reset(mark.cursor());
        ahead.reset(mark.cursor());
        hasNext = ahead.nextFrame();
        comparing = mark.comparing();
    }

    /** Refuses a save that was made when a number of frames had been played, unless the recording has that moment. */
    public void requireFrame(long played, Location save) {
        if (played < recorded.firstFrame() || played > recorded.lastFrame()) {
            throw new InputException(
                    save,
                    "the save was made after frame " + played + ", but " + recorded.place()
                            + " has only the frames from " + recorded.firstFrame() + " to " + recorded.lastFrame());
        }
    }

    /** Goes to the frame after which a save was made. */
    public void moveTo(long played, Location save) {
        loaded |= !save.equals(recorded.place());
        reset(start);
        while (recorded.firstFrame() + current.frame() < played) {
            startFrame();
        }
    }

    /** See {@link LoadJournal#replayedLoad}. */
    public Optional<FoundSave> recordedLoad() {
        return recorded.loadAfter(current.frame());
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
        if (loaded) {
            found.add("the replay has loaded a save, which must be one that the recorded run made or started from");
        }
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
