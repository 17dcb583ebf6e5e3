package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.BREAKABLE_JOINTS;
import static dev.detent.physics.PhysicsCapability.CONTACT_EVENTS;
import static dev.detent.physics.PhysicsCapability.IGNORED_PAIRS;
import static dev.detent.physics.PhysicsCapability.JOINTS;
import static dev.detent.physics.PhysicsCapability.OVERLAPS;
import static dev.detent.physics.PhysicsCapability.RAY_CASTS;
import static dev.detent.physics.PhysicsCapability.SLIDER_MOTORS;
import static dev.detent.physics.PhysicsCapability.SPRINGS;
import static dev.detent.physics.PhysicsCapability.SWEEPS;
import static dev.detent.physics.PhysicsCapability.SWING_LIMITS;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.BLOCK;
import static dev.detent.testkit.physics.PhysicsFixtures.FLOOR;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.UPRIGHT;
import static dev.detent.testkit.physics.PhysicsFixtures.WORLD_END;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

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

/** Cases for removal, stale handles, closing, and values at the ends of their ranges. */
final class LifetimeCases {
    private static final JointSpec HINGE = JointSpec.of(JointSpec.Kind.HINGE);

    private LifetimeCases() {}

    static void addTo(PhysicsCaseList cases) {
        cases.addForBackend("the backend has an id, and declares what its capabilities build on", backend -> {
            Expect.that(!backend.id().isBlank(), "Expected an id that is not blank.");
            Set<PhysicsCapability> declared = PhysicsCapability.declaredBy(backend);
            for (PhysicsCapability feature : List.of(SWING_LIMITS, SPRINGS, SLIDER_MOTORS, BREAKABLE_JOINTS)) {
                Expect.that(declared.contains(JOINTS) || !declared.contains(feature), feature + " needs JOINTS.");
            }
        });
        cases.add("a removed body holds nothing up and is not reported", world -> {
            TestBody floor = world.addFloor(FLOOR);
            TestBody ball = world.add(BALL, 0, 0.5, 0);
            TestBody other = world.add(BALL, 3, 5, 0);
            world.step(5);
            world.remove(floor);
            world.remove(other);
            world.step(60);
            Expect.hasFallen(ball);
        });
        cases.add("bodies come and go on the same indices, with or without a step between", world -> {
            world.addFloor(FLOOR);
            for (int round = 0; round < 200; round++) {
                TestBody dropped = world.add(BALL, 0, 0.5, 0);
                TestBody block = world.add(BLOCK, 0, 0.5, 0.9);
                world.step(round % 3);
                world.remove(dropped);
                world.remove(block);
            }
            TestBody last = world.add(BALL, 0, 0.6, 0);
            world.step(40);
            Expect.near("the last ball's position", last.position, vector(0, 0.5, 0), 0.025, "m");
        });
        addStaleBodyCases(cases);
        addStaleJointCase(cases.needing(JOINTS));
        addAfterCloseCases(cases);
        cases.addForBackend("the ends of every range leave the reports finite", LifetimeCases::checkExtremeValues);
    }

    private static void addStaleBodyCases(PhysicsCaseList cases) {
        addStale(cases, "removeBody", (simulation, id) -> simulation.removeBody(id));
        addStale(cases, "setShape", (simulation, id) -> simulation.setShape(id, new Shape.Sphere(3)));
        addStale(cases, "teleport", (simulation, id) -> simulation.teleport(id, UP, UPRIGHT));
        addStale(cases, "moveKinematic", (simulation, id) -> simulation.moveKinematic(id, UP, UPRIGHT));
        addStale(cases, "setVelocity", (simulation, id) -> simulation.setVelocity(id, UP));
        addStale(cases, "setAngularVelocity", (simulation, id) -> simulation.setAngularVelocity(id, UP));
        addStale(cases, "applyImpulse", (simulation, id) -> simulation.applyImpulse(id, UP, UP));
        addStale(cases.needing(CONTACT_EVENTS), "watchContacts", Simulation::watchContacts);
        BodyId first = new BodyId(0, 0);
        addStale(
                cases.needing(IGNORED_PAIRS), "setIgnored", (simulation, id) -> simulation.setIgnored(first, id, true));
        addStale(cases.needing(JOINTS), "addJoint", (simulation, id) -> {
            JointEnd live = new JointEnd(first, ORIGIN, UPRIGHT);
            simulation.addJoint(new JointId(0, 0), HINGE, live, new JointEnd(id, ORIGIN, UPRIGHT));
        });
    }

