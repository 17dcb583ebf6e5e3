package dev.detent.plugin.physics.ode;

import static dev.detent.plugin.physics.ode.WrongBackend.changing;
import static dev.detent.plugin.physics.ode.WrongBackend.changingBodies;
import static dev.detent.plugin.physics.ode.WrongBackend.changingJoints;
import static dev.detent.plugin.physics.ode.WrongBackend.doubling;
import static dev.detent.plugin.physics.ode.WrongBackend.dropping;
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
import dev.detent.testkit.physics.Case;
import dev.detent.testkit.physics.Suite;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Shows that the kit can fail. A row is a fault, the cases that must catch it, and what they must say. */
class WrongBackendsTest {
    record Row(String fault, PhysicsBackend backend, String suite, String caughtBy, String saying) {
        @Override
        public String toString() {
            return fault;
        }
    }

    static Stream<Row> rows() {
        return Stream.of(bodies(), joints(), touches(), queries(), lifetimes()).flatMap(List::stream);
    }

    @ParameterizedTest
    @MethodSource("rows")
    void theKitCatches(Row row) {
        Suite suite = Suite.all().stream()
                .filter(each -> each.name().equals(row.suite))
                .findFirst()
                .orElseThrow();
        List<Case> cases = suite.cases().stream()
                .filter(each -> each.name().contains(row.caughtBy))
                .toList();

        assertThat(cases)
                .isNotEmpty()
                .allSatisfy(each -> assertThatThrownBy(() -> suite.run(each, row.backend))
                        .as(each.name())
                        .isInstanceOf(AssertionError.class)
                        .hasMessageContainingAll(each.name(), row.saying));
    }

    @Test
    void everySuiteOnSimulationsHasAWrongBackend() {
        assertThat(rows().map(Row::suite))
                .containsAll(Suite.all().stream()
                        .map(Suite::name)
                        .filter(name -> !name.startsWith("engine"))
                        .toList());
    }

    private static List<Row> bodies() {
        return List.of(
                new Row(
                        "gravity is 0.1% too weak",
                        scaling("setGravity", 0, 0.999f), "motion", "free fall", "4.98675 m"),
                new Row(
                        "scenery is put up to 2 cm out of place",
                        changing(
                                "addBody",
                                2,
                                Vector3fc.class,
                                at -> new Vector3f(at).add(0, at.x() > 2 ? 0.02f : 0, 0)),
                        "seams",
                        "box goes straight over flush boxes",
                        "the height above the floor"),
                new Row("a call takes two steps", doubling("step"), "motion", "exactly one step", "once in a step"),
                new Row(
                        "spin is damped at the linear rate",
                        changingBodies(spec -> spec.withAngularDamping(spec.damping())),
                        "motion",
                        "its own rate",
                        "the spin after 1 s"),
                new Row(
                        "mass is left out",
                        changingBodies(spec -> spec.withMass(1)),
                        "inertia",
                        "the inertia of its volume",
                        "principal axis"),
                new Row(
                        "a hull is taken to be centred",
                        changingBodies(WrongBackendsTest::roundingHulls),
                        "inertia",
                        "off-centre hull spins",
                        "the origin after half a turn"),
                new Row(
                        "a bounce is 10% too weak",
                        changingBodies(spec -> spec.withRestitution(spec.restitution() * 0.9f)),
                        "collision",
                        "a bounce from",
                        "the height of the bounce"),
                new Row(
                        "a box's size is taken as half of it",
                        changingBodies(WrongBackendsTest::doublingBoxes),
                        "collision",
                        "rests on a floor",
                        "the resting height"),
                new Row(
                        "friction is 5% too strong",
                        changingBodies(spec -> spec.withFriction(spec.friction() * 1.05f)),
                        "friction",
                        "stops where friction says",
                        "2.548 m"),
                new Row(
                        "fast bodies jump",
                        new WrongBackend("addBody", WrongBackendsTest::jumping),
                        "tunnelling",
                        "a 2 cm wall",
                        "the number stopped"),
                new Row(
                        "kinematic bodies teleport",
                        new WrongBackend(
                                "moveKinematic",
                                (arguments, real, simulation) -> simulation.teleport(
                                        (BodyId) arguments[0], (Vector3fc) arguments[1], (Quaternionfc) arguments[2])),
                        "kinematic",
                        "carries a box",
                        "the cargo's velocity"),
                new Row(
                        "meshes face the other way",
                        changingBodies(WrongBackendsTest::flippingMeshes),
                        "meshes",
                        "rests on a mesh",
                        "the resting height"),
                new Row(
                        "masks have 16 bits",
                        changingBodies(spec -> spec.withMask(spec.mask() & 0xffff)),
                        "filters",
                        "layer 31",
                        "the resting height"),
                new Row(
                        "ignoring is never undone",
                        changing("setIgnored", 2, Boolean.class, on -> true),
                        "filters",
                        "can be undone",
                        "the resting height"),
                new Row(
                        "nothing sleeps",
                        changingBodies(spec -> spec.withSleep(false)),
                        "sleep",
                        "at rest falls asleep",
                        "fall asleep within 5 s"),
                new Row(
                        "everything sleeps",
                        changingBodies(spec -> spec.withSleep(true)),
                        "sleep",
                        "may not sleep",
                        "there was none"),
                new Row(
                        "an empty impulse is dropped",
                        new WrongBackend("applyImpulse", (arguments, real, simulation) -> {
                            if (((Vector3fc) arguments[1]).length() > 0) {
                                real.run();
                            }
                        }),
                        "sleep",
                        "an impulse of zero",
                        "it slept on"));
    }

