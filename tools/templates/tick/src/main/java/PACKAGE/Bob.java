package {{package}};

import dev.detent.plugin.Data;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import org.joml.Vector3f;

/** Moves its actor up and down about the height at which it started. */
final class Bob implements Component, TickFunction {
    private final Actor actor;
    private final float height;
    private final float period;
    private final Vector3f position = new Vector3f();
    private float rest;
    private long nanos;

    Bob(ComponentContext context, float height, float period) {
        this.actor = context.actor();
        this.height = height;
        this.period = period;
        rest = actor.position(position).y;
    }

    @Override
    public void tick(TickContext tick) {
        nanos += tick.deltaNanos();
        // Unlike Math, StrictMath gives the same bits on every machine.
        double wave = StrictMath.sin(2 * Math.PI * nanos * 1e-9 / period);
        actor.position(position).y = rest + (float) (height * wave);
        actor.setPosition(position);
    }

    /** Saved state survives a reload of the plugin, and is part of the state hash. */
    @Override
    public Data save() {
        return Data.object()
                .put("rest", Data.of(rest))
                .put("nanos", Data.of(nanos))
                .build();
    }

    @Override
    public void restore(Data state) {
        rest = state.get("rest").asFloat();
        nanos = state.get("nanos").asLong();
    }
}
