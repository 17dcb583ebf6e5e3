package dev.detent.physics.backends;

import static dev.detent.physics.backends.BackendFixture.WEIGHTLESS;
import static dev.detent.physics.backends.BackendFixture.body;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.physics.Joint;
import dev.detent.physics.JointSpec;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HingeStopTest {
    private static final float HALF_TURN = (float) Math.PI;

    @ParameterizedTest
    @ValueSource(strings = {"physx", "jolt", "ode"})
    void aHingeThatIsPressedAgainstAStopAtHalfATurnReadsAsThatStop(String backend) {
        for (int sign : new int[] {1, -1}) {
            try (BackendFixture game =
                    new BackendFixture(backend, WEIGHTLESS, body("wheel", "0, 0, 0", "'sphere': 0.5"))) {
                JointSpec hinge = JointSpec.of(JointSpec.Kind.HINGE)
                        .withLimits(Math.min(0, sign * HALF_TURN), Math.max(0, sign * HALF_TURN));
                Joint joint = game.body("wheel").joinToWorld(hinge);
                for (int frame = 0; frame < 60; frame++) {
                    game.body("wheel").applyTorque(new Vector3f(0, 5 * sign, 0));
                    game.run(1);
                    assertThat(sign * joint.position()).isPositive();
                }

                assertThat(joint.position()).isCloseTo(sign * HALF_TURN, within(0.05f));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = "ode")
    void aSmallWeightOnALongArmStopsAtTheLimit(String backend) {
        try (BackendFixture game = new BackendFixture(
                backend, WEIGHTLESS, body("bob", "2, 0, 0", "'sphere': 0.1, 'velocity': [0, 0, -6]"))) {
            Joint joint = game.body("bob")
                    .joinToWorld(JointSpec.of(JointSpec.Kind.HINGE)
                            .withAnchor(new Vector3f(-2, 0, 0))
                            .withLimits(0, 1));
            float furthest = 0;
            for (int frame = 0; frame < 60; frame++) {
                game.run(1);
                furthest = Math.max(furthest, joint.position());
            }

            assertThat(furthest).isCloseTo(1, within(0.06f));
        }
    }
}
