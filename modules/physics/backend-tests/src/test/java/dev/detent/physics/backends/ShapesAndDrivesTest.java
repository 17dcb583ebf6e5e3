package dev.detent.physics.backends;

import static dev.detent.physics.backends.BackendFixture.WEIGHTLESS;
import static dev.detent.physics.backends.BackendFixture.actor;
import static dev.detent.physics.backends.BackendFixture.body;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.detent.physics.CharacterBody;
import dev.detent.physics.Joint;
import dev.detent.physics.QueryFilter;
import dev.detent.physics.Shape;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;

/**
 * Cylinders, height fields, locks, gravity scales, springs and slider motors work from a scene, with the SDK's parts.
 */
@OnEachBackend
class ShapesAndDrivesTest {
    private static final Vector3fc DOWN = new Vector3f(0, -1, 0);

    /** It rises by 2 m along X, from -5 to 5. */
    private static final String RAMP =
            body("ramp", "0, 0, 0", "'heightField': {'size': [10, 4], 'heights': [[0, 1, 2], [0, 1, 2]]}");

    @Parameter
    String backend;

    @Test
    void aLockedBodyFallsByItsScaleInItsPlane() {
        try (BackendFixture game = new BackendFixture(
                backend,
                "",
                body(
                        "ball",
                        "0, 0, 0",
                        "'sphere': 1, 'gravityScale': 0.5, 'lock': ['z', 'rotationY'], "
                                + "'velocity': [1, 0, 1], 'angularVelocity': [0, 90, 0]"))) {
            game.run(60);

            assertThat(game.at("ball").distance(1, -4.98675f / 2, 0)).isLessThan(0.001f);
            assertThat(game.body("ball").angularVelocity(new Vector3f()).length())
                    .isZero();
        }
    }

    @Test
    void aSlidersMotorRunsInMetresASecondAndCanBeChanged() {
        try (BackendFixture game = new BackendFixture(
                backend,
                "",
                body(
                        "lift",
                        "0, 0, 0",
                        "'box': [1, 1, 1]",
                        "{'type': 'joint', 'kind': 'slider', 'motor': {'speed': 2, 'force': 1000}}"))) {
            Joint slider = game.actor("lift").component(Joint.class);
            game.run(60);
            assertThat(slider.position()).isCloseTo(2, within(0.02f));

            slider.setMotor(-0.5f, 1000);
            game.run(60);

            assertThat(slider.position()).isCloseTo(1.5f, within(0.03f));
        }
    }

    @Test
    void aHingesSpringIsByTheRadian() {
        String hinge = "{'type': 'joint', 'kind': 'hinge', 'spring': {'stiffness': 4, 'damping': 1}}";
        try (BackendFixture game =
                new BackendFixture(backend, "", body("door", "0, 0, 0", "'box': [1, 1, 1]", hinge))) {
            game.each(
                    TickSpec.in(TickGroup.PRE_PHYSICS),
                    tick -> game.body("door").applyTorque(new Vector3f(0, 4, 0)));

            game.run(180);

            assertThat(game.actor("door").component(Joint.class).position()).isCloseTo(1, within(0.02f));
        }
    }

    @Test
    void queriesFindAScaledFieldAndTakeACylinder() {
        try (BackendFixture game = new BackendFixture(backend, "", RAMP)) {
            game.actor("ramp").setLocalScale(new Vector3f(2, 3, 1));
            Shape disc = new Shape.Cylinder(1, 0.2f);
            Vector3f above = new Vector3f(5, 10, 0.3f);

            assertThat(game.physics
                            .raycast(above, DOWN, 20, QueryFilter.solids())
                            .orElseThrow()
                            .distance())
                    .isCloseTo(10 - 4.5f, within(0.001f));
            // Its rim meets the slope of 0.3 a metre further up.
            assertThat(game.physics
                            .sweep(disc, above, new Quaternionf(), DOWN, 20, QueryFilter.solids())
                            .orElseThrow()
                            .distance())
                    .isCloseTo(9.9f - 4.8f, within(0.005f));
            assertThat(game.physics.overlap(disc, new Vector3f(5, 4.8f, 0), new Quaternionf(), QueryFilter.solids()))
                    .containsExactly(game.body("ramp"));
            assertThatThrownBy(() -> game.actor("ramp").setLocalScale(new Vector3f(-1, 1, 1)))
                    .hasMessageContaining("cannot be mirrored");
        }
    }

    @Test
    void aCharacterWalksUpAFieldAndIsStoppedByAScaledCylinder() {
        String post = body("post", "4, 2, 0", "'motion': 'static', 'cylinder': {'radius': 0.5, 'height': 2}");
        try (BackendFixture game = new BackendFixture(
                backend, "", RAMP, post, actor("hero", "-4, 1.2, 0", "{'type': 'character', 'walk': [4, 0, 0]}"))) {
            game.actor("post").setLocalScale(new Vector3f(1, 3, 2));

            game.run(105);

            assertThat(game.at("hero").x).isCloseTo(4 - 1.41f, within(0.05f));
            assertThat(game.at("hero").y).isCloseTo(1 + 0.2f * game.at("hero").x + 0.918f, within(0.01f));
            assertThat(((CharacterBody) game.body("hero")).ground()).containsSame(game.body("ramp"));
        }
    }

    @Test
    void aThinRoundTriggerNoticesAFastBodyWithinItsRimOnly() {
        String bullet = "'cylinder': {'radius': 0.05, 'height': 0.1}, 'velocity': [0, -200, 0]";
        try (BackendFixture game = new BackendFixture(
                backend,
                WEIGHTLESS,
                body("hoop", "0, 0, 0", "'trigger': true, 'cylinder': {'radius': 1, 'height': 0.01}"),
                body("inside", "0.6, 5, 0.6", bullet),
                body("outside", "0.8, 5, 0.8", bullet))) {
            game.listen("hoop");

            game.run(5);

            assertThat(game.heard).containsExactly("hoop+inside", "hoop-inside");
        }
    }

    @Test
    void aSprungHingeSurvivesATeleportThatTurnsItsAxisRound() {
        String hinge = "{'type': 'joint', 'kind': 'hinge', 'axis': [1, 0, 0], 'spring': {'stiffness': 5}}";
        try (BackendFixture game =
                new BackendFixture(backend, "", body("flap", "0, 0, 0", "'box': [1, 1, 1]", hinge))) {
            game.run(1);

            game.body("flap").teleport(new Vector3f(), new Quaternionf(0, 1, 0, 0));
            game.run(10);

            assertThat(game.at("flap").length()).isLessThan(0.01f);
        }
    }
}
