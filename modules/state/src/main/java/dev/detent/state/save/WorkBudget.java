package dev.detent.state.save;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/**
 * Limits the work that does not follow from the size of a save. A stranger's keys may all have one hash code, or be
 * lists that hold each other so often that one hash code takes years.
 */
final class WorkBudget {
    private static final long FIRST_STEPS = 30_000_000;
    private static final int STEPS_PER_KEY = 200;
    private static final int MAX_DEPTH = 400;
    private static final int CHARS_COMPARED_PER_STEP = 64;
    private static final int LONGEST_FREE_TEXT = 256;

    /** A class loader searches all its jars for a class that is missing. */
    static final int STEPS_PER_MISSING_CLASS = 3000;

    /** The budget is spent. */
    static final class SpentException extends IllegalArgumentException {
        private static final long serialVersionUID = 1L;

        SpentException() {
            super("it would take too long, as when the keys of a map are nested deeply or have one hash code");
        }
    }

    private final ObjectCodecs codecs;
    private final Map<Class<?>, Boolean> hashesContent = new IdentityHashMap<>();
    private final Set<String> longTexts = Collections.newSetFromMap(new IdentityHashMap<>());
    private long steps = FIRST_STEPS;

    WorkBudget(ObjectCodecs codecs) {
        this.codecs = codecs;
    }

    /** Call it before the keys are put into the container. */
    void spendOnKeys(Object container, List<@Nullable Object> keys) {
        if (container instanceof IdentityHashMap || keys.isEmpty()) {
            return;
        }
        steps += (long) STEPS_PER_KEY * keys.size();
        if (container instanceof SortedSet || container instanceof SortedMap || container instanceof PriorityQueue) {
            keys.forEach(key -> take(stepsToCompare(key)));
            return;
        }
        Map<Integer, Integer> keysByHash = new HashMap<>();
        for (Object key : keys) {
            long before = steps;
            visit(key, 0);
            // Keys that can be compared go into a tree, and any other is compared with all that have its hash code.
            if (key != null && !ScalarValues.isScalar(key)) {
                take((before - steps) * (keysByHash.merge(key.hashCode(), 1, Integer::sum) - 1));
            }
        }
    }

    /** Call it before a saved text is parsed or copied. A file has a text once, however often it is used. */
    void spendOnText(String text) {
        if (text.length() > LONGEST_FREE_TEXT && !longTexts.add(text)) {
            take(text.length());
        }
    }

    private static int stepsToCompare(@Nullable Object key) {
        return 1 + (key instanceof String text ? text.length() / CHARS_COMPARED_PER_STEP : 0);
    }

    /** Takes a step for each object that a key's {@code hashCode} is likely to visit. */
    private void visit(@Nullable Object key, int depth) {
        take(depth > MAX_DEPTH ? Long.MAX_VALUE / 2 : stepsToCompare(key));
        if (key == null || ScalarValues.isScalar(key) || !hashesContent(key.getClass())) {
            return;
        }
        if (key instanceof Collection || key instanceof Map) {
            CollectionCodec.itemsOf(key).forEach(item -> visit(item, depth + 1));
        } else if (key instanceof Optional<?> optional) {
            visit(optional.orElse(null), depth + 1);
        } else if (key instanceof Record && codecs.ofClass(key.getClass()) instanceof RecordCodec) {
            codecs.layoutOf(key.getClass())
                    .fields
                    .values()
                    .forEach(field -> visit(GameClass.read(field, key), depth + 1));
        }
    }

    private boolean hashesContent(Class<?> type) {
        return hashesContent.computeIfAbsent(type, unknown -> {
            try {
                return type.getMethod("hashCode").getDeclaringClass() != Object.class;
            } catch (NoSuchMethodException | LinkageError optionalDependency) {
                return false;
            }
        });
    }

    void take(long count) {
        steps -= count;
        if (steps < 0) {
            throw new SpentException();
        }
    }
}
