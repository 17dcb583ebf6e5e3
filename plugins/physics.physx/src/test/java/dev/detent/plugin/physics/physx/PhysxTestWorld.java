package dev.detent.plugin.physics.physx;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import dev.detent.physics.Simulation;
import dev.detent.physics.SimulationSettings;
import dev.detent.physics.StepReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A simulation under the Earth's gravity, stepped at 60 Hz, which remembers what it was told of each body. */
final class PhysxTestWorld implements StepReport, AutoCloseable {
    static final BodySpec CUBE = BodySpec.of(new Shape.Box(1, 1, 1));
    static final BodySpec BALL = BodySpec.of(new Shape.Sphere(0.5f));
    static final BodySpec FLOOR = BodySpec.of(new Shape.Box(200, 2, 200)).withMotion(Motion.STATIC);

    final Simulation simulation;
    final List<TrackedBody> bodies = new ArrayList<>();
    int movedInLastStep;

    PhysxTestWorld() {
        this(SimulationSettings.defaults());
    }

    PhysxTestWorld(SimulationSettings settings) {
        assumePhysx();
        simulation = new PhysxBackend().open(settings);
        simulation.setGravity(new Vector3f(0, -9.81f, 0));
    }

    static void assumePhysx() {
        Optional<String> reason = new PhysxBackend().whyUnavailable();
        assumeTrue(reason.isEmpty(), () -> "PhysX is unavailable: " + reason.get());
    }

    /** Adds a floor whose top is at height 0. */
    TrackedBody floor(BodySpec spec) {
        return add(spec, 0, -1, 0);
    }

    TrackedBody add(BodySpec spec, float x, float y, float z) {
        TrackedBody body = new TrackedBody(
                new BodyId(bodies.size(), 0), new Vector3f(x, y, z), new Quaternionf(), new Vector3f(), new Vector3f());
        bodies.add(body);
        simulation.addBody(body.id(), spec, body.position(), body.rotation());
        return body;
    }

    void step(int count) {
        for (int i = 0; i < count; i++) {
            movedInLastStep = 0;
            simulation.step(1f / 60, this);
        }
    }

    @Override
    public void moved(BodyId id, Vector3fc position, Quaternionfc rotation, Vector3fc velocity, Vector3fc spin) {
        TrackedBody body = bodies.get(id.index());
        body.position().set(position);
        body.rotation().set(rotation);
        body.velocity().set(velocity);
        body.spin().set(spin);
        movedInLastStep++;
    }

    @Override
    public void contactBegan(BodyId first, BodyId second, Vector3fc point, Vector3fc normal) {
        throw new IllegalStateException("No body is watched.");
    }

    @Override
    public void triggerEntered(BodyId trigger, BodyId visitor) {
        throw new IllegalStateException("No body is a trigger.");
    }

    @Override
    public void separated(BodyId first, BodyId second) {
        throw new IllegalStateException("No touch has begun.");
    }

    @Override
    public void overflowed(String message) {
        throw new AssertionError(message);
    }

    @Override
    public void close() {
        simulation.close();
    }

    record TrackedBody(BodyId id, Vector3f position, Quaternionf rotation, Vector3f velocity, Vector3f spin) {}
}
