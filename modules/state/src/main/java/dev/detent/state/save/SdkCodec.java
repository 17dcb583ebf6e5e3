package dev.detent.state.save;

import static java.util.Objects.requireNonNull;

import dev.detent.state.save.file.SaveSection;
import dev.detent.state.walk.StateClasses;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SavedType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adapts a {@link SavedType}. */
final class SdkCodec<T> extends ObjectCodec {
    static final String STATE = "state";

    private final SavedType<T> type;

    SdkCodec(SavedType<T> type) {
        super(type.name());
        this.type = type;
    }

    boolean takes(Class<?> candidate) {
        return type.type().isAssignableFrom(candidate);
    }

    /** Whether its objects are certain not to be of a class. */
    boolean cannotBe(Class<?> wanted) {
        return wanted != Object.class && !StateClasses.isSdk(wanted) && !wanted.isAssignableFrom(type.type());
    }

    boolean isRelatedTo(Class<?> wanted) {
        return wanted.isAssignableFrom(type.type()) || takes(wanted);
    }

    boolean canWrite(Object value) {
        return type.canWrite(type.type().cast(value));
    }

    @Override
    void describe(Object value, PartSink out) {
        out.section(content ->
                content.section(STATE, state -> type.write(state, type.type().cast(value))));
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
        return requireNonNull(type.read(readerOf(object)));
    }

    @Override
    void fill(SavedObject object, Object target, List<@Nullable Object> values) {
        type.fill(readerOf(object), type.type().cast(target));
    }

    private SaveReader readerOf(SavedObject object) {
        return new SectionReader(object.loader, object.entry.get(STATE, SaveSection.class), kind);
    }
}
