package dev.detent.state.save;

import dev.detent.state.walk.RandomState;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** For {@code java.util.Random}. */
final class RandomCodec extends ObjectCodec {
    private static final String SEED = "seed";
    private static final String GAUSSIAN = "nextGaussian";

    RandomCodec() {
        super("Random");
    }

    @Override
    void describe(Object value, PartSink out) {
        RandomState state = RandomState.of((Random) value);
        out.attribute(SEED, state::seed);
        state.nextGaussian().ifPresent(next -> out.attribute(GAUSSIAN, () -> next));
    }

    @Override
    Class<?> classOf(SavedObject object) {
        return Random.class;
    }

    @Override
    boolean isMutable() {
        return true;
    }

    @Override
    boolean isVariable(Object live) {
        return true;
    }

    @Override
    Object make(SavedObject object, List<@Nullable Object> values) {
        return new Random(0);
    }

    @Override
    void fill(SavedObject object, Object target, List<@Nullable Object> values) {
        OptionalDouble gaussian =
                object.entry.find(GAUSSIAN) instanceof Double next ? OptionalDouble.of(next) : OptionalDouble.empty();
        new RandomState(object.entry.get(SEED, Long.class), gaussian).set((Random) target);
    }
}
