package dev.detent.world.cast;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.world.ActorSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Flattens actor specs into roles with every parent before its children, and refuses what cannot be built. */
public final class Cast {
    /** Poses and destruction recurse along the parents, so the depth needs a bound. */
    public static final int MAX_DEPTH = 256;

    private static final int MAX_SHOWN = 10;

    private final Map<String, Role> roles = new LinkedHashMap<>();
    private final Map<String, Integer> depths;
    private final List<Role> ordered = new ArrayList<>();

    private Cast(Map<String, Integer> outsiders) {
        depths = new HashMap<>(outsiders);
    }

    /**
     * The roles of some specs, otherwise in written order.
     *
     * @param outsiders the existing actors that may be parents, each with its number of ancestors
     */
    public static List<Role> of(List<ActorSpec> specs, Map<String, Integer> outsiders) {
        Cast cast = new Cast(outsiders);
        for (ActorSpec spec : specs) {
            cast.add(new Role(spec.name().asString(), spec, spec.parent()));
        }
        cast.roles.values().forEach(cast::placeAfterAncestors);
        return cast.ordered;
    }

    /** The error for a role whose name another has. */
    public static InputException nameTaken(Role role, Role first) {
        int line = first.spec().name().location().line();
        return role.spec()
                .name()
                .error("two actors are named " + Data.of(role.name())
                        + (line == 0 ? "" : "; the first is on line " + line));
    }

    private void add(Role role) {
        Role first = roles.putIfAbsent(role.name(), role);
        if (first != null) {
            throw nameTaken(role, first);
        }
        for (ActorSpec child : role.spec().children()) {
            if (child.parent().isPresent()) {
                throw child.parent().error("a nested child cannot name a \"parent\"");
            }
            Data parent = Data.of(role.name()).at(child.name().location());
            add(new Role(role.name() + "/" + child.name().asString(), child, parent));
        }
    }

    private void placeAfterAncestors(Role role) {
        Map<String, Role> chain = new LinkedHashMap<>();
        Role next = role;
        while (next != null && !depths.containsKey(next.name())) {
            if (chain.put(next.name(), next) != null) {
                throw cycle(next, List.copyOf(chain.keySet()));
            }
            next = parentAmongRoles(next);
        }
        List<Role> downwards = new ArrayList<>(chain.values());
        Collections.reverse(downwards);
        for (Role member : downwards) {
            Data parent = member.parent();
            int depth = parent.isPresent() ? requireNonNull(depths.get(parent.asString())) + 1 : 0;
            if (depth > MAX_DEPTH) {
                throw parent.error("actor " + member.spec().name() + " has more than " + MAX_DEPTH + " ancestors");
            }
            depths.put(member.name(), depth);
            ordered.add(member);
        }
    }

    private @Nullable Role parentAmongRoles(Role role) {
        if (!role.parent().isPresent()) {
            return null;
        }
        String name = role.parent().asString();
        if (!roles.containsKey(name) && !depths.containsKey(name)) {
            Set<String> others = new HashSet<>(roles.keySet());
            others.addAll(depths.keySet());
            others.remove(role.name());
            throw role.parent().unknown("parent", others);
        }
        return roles.get(name);
    }

    private static InputException cycle(Role start, List<String> chain) {
        List<String> loop = chain.subList(chain.indexOf(start.name()), chain.size());
        String shown = String.join(" -> ", loop.subList(0, Math.min(loop.size(), MAX_SHOWN)));
        String rest = loop.size() > MAX_SHOWN ? " -> " + (loop.size() - MAX_SHOWN) + " more" : "";
        return start.parent().error("parent cycle: " + shown + rest + " -> " + start.name());
    }
}
