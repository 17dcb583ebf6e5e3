package dev.detent.world.spawn;

import dev.detent.plugin.Data;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import dev.detent.world.ComponentSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds unknown prerequisites and prerequisite cycles before any actor exists, also in unloaded levels and unused
 * templates. It registers a disabled placeholder for each function that has an ordering rule, so that the scheduler's
 * own checks apply.
 */
public final class PrerequisiteCheck implements AutoCloseable {
    private final TickRegistry ticks;
    private final Map<String, PlannedTick> plannedTicks = new HashMap<>();
    private final Map<String, TickHandle> placeholders = new LinkedHashMap<>();
    private final List<PlannedTick> unchecked = new ArrayList<>();
    private final Set<String> notTicking = new HashSet<>();

    /** The placeholders stay registered with {@code ticks} until the check is closed. */
    public PrerequisiteCheck(TickRegistry ticks) {
        this.ticks = ticks;
    }

    /** Adds the components of a plan whose actors tick in a level. */
    public void add(List<PlannedActor> plan, TickLevel level) {
        for (PlannedActor planned : plan) {
            for (ComponentSpec component : planned.components()) {
                String name = planned.name() + "/" + component.name().asString();
                if (component.tick().isEmpty()) {
                    notTicking.add(name);
                    continue;
                }
                PlannedTick plannedTick = new PlannedTick(name, planned.name(), component, level);
                plannedTicks.put(name, plannedTick);
                unchecked.add(plannedTick);
            }
        }
    }

    /** Checks the prerequisites of everything that was added since the last call. */
    public void check() {
        for (PlannedTick plannedTick : unchecked) {
            TickSpec tick = plannedTick.component().tick().orElseThrow();
            if (!tick.sets().isEmpty()
                    || !tick.afterSets().isEmpty()
                    || !tick.beforeSets().isEmpty()) {
                placeholder(plannedTick);
            }
            for (Data reference : plannedTick.component().prerequisites()) {
                ComponentScheduling.addPrerequisite(
                        placeholder(plannedTick), placeholder(target(plannedTick, reference)), reference);
            }
        }
        unchecked.clear();
    }

    @Override
    public void close() {
        placeholders.values().forEach(TickHandle::unregister);
    }

    private PlannedTick target(PlannedTick plannedTick, Data reference) {
        String name = PlannedActor.prerequisiteName(plannedTick.actor(), reference);
        PlannedTick target = plannedTicks.get(name);
        if (target != null) {
            return target;
        }
        if (notTicking.contains(name)) {
            throw reference.error(reference + " does not tick, so nothing can run after it");
        }
        Set<String> choices = new HashSet<>();
        String ownPrefix = plannedTick.actor() + "/";
        for (String other : plannedTicks.keySet()) {
            if (other.equals(plannedTick.name())) {
                continue;
            }
            if (!reference.asString().startsWith("./")) {
                choices.add(other);
            } else if (other.startsWith(ownPrefix)) {
                choices.add("./" + other.substring(ownPrefix.length()));
            }
        }
        throw reference.unknown("function", choices);
    }

    private TickHandle placeholder(PlannedTick plannedTick) {
        return placeholders.computeIfAbsent(plannedTick.name(), name -> {
            TickSpec tick = plannedTick.component().tick().orElseThrow();
            try {
                return ticks.register(
                        tick.named(name).inLevel(plannedTick.level()).disabled(), context -> {});
            } catch (IllegalArgumentException e) {
                throw ComponentScheduling.at(plannedTick.component().name(), e);
            }
        });
    }

    private record PlannedTick(String name, String actor, ComponentSpec component, TickLevel level) {}
}
