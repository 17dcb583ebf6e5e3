package dev.detent.plugin.physics.ode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A small weight on a long arm, which turns by up to several radians in a step. */
class FastJointTest {
    private static final int POST = 1;
    private static final int WEIGHT = 2;
    private static final Vector3f ANCHOR = new Vector3f(-2, 0, 0);

    private final OdeTestWorld world = new OdeTestWorld();

    @ParameterizedTest
    @CsvSource({"STATIC, 30", "STATIC, -100", "STATIC, 900", "DYNAMIC, 20", "DYNAMIC, -140", "DYNAMIC, 300"})
    void aHingeReachesItsLimitAndStaysTogether(Motion post, float spin) {
        JointSpec hinge = JointSpec.of(JointSpec.Kind.HINGE).withLimits(-1.5f, 2.9f);
        swing(post, hinge, new Quaternionf().rotationZ((float) Math.PI / 2), new Vector3f(0, spin, 0));

        double furthest = 0;
        for (int step = 0; step < 60; step++) {
            world.step(1);
            Vector3f arm = arm();
            double angle = Math.atan2(-arm.z, arm.x);
            assertThat(angle).isBetween(-1.55, 2.95);
            furthest = Math.max(furthest, Math.signum(spin) * angle);
            Vector3f anchor = ANCHOR.rotate(world.rotations.get(WEIGHT), new Vector3f());
            assertThat(anchor.add(world.positions.get(WEIGHT)).distance(world.positions.get(POST)))
                    .isLessThan(0.1f);
        }
        assertThat(furthest).isCloseTo(spin > 0 ? 2.9 : 1.5, within(0.05));
    }

    @ParameterizedTest
    @CsvSource({"0.5, 100", "1.5, 300", "2.6, 600", "3.05, 200"})
    void aConeHoldsOnTheSideThatIsStruck(float limit, float spin) {
        Vector3f axis = new Vector3f(0, 1, 0).rotateX(0.7f);
        JointSpec cone = JointSpec.of(JointSpec.Kind.BALL).withSwingLimit(limit);
        swing(Motion.STATIC, cone, new Quaternionf(), axis.mul(spin, new Vector3f()));

        double turn = 0;
        for (int step = 0; step < 10; step++) {
            world.step(1);
            assertThat(arm().angle(new Vector3f(1, 0, 0))).isLessThan(limit + 0.05f);
            turn = Math.max(turn, new Vector3f(1, 0, 0).angleSigned(arm(), axis));
        }
        assertThat(turn).isCloseTo(limit, within(0.1));
    }

    /** Strikes the weight so that it would go round the post with a spin. */
    private void swing(Motion post, JointSpec joint, Quaternionf frame, Vector3f spin) {
        world.simulation.setGravity(new Vector3f());
        world.add(BodySpec.of(new Shape.Box(2, 2, 2)).withMass(20).withMotion(post), 0, 1000, 0);
        world.add(BodySpec.of(new Shape.Sphere(0.1f)).withMass(10).withVelocity(spin.cross(2, 0, 0)), 2, 1000, 0);
        world.simulation.addJoint(
                new JointId(0, 0),
                joint,
                new JointEnd(new BodyId(WEIGHT, 0), ANCHOR, frame),
                new JointEnd(new BodyId(POST, 0), new Vector3f(), frame));
    }

    /** The arm's direction in the post's space. */
    private Vector3f arm() {
        return world.rotations
                .getOrDefault(POST, new Quaternionf())
                .transformInverse(new Vector3f(1, 0, 0).rotate(world.rotations.get(WEIGHT)));
    }
}
