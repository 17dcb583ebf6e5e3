package dev.detent.tick;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Declares what a tick function reads and changes, so that the scheduler can run it in parallel with the functions that
 * it does not conflict with. Give it to {@link TickSpec#declaring}. A class stands for all its instances, including
 * those of its subclasses. Every declaration lets the function read and change the fields of its own object.
 *
 * <p>Immutable, and safe on any thread: each method that adds something returns a new declaration.
 */
public final class TickAccess {
    private static final int READS_POSES = 1;
    private static final int MOVES_OWN_ACTOR = 2;
    private static final int ON_GAME_THREAD = 4;
    private static final int MOVES_ANY_ACTOR = 8;
    private static final int READS_OWN_POSE = 16;

    private final List<Class<?>> read;
    private final List<Class<?>> written;
    private final List<Class<?>> own;
    private final int flags;
    private final int hash;

    private TickAccess(List<Class<?>> read, List<Class<?>> written, List<Class<?>> own, int flags) {
        this.read = read;
        this.written = written;
        this.own = own;
        this.flags = flags;
        hash = Objects.hash(Set.copyOf(read), Set.copyOf(written), Set.copyOf(own), flags);
    }

    /** A function that uses nothing but the fields of its own object. Start here, and add what else it uses. */
    public static TickAccess ownFields() {
        return new TickAccess(List.of(), List.of(), List.of(), 0);
    }

    /** Adds classes of which it reads any instance. */
    public TickAccess reads(Class<?>... types) {
        return new TickAccess(joined(read, types), written, own, flags);
    }

    /** Adds classes of which it reads and changes any instance. Two functions that write one class conflict. */
    public TickAccess writes(Class<?>... types) {
        return new TickAccess(read, joined(written, types), own, flags);
    }

    /**
     * Adds classes of which it reads and changes only its own instances, such as the components of its own actor. So
     * the functions of many actors can run at the same time.
     */
    public TickAccess writesOwn(Class<?>... types) {
        return new TickAccess(read, written, joined(own, types), flags);
    }

    /** Lets it read the pose of its component's actor, and those of that actor's ancestors. */
    public TickAccess readsOwnPose() {
        return with(READS_OWN_POSE);
    }

    /** Lets it read the pose of any actor, and search for actors near a point. */
    public TickAccess readsPoses() {
        return with(READS_POSES);
    }

    /**
     * Lets it read and set the pose of its component's actor. In a parallel function the move is staged: functions of
     * other actors see it only when all the parallel functions of the same depth have finished.
     */
    public TickAccess movesOwnActor() {
        return with(MOVES_OWN_ACTOR);
    }

    /** Lets it read and set the pose of any actor. That keeps it {@link #onGameThread}. */
    public TickAccess movesAnyActor() {
        return with(MOVES_ANY_ACTOR | READS_POSES | ON_GAME_THREAD);
    }

    /**
     * Keeps the function on the game thread, where its changes apply at once. The declaration then serves only to find
     * ambiguities. Use it for a function that is too cheap to share, or that spawns, destroys or calls services of
     * the game thread.
     */
    public TickAccess onGameThread() {
        return with(ON_GAME_THREAD);
    }

    /** The classes from {@link #reads}. */
    public List<Class<?>> readTypes() {
        return read;
    }

    /** The classes from {@link #writes}. */
    public List<Class<?>> writtenTypes() {
        return written;
    }

    /** The classes from {@link #writesOwn}. */
    public List<Class<?>> ownTypes() {
        return own;
    }

    /** Whether {@link #readsPoses} was asked for. */
    public boolean isReadingPoses() {
        return (flags & READS_POSES) != 0;
    }

    /** Whether {@link #movesOwnActor} was asked for. */
    public boolean isMovingOwnActor() {
        return (flags & MOVES_OWN_ACTOR) != 0;
    }

    /** Whether {@link #readsOwnPose} was asked for. */
    public boolean isReadingOwnPose() {
        return (flags & READS_OWN_POSE) != 0;
    }

    /** Whether {@link #movesAnyActor} was asked for. */
    public boolean isMovingAnyActor() {
        return (flags & MOVES_ANY_ACTOR) != 0;
    }

    /** Whether the function may run on a worker, which it may unless it is kept {@link #onGameThread}. */
    public boolean isParallel() {
        return (flags & ON_GAME_THREAD) == 0;
    }

    /** Whether the function may read any instance of a class. */
    public boolean mayRead(Class<?> type) {
        return covers(written, type) || covers(read, type);
    }

    /** Whether the function may read and change its own instances of a class. */
    public boolean mayWriteOwn(Class<?> type) {
        return covers(written, type) || covers(own, type);
    }

    /** Declarations are equal if they name the same things, in any order. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof TickAccess access
                        && flags == access.flags
                        && sameTypes(read, access.read)
                        && sameTypes(written, access.written)
                        && sameTypes(own, access.own));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** The declaration in words, such as {@code reads Health; moves its own actor}. */
    @Override
    public String toString() {
        List<String> parts = new ArrayList<>();
        describe("reads ", read, parts);
        describe("writes ", written, parts);
        describe("writes its own ", own, parts);
        if (isReadingPoses()) {
            parts.add(isMovingAnyActor() ? "moves any actor" : "reads poses");
        } else if (isReadingOwnPose()) {
            parts.add("reads its own pose");
        }
        if (isMovingOwnActor()) {
            parts.add("moves its own actor");
        }
        return parts.isEmpty() ? "its own fields" : String.join("; ", parts);
    }

    private TickAccess with(int flag) {
        return new TickAccess(read, written, own, flags | flag);
    }

    private static List<Class<?>> joined(List<Class<?>> first, Class<?>[] second) {
        return Stream.concat(first.stream(), List.of(second).stream())
                .distinct()
                .toList();
    }

    private static boolean covers(List<Class<?>> declared, Class<?> type) {
        for (int i = 0; i < declared.size(); i++) {
            if (declared.get(i).isAssignableFrom(type)) {
                return true;
            }
        }
        return false;
    }

    private static boolean sameTypes(List<Class<?>> one, List<Class<?>> other) {
        return one.size() == other.size() && one.containsAll(other);
    }

    private static void describe(String verb, List<Class<?>> types, List<String> parts) {
        if (!types.isEmpty()) {
            parts.add(verb
                    + String.join(", ", types.stream().map(Class::getSimpleName).toList()));
        }
    }
}
