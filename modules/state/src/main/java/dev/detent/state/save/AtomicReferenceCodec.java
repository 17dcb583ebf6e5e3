package dev.detent.state.save;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** For {@code AtomicReference}. */
final class AtomicReferenceCodec extends ObjectCodec {
    private static final String VALUE = "value";

    AtomicReferenceCodec() {
        super("AtomicReference");
    }

    @Override
    void describe(Object value, PartSink out) {
        out.field(VALUE, ((AtomicReference<?>) value).get(), PartSink.Hold.CHANGING);
    }

    @Override
    Class<?> classOf(SavedObject object) {
        return AtomicReference.class;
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
    List<Part> parts(SavedObject object) {
        return List.of(new Part(object.fields().find(VALUE), DeclaredTypes.argument(object.declared, 0), object.place));
    }

    @Override
    Object make(SavedObject object, List<@Nullable Object> values) {
        return new AtomicReference<>();
    }

    @Override
    @SuppressWarnings("unchecked")
    void fill(SavedObject object, Object target, List<@Nullable Object> values) {
        if (values.get(0) != SavedObject.UNAVAILABLE) {
            ((AtomicReference<@Nullable Object>) target).set(values.get(0));
        }
    }
}
