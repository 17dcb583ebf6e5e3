package dev.detent.plugin.physics.ode;

import static dev.detent.plugin.physics.ode.FaultyBackend.changing;
import static dev.detent.plugin.physics.ode.FaultyBackend.changingBodies;
import static dev.detent.plugin.physics.ode.FaultyBackend.changingJoints;
import static dev.detent.plugin.physics.ode.FaultyBackend.doubling;
import static dev.detent.plugin.physics.ode.FaultyBackend.dropping;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.HullShape;
import dev.detent.physics.JointSpec;
import dev.detent.physics.MeshShape;
import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.Shape;
import dev.detent.physics.Simulation;
import dev.detent.testkit.physics.PhysicsCase;
import dev.detent.testkit.physics.PhysicsSuite;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Shows that the kit can fail. Each fault names the cases that must catch it, and what they must say. */
class KitCatchesFaultsTest {
    record PlantedFault(String fault, PhysicsBackend backend, String suite, String caughtBy, String saying) {
        @Override
        public String toString() {
            return fault;
        }
    }

    static Stream<PlantedFault> faults() {
        return Stream.of(bodies(), shapesAndLocks(), joints(), drives(), touches(), queries(), lifetimes(), restores())
                .flatMap(List::stream);
    }

    @ParameterizedTest
    @MethodSource("faults")
    void theKitCatches(PlantedFault planted) {
        PhysicsSuite suite = PhysicsSuite.all().stream()
                .filter(each -> each.name().equals(planted.suite))
                .findFirst()
                .orElseThrow();
        List<PhysicsCase> cases = suite.cases().stream()
                .filter(each -> each.name().contains(planted.caughtBy))
                .toList();

        assertThat(cases)
                .isNotEmpty()
                .allSatisfy(each -> assertThatThrownBy(() -> suite.run(each, planted.backend))
                        .as(each.name())
                        .isInstanceOf(AssertionError.class)
                        .hasMessageContainingAll(each.name(), planted.saying));
    }

    @Test
    void everySuiteOnSimulationsHasAWrongBackend() {
        assertThat(faults().map(PlantedFault::suite))
                .containsAll(PhysicsSuite.all().stream()
                        .map(PhysicsSuite::name)
                        .filter(name -> !name.startsWith("engine"))
                        .toList());
    }

    private static List<PlantedFault> bodies() {
        return List.of(
                new PlantedFault(
                        "gravity is 0.1% too weak",
                        scaling("setGravity", 0, 0.999f), "motion", "free fall", "4.98675 m"),
                new PlantedFault(
                        "scenery is put up to 2 cm out of place",
                        changing(
                                "addBody",
                                2,
                                Vector3fc.class,
                                at -> new Vector3f(at).add(0, at.x() > 2 ? 0.02f : 0, 0)),
                        "seams",
                        "box goes straight over flush boxes",
                        "the height above the floor"),
                new PlantedFault(
                        "a call takes two steps", doubling("step"), "motion", "exactly one step", "once in a step"),
                new PlantedFault(
                        "spin is damped at the linear rate",
                        changingBodies(spec -> spec.withAngularDamping(spec.damping())),
                        "motion",
                        "its own rate",
                        "the spin after 1 s"),
                new PlantedFault(
                        "mass is left out",
                        changingBodies(spec -> spec.withMass(1)),
                        "inertia",
                        "the inertia of its volume",
                        "principal axis"),
                new PlantedFault(
                        "a hull is taken to be centred",
                        changingBodies(KitCatchesFaultsTest::roundingHulls),
                        "inertia",
                        "off-centre hull spins",
                        "the origin after half a turn"),
                new PlantedFault(
                        "a bounce is 10% too weak",
                        changingBodies(spec -> spec.withRestitution(spec.restitution() * 0.9f)),
                        "collision",
                        "a bounce from",
                        "the height of the bounce"),
                new PlantedFault(
                        "a box's size is taken as half of it",
                        changingBodies(KitCatchesFaultsTest::doublingBoxes),
                        "collision",
                        "rests on a floor",
                        "the resting height"),
                new PlantedFault(
                        "friction is 5% too strong",
                        changingBodies(spec -> spec.withFriction(spec.friction() * 1.05f)),
                        "friction",
                        "stops where friction says",
                        "2.548 m"),
                new PlantedFault(
                        "fast bodies jump",
                        new FaultyBackend("addBody", KitCatchesFaultsTest::jumping),
                        "tunnelling",
                        "a 2 cm wall",
                        "the number stopped"),
                new PlantedFault(
                        "kinematic bodies teleport",
                        new FaultyBackend(
                                "moveKinematic",
                                (arguments, real, simulation) -> simulation.teleport(
                                        (BodyId) arguments[0], (Vector3fc) arguments[1], (Quaternionfc) arguments[2])),
                        "kinematic",
                        "carries a box",
                        "the cargo's velocity"),
                new PlantedFault(
                        "meshes face the other way",
                        changingBodies(KitCatchesFaultsTest::flippingMeshes),
                        "meshes",
                        "rests on a mesh",
                        "the resting height"),
                new PlantedFault(
                        "masks have 16 bits",
                        changingBodies(spec -> spec.withMask(spec.mask() & 0xffff)),
                        "filters",
                        "layer 31",
                        "the resting height"),
                new PlantedFault(
                        "ignoring is never undone",
                        changing("setIgnored", 2, Boolean.class, on -> true),
                        "filters",
                        "can be undone",
                        "the resting height"),
                new PlantedFault(
                        "nothing sleeps",
                        changingBodies(spec -> spec.withSleep(false)),
                        "sleep",
                        "at rest falls asleep",
                        "fall asleep within 5 s"),
                new PlantedFault(
                        "everything sleeps",
                        changingBodies(spec -> spec.withSleep(true)),
                        "sleep",
                        "may not sleep",
                        "there was none"),
                new PlantedFault(
                        "an empty impulse is dropped",
                        new FaultyBackend("applyImpulse", (arguments, real, simulation) -> {
                            if (((Vector3fc) arguments[1]).length() > 0) {
                                real.run();
                            }
                        }),
                        "sleep",
                        "an impulse of zero",
                        "it slept on"));
    }