    private static void addStale(PhysicsCaseList cases, String method, BiConsumer<Simulation, BodyId> call) {
        cases.add(method + " refuses a stale body and changes nothing, and is refused after close", world -> {
            TestBody bystander = world.add(BALL.withVelocity(X_AXIS), 0, 5, 0);
            TestBody gone = world.add(BALL, 0, 0, 0);
            world.remove(gone);
            Expect.throwsIllegalState("a removed body's id", () -> call.accept(world.simulation, gone.id));
            TestBody successor = world.add(BALL.withVelocity(X_AXIS), 0, 0, 0);
            Expect.throwsIllegalState(
                    "an id whose index has a new owner", () -> call.accept(world.simulation, gone.id));
            Expect.throwsIllegalState(
                    "an id that was never added", () -> call.accept(world.simulation, new BodyId(900, 0)));
            world.step(6);
            Expect.near("the new owner's position", successor.position, vector(0.1, 0, 0), 0.001, "m");
            Expect.velocities(successor, X_AXIS, ORIGIN);
            Expect.velocities(bystander, X_AXIS, ORIGIN);
            world.close();
            Expect.throwsIllegalState("a call after close", () -> call.accept(world.simulation, successor.id));
        });
    }

    private static void addStaleJointCase(PhysicsCaseList cases) {
        cases.add("a stale joint is refused, and the next owner of its index is untouched", world -> {
            Simulation simulation = world.simulation;
            TestBody wheel = world.add(BALL, 0, 0, 0);
            JointId gone = world.join(HINGE, wheel.jointEnd(), WORLD_END);
            simulation.removeJoint(gone);
            Expect.throwsIllegalState("a second removeJoint", () -> simulation.removeJoint(gone));
            JointId successor = new JointId(gone.index(), gone.generation() + 1);
            simulation.addJoint(successor, HINGE.withMotor(2, 100), wheel.jointEnd(), WORLD_END);
            Expect.throwsIllegalState("removeJoint of an old id", () -> simulation.removeJoint(gone));
            Expect.throwsIllegalState("setMotor of an old id", () -> simulation.setMotor(gone, -5, 100));
            world.step(10);
            Expect.near("the wheel's spin", wheel.spin.x, 2, 0.05, "rad/s");
            world.close();
            Expect.throwsIllegalState("setMotor after close", () -> simulation.setMotor(successor, 1, 1));
            Expect.throwsIllegalState("removeJoint after close", () -> simulation.removeJoint(successor));
        });
    }

    private static void addAfterCloseCases(PhysicsCaseList cases) {
        addAfterClose(cases, "setGravity", PhysicsTestWorld::setEarthGravity);
        addAfterClose(cases, "addBody", world -> world.add(BALL, 0, 3, 0));
        addAfterClose(cases, "step", world -> world.step(1));
        addAfterClose(cases.needing(RAY_CASTS), "raycast", world -> world.raycast(UP, X_AXIS, 1));
        addAfterClose(cases.needing(SWEEPS), "sweep", world -> world.sweep(BALL.shape(), UP, X_AXIS, 1));
        addAfterClose(cases.needing(OVERLAPS), "overlap", world -> world.overlap(BALL.shape(), UP));
    }

    private static void addAfterClose(PhysicsCaseList cases, String method, Consumer<PhysicsTestWorld> call) {
        cases.add(method + " works on an empty simulation and is refused after close, which may come twice", world -> {
            call.accept(world);
            world.add(BALL, 0, 0, 0);
            world.close();
            world.close();
            Expect.throwsIllegalState(method + " after close", () -> call.accept(world));
        });
    }

    /** There is no assertion here: {@link StepReportChecker} rejects any move that is not finite. */
    private static void checkExtremeValues(PhysicsBackend backend) {
        try (PhysicsTestWorld world = new PhysicsTestWorld(backend, PhysicsCapability.declaredBy(backend), 0)) {
            world.addFloor(FLOOR);
            world.setGravity(vector(1e4, -1e4, 1e4));
            BodySpec wild = BALL.withFriction(100).withRestitution(1);
            wild = wild.withVelocity(new Vector3f(-1e4f)).withAngularVelocity(new Vector3f(1000));
            for (float size : new float[] {0.001f, 1e4f}) {
                for (float mass : new float[] {1e-6f, 1e9f}) {
                    for (Shape shape : List.of(new Shape.Box(size, 0.001f, 1e4f), new Shape.Sphere(size))) {
                        BodySpec spec = wild.withShape(shape).withMass(mass);
                        if (world.allows(spec.needs())) {
                            world.add(spec, 0, 1, 0);
                        }
                    }
                }
            }
            world.step(120);
        }
    }
}
