package dev.detent.physics.service;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.CharacterBody;
import dev.detent.physics.CharacterSpec;
import dev.detent.physics.Hit;
import dev.detent.physics.Physics;
import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.QueryFilter;
import dev.detent.physics.Shape;
import dev.detent.physics.Stepping;
import dev.detent.physics.command.BackendCapabilities;
import dev.detent.physics.command.CommandQueue;
import dev.detent.physics.command.SavedBodies;
import dev.detent.physics.published.PublishedBreak;
import dev.detent.physics.published.PublishedContact;
import dev.detent.physics.published.SavedListeners;
import dev.detent.physics.step.BackendSimulation;
import dev.detent.physics.step.StepClock;
import dev.detent.physics.step.StepState;
import dev.detent.physics.step.TouchTracker.TrackedTouch;
import dev.detent.physics.validation.BodyErrors;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.physics.validation.SavedValues;
import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.api.state.SavingPlugin;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.world.ComponentSpec;
import dev.detent.world.DebugDraw;
import dev.detent.world.Presentation;
import dev.detent.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Physics} service of one engine. It has the three tick functions that flush the commands, run the steps and
 * publish the results, and it starts the backend when the first body needs one. Its fields are the state that belongs
 * to no single body. They are split in three, as {@code BodyState} explains for the state of a body.
 */
@Rewound
public final class PhysicsWorld implements Physics, SavingPlugin, AutoCloseable {
    // ---- Commands that wait for the next flush. For the game thread ----

    private final Vector3f gravity;
    private Stepping stepping;
    final CommandQueue commands;

    // ---- The state of the step, which belongs to the step's thread from the launch until it has finished ----

    /** It has the backlog: the time that no step has covered yet. It runs even while there is no backend. */
    private final StepClock clock = new StepClock();

    /**
     * It has the backend's gravity, the number of steps taken, the free handles of bodies and joints, the
     * order in which bodies act before a step, and every body's step state. Null until the backend starts, and after
     * the engine closes.
     */
    private @Nullable StepState state;

    private final BackendSimulation simulation;

    // ---- Published state. For the game thread ----

    private long droppedNanos;
    private @Nullable BackendChoice<PhysicsBackend> backend;
    private boolean concurrentQueries;

    // ---- Not state ----

    public final CollisionLayers layers;
    private final PluginContext context;
    private final Presentation presentation;
    private final PhysicsSettings settings;
    private final TickHandle stepFunction;
    private final PhysicsQueries queries = new PhysicsQueries(this);
    private transient boolean collidersShown;
    private transient boolean hasRunFrame;
    private transient boolean warnedOfBackend;

    /** The backend that wrote the save which is being loaded, if it is not this run's. */
    private transient @Nullable String otherBackend;

    /** All that has been asked of the backend, which one that a save brings must have too. */
    private final transient Set<PhysicsCapability> required = EnumSet.noneOf(PhysicsCapability.class);

    /** Reads the settings, and registers the tick functions. */
    public PhysicsWorld(PluginContext context) {
        this.context = context;
        presentation = context.service(Presentation.class);
        settings = new PhysicsSettings(context);
        layers = settings.layers;
        simulation = new BackendSimulation(settings::open, settings.backends.installed());
        collidersShown = settings.showsColliders;
        gravity = new Vector3f(settings.gravity);
        stepping = settings.stepping;
        TickRegistry ticks = context.ticks();
        commands = new CommandQueue(context.service(TickControl.class), new BodyErrors(ticks, context::warn));
        TickHandle start = ticks.register(tickSpec(TickGroup.START_PHYSICS, Physics.START_SET), this::flushAndLaunch);
        // It is disabled until there is a simulation, so that a scene without bodies wakes no worker.
        stepFunction = ticks.register(
                tickSpec(TickGroup.START_PHYSICS, Physics.STEP_SET)
                        .after(start)
                        .anyThread()
                        .endingIn(TickGroup.END_PHYSICS)
                        .disabled(),
                tick -> requireNonNull(state).finish());
        ticks.register(tickSpec(TickGroup.END_PHYSICS, Physics.END_SET).after(stepFunction), tick -> publish());
        context.onFrameStart(this::startFrame);
        context.onFrameEnd(this::endFrame);
        context.onFrameEnd(this::drawColliders);
    }

    @Override
    public ComponentSpec body(BodySpec spec) {
        BodyFactory factory = BodyFactory.ofBody(this, spec, Location.nowhere(), "a body made in code");
        return ComponentSpec.of("body", Body.class, factory).ownedBy(context.id());
    }

    @Override
    public ComponentSpec character(CharacterSpec spec) {
        BodyFactory factory =
                BodyFactory.ofCharacter(this, spec, new Vector3f(), Location.nowhere(), "a character made in code");
        return ComponentSpec.of("character", CharacterBody.class, factory).ownedBy(context.id());
    }

    @Override
    public void require(PhysicsCapability capability, Location neededAt) {
        require(Set.of(capability), neededAt, "this");
    }