    private static List<PlantedFault> joints() {
        return List.of(
                new PlantedFault(
                        "every joint is a ball joint",
                        changingJoints(spec -> JointSpec.of(JointSpec.Kind.BALL)),
                        "joints",
                        "allows only",
                        "velocity"),
                new PlantedFault(
                        "joined bodies always collide",
                        changingJoints(spec -> spec.withCollision(true)),
                        "joints",
                        "only if the joint says so",
                        "nothing holds up"),
                new PlantedFault(
                        "the second end is measured against the first",
                        new FaultyBackend("addJoint", (arguments, real, simulation) -> {
                            Collections.swap(Arrays.asList(arguments), 2, 3);
                            real.run();
                        }),
                        "limits and motors",
                        "stops at each limit",
                        "at the upper limit"),
                new PlantedFault(
                        "a motor's torque is taken as an impulse",
                        changingJoints(spec -> spec.withMotor(spec.motorSpeed(), 60 * spec.motorTorque())),
                        "limits and motors",
                        "no more than its torque",
                        "2 N m"));
    }

    private static List<PlantedFault> touches() {
        return List.of(
                new PlantedFault(
                        "normals point the other way",
                        scaling("contactBegan", 3, -1),
                        "contacts",
                        "a landing is reported",
                        "the normal towards the ball"),
                new PlantedFault(
                        "contacts begin twice",
                        doubling("contactBegan"),
                        "contacts",
                        "a compound touches",
                        "begins and ends in turn"),
                new PlantedFault(
                        "nothing ends", dropping("separated"), "triggers", "a ball passes through", "[ENTERED, ENDED]"),
                new PlantedFault(
                        "the visitor is named first",
                        new FaultyBackend("triggerEntered", (arguments, real, simulation) -> {
                            Collections.swap(Arrays.asList(arguments), 0, 1);
                            real.run();
                        }),
                        "triggers",
                        "a kinematic body enters",
                        "the trigger is named first"));
    }

    private static List<PlantedFault> queries() {
        return List.of(
                new PlantedFault(
                        "rays take no mask",
                        changing("raycast", 3, Integer.class, mask -> -1),
                        "rays",
                        "every body in its mask",
                        "layers 4 and 31"),
                new PlantedFault(
                        "rays go on for ever",
                        changing("raycast", 2, Float.class, reach -> 1e6f),
                        "rays",
                        "a ray enters",
                        "the bodies hit"),
                new PlantedFault(
                        "a starting overlap has no depth",
                        changing("hit", 1, Float.class, way -> Math.max(0, way)),
                        "sweeps",
                        "gets the depth",
                        "-0.1 m"),
                new PlantedFault(
                        "a shape overlaps what its bounding sphere does",
                        changing("overlap", 0, Shape.class, shape -> new Shape.Sphere(shape.boundingRadius())),
                        "overlaps",
                        "a box overlaps",
                        "the bodies overlapped"));
    }

    private static List<PlantedFault> lifetimes() {
        AtomicInteger shared = new AtomicInteger();
        return List.of(
                new PlantedFault(
                        "generations are not checked",
                        changing("setVelocity", 0, BodyId.class, id -> new BodyId(id.index(), 1)),
                        "lifetime",
                        "setVelocity refuses",
                        "has a new owner"),
                new PlantedFault(
                        "queries share their arguments",
                        sharingRayOrigin(),
                        "concurrent queries",
                        "rays on several threads",
                        "beside others"),
                new PlantedFault(
                        "closing does nothing",
                        dropping("close"),
                        "lifetime",
                        "works on an empty simulation",
                        "after close to throw"),
                new PlantedFault(
                        "simulations share a counter",
                        changingBodies(spec -> spec.withMass(1 + shared.incrementAndGet() * 1e-6f)),
                        "repeatability",
                        "on a second run",
                        "differs"),
                new PlantedFault(
                        "a query disturbs what it finds",
                        new FaultyBackend(
                                "raycast",
                                (arguments, real, simulation) -> simulation.setGravity(new Vector3f(0, -9.81001f, 0))),
                        "repeatability",
                        "with queries",
                        "differs"));
    }

