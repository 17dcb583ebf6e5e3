package dev.detent.world.runtime;

import dev.detent.plugin.Data;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import dev.detent.world.pose.PoseView;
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
        List<ComponentSlot> old = slotsWhere(slot -> mustEnd(slot, unloading));
        FailureCollector failures = new FailureCollector();
        world.destroyer().deferEnds();
        // All save before any ends, so that each still sees the others as they were.
        old.forEach(slot -> slot.saveForReload(failures));
        Collections.reverse(old);
        old.forEach(ComponentSlot::stop);
        for (ComponentSlot slot : old) {
            failures.attempt(slot::end);
            // Another component's end may have removed it.
            if (slot.isIn(PoseView.LIVE)) {
                slot.replaceWithEmptySlot();
            }
        }
        world.destroyer().runDeferredEnds(failures);
        failures.reportAsWarning(warnings);
    }

    /**
     * Fills the empty slots in the steps of a spawn, and restores the components before they are registered. If this
     * throws, call {@link #saveAndEnd} to remove those that were made.
     *
     * @param unloaded tests for the classes that must not run again
     * @return each new tick function whose spec has handles of unregistered prerequisites, with those handles
     */
    public Map<TickHandle, List<TickHandle>> recreate(Predicate<Class<?>> unloaded) {
        List<ComponentSlot> emptySlots = emptySlots(unloaded);
        world.updateSpecs();
        world.requestCosmetics(cosmetics -> cosmetics.updateSpecs(spec -> isMadeBy(spec, unloaded)));
        List<ComponentSlot> filled = new ArrayList<>();
        Map<ComponentSlot, List<TickHandle>> staleBySlot = new LinkedHashMap<>();
        FailureCollector failures = new FailureCollector();
        ComponentStarter starter = world.starter();
        int mark = starter.open();
        world.destroyer().deferEnds();
        failures.attempt(() -> {
            for (ComponentSlot empty : emptySlots) {
                ComponentSpec spec = empty.actor().isDead()
                        ? null
                        : replacementSpec(empty.saved(), unloaded).orElse(null);
                if (spec != null) {
                    ComponentSlot replacement = empty.prepareToFill(spec);
                    filled.add(replacement);
                    starter.create(replacement);
                }
            }
            for (ComponentSlot slot : filled) {
                slot.restore();
                findStalePrerequisites(slot, staleBySlot);
            }
            starter.start(mark);
        });
        starter.close(mark);
        if (failures.hasFailures()) {
            // A factory that threw may have registered something, but left no component for saveAndEnd to find.
            filled.stream().filter(ComponentSlot::isEmpty).forEach(ComponentSlot::stop);
        }
        world.destroyer().runDeferredEnds(failures);
        failures.rethrow();
        Map<TickHandle, List<TickHandle>> stale = new LinkedHashMap<>();
        staleBySlot.forEach((slot, handles) ->
                Optional.ofNullable(slot.tickHandleOrNull()).ifPresent(dependent -> stale.put(dependent, handles)));
        return stale;
    }

    /** Ends a reload: removes the slots that can never be filled, discards the saved states, and notifies siblings. */
    public void commit() {
        List<ComponentSlot> siblings = new ArrayList<>();
        Map<String, Integer> removed = new TreeMap<>();
        for (GameActor actor : world.livingActors()) {
            int before = siblings.size();
            boolean reloaded = false;
            for (ComponentSlot slot = actor.firstSlot(); slot != null; slot = slot.next) {
                reloaded |= slot.hasSaved();
                if (!slot.hasSaved()) {
                    siblings.add(slot);
                }
                if (!slot.isEmpty()) {
                    slot.discardSaved();
                } else if (!world.source().isOutdated(slot.saved().spec())) {
                    removed.merge(slot.spec().type(), 1, Integer::sum);
                    actor.replace(slot, null);
                }
            }
            if (!reloaded) {
                siblings.subList(before, siblings.size()).clear();
            }
        }
        removed.forEach((type, count) -> warnings.accept(
                "the reload removed " + count + " of component " + Data.of(type) + ": they were built in code,"
                        + " and no component type of that name can make them from their settings or what they save"));
        FailureCollector failures = new FailureCollector();
        siblings.forEach(slot -> failures.attempt(slot::siblingsChanged));
        failures.reportAsWarning(warnings);
    }

    private boolean mustEnd(ComponentSlot slot, Predicate<Class<?>> unloading) {
        Component component = slot.component();
        return component != null
                && (world.source().isOutdated(slot.spec())
                        || unloading.test(component.getClass())
                        || isMadeBy(slot.spec(), unloading));
    }

    private List<ComponentSlot> emptySlots(Predicate<Class<?>> unloaded) {
        List<ComponentSlot> found = slotsWhere(slot -> slot.isEmpty() || mustEnd(slot, unloaded));
        if (found.stream().allMatch(ComponentSlot::isEmpty)) {
            return found;
        }
        // A plugin has spawned something as it stopped.
        saveAndEnd(unloaded);
        return slotsWhere(ComponentSlot::isEmpty);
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
            for (ComponentSlot slot = actor.firstSlot(); slot != null; slot = slot.next) {
                if (wanted.test(slot)) {
                    found.add(slot);
                }
            }
        }
        return found;
    }

    private static void findStalePrerequisites(ComponentSlot slot, Map<ComponentSlot, List<TickHandle>> stale) {
        for (TickHandle prerequisite :
                slot.spec().tick().map(TickSpec::prerequisites).orElse(List.of())) {
            if (!prerequisite.isRegistered()) {
                stale.computeIfAbsent(slot, key -> new ArrayList<>()).add(prerequisite);
            }
        }
    }

    private boolean isMadeBy(ComponentSpec spec, Predicate<Class<?>> classes) {
        return classes.test(spec.componentClass())
                || classes.test(world.source().factoryClass(spec));
    }
}
