package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.world.Component;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The components of the living actors, by class, so that a search costs what it finds. */
final class ComponentIndex {
    private static final Comparator<ComponentSlot> OLDEST_ACTOR_FIRST = (one, other) -> one.actor() == other.actor()
            ? Integer.compare(one.actor().positionOf(one), one.actor().positionOf(other))
            : Long.compare(one.actor().id(), other.actor().id());

    /** A class has a list only while it has components, so that a reloaded plugin's classes can be unloaded. */
    private final Map<Class<?>, ComponentList> byClass = new HashMap<>();

    /** Rises with each component that comes or goes, and is never rewound. */
    transient long changes;

    void add(Component component, ComponentSlot slot) {
        changes++;
        byClass.computeIfAbsent(component.getClass(), type -> new ComponentList())
                .addSlot(slot);
    }

    void remove(Component component, ComponentSlot slot) {
        changes++;
        ComponentList list = byClass.get(component.getClass());
        if (list != null) {
            list.removeSlot(slot);
            if (list.count() == 0) {
                byClass.remove(component.getClass());
            }
        }
    }

    /** Frees its memory, when every actor is about to be destroyed. */
    void clear() {
        byClass.clear();
    }

    <T> List<T> components(Class<T> type) {
        List<GameActor> actors = new ArrayList<>();
        listsOf(type).forEach(list -> list.forEachSlot(slot -> actors.add(slot.actor())));
        actors.sort(Comparator.comparingLong(GameActor::id));
        List<T> found = new ArrayList<>(actors.size());
        for (int i = 0; i < actors.size(); i++) {
            if (i == 0 || actors.get(i) != actors.get(i - 1)) {
                actors.get(i).addComponentsTo(found, type);
            }
        }
        return Collections.unmodifiableList(found);
    }

    /** The lists of the classes that are a type or its subtypes, in no particular order. Parallel functions may ask. */
    List<ComponentList> listsOf(Class<?> type) {
        List<ComponentList> lists = new ArrayList<>(1);
        byClass.forEach((candidate, list) -> {
            if (type.isAssignableFrom(candidate)) {
                lists.add(list);
            }
        });
        return lists;
    }

    /** Sorts lists that are being visited by their first components. */
    static void sortByFirst(List<ComponentList> lists) {
        lists.sort(Comparator.comparing(list -> requireNonNull(list.get(0)), OLDEST_ACTOR_FIRST));
    }
}
