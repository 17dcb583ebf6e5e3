package dev.detent.world.spawn;

import dev.detent.plugin.Data;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.host.SourcedTickRegistry;
import dev.detent.tick.api.host.TickSource;
import dev.detent.world.ComponentSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds unknown prerequisites and prerequisite cycles before any actor exists, also in unloaded levels and unused
 * templates. It registers a disabled placeholder for each function that has an ordering rule, so that the scheduler's
 * own checks apply.
 */
public final class PrerequisiteCheck implements AutoCloseable {
    private final SourcedTickRegistry ticks;
    private final Map<String, CheckedActor> actors = new HashMap<>();
    private final List<CheckedActor> unchecked = new ArrayList<>();
    private final List<TickHandle> placeholders = new ArrayList<>();

    /** The placeholders stay registered with {@code ticks} until the check is closed. */
    public PrerequisiteCheck(SourcedTickRegistry ticks) {
        this.ticks = ticks;
    }

    /** Adds the components of a plan whose actors tick in a level. */
    public void add(List<PlannedActor> plan, TickLevel level) {
        for (PlannedActor planned : plan) {
            CheckedActor actor = new CheckedActor(planned.name(), planned.components(), level);
            actors.put(actor.name, actor);
            unchecked.add(actor);
        }
    }

    /** Checks the prerequisites of everything that was added since the last call. */
    public void check() {
        // Functions with one spec in one level have the same edges to their sets, so the first stands for them all.
        Map<TickSpec, TickLevel> checkedIn = new IdentityHashMap<>();
        for (CheckedActor actor : unchecked) {
            for (int index = 0; index < actor.components.size(); index++) {
                ComponentSpec component = actor.components.get(index);
                TickSpec tick = component.tick().orElse(null);
                if (tick == null) {
                    continue;
                }
                if (namesSets(tick) && !actor.level.equals(checkedIn.put(tick, actor.level))) {
                    placeholder(actor, index);
                }
                for (Data reference : component.prerequisites()) {
                    ComponentScheduling.addPrerequisite(
                            placeholder(actor, index), target(actor, index, reference), reference);
                }
            }
        }
        unchecked.clear();
    }

    @Override
    public void close() {
        placeholders.forEach(TickHandle::unregister);
    }

    private static boolean namesSets(TickSpec tick) {
        return !tick.sets().isEmpty()
                || !tick.afterSets().isEmpty()
                || !tick.beforeSets().isEmpty();
    }

    /** The placeholder of the function that a component's prerequisite names. */
    private TickHandle target(CheckedActor from, int fromIndex, Data reference) {
        String name = PlannedActor.prerequisiteName(from.name, reference);
        int slash = name.lastIndexOf('/');
        CheckedActor actor = actors.get(name.substring(0, slash));
        int index = actor == null ? -1 : actor.indexOf(name.substring(slash + 1));
        if (actor == null || index < 0) {
            throw reference.unknown("function", choices(from, fromIndex, reference));
        }
        if (actor.components.get(index).tick().isEmpty()) {
            throw reference.error(reference + " does not tick, so nothing can run after it");
        }
        return placeholder(actor, index);
    }

    /** All that a prerequisite could have named, written as it is: in full, or relative to its actor. */
    private Set<String> choices(CheckedActor from, int fromIndex, Data reference) {
        Set<String> choices = new HashSet<>();
        String ownName = from.functionName(fromIndex);
        String ownPrefix = from.name + "/";
        for (CheckedActor actor : actors.values()) {
            for (int index = 0; index < actor.components.size(); index++) {
                String other = actor.functionName(index);
                if (actor.components.get(index).tick().isEmpty() || other.equals(ownName)) {
                    continue;
                }
                if (!reference.asString().startsWith("./")) {
                    choices.add(other);
                } else if (other.startsWith(ownPrefix)) {
                    choices.add("./" + other.substring(ownPrefix.length()));
                }
            }
        }
        return choices;
    }

    private TickHandle placeholder(CheckedActor actor, int index) {
        TickHandle handle = actor.placeholders[index];
        if (handle == null) {
            ComponentSpec component = actor.components.get(index);
            try {
                handle = ticks.register(
                        component.tick().orElseThrow().disabled(),
                        context -> {},
                        new PlaceholderSource(actor, index),
                        actor.level);
            } catch (IllegalArgumentException e) {
                throw ComponentScheduling.at(component.name(), e);
            }
            actor.placeholders[index] = handle;
            placeholders.add(handle);
        }
        return handle;
    }

    /** A planned actor, with the placeholders that its components have so far. */
    private static final class CheckedActor {
        final String name;
        final List<ComponentSpec> components;
        final TickLevel level;
        final @Nullable TickHandle[] placeholders;

        CheckedActor(String name, List<ComponentSpec> components, TickLevel level) {
            this.name = name;
            this.components = components;
            this.level = level;
            placeholders = new TickHandle[components.size()];
        }

        int indexOf(String component) {
            int index = components.size() - 1;
            while (index >= 0 && !components.get(index).name().asString().equals(component)) {
                index--;
            }
            return index;
        }

        String functionName(int index) {
            return name + "/" + components.get(index).name().asString();
        }
    }

    /** Builds a placeholder's name only if an error needs it. */
    private record PlaceholderSource(CheckedActor actor, int index) implements TickSource {
        @Override
        public String tickName() {
            return actor.functionName(index);
        }

        @Override
        public String tickOwner() {
            return actor.components.get(index).owner();
        }
    }
}
