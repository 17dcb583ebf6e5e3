package dev.detent.tick.scheduler.access;

import dev.detent.tick.TickAccess;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Compares the declarations of two functions, which have the given classes. Each method names what one of them changes
 * and the other uses, or returns null if there is no such thing. Every function counts as changing its own object.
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

    /** A conflict over a class, which holds whatever actors the two belong to. */
    public @Nullable String overAnyInstance() {
        String conflict = usedByOther();
        return conflict != null ? conflict : reversed().usedByOther();
    }

    /** A conflict that holds only if the two belong to one actor. */
    public @Nullable String overOwnActor() {
        if (access.isMovingOwnActor() && otherAccess.isMovingOwnActor()) {
            return OWN_POSE;
        }
        String conflict = ownedByBoth();
        return conflict != null ? conflict : reversed().ownedByBoth();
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

    private boolean movesWhatOtherUses() {
        return access.isMovingAnyActor()
                ? usesPoses(otherAccess)
                : access.isMovingOwnActor() && otherAccess.isReadingPoses();
    }

    private @Nullable String usedByOther() {
        for (Class<?> written : access.writtenTypes()) {
            if (otherOwns(written)
                    || overlaps(otherAccess.readTypes(), written)
                    || overlaps(otherAccess.writtenTypes(), written)) {
                return written.getSimpleName();
            }
        }
        for (Class<?> read : access.readTypes()) {
            if (otherOwns(read)) {
                return read.getSimpleName();
            }
        }
        return null;
    }

    private @Nullable String ownedByBoth() {
        for (Class<?> own : access.ownTypes()) {
            if (otherOwns(own)) {
                return own.getSimpleName();
            }
        }
        return null;
    }

    private boolean otherOwns(Class<?> wanted) {
        return wanted.isAssignableFrom(otherType) || overlaps(otherAccess.ownTypes(), wanted);
    }
}
