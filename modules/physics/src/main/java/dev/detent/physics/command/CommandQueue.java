package dev.detent.physics.command;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.CharacterSpec;
import dev.detent.physics.Shape;
import dev.detent.physics.published.PublishedBodies;
import dev.detent.physics.step.BodyPose;
import dev.detent.physics.step.StepState;
import dev.detent.physics.validation.BodyErrors;
import dev.detent.plugin.Location;
import dev.detent.tick.FrameMode;
import dev.detent.tick.TickControl;
import dev.detent.world.ComponentContext;
import dev.detent.world.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Lists the bodies and links that have commands waiting, and flushes those to the step. It flushes in the order of the
 * actors' names, so that the order in which gameplay ticked changes nothing. For the game thread.
 */
public final class CommandQueue {
    private static final Comparator<BodyState> BY_ACTOR_NAME = Comparator.comparing(body -> body.actor.name());

    // What all bodies share.

    public final TickControl control;
    public final PublishedBodies published;
    public BackendCapabilities capabilities = new BackendCapabilities("", Set.of());
    final BodyErrors errors;
    final transient BodyPose scratch = new BodyPose();

    // What waits.

    private final List<BodyState> bodies = new ArrayList<>();
    private final List<BodyLink> links = new ArrayList<>();

    /**
     * The bodies that were made, destroyed, removed, hidden, shown, moved or scaled. They are in {@link #bodies} too.
     */
    private final List<BodyState> placements = new ArrayList<>();

    /** How many bodies have left the simulation since destroyed ones were last removed from {@link #bodies}. */
    private int departures;

    private final List<LevelBodies> levels = new ArrayList<>();
    /** The load that is under way. */
    private transient @Nullable SavedBodies load;

    private boolean inFrame;

    /** Whether this frame has had its flush, which proves that it is not paused. */
    private boolean flushed;

    private transient boolean closed;

    public CommandQueue(TickControl control, BodyErrors errors) {
        this.control = control;
        this.errors = errors;
        published = new PublishedBodies(errors, body -> ((BodyState) body).listeners);
    }

    /** Makes a body, which enters the simulation at the next flush. Errors about it point to its origin. */
    public Body createBody(ComponentContext context, BodySpec spec, Location origin) {
        return register(new BodyComponent(this, context, spec, origin), context);
    }

    public Body createCharacter(ComponentContext context, CharacterSpec spec, Vector3fc walk, Location origin) {
        return register(new CharacterComponent(this, context, spec, walk, origin), context);
    }

    /** Starts a frame. Whether it is paused is not settled yet, since work in the executor may still change that. */
    public void startFrame() {
        inFrame = true;
        flushed = false;
    }

    /** Ends a frame. If physics did not run in it, the forces that were given for it are dropped. */
    public void endFrame() {
        inFrame = false;
        for (int i = 0; !flushed && i < bodies.size(); i++) {
            PendingForces forces = bodies.get(i).forces;
            if (forces != null) {
                forces.dropUnconfirmed();
            }
        }
    }

    public boolean isInFrame() {
        return inFrame;
    }

    /** Has every later command refused. */
    public void close() {
        closed = true;
    }

    public boolean isClosed() {
        return closed;
    }

    /** Flushes only what queries can see: the bodies that have come, gone, teleported or changed shape. */
    public void flushPlacements(StepState state) {
        for (int i = 0; i < levels.size(); i++) {
            LevelBodies level = levels.get(i);
            if (level.wasVisible != level.level.isVisible()) {
                level.wasVisible = !level.wasVisible;
                level.bodies.forEach(this::addPlacement);
            }
        }
        if (placements.isEmpty()) {
            return;
        }
        placements.sort(BY_ACTOR_NAME);
        int count = placements.size();
        // Bodies leave before any enter, since a new one may have the name of one that is destroyed or removed.
        // So no two simulated bodies share a name, and every order by name is total.
        placements.removeIf(body -> {
            body.placementQueued = false;
            return body.leaveIfAbsent(state);
        });
        departures += count - placements.size();
        for (int i = 0; i < placements.size(); i++) {
            placements.get(i).flushPlacement(state);
        }
        placements.clear();
        // In a pause nothing else drops destroyed bodies. Searching for them after every query would be quadratic.
        if (2 * departures > bodies.size()) {
            departures = 0;
            bodies.removeIf(body -> !body.exists());
        }
    }

