package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CONTACT_EVENTS;
import static dev.detent.physics.PhysicsCapability.IGNORED_PAIRS;
import static dev.detent.physics.PhysicsCapability.JOINTS;
import static dev.detent.physics.PhysicsCapability.OVERLAPS;
import static dev.detent.physics.PhysicsCapability.RAY_CASTS;
import static dev.detent.physics.PhysicsCapability.SWEEPS;
import static dev.detent.physics.PhysicsCapability.SWING_LIMITS;
import static dev.detent.testkit.physics.Props.BALL;
import static dev.detent.testkit.physics.Props.BLOCK;
import static dev.detent.testkit.physics.Props.FLOOR;
import static dev.detent.testkit.physics.Props.ORIGIN;
import static dev.detent.testkit.physics.Props.UP;
import static dev.detent.testkit.physics.Props.UPRIGHT;
import static dev.detent.testkit.physics.Props.X_AXIS;
import static dev.detent.testkit.physics.Props.vector;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.Shape;
import dev.detent.physics.Simulation;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.joml.Vector3f;

/** Removal, stale handles, closing, and the ends of every range. */
final class LifetimeCases {
    private static final JointSpec HINGE = JointSpec.of(JointSpec.Kind.HINGE);
    private static final JointEnd WORLD = new JointEnd(null, ORIGIN, UPRIGHT);

    private LifetimeCases() {}

    static void addTo(Cases cases) {
        cases.addForBackend("the backend has an id, and declares what its capabilities build on", backend -> {
            Expect.that(!backend.id().isBlank(), "Expected an id that is not blank.");
            Set<PhysicsCapability> declared = backend.capabilities();
            Expect.that(declared.contains(JOINTS) || !declared.contains(SWING_LIMITS), "SWING_LIMITS needs JOINTS.");
        });
        cases.add("a removed body holds nothing up and is not reported", bench -> {
            Probe floor = bench.ground(FLOOR);
            Probe ball = bench.add(BALL, 0, 0.5, 0);
            Probe other = bench.add(BALL, 3, 5, 0);
            bench.step(5);
            bench.remove(floor);
            bench.remove(other);
            bench.step(60);
            FilterCases.expectFallen(ball);
        });
        cases.add("bodies come and go on the same indices, with or without a step between", bench -> {
            bench.ground(FLOOR);
            for (int round = 0; round < 200; round++) {
                Probe dropped = bench.add(BALL, 0, 0.5, 0);
                Probe block = bench.add(BLOCK, 0, 0.5, 0.9);
                bench.step(round % 3);
                bench.remove(dropped);
                bench.remove(block);
            }
            Probe last = bench.add(BALL, 0, 0.6, 0);
            bench.step(40);
            Expect.near("the last ball's position", last.position, vector(0, 0.5, 0), 0.025, "m");
        });
        staleBodies(cases);
        staleJoints(cases.needing(JOINTS));
        closing(cases);
        cases.addForBackend("the ends of every range leave the reports finite", LifetimeCases::extremes);
    }

    private static void staleBodies(Cases cases) {
        stale(cases, "removeBody", (simulation, id) -> simulation.removeBody(id));
        stale(cases, "setShape", (simulation, id) -> simulation.setShape(id, new Shape.Sphere(3)));
        stale(cases, "teleport", (simulation, id) -> simulation.teleport(id, UP, UPRIGHT));
        stale(cases, "moveKinematic", (simulation, id) -> simulation.moveKinematic(id, UP, UPRIGHT));
        stale(cases, "setVelocity", (simulation, id) -> simulation.setVelocity(id, UP));
        stale(cases, "setAngularVelocity", (simulation, id) -> simulation.setAngularVelocity(id, UP));
        stale(cases, "applyImpulse", (simulation, id) -> simulation.applyImpulse(id, UP, UP));
        stale(cases.needing(CONTACT_EVENTS), "watchContacts", Simulation::watchContacts);
        BodyId first = new BodyId(0, 0);
        stale(cases.needing(IGNORED_PAIRS), "setIgnored", (simulation, id) -> simulation.setIgnored(first, id, true));
        stale(cases.needing(JOINTS), "addJoint", (simulation, id) -> {
            JointEnd live = new JointEnd(first, ORIGIN, UPRIGHT);
            simulation.addJoint(new JointId(0, 0), HINGE, live, new JointEnd(id, ORIGIN, UPRIGHT));
        });
    }

