package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The living actors, by id and by name.
 *
 * <p>An actor whose name was taken gets a number, as in {@code bullet#7}. Such a name is built only when somebody asks
 * for it, and is in no map. The numbers rise with the ids, so the actor is found by a binary search.
 */
final class ActorRegistry {
    private static final int MOST_DIGITS = 18;
    private static final int PREFETCHED_ACTORS = 64;

    private final Map<String, GameActor> byName = new HashMap<>();
    private final NumberedActors byId = new NumberedActors();
    /** Rises with each spawn and each death, and is never rewound. */
    transient long changes;

    private long lastId;
    private long lastNumber;

    /** The highest number that has ended a name in the map. Any higher one is certain to be new. */
    private long highestNumberInMap;

    @SuppressWarnings("UnusedVariable") // It makes the JIT compiler keep the loads.
    private transient int prefetched;

    Collection<GameActor> oldestFirst() {
        return byId;
    }

    long lastId() {
        return lastId;
    }

    /** The id of the next actor to be added. */
    long nextId() {
        return lastId + 1;
    }

    /** The number to add to a name to make it free; 0 if it is free already. */
    long freeNumber(String wanted) {
        return find(wanted) == null ? 0 : nextNumber(wanted);
    }

    /** Gives out a number that makes a name free. */
    long nextNumber(String wanted) {
        do {
            lastNumber++;
        } while (!isNew(lastNumber) && byName.containsKey(numbered(wanted, lastNumber)));
        return lastNumber;
    }

    /** Whether no earlier actor's name can have ended in a number from {@link #freeNumber}. */
    boolean isNew(long number) {
        return number > highestNumberInMap;
    }

    /** Adds the newest actor. */
    void add(GameActor actor) {
        changes++;
        lastId = actor.id();
        byId.append(actor.id(), actor);
        if (actor.nameNumber() == 0) {
            byName.put(actor.name(), actor);
            highestNumberInMap = Math.max(highestNumberInMap, numberIn(actor.name()));
        }
    }

    void remove(GameActor actor) {
        changes++;
        byId.removeAt(actor.indexInWorld);
        if (actor.nameNumber() == 0) {
            byName.remove(actor.name());
        }
    }

    long lastNumber() {
        return lastNumber;
    }

    /** Call it when there is no actor, before {@link #addSaved}. */
    void clearCounters() {
        lastId = 0;
        lastNumber = 0;
        highestNumberInMap = 0;
    }

    /** Adds the next actor of a save. */
    void addSaved(GameActor actor) {
        lastNumber = Math.max(lastNumber, actor.nameNumber());
        add(actor);
    }

    void saveCounters(SaveWriter out) {
        out.number("lastId", lastId);
        out.number("lastNumber", lastNumber);
        out.number("highestNumberInNames", highestNumberInMap);
    }

    /** Call it when it has the saved actors, and no others. */
    void loadCounters(SaveReader in) {
        // The hole of an actor that a factory has spawned would keep that actor's id.
        byId.closeHoles();
        int last = byId.length() - 1;
        lastId = in.whole("lastId", last < 0 ? 0 : byId.idAt(last), ActorLoader.MAX_COUNTER);
        lastNumber = in.whole("lastNumber", last < 0 ? 0 : byId.numbers[last], ActorLoader.MAX_COUNTER);
        highestNumberInMap = in.whole("highestNumberInNames", 0, Long.MAX_VALUE);
    }

    void visitCounters(StateVisitor visitor) {
        visitor.order("lastId", lastId);
        visitor.order("lastNumber", lastNumber);
        visitor.order("highestNumber", highestNumberInMap);
    }

    void visitActors(StateVisitor visitor) {
        for (int first = 0; first < byId.length(); first += PREFETCHED_ACTORS) {
            int end = Math.min(byId.length(), first + PREFETCHED_ACTORS);
            // A physics step leaves the cache cold. A loop as short as this one overlaps many cache misses.
            for (int i = first; i < end; i++) {
                GameActor actor = byId.get(i);
                prefetched += actor == null ? 0 : actor.prefetchState();
            }
            for (int i = first; i < end; i++) {
                GameActor actor = byId.get(i);
                if (actor != null) {
                    actor.visitState(visitor);
                }
            }
        }
    }

    /** Frees the memory of the names, when every actor is about to be destroyed. */
    void forgetNames() {
        byName.clear();
    }

    @Nullable
    GameActor find(String name) {
        GameActor actor = byName.get(name);
        if (actor != null) {
            return actor;
        }
        long number = numberIn(name);
        actor = number == 0 ? null : byId.firstSince(number);
        return actor != null && actor.name().equals(name) ? actor : null;
    }

    @Nullable
    GameActor find(long id) {
        int index = byId.indexOf(id, byId.length());
        return index < byId.length() && byId.idAt(index) == id ? byId.get(index) : null;
    }

    static String numbered(String name, long number) {
        return number == 0 ? name : name + "#" + number;
    }

    /** The hash code of {@link #numbered}, for a number above 0, with no garbage. */
    static int hashOfNumbered(String name, long number) {
        int digits = 0;
        int weight = 1;
        for (long rest = number; rest > 0; rest /= 10) {
            digits += weight * ('0' + (int) (rest % 10));
            weight *= 31;
        }
        return (31 * name.hashCode() + '#') * weight + digits;
    }

    /** The number after a name's last {@code #}, or 0 if it does not end in one. */
    static long numberIn(String name) {
        int start = name.length();
        while (start > 0 && name.charAt(start - 1) >= '0' && name.charAt(start - 1) <= '9') {
            start--;
        }
        int digits = name.length() - start;
        boolean numbered = digits > 0 && digits <= MOST_DIGITS && start > 0 && name.charAt(start - 1) == '#';
        return numbered ? Long.parseLong(name, start, name.length(), 10) : 0;
    }

    /** Keeps, beside each actor, the last number that had been given out when it was added. */
    private final class NumberedActors extends IdOrderedList<GameActor> {
        private long[] numbers = new long[1];

        @Nullable
        GameActor firstSince(long number) {
            int index = firstAtLeast(numbers, length(), number);
            return index < length() ? get(index) : null;
        }

        @Override
        void put(int index, long id, GameActor actor) {
            super.put(index, id, actor);
            numbers[index] = lastNumber;
            actor.indexInWorld = index;
        }

        @Override
        void move(int from, int to, int count) {
            super.move(from, to, count);
            System.arraycopy(numbers, from, numbers, to, count);
            for (int index = to; index < to + count; index++) {
                requireNonNull(get(index)).indexInWorld = index;
            }
        }

        @Override
        void resize(int capacity) {
            super.resize(capacity);
            numbers = Arrays.copyOf(numbers, capacity);
        }
    }
}
