package {{package}};

import dev.detent.plugin.Data;
import dev.detent.plugin.Default;
import dev.detent.plugin.Help;
import dev.detent.plugin.Range;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import java.time.Duration;
import org.joml.Vector3f;

/** Moves its actor up and down about the height at which it started. */
final class Bob implements Component, TickFunction {
    /**
     * Declares what a tick touches, so that tests catch any other access and any missing order. Without {@code
     * onGameThread}, the ticks would run in parallel, which pays once they do more work.
     */
    static final TickSpec TICK = TickSpec.in(TickGroup.PRE_PHYSICS)
            .declaring(TickAccess.ownFields().movesOwnActor().onGameThread());

    /** Its keys in a scene. A wrong one becomes an error with the scene's file, line and column. */
    record Settings(
            @Default("1") @Range(above = 0) @Help("Metres above and below the start.") float height,
            @Default("2") @Range(min = 0.01) @Help("Seconds for one wave.") Duration period,
            @Default("0") @Range(min = 0, max = 1) @Help("The part of a wave that it starts at.") float phase) {}

    private final Actor actor;
    private final Settings settings;
    private final Vector3f position = new Vector3f();
    private float rest;
    private long nanos;

    Bob(ComponentContext context, Settings settings) {
        this.actor = context.actor();
        this.settings = settings;
        rest = actor.position(position).y;
    }

    @Override
    public void tick(TickContext tick) {
        nanos += tick.deltaNanos();
        double waves = settings.phase() + (double) nanos / settings.period().toNanos();
        // Unlike Math, StrictMath gives the same bits on every machine.
        double wave = StrictMath.sin(2 * Math.PI * waves);
        actor.position(position).y = rest + (float) (settings.height() * wave);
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
