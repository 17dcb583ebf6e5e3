package dev.detent.tick.api.snapshot;

import org.jspecify.annotations.Nullable;

/**
 * Moves the primitive fields of one class's objects to or from an array of bytes, and compares their references with an
 * array of those. Each method stops at the first object whose references differ, after moving its primitives, and
 * returns its index, or else {@code to}. The references start with those of the object at {@code first}.
 */
interface FieldLoop {
    int capture(Object[] objects, int from, int to, byte[] bytes, @Nullable Object[] references, int first);

    int restore(Object[] objects, int from, int to, byte[] bytes, @Nullable Object[] references, int first);
}
