package dev.detent.physics.body;

import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.CharacterBody;
import dev.detent.physics.CharacterSpec;
import dev.detent.physics.Shape;
import dev.detent.physics.step.Pose;
import dev.detent.physics.step.Stepper;
import dev.detent.physics.step.Touches;
import dev.detent.plugin.Location;
import dev.detent.tick.TickRegistry;
import dev.detent.world.ComponentContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * All the bodies of an engine, and the queue of those with something to tell the simulation. Gameplay only ever
 * touches the queue, so it may spawn, move and destroy bodies while a step runs. The queue is handed over by actor
 * name, so that the order in which gameplay ticked changes nothing.
 */
public final class Bodies {
    private static final Comparator<LiveBody> BY_ACTOR_NAME =
            Comparator.comparing(body -> body.actor().name());

    final Pose scratch = new Pose();
    final Access access;
    final Faults faults;
    final TieQueue ties;

    private final List<LiveBody> queue = new ArrayList<>();
    private final Residents residents = new Residents(this::displace);
    private final BiConsumer<Body, Throwable> onFailedMove;
    private boolean displaced;
    private boolean timeStands;

    /** Starts with no bodies. Faults of single bodies are thrown from functions that it registers. */
    public Bodies(Access access, TickRegistry ticks) {
        this.access = access;
        faults = new Faults(ticks);
        ties = new TieQueue(faults);
        onFailedMove = (body, cause) -> faults.report(body.actor(), "Moving the actor after its body threw", cause);
    }

    /** Makes a body, which joins the simulation at the next flush. Errors about it point to its origin. */
    public Body create(ComponentContext context, BodySpec spec, Location origin) {
        return enrol(new LiveBody(this, context, spec, origin, false), context);
    }

    /** Makes a character, as {@link #create} makes a body. */
    public CharacterBody createCharacter(ComponentContext context, CharacterSpec spec, Location origin) {
        return enrol(new LiveCharacter(this, context, spec, origin), context);
    }

    /** A body's shape as it is simulated. */
    public static Shape scaledShapeOf(Body body) {
        return ((LiveBody) body).scaledShape();
    }

    /** Says whether this is a frame in which no game time passes, and so no force acts. */
    public void setTimeStands(boolean stands) {
        timeStands = stands;
    }

    /** Hands over what queries can see: who has come, gone, jumped or changed shape. */
    public void flushPlaces(Stepper stepper) {
        residents.lookForChanges();
        if (displaced) {
            queue.sort(BY_ACTOR_NAME);
            handOverPlaces(stepper);
        }
    }

    /** Hands over everything. */
    public void flush(Stepper stepper) {
        residents.lookForChanges();
        queue.sort(BY_ACTOR_NAME);
        if (displaced) {
            handOverPlaces(stepper);
        }
        for (int i = 0; i < queue.size(); i++) {
            LiveBody body = queue.get(i);
            body.queued = false;
            body.flushCommands(stepper);
        }
        queue.clear();
        ties.flush(stepper);
    }

    /** Moves the actors after their bodies, and then tells the listeners what has happened since the last call. */
    public void publish(Stepper stepper, float blend) {
        stepper.publish(blend, onFailedMove);
        Touches touches = stepper.touches();
        for (Touches.Event event = touches.poll(); event != null; event = touches.poll()) {
            LiveContact.tell(event);
        }
    }

    boolean timeStands() {
        return timeStands;
    }

    void queue(LiveBody body) {
        if (!body.queued) {
            body.queued = true;
            queue.add(body);
        }
    }

    /** Queues a body whose place in the simulation has changed. */
    void displace(LiveBody body) {
        displaced = true;
        queue(body);
    }

    private void handOverPlaces(Stepper stepper) {
        displaced = false;
        // Departures go first, since a newcomer may have the name of one of them.
        queue.removeIf(body -> {
            body.queued = body.stay(stepper);
            return !body.queued;
        });
        for (int i = 0; i < queue.size(); i++) {
            queue.get(i).flushPlace(stepper);
        }
    }

    private <B extends LiveBody> B enrol(B body, ComponentContext context) {
        residents.add(body);
        displace(body);
        context.onDestroyed(() -> {
            residents.remove(body);
            displace(body);
        });
        return body;
    }
}
