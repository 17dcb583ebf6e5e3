package dev.detent.world.cast;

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
 * Finds unknown prerequisites and cycles before any actor exists, in unloaded levels and unused templates too. It
 * registers disabled stand-ins for the functions that have edges, so that the scheduler itself judges them.
 */
public final class Rehearsal implements AutoCloseable {
    private final TickRegistry ticks;
    private final Map<String, Part> parts = new HashMap<>();
    private final Map<String, TickHandle> standIns = new LinkedHashMap<>();
    private final List<Part> unchecked = new ArrayList<>();
    private final Set<String> idle = new HashSet<>();

    /** Stand-ins are registered here until the rehearsal closes. */
    public Rehearsal(TickRegistry ticks) {
        this.ticks = ticks;
    }

    /** Adds the components of some roles, which tick in a level. */
    public void add(List<Role> roles, TickLevel level) {
        for (Role role : roles) {
            List<String> names = role.componentNames();
            for (int i = 0; i < names.size(); i++) {
                ComponentSpec component = role.spec().components().get(i);
                String name = role.name() + "/" + names.get(i);
                if (component.tick().isEmpty()) {
                    idle.add(name);
                    continue;
                }
                Part part = new Part(name, role.name(), component, level);
                parts.put(name, part);
                unchecked.add(part);
            }
        }
    }

    /** Checks the edges of all that was added since the last check. */
    public void check() {
        for (Part part : unchecked) {
            TickSpec tick = part.component().tick().orElseThrow();
            if (!tick.sets().isEmpty()
                    || !tick.afterSets().isEmpty()
                    || !tick.beforeSets().isEmpty()) {
                standIn(part);
            }
            for (Data reference : part.component().prerequisites()) {
                Scheduling.link(standIn(part), standIn(target(part, reference)), reference);
            }
        }
        unchecked.clear();
    }

    @Override
    public void close() {
        standIns.values().forEach(TickHandle::unregister);
    }

    private Part target(Part part, Data reference) {
        String name = Role.resolve(part.actor(), reference);
        Part target = parts.get(name);
        if (target != null) {
            return target;
        }
        if (idle.contains(name)) {
            throw reference.error(reference + " does not tick, so nothing can run after it");
        }
        Set<String> choices = new HashSet<>();
        String own = part.actor() + "/";
        for (String other : parts.keySet()) {
            if (other.equals(part.name())) {
                continue;
            }
            if (!reference.asString().startsWith("./")) {
                choices.add(other);
            } else if (other.startsWith(own)) {
                choices.add("./" + other.substring(own.length()));
            }
        }
        throw reference.unknown("function", choices);
    }

    private TickHandle standIn(Part part) {
        return standIns.computeIfAbsent(part.name(), name -> {
            TickSpec tick = part.component().tick().orElseThrow();
            return Scheduling.register(
                    ticks, tick.named(name).inLevel(part.level()).disabled(), context -> {}, part.component());
        });
    }

    private record Part(String name, String actor, ComponentSpec component, TickLevel level) {}
}
