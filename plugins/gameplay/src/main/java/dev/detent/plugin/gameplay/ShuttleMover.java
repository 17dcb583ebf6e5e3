package dev.detent.plugin.gameplay;

import dev.detent.plugin.Data;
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
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The {@code shuttle} component: it moves its actor away from its starting point and back, easing in and out. The
 * position depends only on the elapsed time. Under a new parent, it goes on from where it is, along that parent's axes.
 */
public final class ShuttleMover implements Component, TickFunction {
    private final transient Actor actor;
    private final transient ShuttleRoute route;
    private final Vector3f home = new Vector3f();
    private final transient Vector3f place = new Vector3f();
    private @Nullable Actor parent;
    private long elapsedNanos;
    private float progress;

    /** The settings that the components of one scene entry share. A shuttle rests before each trip. */
    private record ShuttleRoute(Vector3fc by, long tripNanos, long restNanos, boolean once) {
        float progressAt(long nanos) {
            long leg = restNanos + tripNanos;
            long legs = nanos / leg;
            if (once && legs > 0) {
                return 1;
            }
            double fraction = Math.max(0, nanos % leg - restNanos) / (double) tripNanos;
            double eased = fraction * fraction * (3 - 2 * fraction);
            return (float) (legs % 2 == 0 ? eased : 1 - eased);
        }
    }

    /** Reads {@code shuttle} entries. */
    public static final class Type extends SimpleComponentType {
        private static final double MAX_METRES = 1e5;
        private static final double MAX_SECONDS = 1e6;

        public Type() {
            super("shuttle", ShuttleMover.class, "by", "seconds", "rest", "once");
        }

        @Override
        public TickSpec defaultTick() {
            return TickSpec.in(TickGroup.PRE_PHYSICS)
                    .declaring(TickAccess.ownFields().movesOwnActor().onGameThread());
        }

        @Override
        public ComponentFactory read(ComponentDefinition definition) {
            Data data = definition.data();
            Vector3f by = new Vector3f(data.get("by").asFloats(3));
            data.get("by").items().forEach(part -> part.asFloat(-MAX_METRES, MAX_METRES));
            ShuttleRoute route = new ShuttleRoute(
                    by,
                    Math.round(data.get("seconds").or(2).asDouble(0.001, MAX_SECONDS) * 1e9),
                    Math.round(data.get("rest").or(0).asDouble(0, MAX_SECONDS) * 1e9),
                    data.get("once").or(false).asBoolean());
            return context -> new ShuttleMover(context.actor(), route);
        }
    }

    private ShuttleMover(Actor actor, ShuttleRoute route) {
        this.actor = actor;
        this.route = route;
    }

    @Override
    public void begin() {
        actor.localPosition(home);
        parent = actor.parent().orElse(null);
    }

    @Override
    public void tick(TickContext context) {
        adoptNewParent();
        elapsedNanos += context.deltaNanos();
        float next = route.progressAt(elapsedNanos);
        if (next != progress) {
            progress = next;
            actor.setLocalPosition(home.fma(progress, route.by(), place));
        }
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    @Override
    public Data save() {
        return Data.object().put("elapsed", Data.of(elapsedNanos / 1e9)).build();
    }

    /** The starting point is relative to the parent, so it means nothing under another one. */
    private void adoptNewParent() {
        Actor now = actor.parent().orElse(null);
        if (!Objects.equals(now, parent)) {
            parent = now;
            actor.localPosition(home).fma(-progress, route.by());
        }
    }
}
