package dev.detent.state.walk;

import org.jspecify.annotations.Nullable;

/** An object with an identity that a walk has reached, and will list or has listed. */
final class ReachedObject {
    @Nullable
    Object value;

    @Nullable
    ClassLayout layout;

    /** The field that first led to it, for warnings. */
    @Nullable
    StateField holder;

    /** How many objects lie between it and the SDK's own state. */
    int distance;

    /** What a {@link DigestWalker} calls it. */
    long label;

    /** What a {@link ListingWalker} calls it. */
    @Nullable
    StatePath path;
}
