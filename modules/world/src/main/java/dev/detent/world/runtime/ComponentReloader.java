package dev.detent.world.runtime;

import dev.detent.plugin.Data;
import dev.detent.tick.TickHandle;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import dev.detent.world.runtime.ComponentSlot.SavedComponent;
import dev.detent.world.source.ComponentSpecSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Replaces the components of reloaded plugins on the living actors, between frames. {@link #saveAndEnd} leaves an empty
 * slot with each component's saved state, {@link #recreate} fills the slots, and {@link #commit} discards the states.
 * Until then the first two can be repeated, so a failed version can be rolled back.
 */
public final class ComponentReloader {
    private final GameWorld world;
    private final Consumer<String> warnings;

    /** What old components throw becomes a warning, since a faulty version must not keep its fix from being loaded. */
    public ComponentReloader(WorldHost host, Consumer<String> warnings) {
        world = host.gameWorld();
        this.warnings = warnings;
    }

    /** Saves and ends the components whose specs are outdated, or whose class or factory is being unloaded. */
    public void saveAndEnd(Predicate<Class<?>> unloading) {
        List<ComponentSlot> old = slotsWhere(slot -> {
            Component component = slot.component();
            return component != null
                    && (world.source().isOutdated(slot.spec())
                            || unloading.test(component.getClass())
                            || isMadeBy(slot.spec(), unloading));
        });
        FailureCollector failures = new FailureCollector();
        world.deferEnds();
        // All save before any ends, so that each still sees the others as they were.
        old.forEach(slot -> slot.saveForReload(failures));
        Collections.reverse(old);
        for (ComponentSlot slot : old) {
            world.prerequisites().disconnect(slot);
            slot.unregisterForReload();
        }
        for (ComponentSlot slot : old) {
            failures.attempt(slot::end);
            slot.replaceWithEmptySlot(slot.spec());
        }
        failures.attempt(world::runDeferredEnds);
        failures.reportAsWarning(warnings);
    }

    /**
     * Fills the empty slots in the steps of a spawn: all components are created and restored, then registered and
     * linked, and then begun. If this throws, call {@link #saveAndEnd} to remove those that were made.
     *
     * @param unloaded tests for the classes that must not run again
     * @return each new tick function whose spec has handles of unregistered prerequisites, with those handles
     */
    public Map<TickHandle, List<TickHandle>> recreate(Predicate<Class<?>> unloaded) {
        // A plugin may have spawned something as it stopped.
        saveAndEnd(unloaded);
        world.updateSpecs();
        List<ComponentSlot> filled = new ArrayList<>();
        Map<TickHandle, List<TickHandle>> stale = new LinkedHashMap<>();
        FailureCollector failures = new FailureCollector();
        world.deferEnds();
        failures.attempt(() -> {
            forEachLiving(
                    slotsWhere(ComponentSlot::isEmpty),
                    empty -> replacementSpec(empty.saved(), unloaded)
                            .map(empty::replaceWithEmptySlot)
                            .ifPresent(replacement -> {
                                filled.add(replacement);
                                replacement.create();
                            }));
            forEachLiving(filled, ComponentSlot::restore);
            forEachLiving(filled, ComponentSlot::registerTick);
            forEachLiving(filled, world.prerequisites()::connect);
            forEachLiving(filled, slot -> findStalePrerequisites(slot, stale));
            forEachLiving(filled, ComponentSlot::begin);
        });
        if (failures.hasFailures()) {
            // A factory that threw may have registered something, but left no component for saveAndEnd to find.
            filled.stream().filter(ComponentSlot::isEmpty).forEach(ComponentSlot::unregisterForReload);
        }
        failures.attempt(world::runDeferredEnds);
        failures.rethrow();
        return stale;
    }

    /** Ends a reload: removes the slots that can never be filled, discards the saved states, and notifies siblings. */
    public void commit() {
        List<ComponentSlot> siblings = slotsWhere(ComponentSlot::hasSaved).stream()
                .map(ComponentSlot::actor)
                .distinct()
                .flatMap(actor -> actor.slots().stream())
                .filter(slot -> !slot.hasSaved())
                .toList();
        Predicate<ComponentSlot> unfillable = slot ->
                slot.isEmpty() && !world.source().isOutdated(slot.saved().spec());
        Map<String, Integer> counts = new TreeMap<>();
        for (ComponentSlot slot : slotsWhere(unfillable)) {
            counts.merge(slot.spec().type(), 1, Integer::sum);
            slot.actor().slots().remove(slot);
        }
        slotsWhere(slot -> !slot.isEmpty()).forEach(ComponentSlot::discardSaved);
        counts.forEach((type, count) -> warnings.accept("the reload removed " + count + " of component " + Data.of(type)
                + ": they were built in code, and no component type of that name can make them from what they save"));
        FailureCollector failures = new FailureCollector();
        siblings.forEach(slot -> failures.attempt(slot::siblingsReloaded));
        failures.reportAsWarning(warnings);
    }

    private Optional<ComponentSpec> replacementSpec(SavedComponent saved, Predicate<Class<?>> unloaded) {
        ComponentSpecSource source = world.source();
        if (isMadeBy(saved.spec(), unloaded) && !source.isOutdated(saved.spec())) {
            return source.remake(saved.spec(), saved.state());
        }
        return Optional.of(source.latest(saved.spec())).filter(spec -> !source.isOutdated(spec));
    }

    private List<ComponentSlot> slotsWhere(Predicate<ComponentSlot> wanted) {
        List<ComponentSlot> found = new ArrayList<>();
        for (GameActor actor : world.livingActors()) {
            for (ComponentSlot slot : actor.slots()) {
                if (wanted.test(slot)) {
                    found.add(slot);
                }
            }
        }
        return found;
    }

    private static void findStalePrerequisites(ComponentSlot slot, Map<TickHandle, List<TickHandle>> stale) {
        TickHandle dependent = slot.tickHandleOrNull();
        if (dependent != null) {
            for (TickHandle prerequisite : slot.spec().tick().orElseThrow().prerequisites()) {
                if (!prerequisite.isRegistered()) {
                    stale.computeIfAbsent(dependent, key -> new ArrayList<>()).add(prerequisite);
                }
            }
        }
    }

    private static boolean isMadeBy(ComponentSpec spec, Predicate<Class<?>> classes) {
        return classes.test(spec.componentClass())
                || classes.test(spec.factory().getClass());
    }

    private static void forEachLiving(List<ComponentSlot> slots, Consumer<ComponentSlot> step) {
        for (ComponentSlot slot : slots) {
            if (!slot.actor().isDead()) {
                step.accept(slot);
            }
        }
    }
}
