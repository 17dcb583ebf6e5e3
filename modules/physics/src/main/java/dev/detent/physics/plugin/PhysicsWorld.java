package dev.detent.physics.plugin;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.Physics;
import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.Simulation;
import dev.detent.physics.Stepping;
import dev.detent.physics.command.BackendCapabilities;
import dev.detent.physics.command.CommandQueue;
import dev.detent.physics.published.PublishedBodies;
import dev.detent.physics.step.StepClock;
import dev.detent.physics.step.StepState;
import dev.detent.physics.validation.BodyErrors;
import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.Location;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.loader.ContextLoader;
import java.util.Set;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The physics state of one engine, and the three tick functions that flush the commands, run the steps and publish the
 * results. It starts the backend when the first body needs one. The state is split in three for the reason that
 * {@code BodyState} gives, where the state of a single body is listed.
 */
final class PhysicsWorld implements AutoCloseable {
    // ---- Commands that wait for the next flush. For the game thread ----

    final Vector3f gravity;
    Stepping stepping;
    final CommandQueue commands;

    // ---- The state of the step, which belongs to the step's thread from the launch until it has finished ----

    /** It has the backlog: the time that no step has covered yet. It runs even while there is no backend. */
    private final StepClock clock = new StepClock();

    /**
     * It has the backend's world, the free handles of bodies and joints, the ignored pairs, the touches with their
     * unpublished events, and every body's step state. Null until the backend starts, and after the engine closes.
     */
    private @Nullable StepState state;

    // ---- Published state. For the game thread ----

    private final PublishedBodies published;
    long droppedNanos;

    @Nullable
    BackendChoice<PhysicsBackend> backend;

    // ---- Not state ----

    private final PluginContext context;
    private final PhysicsSettings settings;
    private final TickHandle stepFunction;

    PhysicsWorld(PluginContext context, PhysicsSettings settings) {
        this.context = context;
        this.settings = settings;
        gravity = new Vector3f(settings.gravity);
        stepping = settings.stepping;
        TickRegistry ticks = context.ticks();
        commands = new CommandQueue(context.service(TickControl.class), new BodyErrors(ticks, context::warn));
        published = commands.published;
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
        context.onFrameEnd(commands::endFrame);
    }

    /** Throws unless the caller is on the game thread and the engine is open. */
    void requireOpen(String call) {
        commands.control.requireGameThread(call);
        if (commands.isClosed()) {
            throw new IllegalStateException(call + " cannot be used: the engine is closed.");
        }
    }

    void startBackend(Location neededAt) {
        if (backend == null) {
            BackendChoice<PhysicsBackend> choice = settings.chooseBackend(neededAt);
            PhysicsBackend chosen = ContextLoader.wrap(PhysicsBackend.class, choice.backend());
            Simulation simulation = chosen.open(settings.forBackend(chosen.id()));
            state = new StepState(ContextLoader.wrap(Simulation.class, simulation), clock, context::warn);
            backend = choice;
            commands.capabilities = new BackendCapabilities(chosen.id(), Set.copyOf(chosen.capabilities()));
            stepFunction.setEnabled(true);
        }
    }

    /** Waits for any running step, and returns the state to query; null if no body has needed a backend. */
    @Nullable
    StepState prepareForQuery(PhysicsCapability query) {
        requireOpen("A physics query");
        if (state != null) {
            commands.capabilities.require(query, Location.nowhere(), "a query");
            state.finish();
            // Inside a frame, what an early flush includes would depend on the order of the ticks.
            if (!commands.isInFrame()) {
                commands.flushPlacements(state);
            }
        }
        return state;
    }

    @Override
    public void close() {
        commands.close();
        if (state != null) {
            state.close();
            state = null;
        }
    }

    private void startFrame() {
        if (state != null) {
            state.finish();
            commands.flushPlacements(state);
        }
        commands.startFrame();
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
            published.publish(state);
        }
    }

    private static TickSpec tickSpec(TickGroup group, String set) {
        return TickSpec.in(group).named(set).memberOf(set);
    }
}
