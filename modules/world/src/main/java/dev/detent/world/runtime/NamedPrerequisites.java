package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.tick.TickHandle;
import dev.detent.world.spawn.ComponentScheduling;
import dev.detent.world.spawn.PlannedActor;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the prerequisites that components give by name, such as {@code "ball/body"}, and adds them to the scheduler.
 * A name is remembered while its component lives, so the prerequisite comes back when its level is loaded again.
 */
final class NamedPrerequisites {
    private final ActorRegistry actors;
    private final Map<String, Set<Dependent>> dependentsByPrerequisite = new HashMap<>();

    NamedPrerequisites(ActorRegistry actors) {
        this.actors = actors;
    }

    /**
     * Links a component's function to its prerequisites and dependents. Call it when the whole spawn has registered.
     */
    void connect(ComponentSlot slot) {
        TickHandle handle = slot.tickHandleOrNull();
        if (handle == null || slot.isStopped()) {
            return;
        }
        if (!dependentsByPrerequisite.isEmpty()) {
            for (Dependent dependent : dependentsByPrerequisite.getOrDefault(handle.name(), Set.of())) {
                ComponentScheduling.addPrerequisite(dependent.handle(), handle, dependent.reference());
            }
        }
        List<Data> references = slot.spec().prerequisites();
        for (int i = 0; i < references.size(); i++) {
            Data reference = references.get(i);
            String target = PlannedActor.prerequisiteName(slot.actor().name(), reference);
            dependentsByPrerequisite
                    .computeIfAbsent(target, name -> new LinkedHashSet<>(2))
                    .add(new Dependent(handle, reference));
            TickHandle prerequisite = find(target);
            if (prerequisite != null) {
                ComponentScheduling.addPrerequisite(handle, prerequisite, reference);
            }
        }
    }

    /** Notes the names that a loaded component waits for. The save has its edges. */
    void remember(ComponentSlot slot) {
        for (Data reference : slot.spec().prerequisites()) {
            dependentsByPrerequisite
                    .computeIfAbsent(
                            PlannedActor.prerequisiteName(slot.actor().name(), reference),
                            name -> new LinkedHashSet<>(2))
                    .add(new Dependent(requireNonNull(slot.tickHandleOrNull()), reference));
        }
    }

    void disconnect(ComponentSlot slot) {
        TickHandle handle = slot.tickHandleOrNull();
        if (handle == null || slot.spec().prerequisites().isEmpty()) {
            return;
        }
        for (Data reference : slot.spec().prerequisites()) {
            dependentsByPrerequisite.computeIfPresent(
                    PlannedActor.prerequisiteName(slot.actor().name(), reference), (name, dependents) -> {
                        dependents.remove(new Dependent(handle, reference));
                        return dependents.isEmpty() ? null : dependents;
                    });
        }
    }

    private @Nullable TickHandle find(String function) {
        int slash = function.lastIndexOf('/');
        GameActor actor = actors.find(function.substring(0, slash));
        if (actor != null) {
            for (ComponentSlot slot = actor.firstSlot(); slot != null; slot = slot.next) {
                if (!slot.isStopped() && slot.name().equals(function.substring(slash + 1))) {
                    return slot.tickHandleOrNull();
                }
            }
        }
        return null;
    }

    private record Dependent(TickHandle handle, Data reference) {}
}
