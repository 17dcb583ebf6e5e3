package dev.detent.state.save;

import dev.detent.tick.api.state.SavedType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * For objects that are not written, but that a final field may hold, since they have no state of the game's: a logger,
 * a lock, a comparator of the JDK, or an object of the SDK that has no {@link SavedType}. A load keeps the one that the
 * constructor has just made.
 */
final class KeptCodec extends ObjectCodec {
    KeptCodec() {
        super("kept");
    }

    @Override
    void describe(Object value, PartSink out) {
        out.attribute(CLASS, () -> ObjectCodecs.nameOf(value.getClass()));
        out.needsOriginal("it cannot be saved; keep it in a final field that the component's constructor sets,"
                + " or in a transient one that afterRestore sets");
    }

    @Override
    boolean matches(SavedObject object, Object live) {
        return true;
    }

    @Override
    boolean isMutable() {
        return false;
    }

    @Override
    Object make(SavedObject object, List<@Nullable Object> values) {
        if (object.live == null) {
            throw object.loader.notRemade(object);
        }
        return object.live;
    }
}
