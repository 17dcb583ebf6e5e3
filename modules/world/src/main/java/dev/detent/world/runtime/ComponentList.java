package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The living components of one class, oldest actor first. It keeps each component and its pose slot in arrays, so that
 * a {@link PoseChunk} touches neither the slots nor the actors.
 */
final class ComponentList extends IdOrderedList<ComponentSlot> {
    private static final int MOST_STRAYS_SHARE = 4;

    @Nullable
    Object[] components = new Object[1];

    int[] poseSlots = new int[1];

    /** Components that were added to older actors. Inserting each at once would move half of the list. */
    private final Set<ComponentSlot> strays = new LinkedHashSet<>();

    /** While chunks are being visited, nothing may move, so removals wait here. */
    private final List<ComponentSlot> removedMeanwhile = new ArrayList<>();

    private int visits;

    int count() {
        return size() + strays.size() - removedMeanwhile.size();
    }

    void addSlot(ComponentSlot slot) {
        if (strays.isEmpty() && canAppend(slot.actor().id())) {
            append(slot.actor().id(), slot);
            return;
        }
        strays.add(slot);
        if (visits == 0 && strays.size() * (long) MOST_STRAYS_SHARE > size()) {
            mergeStrays();
        }
    }

    void removeSlot(ComponentSlot slot) {
        if (!strays.isEmpty() && strays.remove(slot)) {
            return;
        }
        if (visits > 0) {
            removedMeanwhile.add(slot);
        } else {
            removeAt(slot.indexInList);
        }
    }

    /** Visits its components in no particular order. It changes nothing, so parallel functions may call it. */
    void forEachSlot(Consumer<ComponentSlot> action) {
        for (int i = 0; i < length(); i++) {
            ComponentSlot slot = get(i);
            if (slot != null && slot.isIndexed()) {
                action.accept(slot);
            }
        }
        strays.forEach(action);
    }

    /** Puts the list in order with no holes, and keeps it so until {@link #endVisit}. */
    void startVisit() {
        if (visits++ == 0) {
            mergeStrays();
        }
    }

    /** Whether a component has been removed since the visit started. */
    boolean hasRemovals() {
        return !removedMeanwhile.isEmpty();
    }

    void endVisit() {
        if (--visits == 0) {
            removedMeanwhile.forEach(this::removeSlot);
            removedMeanwhile.clear();
        }
    }

    @Override
    void put(int index, long id, ComponentSlot slot) {
        super.put(index, id, slot);
        slot.indexInList = index;
        components[index] = slot.component();
        poseSlots[index] = slot.actor().slot();
    }

    @Override
    void move(int from, int to, int count) {
        super.move(from, to, count);
        System.arraycopy(components, from, components, to, count);
        System.arraycopy(poseSlots, from, poseSlots, to, count);
        for (int index = to; index < to + count; index++) {
            requireNonNull(get(index)).indexInList = index;
        }
    }

    @Override
    void clear(int from, int to) {
        super.clear(from, to);
        Arrays.fill(components, from, to, null);
    }

    @Override
    void resize(int capacity) {
        super.resize(capacity);
        components = Arrays.copyOf(components, capacity);
        poseSlots = Arrays.copyOf(poseSlots, capacity);
    }

    private void mergeStrays() {
        closeHoles();
        if (strays.isEmpty()) {
            return;
        }
        List<ComponentSlot> sorted = new ArrayList<>(strays);
        strays.clear();
        sorted.sort(Comparator.comparingLong(slot -> slot.actor().id()));
        int end = length();
        grow(sorted.size());
        for (int i = sorted.size() - 1; i >= 0; i--) {
            long id = sorted.get(i).actor().id();
            int start = indexOf(id + 1, end);
            move(start, start + i + 1, end - start);
            put(start + i, id, sorted.get(i));
            end = start;
        }
    }
}
