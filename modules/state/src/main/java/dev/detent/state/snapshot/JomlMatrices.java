package dev.detent.state.snapshot;

import dev.detent.tick.api.snapshot.ClassCopier;
import dev.detent.tick.api.snapshot.ContentCopier;
import dev.detent.tick.api.snapshot.ObjectTracker;
import java.lang.reflect.Field;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/** Copies those matrices of JOML whose fields are not public. */
final class JomlMatrices {
    private JomlMatrices() {}

    /** Empty for any other class. */
    static Optional<ClassCopier> copierOf(Class<?> type) {
        return Stream.<MatrixCopier<?>>of(
                        new MatrixCopier<>(Matrix4f.class, Matrix4f::new, Matrix4f::set),
                        new MatrixCopier<>(Matrix4d.class, Matrix4d::new, Matrix4d::set),
                        new MatrixCopier<>(Matrix4x3f.class, Matrix4x3f::new, Matrix4x3f::set),
                        new MatrixCopier<>(Matrix4x3d.class, Matrix4x3d::new, Matrix4x3d::set))
                .filter(copier -> copier.type == type)
                .findFirst()
                .map(ClassCopier.class::cast);
    }

    private static final class MatrixCopier<T> extends ContentCopier {
        private final Class<T> type;
        private final Supplier<T> blank;
        private final BiConsumer<T, T> set;

        MatrixCopier(Class<T> type, Supplier<T> blank, BiConsumer<T, T> set) {
            super(Phase.FIELDS);
            this.type = type;
            this.blank = blank;
            this.set = set;
        }

        @Override
        protected Object capture(
                Object matrix,
                @Nullable Object latest,
                @Nullable Object spare,
                ObjectTracker tracker,
                @Nullable Field holder) {
            Object copy = spare != null ? spare : blank.get();
            restore(copy, matrix);
            return copy;
        }

        @Override
        protected void restore(Object matrix, Object content) {
            set.accept(type.cast(matrix), type.cast(content));
        }
    }
}
