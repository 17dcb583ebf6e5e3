package dev.detent.physics.body;

import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.step.Pose;
import dev.detent.physics.step.Stepper;
import dev.detent.plugin.Location;
import dev.detent.tick.TickControl;
import dev.detent.world.ComponentContext;
import dev.detent.world.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * All the bodies of an engine, and the queue of those with something to tell the simulation. Gameplay only ever
 * touches the queue, so it may spawn, move and destroy bodies while a step runs.
 */
public final class Bodies {
    private static final Comparator<LiveBody> BY_ACTOR_NAME =
            Comparator.comparing(body -> body.actor().name());

    final Pose scratch = new Pose();

    private final TickControl control;
    private final List<LiveBody> queue = new ArrayList<>();
    private final List<Residents> levels = new ArrayList<>();

    /** Starts with no bodies. */
    public Bodies(TickControl control) {
        this.control = control;
    }

    /** Makes a body, which joins the simulation at the next flush. Errors about it point to its origin. */
    public Body create(ComponentContext context, BodySpec spec, Location origin) {
        LiveBody body = new LiveBody(this, context, spec, origin);
        Set<LiveBody> neighbours = residentsOf(context.actor().level()).bodies;
        neighbours.add(body);
        queue(body);
        context.onDestroyed(() -> {
            neighbours.remove(body);
            queue(body);
        });
        return body;
    }

    /** Hands over the commands by actor name, so that the order in which gameplay ticked changes nothing. */
    public void flush(Stepper stepper) {
        for (int i = 0; i < levels.size(); i++) {
            Residents residents = levels.get(i);
            if (residents.visible != residents.level.isVisible()) {
                residents.visible = !residents.visible;
                residents.bodies.forEach(this::queue);
            }
        }
        if (queue.isEmpty()) {
            return;
        }
        queue.sort(BY_ACTOR_NAME);
        // Departures go first, since a newcomer may have the name of one of them.
        for (int i = 0; i < queue.size(); i++) {
            queue.get(i).flushDeparture(stepper);
        }
        int done = 0;
        try {
            while (done < queue.size()) {
                LiveBody body = queue.get(done++);
                body.queued = false;
                body.flushCommands(stepper);
            }
        } finally {
            // A body that the backend refuses must not hold up the others for ever.
            queue.subList(0, done).clear();
        }
    }

    /** Throws unless the caller is on the game thread, outside any-thread functions. */
    public void requireGameThread(String call) {
        if (!control.isGameThread()) {
            throw new IllegalStateException(
                    control.anyThreadContext() != null
                            ? call + " is not safe in an any-thread function; wrap it in TickContext.defer."
                            : call + " is for the game thread; hand the work to TickControl.executor().");
        }
    }

    void queue(LiveBody body) {
        if (!body.queued) {
            body.queued = true;
            queue.add(body);
        }
    }

    private Residents residentsOf(Level level) {
        for (Residents residents : levels) {
            if (residents.level.equals(level)) {
                return residents;
            }
        }
        Residents residents = new Residents(level);
        levels.add(residents);
        return residents;
    }

    private static final class Residents {
        final Level level;
        final Set<LiveBody> bodies = new LinkedHashSet<>();
        boolean visible;

        Residents(Level level) {
            this.level = level;
            visible = level.isVisible();
        }
    }
}
