package dev.detent.state.save;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** For objects whose state cannot be read. One that a game's state holds fails the save. */
final class RefusedCodec extends ObjectCodec {
    private final String reason;

    RefusedCodec(String reason) {
        super("refused");
        this.reason = reason;
    }

    @Override
    void describe(Object value, PartSink out) {
        out.attribute(ObjectWriter.REFUSAL, () -> reason);
    }

    @Override
    boolean isMutable() {
        return false;
    }

    @Override
    Object make(SavedObject object, List<@Nullable Object> values) {
        throw object.error(reason);
    }
}
