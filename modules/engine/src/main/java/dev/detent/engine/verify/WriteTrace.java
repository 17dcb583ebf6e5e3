package dev.detent.engine.verify;

import static java.util.Objects.requireNonNull;

import dev.detent.engine.Engine;
import dev.detent.engine.state.EngineState;
import dev.detent.state.walk.StateDigest;
import dev.detent.state.walk.StateListing;
import dev.detent.state.walk.StatePath;
import dev.detent.state.walk.ValueDifference;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Notes which function changes which value, by looking at a part of the state between every two calls of a run on one
 * thread.
 */
final class WriteTrace {

    /**
     * The tick functions of the last traced frame, in the order of their calls. Those that were registered in it are
     * left out.
     */
    final List<FunctionKey> callOrder = new ArrayList<>();

    /** Those of them that may run on a worker, by name. */
    final Set<String> onWorkers = new HashSet<>();

    /** The selected actors that were alive before the last traced frame. */
    Set<String> actorsBefore = Set.of();

    /** The selected state after the last traced frame; null if the run did not get there. */
    @Nullable
    StateListing result;

    private final EngineState.Selection selection;
    private final long firstFrame;
    private final long lastFrame;
    private final Map<StatePath, List<Write>> writes = new HashMap<>();
    private final Map<TickHandle, FunctionKey> uncalled = new IdentityHashMap<>();

    private @Nullable StateDigest digest;
    private @Nullable StateListing listing;
    private String running = "";
    private int step;

    /**
     * One change of a value.
     *
     * @param step the number of calls before it in its frame
     * @param function empty if the SDK itself made it
     */
    record Write(int step, String function, String after) {}

    private WriteTrace(EngineState.Selection selection, long firstFrame, long lastFrame) {
        this.selection = selection;
        this.firstFrame = firstFrame;
        this.lastFrame = lastFrame;
    }

    /** Runs a variant, and traces a range of its frames. */
    static WriteTrace of(
            GameRerun rerun, RunVariant variant, EngineState.Selection selection, long firstFrame, long lastFrame) {
        WriteTrace trace = new WriteTrace(selection, firstFrame, lastFrame);
        rerun.run(variant.onOneThread(), trace::betweenFrames);
        return trace;
    }

    /** The writes to a value, in order. */
    List<Write> writesTo(StatePath path) {
        return writes.getOrDefault(path, List.of());
    }

    Set<StatePath> writtenPaths() {
        return writes.keySet();
    }

    private boolean betweenFrames(Engine engine) {
        long frame = engine.playedFrames();
        EngineState state = engine.stateForComparing();
        if (frame >= firstFrame) {
            look(state, null);
        } else if (frame == firstFrame - 1) {
            digest = state.digest(selection);
            listing = state.list(selection);
        }
        if (frame == lastFrame) {
            result = listing;
            state.observeCalls(null);
            return false;
        }
        if (frame == lastFrame - 1) {
            actorsBefore = requireNonNull(listing).actors();
            noteFunctions(engine);
        }
        if (frame >= firstFrame - 1) {
            step = 0;
            state.observeCalls(code -> look(state, code));
        }
        return true;
    }

    private void noteFunctions(Engine engine) {
        FunctionKey.ofAll(engine).forEach((key, function) -> uncalled.put(function, key));
        for (TickPlacement placement : engine.plan().functions()) {
            TickSpec spec = placement.spec();
            if (spec.isAnyThread()
                    || spec.access().filter(TickAccess::isParallel).isPresent()) {
                onWorkers.add(placement.handle().name());
            }
        }
    }

    /** Blames any change on the code that has just run, and notes what runs next. */
    private void look(EngineState state, @Nullable Object next) {
        StateDigest now = state.digest(selection);
        if (!now.equals(digest)) {
            StateListing changed = state.list(selection);
            for (ValueDifference change : requireNonNull(listing).differencesTo(changed)) {
                writes.computeIfAbsent(change.path(), absent -> new ArrayList<>())
                        .add(new Write(step, running, change.second()));
            }
            digest = now;
            listing = changed;
        }
        step++;
        running = next == null ? "" : next.toString();
        FunctionKey called = uncalled.remove(next);
        if (called != null) {
            callOrder.add(called);
        }
    }
}
