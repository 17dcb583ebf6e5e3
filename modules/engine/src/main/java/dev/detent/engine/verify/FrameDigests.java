package dev.detent.engine.verify;

import dev.detent.engine.Engine;
import dev.detent.json.JsonWriter;
import dev.detent.plugin.Data;
import dev.detent.state.walk.StateDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The digests of one engine's frames, for comparing runs that come one after the other, as a test's do. For the game
 * thread.
 */
public final class FrameDigests {
    private final List<StateDigest> digests = new ArrayList<>();

    /** Notes the plain run's state, at its start and after each frame. */
    public void add(Engine plain) {
        digests.add(plain.stateForComparing().digest());
    }

    /** Whether a variant's state differs from the one that was added at a position. It is false if there is none. */
    public boolean differs(int position, Engine other, RunVariant variant) {
        return position < digests.size()
                && !DifferenceTracer.agree(
                        digests.get(position), other.stateForComparing().digest(), variant);
    }

    /**
     * Copies the state of an engine that has come to differ from the plain run. The result finds the field and the
     * function, and may be used after the engine has closed. It gives nothing if the plain run, when it is run again,
     * agrees with the copy.
     *
     * @param actors chooses the actors to look at, by their names as JSON strings; the empty one stands for all other
     *     state
     */
    public static Function<GameRerun, Optional<RunDifference>> tracerOf(
            Engine other, RunVariant variant, Predicate<String> actors) {
        long frame = other.playedFrames();
        StateCopy actual = StateCopy.of(other, variant);
        return rerun -> StateCopy.ofPlainRun(rerun, frame, variant)
                .flatMap(plain -> DifferenceTracer.explain(
                        rerun,
                        variant,
                        frame,
                        plain,
                        actual,
                        path -> actors.test(JsonWriter.line(Data.of(path.actor())))));
    }
}
