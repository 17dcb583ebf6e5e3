package dev.detent.physics.plugin;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.Physics;
import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.Simulation;
import dev.detent.physics.Stepping;
import dev.detent.physics.body.Access;
import dev.detent.physics.body.Bodies;
import dev.detent.physics.step.StepClock;
import dev.detent.physics.step.Stepper;
import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.Location;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.loader.ContextLoader;
import java.util.Optional;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Physics's part in each frame: it starts the backend when one is needed, and launches and joins the step. */
final class PhysicsFrame implements AutoCloseable {
    final Vector3f gravity;
    Stepping stepping;

    private final PluginContext context;
    private final PhysicsSettings settings;
    private final Access access;
    private final Bodies bodies;
    private final StepClock clock = new StepClock();
    private final TickHandle stepFunction;

    private @Nullable BackendChoice<PhysicsBackend> choice;
    private @Nullable Stepper stepper;
    private long droppedNanos;

    PhysicsFrame(PluginContext context, PhysicsSettings settings, Access access, Bodies bodies) {
        this.context = context;
        this.settings = settings;
        this.access = access;
        this.bodies = bodies;
        gravity = new Vector3f(settings.gravity());
        stepping = settings.stepping();

        TickRegistry ticks = context.ticks();
        TickHandle start = ticks.register(stock(TickGroup.START_PHYSICS, Physics.START_SET), this::launch);
        // It sleeps until there is a simulation, so that a scene without bodies wakes no worker.
        stepFunction = ticks.register(
                stock(TickGroup.START_PHYSICS, Physics.STEP_SET)
                        .after(start)
                        .anyThread()
                        .endingIn(TickGroup.END_PHYSICS)
                        .disabled(),
                tick -> requireNonNull(stepper).finish());
        ticks.register(stock(TickGroup.END_PHYSICS, Physics.END_SET).after(stepFunction), tick -> join());
        context.onFrameStart(this::startFrame);
        context.onFrameEnd(bodies::endFrame);
    }

    Optional<BackendChoice<PhysicsBackend>> backend() {
        return Optional.ofNullable(choice);
    }

    long droppedNanos() {
        return droppedNanos;
    }

    void startBackend(Location neededAt) {
        if (choice == null) {
            BackendChoice<PhysicsBackend> chosen = settings.chooseBackend(neededAt);
            PhysicsBackend backend = ContextLoader.wrap(PhysicsBackend.class, chosen.backend());
            Simulation simulation = backend.open(settings.forBackend(backend.id()));
            stepper = new Stepper(ContextLoader.wrap(Simulation.class, simulation), context::warn);
            choice = chosen;
            access.use(backend);
            stepFunction.setEnabled(true);
        }
    }

    /** The stepper, with no step running; null while no body has needed one. */
    @Nullable
    Stepper atRest() {
        if (stepper != null) {
            stepper.finish();
            // Inside a frame, what an early flush takes in would depend on the order of the ticks.
            if (!bodies.isInFrame()) {
                bodies.flushPlaces(stepper);
            }
        }
        return stepper;
    }

    @Override
    public void close() {
        access.close();
        if (stepper != null) {
            stepper.close();
            stepper = null;
        }
    }

    private void startFrame() {
        if (stepper != null) {
            stepper.finish();
            bodies.flushPlaces(stepper);
        }
        bodies.startFrame();
    }

    private void launch(TickContext tick) {
        clock.advance(tick.deltaNanos(), stepping);
        if (stepper == null) {
            return;
        }
        if (clock.droppedNanos() > 0) {
            if (droppedNanos == 0) {
                context.warn("frame " + tick.frame() + " needed more steps than its " + stepping.maxSteps() + " of 1/"
                        + stepping.hertz() + " s, so physics runs slow; further dropped time is only counted");
            }
            droppedNanos += clock.droppedNanos();
        }
        stepper.setGravity(gravity);
        bodies.flush(stepper);
        stepper.launch(clock);
    }

    private void join() {
        if (stepper != null) {
            // In the frame that starts the backend, the step's function may not have been running yet.
            stepper.finish();
            bodies.publish(stepper, clock.blend());
        }
    }

    private static TickSpec stock(TickGroup group, String set) {
        return TickSpec.in(group).named(set).memberOf(set);
    }
}