    private static void stale(Cases cases, String method, BiConsumer<Simulation, BodyId> call) {
        cases.add(method + " refuses a stale body and changes nothing, and is refused after close", bench -> {
            Probe bystander = bench.add(BALL.withVelocity(X_AXIS), 0, 5, 0);
            Probe gone = bench.add(BALL, 0, 0, 0);
            bench.remove(gone);
            Expect.refused("a removed body's id", () -> call.accept(bench.simulation, gone.id));
            Probe heir = bench.add(BALL.withVelocity(X_AXIS), 0, 0, 0);
            Expect.refused("an id whose index has a new owner", () -> call.accept(bench.simulation, gone.id));
            Expect.refused("an id that was never added", () -> call.accept(bench.simulation, new BodyId(900, 0)));
            bench.step(6);
            Expect.near("the new owner's position", heir.position, vector(0.1, 0, 0), 0.001, "m");
            MotionCases.expectVelocities(heir, X_AXIS, ORIGIN);
            MotionCases.expectVelocities(bystander, X_AXIS, ORIGIN);
            bench.close();
            Expect.refused("a call after close", () -> call.accept(bench.simulation, heir.id));
        });
    }

    private static void staleJoints(Cases cases) {
        cases.add("a stale joint is refused, and the next owner of its index is untouched", bench -> {
            Simulation simulation = bench.simulation;
            Probe wheel = bench.add(BALL, 0, 0, 0);
            JointId gone = bench.join(HINGE, JointCases.centreOf(wheel), WORLD);
            simulation.removeJoint(gone);
            Expect.refused("a second removeJoint", () -> simulation.removeJoint(gone));
            JointId heir = new JointId(gone.index(), gone.generation() + 1);
            simulation.addJoint(heir, HINGE.withMotor(2, 100), JointCases.centreOf(wheel), WORLD);
            Expect.refused("removeJoint of an old id", () -> simulation.removeJoint(gone));
            Expect.refused("setMotor of an old id", () -> simulation.setMotor(gone, -5, 100));
            bench.step(10);
            Expect.near("the wheel's spin", wheel.spin.x, 2, 0.05, "rad/s");
            bench.close();
            Expect.refused("setMotor after close", () -> simulation.setMotor(heir, 1, 1));
            Expect.refused("removeJoint after close", () -> simulation.removeJoint(heir));
        });
    }

    private static void closing(Cases cases) {
        closed(cases, "setGravity", Bench::earthGravity);
        closed(cases, "addBody", bench -> bench.add(BALL, 0, 3, 0));
        closed(cases, "step", bench -> bench.step(1));
        closed(cases.needing(RAY_CASTS), "raycast", bench -> bench.queries.ray(UP, X_AXIS, 1));
        closed(cases.needing(SWEEPS), "sweep", bench -> bench.queries.sweep(BALL.shape(), UP, X_AXIS, 1));
        closed(cases.needing(OVERLAPS), "overlap", bench -> bench.queries.overlap(BALL.shape(), UP));
    }

    private static void closed(Cases cases, String method, Consumer<Bench> call) {
        cases.add(method + " works on an empty simulation and is refused after close, which may come twice", bench -> {
            call.accept(bench);
            bench.add(BALL, 0, 0, 0);
            bench.close();
            bench.close();
            Expect.refused(method + " after close", () -> call.accept(bench));
        });
    }

    /** The recorder does the checking: it refuses any move that is not finite. */
    private static void extremes(PhysicsBackend backend) {
        try (Bench bench = new Bench(backend, backend.capabilities(), 0)) {
            bench.ground(FLOOR);
            bench.setGravity(vector(1e4, -1e4, 1e4));
            BodySpec wild = BALL.withFriction(100).withRestitution(1);
            wild = wild.withVelocity(new Vector3f(-1e4f)).withAngularVelocity(new Vector3f(1000));
            for (float size : new float[] {0.001f, 1e4f}) {
                for (float mass : new float[] {1e-6f, 1e9f}) {
                    for (Shape shape : List.of(new Shape.Box(size, 0.001f, 1e4f), new Shape.Sphere(size))) {
                        BodySpec spec = wild.withShape(shape).withMass(mass);
                        if (bench.allows(spec.needs())) {
                            bench.add(spec, 0, 1, 0);
                        }
                    }
                }
            }
            bench.step(120);
        }
    }
}