    private static List<Row> joints() {
        return List.of(
                new Row(
                        "every joint is a ball joint",
                        changingJoints(spec -> JointSpec.of(JointSpec.Kind.BALL)),
                        "joints",
                        "allows only",
                        "velocity"),
                new Row(
                        "joined bodies always collide",
                        changingJoints(spec -> spec.withCollision(true)),
                        "joints",
                        "only if the joint says so",
                        "nothing holds up"),
                new Row(
                        "the second end is measured against the first",
                        new WrongBackend("addJoint", (arguments, real, simulation) -> {
                            Collections.swap(Arrays.asList(arguments), 2, 3);
                            real.run();
                        }),
                        "limits and motors",
                        "stops at each limit",
                        "at the upper limit"),
                new Row(
                        "a motor's torque is taken as an impulse",
                        changingJoints(spec -> spec.withMotor(spec.motorSpeed(), 60 * spec.motorTorque())),
                        "limits and motors",
                        "no more than its torque",
                        "2 N m"));
    }

    private static List<Row> touches() {
        return List.of(
                new Row(
                        "normals point the other way",
                        scaling("contactBegan", 3, -1),
                        "contacts",
                        "a landing is reported",
                        "the normal towards the ball"),
                new Row(
                        "contacts begin twice",
                        doubling("contactBegan"),
                        "contacts",
                        "a compound touches",
                        "begins and ends in turn"),
                new Row("nothing ends", dropping("separated"), "triggers", "a ball passes through", "[ENTERED, ENDED]"),
                new Row(
                        "the visitor is named first",
                        new WrongBackend("triggerEntered", (arguments, real, simulation) -> {
                            Collections.swap(Arrays.asList(arguments), 0, 1);
                            real.run();
                        }),
                        "triggers",
                        "a kinematic body enters",
                        "the trigger is named first"));
    }

    private static List<Row> queries() {
        return List.of(
                new Row(
                        "rays take no mask",
                        changing("raycast", 3, Integer.class, mask -> -1),
                        "rays",
                        "every body in its mask",
                        "layers 4 and 31"),
                new Row(
                        "rays go on for ever",
                        changing("raycast", 2, Float.class, reach -> 1e6f),
                        "rays",
                        "a ray enters",
                        "the bodies hit"),
                new Row(
                        "a starting overlap has no depth",
                        changing("hit", 1, Float.class, way -> Math.max(0, way)),
                        "sweeps",
                        "gets the depth",
                        "-0.1 m"),
                new Row(
                        "a shape overlaps what its bounding sphere does",
                        changing("overlap", 0, Shape.class, shape -> new Shape.Sphere(shape.boundingRadius())),
                        "overlaps",
                        "a box overlaps",
                        "the bodies overlapped"));
    }

    private static List<Row> lifetimes() {
        AtomicInteger shared = new AtomicInteger();
        return List.of(
                new Row(
                        "generations are not checked",
                        changing("setVelocity", 0, BodyId.class, id -> new BodyId(id.index(), 1)),
                        "lifetime",
                        "setVelocity refuses",
                        "has a new owner"),
                new Row(
                        "closing does nothing",
                        dropping("close"),
                        "lifetime",
                        "works on an empty simulation",
                        "after close to throw"),
                new Row(
                        "simulations share a counter",
                        changingBodies(spec -> spec.withMass(1 + shared.incrementAndGet() * 1e-6f)),
                        "repeatability",
                        "on a second run",
                        "differs"),
                new Row(
                        "a query disturbs what it finds",
                        new WrongBackend(
                                "raycast",
                                (arguments, real, simulation) -> simulation.setGravity(new Vector3f(0, -9.81001f, 0))),
                        "repeatability",
                        "with queries",
                        "differs"));
    }

    private static WrongBackend scaling(String method, int index, float factor) {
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
