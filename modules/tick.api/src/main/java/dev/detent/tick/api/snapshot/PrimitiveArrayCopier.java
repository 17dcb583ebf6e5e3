package dev.detent.tick.api.snapshot;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Copies arrays of one primitive type. Copies share a large array's content for as long as that is unchanged. */
final class PrimitiveArrayCopier extends ContentCopier {
    private static final int LARGE = 4096;

    /** The content of a large array. It is overwritten only while a single copy has it. */
    private static final class LargeContent {
        final Object values;
        boolean shared;

        LargeContent(Object values) {
            this.values = values;
        }
    }

    PrimitiveArrayCopier() {
        super(Phase.FIELDS);
    }

    @Override
    protected @Nullable Object capture(
            Object array,
            @Nullable Object latest,
            @Nullable Object spare,
            ObjectTracker tracker,
            @Nullable Field holder) {
        int length = Array.getLength(array);
        if (length < LARGE) {
            return length == 0 ? null : copy(array, length, spare instanceof LargeContent ? null : spare);
        }
        if (latest instanceof LargeContent known && Objects.deepEquals(array, known.values)) {
            known.shared |= known != spare;
            return known;
        }
        if (spare instanceof LargeContent old && !old.shared && Array.getLength(old.values) == length) {
            copy(array, length, old.values);
            return old;
        }
        return new LargeContent(copy(array, length, null));
    }

    @Override
    protected void restore(Object array, Object content) {
        Object values = content instanceof LargeContent large ? large.values : content;
        System.arraycopy(values, 0, array, 0, Array.getLength(array));
    }

    private static Object copy(Object array, int length, @Nullable Object spare) {
        Object dest = spare != null && Array.getLength(spare) == length
                ? spare
                : Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, dest, 0, length);
        return dest;
    }
}
