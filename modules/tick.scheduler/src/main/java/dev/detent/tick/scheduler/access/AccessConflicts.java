package dev.detent.tick.scheduler.access;

import dev.detent.tick.TickAccess;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Compares the declarations of two functions, which have the given classes. The {@code over} methods name what one of
 * them changes and the other uses, or return null if there is no such thing. Every function counts as changing its own
 * object.
 */
public record AccessConflicts(Class<?> type, TickAccess access, Class<?> otherType, TickAccess otherAccess) {
    private static final String OWN_POSE = "one actor's pose";

    /** Whether a function reads or changes any pose. */
    public static boolean usesPoses(TickAccess access) {
        return access.isReadingPoses() || access.isReadingOwnPose() || access.isMovingOwnActor();
    }

    /** Whether a list has a class that can share an instance with the given one. */
    public static boolean overlaps(List<Class<?>> types, Class<?> type) {
        for (int i = 0; i < types.size(); i++) {
            if (types.get(i).isAssignableFrom(type) || type.isAssignableFrom(types.get(i))) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether they must not run at the same time (rule A3). It names no class: that can fail to load the class around
     * it, which would abandon the frame.
     */
    public boolean forbidOverlap(boolean mayShareActor) {
        return sharedClass() != null || (mayShareActor && (bothMoveOwnActor() || sharedOwnClass() != null));
    }

    /** A conflict over a class, which holds whatever actors the two belong to. */
    public @Nullable String overAnyInstance() {
        return nameOf(sharedClass());
    }

    /** A conflict that holds only if the two belong to one actor. */
    public @Nullable String overOwnActor() {
        return bothMoveOwnActor() ? OWN_POSE : nameOf(sharedOwnClass());
    }

    /** A conflict because one of them uses all poses. */
    public @Nullable String overPoses() {
        return movesWhatOtherUses() || reversed().movesWhatOtherUses() ? "poses" : null;
    }

    /** A conflict because the first reads its own pose, if the other belongs to that actor or to an ancestor. */
    public @Nullable String overFirstsPose() {
        return access.isReadingOwnPose() && otherAccess.isMovingOwnActor() ? OWN_POSE : null;
    }

    /** The same two functions, the other first. */
    public AccessConflicts reversed() {
        return new AccessConflicts(otherType, otherAccess, type, access);
    }

    private static @Nullable String nameOf(@Nullable Class<?> shared) {
        return shared == null ? null : shared.getSimpleName();
    }

    private @Nullable Class<?> sharedClass() {
        Class<?> shared = usedByOther();
        return shared != null ? shared : reversed().usedByOther();
    }

    private @Nullable Class<?> sharedOwnClass() {
        Class<?> shared = ownedByBoth();
        return shared != null ? shared : reversed().ownedByBoth();
    }

    private boolean bothMoveOwnActor() {
        return access.isMovingOwnActor() && otherAccess.isMovingOwnActor();
    }

    private boolean movesWhatOtherUses() {
        return access.isMovingAnyActor()
                ? usesPoses(otherAccess)
                : access.isMovingOwnActor() && otherAccess.isReadingPoses();
    }

    private @Nullable Class<?> usedByOther() {
        for (Class<?> written : access.writtenTypes()) {
            if (otherOwns(written)
                    || overlaps(otherAccess.readTypes(), written)
                    || overlaps(otherAccess.writtenTypes(), written)) {
                return written;
            }
        }
        for (Class<?> read : access.readTypes()) {
            if (otherOwns(read)) {
                return read;
            }
        }
        return null;
    }

    private @Nullable Class<?> ownedByBoth() {
        for (Class<?> own : access.ownTypes()) {
            if (otherOwns(own)) {
                return own;
            }
        }
        return null;
    }

    private boolean otherOwns(Class<?> wanted) {
        return wanted.isAssignableFrom(otherType) || overlaps(otherAccess.ownTypes(), wanted);
    }
}
