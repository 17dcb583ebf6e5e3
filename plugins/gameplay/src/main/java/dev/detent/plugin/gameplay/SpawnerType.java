package dev.detent.plugin.gameplay;

import dev.detent.plugin.Data;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;
import java.time.Duration;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The component type {@code spawner}. For the game thread. */
public final class SpawnerType extends SimpleComponentType {
    private static final float MAX_SPEED = 10_000;

    public SpawnerType() {
        super("spawner", Spawner.class, "template", "count", "velocity", "scatter");
    }

    @Override
    public TickSpec defaultTick() {
        return TickSpec.in(TickGroup.PRE_PHYSICS).every(Duration.ofSeconds(1));
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Data data = definition.data();
        Data count = data.get("count");
        Data velocity = data.get("velocity");
        Data scatter = data.get("scatter");
        Spawner.SpawnerSettings settings = new Spawner.SpawnerSettings(
                definition.templateName(data.get("template")),
                count.isPresent() ? count.asInt(0, Integer.MAX_VALUE) : Long.MAX_VALUE,
                speeds(velocity.or(Data.numbers(0, 0, 0)), -MAX_SPEED),
                scatter.kind() == Data.Kind.LIST
                        ? speeds(scatter, 0)
                        : new Vector3f(scatter.or(0).asFloat(0, MAX_SPEED)),
                velocity.isPresent() ? velocity : scatter);
        return context -> new Spawner(context, settings);
    }

    private static Vector3fc speeds(Data list, float least) {
        Vector3fc speeds = new Vector3f(list.asFloats(3));
        list.items().forEach(speed -> speed.asFloat(least, MAX_SPEED));
        return speeds;
    }
}
