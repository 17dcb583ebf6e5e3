package dev.detent.engine.verify;

import dev.detent.engine.Engine;
import dev.detent.engine.state.EngineState;
import dev.detent.state.walk.StateListing;
import dev.detent.state.walk.StatePath;
import dev.detent.state.walk.ValueDifference;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An engine's state as text.
 *
 * @param withTransients the same with the game's transient fields, if a variant can differ because of one
 */
record StateCopy(StateListing state, StateListing withTransients) {

    static StateCopy of(Engine engine, RunVariant variant) {
        EngineState all = engine.stateForComparing();
        StateListing state = all.list();
        return new StateCopy(
                state, variant.restores() ? all.listWithTransients().orElse(state) : state);
    }

    /** Runs the plain run again up to a frame, if it gets there, for a comparison with a variant. */
    static Optional<StateCopy> ofPlainRun(GameRerun rerun, long frame, RunVariant variant) {
        List<StateCopy> copies = new ArrayList<>();
        rerun.run(RunVariant.PLAIN, plain -> {
            if (plain.playedFrames() == frame) {
                copies.add(of(plain, variant));
            }
            return plain.playedFrames() < frame;
        });
        return copies.stream().findFirst();
    }

    /** The transient fields in which another copy differs from this one. */
    Stream<StatePath> transientsThatDiffer(StateCopy other) {
        return withTransients.differencesTo(other.withTransients).stream()
                .map(ValueDifference::path)
                .filter(path -> !state.has(path) && !other.state.has(path));
    }
}
