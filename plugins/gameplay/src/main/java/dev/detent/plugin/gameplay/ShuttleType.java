package dev.detent.plugin.gameplay;

import dev.detent.plugin.Data;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;
import org.joml.Vector3f;

/** The component type {@code shuttle}. For the game thread. */
public final class ShuttleType extends SimpleComponentType {
    private static final double MAX_METRES = 1e5;
    private static final double MAX_SECONDS = 1e6;

    public ShuttleType() {
        super("shuttle", ShuttleMover.class, "by", "seconds", "rest", "once");
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Data data = definition.data();
        Vector3f by = new Vector3f(data.get("by").asFloats(3));
        data.get("by").items().forEach(part -> part.asFloat(-MAX_METRES, MAX_METRES));
        ShuttleMover.ShuttleRoute route = new ShuttleMover.ShuttleRoute(
                by,
                Math.round(data.get("seconds").or(2).asDouble(0.001, MAX_SECONDS) * 1e9),
                Math.round(data.get("rest").or(0).asDouble(0, MAX_SECONDS) * 1e9),
                data.get("once").or(false).asBoolean());
        return context -> new ShuttleMover(context.actor(), route);
    }
}