    private static List<PlantedFault> shapesAndLocks() {
        return List.of(
                new PlantedFault(
                        "gravity scales are ignored",
                        changingBodies(spec -> spec.withGravityScale(1)),
                        "gravity scale",
                        "that many times as far",
                        "the scaled fall"),
                new PlantedFault(
                        "locks are ignored",
                        changingBodies(BodySpec::withLocks),
                        "locks",
                        "removes that part",
                        "velocity"),
                new PlantedFault(
                        "a cylinder is a prism",
                        changingBodies(spec -> spec.shape() instanceof Shape.Cylinder cylinder
                                ? spec.withShape(cylinder.toHull())
                                : spec),
                        "cylinders",
                        "keeps rolling at 3.0 m/s on a box",
                        "the speed"),
                new PlantedFault(
                        "heights are doubled",
                        changingBodies(spec -> spec.withShape(spec.shape().scaled(new Vector3f(1, 2, 1)))),
                        "height fields",
                        "a ray finds",
                        "the height in row 0"));
    }

    private static List<PlantedFault> drives() {
        return List.of(
                new PlantedFault(
                        "springs are too stiff",
                        changingJoints(spec -> spec.withSpring(1.1f * spec.springStiffness(), spec.springDamping())),
                        "springs",
                        "swings on",
                        "the period"),
                new PlantedFault(
                        "a motor's limit is an impulse",
                        changingJoints(spec -> spec.withMotor(spec.motorSpeed(), 60 * spec.motorTorque())),
                        "slider motors",
                        "accelerates at its force",
                        "velocity"),
                new PlantedFault(
                        "loads are not measured",
                        FaultyBackend.dropping("jointLoad"),
                        "joint loads",
                        "a fixed joint carries",
                        "the force"));
    }

    private static List<PlantedFault> restores() {
        return List.of(
                new PlantedFault(
                        "a restore wakes every body",
                        new FaultyBackend("restoreState", (arguments, real, simulation) -> {
                            real.run();
                            simulation.setGravity(new Vector3f(0, -9.81f, 0));
                        }),
                        "restoring",
                        "sleeps on",
                        "differs"),
                new PlantedFault(
                        "saving sets the gravity",
                        new FaultyBackend("saveState", (arguments, real, simulation) -> {
                            real.run();
                            simulation.setGravity(new Vector3f(0, -9.81f, 0));
                        }),
                        "restoring",
                        "saving changes no bit",
                        "differs"),
                new PlantedFault(
                        "nothing is restored",
                        FaultyBackend.dropping("restoreState"),
                        "restoring",
                        "is refused",
                        "IllegalArgumentException"));
    }

    @Test
    void theKitCatchesBitsThatDifferFromTheStoredHashes() {
        PhysicsSuite suite = PhysicsSuite.portability(new OdeConformanceTest().portableHashes());

        assertThatThrownBy(() -> suite.run(suite.cases().get(0), scaling("setGravity", 0, Math.nextUp(1f))))
                .hasMessageContaining("portableHashes");
    }

    private static FaultyBackend sharingRayOrigin() {
        Vector3f scratch = new Vector3f();
        return changing("raycast", 0, Vector3fc.class, origin -> {
            scratch.set(origin);
            LockSupport.parkNanos(100_000);
            return scratch;
        });
    }

    private static FaultyBackend scaling(String method, int index, float factor) {
        return changing(method, index, Vector3fc.class, vector -> vector.mul(factor, new Vector3f()));
    }

    private static BodySpec roundingHulls(BodySpec spec) {
        return spec.shape() instanceof HullShape ? spec.withShape(new Shape.Sphere(1)) : spec;
    }

    private static BodySpec doublingBoxes(BodySpec spec) {
        return spec.shape() instanceof Shape.Box box ? spec.withShape(box.scaled(new Vector3f(2))) : spec;
    }

    private static BodySpec flippingMeshes(BodySpec spec) {
        return spec.shape() instanceof MeshShape mesh ? spec.withShape(mesh.scaled(new Vector3f(1, -1, 1))) : spec;
    }

    /** Puts a body where two steps that looked at nothing on the way would leave it. */
    private static void jumping(Object[] arguments, Runnable real, Simulation simulation) {
        BodySpec spec = (BodySpec) arguments[1];
        arguments[2] = new Vector3f((Vector3fc) arguments[2]).fma(2f / 60, spec.velocity());
        real.run();
    }
}
