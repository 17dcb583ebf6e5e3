package dev.detent.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Point masses that never collide, and a list of every command. A body without velocity sleeps. */
public final class RecordingBackend implements PhysicsBackend, Simulation {
    static final float REFUSED_MASS = 13;

    final List<String> commands = new ArrayList<>();
    final List<BodySpec> specs = new ArrayList<>();
    Consumer<StepReport> duringStep = report -> {};
    SimulationSettings settings;
    int steps;
    boolean closed;

    private final HandleTable<Point> table = new HandleTable<>();
    private final List<Point> points = new ArrayList<>();
    private final Vector3f gravity = new Vector3f();

    @Override
    public String id() {
        return "recording";
    }

    @Override
    public Set<PhysicsCapability> capabilities() {
        return Set.of(PhysicsCapability.DYNAMIC_BOXES, PhysicsCapability.CAPSULES, PhysicsCapability.CONTACT_EVENTS);
    }

    @Override
    public void watchContacts(BodyId id) {
        commands.add("watch " + id.index());
    }

    @Override
    public Simulation open(SimulationSettings given) {
        settings = given;
        return this;
    }

    @Override
    public void setGravity(Vector3fc value) {
        gravity.set(value);
    }

    @Override
    public void addBody(BodyId id, BodySpec spec, Vector3fc position, Quaternionfc rotation) {
        if (spec.mass() == REFUSED_MASS) {
            throw new IllegalArgumentException("no room");
        }
        Point point = new Point(id, spec, new Vector3f(position), new Quaternionf(rotation), new Vector3f());
        table.put(id, point);
        points.add(point);
        specs.add(spec);
        note("add", id, position);
    }

    @Override
    public void removeBody(BodyId id) {
        points.remove(table.remove(id));
        commands.add("remove " + id.index());
    }

    @Override
    public void setShape(BodyId id, Shape shape) {
        commands.add("shape " + id.index() + " " + shape);
    }

    @Override
    public void teleport(BodyId id, Vector3fc position, Quaternionfc rotation) {
        table.get(id).position().set(position);
        table.get(id).rotation().set(rotation);
        note("teleport", id, position);
    }

    @Override
    public void moveKinematic(BodyId id, Vector3fc position, Quaternionfc rotation) {
        note("move", id, position);
    }

    @Override
    public void setVelocity(BodyId id, Vector3fc velocity) {
        table.get(id).velocity().set(velocity);
        note("velocity", id, velocity);
    }

    @Override
    public void setAngularVelocity(BodyId id, Vector3fc velocity) {
        note("spin", id, velocity);
    }

    @Override
    public void applyImpulse(BodyId id, Vector3fc linear, Vector3fc angular) {
        table.get(id).velocity().fma(1 / table.get(id).spec().mass(), linear);
        note("impulse", id, linear);
    }

    @Override
    public void step(float seconds, StepReport report) {
        steps++;
        duringStep.accept(report);
        for (int i = 0; i < points.size(); i++) {
            Point point = points.get(i);
            if (point.spec().motion() == Motion.DYNAMIC
                    && point.velocity().fma(seconds, gravity).lengthSquared() > 0) {
                point.position().fma(seconds, point.velocity());
                report.moved(
                        point.id(),
                        point.position(),
                        point.rotation(),
                        point.velocity(),
                        point.spec().angularVelocity());
            }
        }
    }

    @Override
    public void close() {
        closed = true;
    }

    private void note(String command, BodyId id, Vector3fc value) {
        commands.add(command + " " + id.index() + " x=" + value.x());
    }

    private record Point(BodyId id, BodySpec spec, Vector3f position, Quaternionf rotation, Vector3f velocity) {}
}
