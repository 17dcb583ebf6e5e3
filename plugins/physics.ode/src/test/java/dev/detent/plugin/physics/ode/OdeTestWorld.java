package dev.detent.plugin.physics.ode;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import dev.detent.physics.Simulation;
import dev.detent.physics.SimulationSettings;
import dev.detent.physics.StepReport;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A simulation with gravity and a floor whose top is at height 0, which remembers where its bodies are. */
final class OdeTestWorld implements StepReport {
    static final BodySpec CUBE = BodySpec.of(new Shape.Box(1, 1, 1));

    final Simulation simulation = new OdeBackend().open(SimulationSettings.defaults());
    final List<Vector3f> positions = new ArrayList<>();
    final Map<Integer, Quaternionf> rotations = new HashMap<>();
    int moved;

    OdeTestWorld() {
        simulation.setGravity(new Vector3f(0, -9.81f, 0));
        add(BodySpec.of(new Shape.Box(400, 2, 400)).withMotion(Motion.STATIC), 0, -1, 0);
    }

    Vector3f add(BodySpec spec, float x, float y, float z) {
        Vector3f position = new Vector3f(x, y, z);
        simulation.addBody(new BodyId(positions.size(), 0), spec, position, new Quaternionf());
        positions.add(position);
        return position;
    }

    void step(int count) {
        for (int i = 0; i < count; i++) {
            moved = 0;
            simulation.step(1f / 60, this);
        }
    }

    @Override
    public void moved(BodyId id, Vector3fc position, Quaternionfc rotation, Vector3fc velocity, Vector3fc spin) {
        positions.get(id.index()).set(position);
        rotations.put(id.index(), new Quaternionf(rotation));
        moved++;
    }

    @Override
    public void contactBegan(BodyId first, BodyId second, Vector3fc point, Vector3fc normal) {
        throw new AssertionError("No body is watched.");
    }

    @Override
    public void triggerEntered(BodyId trigger, BodyId visitor) {
        throw new AssertionError("No body is a trigger.");
    }

    @Override
    public void separated(BodyId first, BodyId second) {
        throw new AssertionError("No touch has begun.");
    }

    @Override
    public void overflowed(String message) {
        throw new AssertionError(message);
    }
}
