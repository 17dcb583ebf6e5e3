package dev.detent.world.cast;

import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.world.ActorOutline;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentSpec;
import dev.detent.world.source.ComponentSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A role, as the factories of its components see it when they check it. */
public final class Outline implements ActorOutline {
    private final Role role;
    private final Function<String, @Nullable Role> roles;
    private final ComponentSource source;

    private Outline(Role role, Function<String, @Nullable Role> roles, ComponentSource source) {
        this.role = role;
        this.roles = roles;
        this.source = source;
    }

    /** Has each component of some roles check its actor. Parents are found by name. */
    public static void check(List<Role> cast, Function<String, @Nullable Role> roles, ComponentSource source) {
        for (Role role : cast) {
            Outline outline = new Outline(role, roles, source);
            for (ComponentSpec component : role.spec().components()) {
                ComponentFactory factory = source.typesFactory(component);
                ClassLoader previous = ContextLoader.enter(factory);
                try {
                    factory.check(outline);
                } finally {
                    ContextLoader.leave(previous);
                }
            }
        }
    }

    @Override
    public String name() {
        return role.name();
    }

    @Override
    public Optional<ActorOutline> parent() {
        Role parent = role.parent().isPresent() ? roles.apply(role.parent().asString()) : null;
        return parent == null ? Optional.empty() : Optional.of(new Outline(parent, roles, source));
    }

    @Override
    public <T> List<T> factories(Class<T> type) {
        List<T> found = new ArrayList<>();
        for (ComponentSpec component : role.spec().components()) {
            ComponentFactory factory = source.typesFactory(component);
            if (type.isInstance(factory)) {
                found.add(type.cast(factory));
            }
        }
        return found;
    }
}
