package dev.detent.plugin.physics.jolt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.json.JsonReader;
import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.physics.QueryReport;
import dev.detent.physics.Shape;
import dev.detent.physics.Simulation;
import dev.detent.physics.SimulationSettings;
import dev.detent.physics.StepReport;
import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A simulation that keeps a hash of all that it has reported. */
final class JoltTestWorld implements StepReport, QueryReport, AutoCloseable {
    static final BodySpec BALL = BodySpec.of(new Shape.Sphere(0.5f));
    static final BodySpec CUBE = BodySpec.of(new Shape.Box(1, 1, 1));
    static final BodySpec FLOOR = BodySpec.of(new Shape.Box(400, 2, 400)).withMotion(Motion.STATIC);

    final Simulation simulation;
    final Map<BodyId, Vector3f> positions = new HashMap<>();
    final List<String> overflows = new ArrayList<>();
    long hash;
    int hits;
    private int nextIndex;

    JoltTestWorld(String options) {
        Data parsed = JsonReader.parse(options.replace('\'', '"'), Location.nowhere());
        simulation = new JoltBackend().open(SimulationSettings.defaults().withOptions(parsed));
    }

    JoltTestWorld() {
        this("{}");
    }

    JoltTestWorld withFloor() {
        simulation.setGravity(new Vector3f(0, -9.81f, 0));
        add(FLOOR, 0, -1, 0);
        return this;
    }

    BodyId add(BodySpec spec, double x, double y, double z) {
        return add(spec, new Vector3f().set(x, y, z), new Quaternionf());
    }

    BodyId add(BodySpec spec, Vector3fc position, Quaternionfc rotation) {
        BodyId id = new BodyId(nextIndex, 0);
        simulation.addBody(id, spec, position, rotation);
        nextIndex++;
        return id;
    }

    void step(int count) {
        for (int i = 0; i < count; i++) {
            simulation.step(1f / 60, this);
        }
    }

    @Override
    public void moved(BodyId id, Vector3fc position, Quaternionfc rotation, Vector3fc velocity, Vector3fc spin) {
        if (!(position.isFinite() && rotation.isFinite() && velocity.isFinite() && spin.isFinite())) {
            throw new AssertionError("The move of " + id + " is not finite.");
        }
        positions.put(id, new Vector3f(position));
        hash = 31 * hash + Objects.hash(id, position, rotation, velocity, spin);
    }

    @Override
    public void contactBegan(BodyId first, BodyId second, Vector3fc point, Vector3fc normal) {
        hash = 31 * hash + Objects.hash(first, second, point, normal);
    }

    @Override
    public void triggerEntered(BodyId trigger, BodyId visitor) {
        hash = 31 * hash + Objects.hash(trigger, visitor, 1);
    }

    @Override
    public void separated(BodyId first, BodyId second) {
        hash = 31 * hash + Objects.hash(first, second, 2);
    }

    @Override
    public void overflowed(String message) {
        overflows.add(message);
    }

    @Override
    public void hit(BodyId body, float distance, Vector3fc point, Vector3fc normal) {
        assertThat(Float.isFinite(distance) && point.isFinite() && normal.isFinite())
                .isTrue();
        hits++;
    }

    @Override
    public void close() {
        simulation.close();
    }
}
