package dev.detent.plugin.gameplay;

import dev.detent.tick.TickAccess;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;

/** The {@code spin} component: it turns its actor about the actor's own Y axis. It has no state of its own. */
public record Spin(Actor actor, SpinRate rate) implements Component, TickFunction {
    /** Reads {@code spin} entries. */
    public static final class Type extends SimpleComponentType {
        public Type() {
            super("spin", Spin.class, "degreesPerSecond");
        }

        @Override
        public TickSpec defaultTick() {
            return TickSpec.in(TickGroup.PRE_PHYSICS)
                    .declaring(TickAccess.ownFields().movesOwnActor().onGameThread());
        }

        @Override
        public ComponentFactory read(ComponentDefinition definition) {
            SpinRate rate = new SpinRate(
                    definition.data().get("degreesPerSecond").or(90).asDouble(-1e9, 1e9));
            return context -> new Spin(context.actor(), rate);
        }
    }

    @Override
    public void tick(TickContext context) {
        actor.rotate(rate.rotationOver(context.deltaNanos()));
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    /** A rate of turning about Y. The spins of one scene entry share it, and its rotation for the last delta. */
    static final class SpinRate {
        private final transient double halfRadiansPerNano;
        private final transient Quaternionf rotation = new Quaternionf();
        private transient long nanos;

        SpinRate(double degreesPerSecond) {
            halfRadiansPerNano = StrictMath.toRadians(degreesPerSecond) / 2e9;
        }

        Quaternionfc rotationOver(long deltaNanos) {
            if (deltaNanos != nanos) {
                recompute(deltaNanos);
            }
            return rotation;
        }

        private void recompute(long deltaNanos) {
            nanos = deltaNanos;
            double half = halfRadiansPerNano * deltaNanos;
            // StrictMath gives the same bits on every machine.
            rotation.set(0, (float) StrictMath.sin(half), 0, (float) StrictMath.cos(half));
        }
    }
}
