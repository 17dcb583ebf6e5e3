package dev.detent.world.spawn;

import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.world.ActorOutline;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentSpec;
import dev.detent.world.source.ComponentSpecSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Shows a planned actor to {@link ComponentFactory#check}, so that a component can refuse an unsuitable actor. */
public final class PlannedActorOutline implements ActorOutline {
    private final PlannedActor planned;
    private final Function<String, @Nullable PlannedActor> byName;
    private final ComponentSpecSource source;

    private PlannedActorOutline(
            PlannedActor planned, Function<String, @Nullable PlannedActor> byName, ComponentSpecSource source) {
        this.planned = planned;
        this.byName = byName;
        this.source = source;
    }

    /** Lets the factory of each component in a plan check its actor. {@code byName} finds the parents. */
    public static void check(
            List<PlannedActor> plan, Function<String, @Nullable PlannedActor> byName, ComponentSpecSource source) {
        for (PlannedActor planned : plan) {
            PlannedActorOutline outline = new PlannedActorOutline(planned, byName, source);
            for (ComponentSpec component : planned.spec().components()) {
                ContextLoader.run(source.originalFactory(component), factory -> factory.check(outline));
            }
        }
    }

    @Override
    public String name() {
        return planned.name();
    }

    @Override
    public boolean isCosmetic() {
        return planned.spec().isCosmetic();
    }

    @Override
    public Optional<ActorOutline> parent() {
        PlannedActor parent =
                planned.parent().isPresent() ? byName.apply(planned.parent().asString()) : null;
        return parent == null ? Optional.empty() : Optional.of(new PlannedActorOutline(parent, byName, source));
    }

    @Override
    public <T> List<T> factories(Class<T> type) {
        List<T> found = new ArrayList<>();
        for (ComponentSpec component : planned.spec().components()) {
            ComponentFactory factory = source.originalFactory(component);
            if (type.isInstance(factory)) {
                found.add(type.cast(factory));
            }
        }
        return found;
    }
}
