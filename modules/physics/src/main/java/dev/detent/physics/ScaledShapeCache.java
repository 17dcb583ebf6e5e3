package dev.detent.physics;

import java.util.function.Supplier;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Caches the last scaled copy of a shape that is costly to scale, so that equally scaled actors share one. */
final class ScaledShapeCache {
    private volatile @Nullable ScaledShape last;

    Shape get(Vector3fc scale, Supplier<Shape> make) {
        ScaledShape copy = last;
        if (copy == null || !copy.scale().equals(scale, 0)) {
            copy = new ScaledShape(new Vector3f(scale), make.get());
            last = copy;
        }
        return copy.shape();
    }

    private record ScaledShape(Vector3fc scale, Shape shape) {}
}