    /** Starts the backend and checks it, so that a problem shows when the scene loads and not at a later spawn. */
    public void require(Set<PhysicsCapability> needs, Location origin, String user) {
        commands.control.requireGameThread("Physics");
        requireOpen("Physics");
        startBackend(origin);
        needs.forEach(need -> commands.capabilities.require(need, origin, user));
        required.addAll(needs);
    }

    @Override
    public int layer(String name) {
        return layers.layer(Data.of(name));
    }

    @Override
    public int mask(String... names) {
        return layers.mask(Data.list(Stream.of(names).map(Data::of).toList()));
    }

    @Override
    public Optional<Hit> raycast(Vector3fc origin, Vector3fc direction, float distance, QueryFilter filter) {
        return queries.raycast(origin, direction, distance, filter);
    }

    @Override
    public List<Hit> raycastAll(Vector3fc origin, Vector3fc direction, float distance, QueryFilter filter) {
        return queries.raycastAll(origin, direction, distance, filter);
    }

    @Override
    public Optional<Hit> sweep(
            Shape shape,
            Vector3fc position,
            Quaternionfc rotation,
            Vector3fc direction,
            float distance,
            QueryFilter filter) {
        return queries.sweep(shape, position, rotation, direction, distance, filter);
    }

    @Override
    public List<Body> overlap(Shape shape, Vector3fc position, Quaternionfc rotation, QueryFilter filter) {
        return queries.overlap(shape, position, rotation, filter);
    }

    @Override
    public Vector3f gravity(Vector3f dest) {
        beginRead("Physics.gravity");
        return dest.set(gravity);
    }

    @Override
    public void setGravity(Vector3fc gravity) {
        beginCommand("Physics.setGravity");
        this.gravity.set(PhysicsRange.GRAVITY.require("the gravity", gravity));
    }

    @Override
    public Stepping stepping() {
        beginRead("Physics.stepping");
        return stepping;
    }

    @Override
    public void setStepping(Stepping stepping) {
        beginCommand("Physics.setStepping");
        this.stepping = requireNonNull(stepping, "stepping");
    }

    @Override
    public void setCollidersShown(boolean shown) {
        beginCommand("Physics.setCollidersShown");
        collidersShown = shown;
    }

    @Override
    public Optional<BackendChoice<PhysicsBackend>> backend() {
        commands.control.requireRead(Physics.class, "Physics.backend");
        return Optional.ofNullable(backend);
    }

    @Override
    public long droppedNanos() {
        commands.control.requireRead(Physics.class, "Physics.droppedNanos");
        return droppedNanos;
    }

    /** Waits for any running step, and returns the state to query; null if no body has needed a backend. */
    @Nullable
    StepState prepareForQuery(PhysicsCapability query, String call) {
        beginRead(call);
        if (state != null) {
            commands.capabilities.require(query, Location.nowhere(), "a query");
            state.finish();
            // Inside a frame, what an early flush includes would depend on the order of the ticks. A parallel function
            // is inside one even if startFrame has failed. How many presentations there are must change nothing.
            if (!commands.isInFrame()
                    && !commands.isLoading()
                    && commands.control.isGameThread()
                    && !presentation.isRunning()) {
                commands.flushPlacements(state);
            }
        }
        return state;
    }

    /**
     * Lists the state that belongs to no single body. The backend's own, such as its cached contacts, cannot be listed.
     */
    public void visitState(StateVisitor visitor) {
        visitor.value("gravity", gravity);
        visitor.value("mode", stepping.mode());
        visitor.number("hz", stepping.hertz());
        visitor.number("maxSteps", stepping.maxSteps());
        visitor.number("droppedNanos", droppedNanos);
        clock.visitState(visitor);
        if (state != null) {
            state.visitState(visitor);
        }
    }

    /** The classes of physics that a save can hold as objects, apart from specs and the {@code joint} component. */
    @Override
    public List<SavedType<?>> savedTypes() {
        List<SavedType<?>> types = new ArrayList<>(SavedBodies.types(commands));
        Collections.addAll(
                types,
                BodyFactory.savedType(this),
                BodyHit.savedType(),
                TrackedTouch.savedType(),
                PublishedContact.savedType(),
                PublishedBreak.savedType(),
                SavedListeners.savedType());
        return types;
    }

    @Override
    public void saveState(SaveWriter out) {
        SavedValues.write(out, "gravity", gravity);
        out.object("stepping", stepping);
        out.number("droppedNanos", droppedNanos);
        out.section("clock", clock::save);
        StepState running = state;
        if (running != null) {
            out.text("backend", commands.capabilities.backendId());
            out.section("simulation", section -> SavedBodies.write(section, commands, running));
        }
    }

