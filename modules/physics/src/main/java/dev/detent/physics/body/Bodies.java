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
import java.util.function.Consumer;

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
    final ShearWarnings shearWarnings;
    final TieQueue ties;

    private final List<LiveBody> queue = new ArrayList<>();
    private final Residents residents = new Residents(this::displace);
    private final BiConsumer<Body, Throwable> onFailedMove;
    private final List<LiveBody> displaced = new ArrayList<>();

    /** How many have left the simulation since the queue was last cleared of them. */
    private int departures;

    private boolean inFrame;

    /** Whether this frame has handed over its commands, and so is not paused. */
    private boolean flushed;

    /** Starts with no bodies. Faults of single bodies are thrown from functions that it registers. */
    public Bodies(Access access, TickRegistry ticks, Consumer<String> warnings) {
        this.access = access;
        faults = new Faults(ticks);
        shearWarnings = new ShearWarnings(warnings);
        ties = new TieQueue(faults);
        onFailedMove = (body, cause) -> faults.report(body.actor(), "", "Moving the actor after its body threw", cause);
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

    /** Whether a frame is running. */
    public boolean isInFrame() {
        return inFrame;
    }

    /** Opens a frame. Whether it is paused is not settled yet: work in the executor may still change that. */
    public void startFrame() {
        inFrame = true;
        flushed = false;
    }

    /** Closes a frame. If physics did not run in it, the forces that were given for it do nothing. */
    public void endFrame() {
        inFrame = false;
        if (!flushed) {
            queue.forEach(body -> body.momentum.dropUnkeptForces());
        }
    }

    /** Hands over what queries can see: who has come, gone, jumped or changed shape. */
    public void flushPlaces(Stepper stepper) {
        residents.lookForChanges();
        if (!displaced.isEmpty()) {
            handOverPlaces(stepper);
        }
    }

    /** Hands over everything. */
    public void flush(Stepper stepper) {
        flushed = true;
        flushPlaces(stepper);
        queue.sort(BY_ACTOR_NAME);
        for (int i = 0; i < queue.size(); i++) {
            LiveBody body = queue.get(i);
            body.queued = false;
            body.flushCommands(stepper);
        }
        queue.clear();
        departures = 0;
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

    /** Whether it is certain that the game is not paused. */
    boolean timeRuns() {
        return inFrame ? flushed : !access.isPaused();
    }

    void queue(LiveBody body) {
        if (!body.queued) {
            body.queued = true;
            queue.add(body);
        }
    }

    /** Queues a body whose place in the simulation has changed. */
    void displace(LiveBody body) {
        if (!body.displaced) {
            body.displaced = true;
            displaced.add(body);
        }
        queue(body);
    }

    private void handOverPlaces(Stepper stepper) {
        displaced.sort(BY_ACTOR_NAME);
        int count = displaced.size();
        // Departures go first, since a newcomer may have the name of one of them.
        displaced.removeIf(body -> {
            body.displaced = false;
            return !body.stay(stepper);
        });
        departures += count - displaced.size();
        for (int i = 0; i < displaced.size(); i++) {
            displaced.get(i).flushPlace(stepper);
        }
        displaced.clear();
        // Nothing else empties the queue in a pause, and a search of it after every query would be quadratic.
        if (2 * departures > queue.size()) {
            departures = 0;
            queue.removeIf(body -> !body.actor().isAlive());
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
