package dev.detent.physics.plugin;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Capability;
import dev.detent.physics.Physics;
import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.Stepping;
import dev.detent.physics.body.Bodies;
import dev.detent.physics.limits.Range;
import dev.detent.physics.step.StepClock;
import dev.detent.physics.step.Stepper;
import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentSpec;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The physics of a running engine, and its part in each frame. */
final class LivePhysics implements Physics, AutoCloseable {
    private final PluginContext context;
    private final PhysicsSettings settings;
    private final Bodies bodies;
    private final StepClock clock = new StepClock();
    private final TickHandle stepFunction;
    private final Vector3f gravity;
    private boolean gravityChanged = true;
    private Stepping stepping;
    private @Nullable BackendChoice<PhysicsBackend> choice;
    private @Nullable Stepper stepper;
    private int launchedSteps;
    private long droppedNanos;
    private boolean closed;

    LivePhysics(PluginContext context, PhysicsSettings settings) {
        this.context = context;
        this.settings = settings;
        bodies = new Bodies(context.service(TickControl.class));
        gravity = new Vector3f(settings.gravity());
        stepping = settings.stepping();

        TickRegistry ticks = context.ticks();
        TickHandle start = ticks.register(stock(TickGroup.START_PHYSICS, START_SET), this::launch);
        // It sleeps until there is a simulation, so that a scene without bodies wakes no worker.
        stepFunction = ticks.register(
                stock(TickGroup.START_PHYSICS, STEP_SET)
                        .after(start)
                        .anyThread()
                        .endingIn(TickGroup.END_PHYSICS)
                        .disabled(),
                tick -> step());
        ticks.register(stock(TickGroup.END_PHYSICS, END_SET).after(stepFunction), tick -> join());
    }

    @Override
    public ComponentSpec body(BodySpec spec) {
        bodies.requireGameThread("Physics.body");
        return ComponentSpec.of(BodyType.NAME, Body.class, factory(spec, Location.nowhere()))
                .ownedBy(context.id());
    }

    @Override
    public Vector3f gravity(Vector3f dest) {
        bodies.requireGameThread("Physics.gravity");
        return dest.set(gravity);
    }

    @Override
    public void setGravity(Vector3fc newGravity) {
        bodies.requireGameThread("Physics.setGravity");
        gravityChanged |= !gravity.equals(Range.GRAVITY.require("the gravity", newGravity), 0);
        gravity.set(newGravity);
    }

    @Override
    public Stepping stepping() {
        bodies.requireGameThread("Physics.stepping");
        return stepping;
    }

    @Override
    public void setStepping(Stepping newStepping) {
        bodies.requireGameThread("Physics.setStepping");
        stepping = requireNonNull(newStepping, "stepping");
    }

    @Override
    public Optional<BackendChoice<PhysicsBackend>> backend() {
        return Optional.ofNullable(choice);
    }

    @Override
    public long droppedNanos() {
        return droppedNanos;
    }

    @Override
    public void close() {
        closed = true;
        if (stepper != null) {
            stepper.close();
            stepper = null;
        }
    }

    /** Starts the backend now, so that what is wrong with it shows while the scene loads and not at a later spawn. */
    ComponentFactory factory(BodySpec spec, Location origin) {
        if (closed) {
            throw new IllegalStateException("Cannot make a body: the engine is closed.");
        }
        PhysicsBackend backend = startBackend(origin);
        if (spec.hasContinuousCollision() && !backend.capabilities().contains(Capability.CONTINUOUS_COLLISION)) {
            throw new InputException(
                    origin,
                    "physics backend \"" + backend.id()
                            + "\" has no continuous collision; turn \"ccd\" off, or choose another backend");
        }
        return component -> bodies.create(component, spec, origin);
    }

    private PhysicsBackend startBackend(Location neededAt) {
        if (choice == null) {
            BackendChoice<PhysicsBackend> chosen = settings.chooseBackend(neededAt);
            PhysicsBackend backend = chosen.backend();
            stepper = new Stepper(backend.createSimulation(settings.forBackend(backend.id())), context::warn);
            choice = chosen;
            stepFunction.setEnabled(true);
        }
        return choice.backend();
    }

    private void launch(TickContext tick) {
        clock.advance(tick.deltaNanos(), stepping);
        if (stepper == null) {
            return;
        }
        launchedSteps = clock.steps();
        if (clock.droppedNanos() > 0) {
            if (droppedNanos == 0) {
                context.warn("frame " + tick.frame() + " needed more than " + stepping.maxSteps() + " steps of 1/"
                        + stepping.hertz() + " s, so physics runs slow; further dropped time is only counted");
            }
            droppedNanos += clock.droppedNanos();
        }
        if (gravityChanged) {
            gravityChanged = false;
            stepper.setGravity(gravity);
        }
        bodies.flush(stepper);
    }

    private void step() {
        int steps = launchedSteps;
        launchedSteps = 0;
        if (stepper != null) {
            stepper.run(steps, clock.stepSeconds());
        }
    }

    private void join() {
        if (stepper != null) {
            stepper.publish(clock.blend());
        }
    }

    private static TickSpec stock(TickGroup group, String set) {
        return TickSpec.in(group).named(set).memberOf(set);
    }
}
