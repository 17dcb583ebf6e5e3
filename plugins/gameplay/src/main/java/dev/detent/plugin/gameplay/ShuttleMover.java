package dev.detent.plugin.gameplay;

import dev.detent.plugin.Data;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The {@code shuttle} component: it moves its actor away from its starting point and back, easing in and out. The
 * position depends only on the elapsed time.
 */
final class ShuttleMover implements Component, TickFunction {
    private final Actor actor;
    private final ShuttleRoute route;
    private final Vector3f home = new Vector3f();
    private final Vector3f place = new Vector3f();
    private long elapsedNanos;
    private float progress;

    /** The settings that the components of one scene entry share. A shuttle rests before each trip. */
    record ShuttleRoute(Vector3fc by, long tripNanos, long restNanos, boolean once) {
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

    ShuttleMover(Actor actor, ShuttleRoute route) {
        this.actor = actor;
        this.route = route;
    }

    @Override
    public void begin() {
        actor.localPosition(home);
    }

    @Override
    public void tick(TickContext context) {
        elapsedNanos += context.deltaNanos();
        float next = route.progressAt(elapsedNanos);
        if (next != progress) {
            progress = next;
            actor.setLocalPosition(home.fma(progress, route.by(), place));
        }
    }

    @Override
    public Data save() {
        return Data.object().put("elapsed", Data.of(elapsedNanos / 1e9)).build();
    }
}