    /** Flushes everything. */
    public void flush(StepState state) {
        flushed = true;
        flushPlacements(state);
        bodies.sort(BY_ACTOR_NAME);
        for (int i = 0; i < bodies.size(); i++) {
            BodyState body = bodies.get(i);
            body.queued = false;
            if (body.simulated != null) {
                body.flushCommands(state, body.simulated);
            }
        }
        bodies.clear();
        departures = 0;
        links.sort(BodyLink.BY_ACTOR_NAMES);
        for (int i = 0; i < links.size(); i++) {
            links.get(i).queued = false;
            links.get(i).flush(state.links);
        }
        links.clear();
    }

    /** Whether a load is making bodies, none of which may enter the simulation before it ends. */
    public boolean isLoading() {
        return load != null;
    }

    /** Forgets a load that has failed. A snapshot brings back all else. */
    public void abortLoad() {
        load = null;
    }

    public SavedBodies load() {
        return requireNonNull(load);
    }

    Shape scaled(Shape shape, Vector3fc scale) {
        return load == null ? shape.scaled(scale) : load.shapes.scaled(shape, scale);
    }

    void beginLoad(SavedBodies loading) {
        load = loading;
        levels.clear();
        published.clear();
    }

    /** Drops the commands of the old bodies and of the factories, and returns the bodies that are alive. */
    List<BodyState> endLoad() {
        load = null;
        for (BodyState body : bodies) {
            body.queued = false;
            body.placementQueued = false;
        }
        links.forEach(BodyLink::discard);
        bodies.clear();
        placements.clear();
        links.clear();
        departures = 0;
        List<BodyState> living = new ArrayList<>();
        for (LevelBodies level : levels) {
            level.bodies.removeIf(body -> !body.exists());
            level.wasVisible = level.level.isVisible();
            living.addAll(level.bodies);
        }
        return living;
    }

    List<BodyLink> queuedLinks() {
        return links;
    }

    /** Whether a living body's level has been hidden or shown since the last flush. */
    boolean hasLevelChanged(BodyState body) {
        return levelOf(body).wasVisible != body.actor.level().isVisible();
    }

    void noteLevelChanged(BodyState body) {
        levelOf(body).wasVisible = !body.actor.level().isVisible();
    }

    /** In a frame this is certain only after the flush. Between frames it goes by how the next one would run. */
    boolean isSurelyUnpaused() {
        return inFrame ? flushed : !control.isPaused() && control.mode() == FrameMode.ALL;
    }

    void add(BodyState body) {
        if (!body.queued) {
            body.queued = true;
            bodies.add(body);
        }
    }

    void addPlacement(BodyState body) {
        if (!body.placementQueued) {
            body.placementQueued = true;
            placements.add(body);
        }
        add(body);
    }

    void addLink(BodyLink link) {
        if (!link.queued) {
            link.queued = true;
            links.add(link);
        }
    }

    private Body register(BodyState body, ComponentContext context) {
        Set<BodyState> inLevel = levelOf(body).bodies;
        inLevel.add(body);
        addPlacement(body);
        context.onDestroyed(() -> {
            body.stop();
            inLevel.remove(body);
            addPlacement(body);
        });
        return body;
    }

    private LevelBodies levelOf(BodyState body) {
        Level level = body.actor.level();
        for (LevelBodies known : levels) {
            if (known.level.equals(level)) {
                return known;
            }
        }
        LevelBodies added = new LevelBodies(level);
        levels.add(added);
        return added;
    }

    /** The bodies of one level, so that hiding or showing it needs no search of all bodies. */
    private static final class LevelBodies {
        final Level level;
        final Set<BodyState> bodies = new LinkedHashSet<>();
        boolean wasVisible;

        LevelBodies(Level level) {
            this.level = level;
            wasVisible = level.isVisible();
        }
    }
}