    /** A game that is under way keeps its backend. Before the first frame, it takes that of the save if it can. */
    @Override
    public void beginLoad(SaveReader in) {
        simulation.beginLoad();
        otherBackend = null;
        StepState old = state;
        BackendChoice<PhysicsBackend> before = backend;
        state = null;
        backend = null;
        if (in.has("backend")) {
            Optional<BackendChoice<PhysicsBackend>> saved =
                    hasRunFrame ? Optional.empty() : settings.backends.chooseAsSaved(in.text("backend"), required);
            start(saved.orElseGet(() -> before != null ? before : settings.backends.choose(Location.nowhere())));
        }
        SavedBodies.beginLoad(commands, old, state);
    }

    @Override
    public void loadState(SaveReader in) {
        gravity.set(PhysicsRange.GRAVITY.require("the gravity", SavedValues.vector(in, "gravity")));
        stepping = in.object("stepping", Stepping.class);
        droppedNanos = in.whole("droppedNanos", 0, Long.MAX_VALUE);
        clock.load(in.section("clock"));
        if (in.has("backend")) {
            commands.load().read(in.section("simulation"));
        }
    }

    @Override
    public void finishLoad(SaveReader in) {
        boolean started = in.has("backend");
        boolean sameBackend = started && in.text("backend").equals(commands.capabilities.backendId());
        otherBackend = started && !sameBackend ? in.text("backend") : null;
        commands.load().finish(started ? in.section("simulation") : in, sameBackend);
        stepFunction.setEnabled(state != null);
    }

    @Override
    public void commitLoad() {
        simulation.commitLoad();
        if (otherBackend != null && !warnedOfBackend) {
            warnedOfBackend = true;
            context.warn("the save was made with the backend " + Data.of(otherBackend) + ", and this run has "
                    + Data.of(commands.capabilities.backendId())
                    + ", so the bodies go on from their poses and velocities, and not exactly as in the saved run");
        }
    }

    @Override
    public void abortLoad() {
        commands.abortLoad();
        simulation.abortLoad();
    }

    boolean hasConcurrentQueries() {
        return concurrentQueries;
    }

    @Override
    public void close() {
        commands.close();
        if (state != null) {
            state.close();
            state = null;
        }
    }

    private void beginRead(String call) {
        commands.control.requireRead(Physics.class, call);
        requireOpen(call);
    }

    private void beginCommand(String call) {
        commands.control.requireWrite(Physics.class, call);
        requireOpen(call);
    }

    private void requireOpen(String call) {
        if (commands.isClosed()) {
            throw new IllegalStateException(call + " cannot be used: the engine is closed.");
        }
    }

    /** A rewind or a load may go back to before the start, so each new body calls this too. */
    void startBackend(Location neededAt) {
        if (backend == null) {
            if (presentation.isRunning()) {
                commands.control.requireWrite(Physics.class, "Starting the physics backend");
            }
            start(settings.backends.choose(neededAt));
        }
    }

    private void start(BackendChoice<PhysicsBackend> choice) {
        simulation.open(choice.backend());
        state = new StepState(simulation, clock, context::warn);
        backend = choice;
        PhysicsBackend chosen = ContextLoader.wrap(PhysicsBackend.class, choice.backend());
        commands.capabilities = new BackendCapabilities(chosen.id(), PhysicsCapability.declaredBy(chosen));
        concurrentQueries = commands.capabilities.supported().contains(PhysicsCapability.CONCURRENT_QUERIES)
                && state.simulation().allowsConcurrentQueries();
        stepFunction.setEnabled(true);
    }

    private void startFrame() {
        hasRunFrame = true;
        flushPlacements();
        commands.startFrame();
    }

    /** With nothing left waiting, a query between frames sees the frame's spawns, and changes nothing. */
    private void endFrame() {
        commands.endFrame();
        flushPlacements();
    }

    private void flushPlacements() {
        if (state != null) {
            state.finish();
            commands.flushPlacements(state);
        }
    }

    private void flushAndLaunch(TickContext tick) {
        clock.planFrame(tick.deltaNanos(), stepping);
        if (state == null) {
            return;
        }
        if (clock.droppedNanos() > 0) {
            if (droppedNanos == 0) {
                context.warn("frame " + tick.frame() + " needed more steps than its " + stepping.maxSteps() + " of 1/"
                        + stepping.hertz() + " s, so physics runs slow; further dropped time is only counted");
            }
            droppedNanos += clock.droppedNanos();
        }
        state.setGravity(gravity);
        commands.flush(state);
        state.launch();
    }

    private void publish() {
        if (state != null) {
            // In the frame that starts the backend, the step's tick function may not have run yet.
            state.finish();
            commands.published.publish(state);
        }
    }

    private void drawColliders() {
        if (collidersShown && context.service(DebugDraw.class).isEnabled()) {
            ColliderOutlines outlines = new ColliderOutlines(context.service(DebugDraw.class));
            context.service(World.class).components(Body.class).forEach(outlines::draw);
        }
    }

    private static TickSpec tickSpec(TickGroup group, String set) {
        return TickSpec.in(group).named(set).memberOf(set);
    }
}
