package dev.detent.physics.backends;

import static dev.detent.physics.backends.BackendFixture.WEIGHTLESS;
import static dev.detent.physics.backends.BackendFixture.actor;
import static dev.detent.physics.backends.BackendFixture.body;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.detent.engine.Engine;
import dev.detent.physics.Body;
import dev.detent.physics.Hit;
import dev.detent.physics.QueryFilter;
import dev.detent.tick.TickGroup;
import dev.detent.world.KeepPose;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies whose actors get another parent. */
@ParameterizedClass(name = "{0}, {1} workers")
@CsvSource({"physx, 0", "physx, 2", "jolt, 0", "jolt, 2", "ode, 0", "ode, 2"})
class AttachTest {
    private static final Vector3f DOWN = new Vector3f(0, -1, 0);

    @Parameter(0)
    String backend;

    @Parameter(1)
    int workers;

    private final List<String> warnings = new ArrayList<>();

    private BackendFixture start(String physicsKeys, String... actors) {
        return new BackendFixture(
                Engine.builder().workers(workers).onWarning(warnings::add), backend, physicsKeys, actors);
    }

    private static Optional<Body> below(BackendFixture game, float x, float y) {
        return game.physics
                .raycast(new Vector3f(x, y, 0), DOWN, 2, QueryFilter.solids())
                .map(Hit::body);
    }

    @Test
    void aDynamicBodyCannotComeBelowAnother() {
        try (BackendFixture game = start(
                WEIGHTLESS,
                body("cart", "0, 0, 0", "'sphere': 1"),
                actor("bag", "5, 0, 0", ""),
                body("coin", "9, 0, 0", "'sphere': 1"))) {
            game.actor("coin").attachTo(game.actor("bag"), KeepPose.WORLD);
            game.run(1);
            String before = game.engine.stateHash();
            for (String name : List.of("coin", "bag")) {
                assertThatThrownBy(() -> game.actor(name).attachTo(game.actor("cart"), KeepPose.LOCAL))
                        .isInstanceOf(IllegalArgumentException.class)
                        .hasMessageContainingAll("\"coin\"", "it is dynamic, and so is that of its ancestor \"cart\"");
            }
            assertThat(game.engine.stateHash()).isEqualTo(before);
            assertThat(game.actor("coin").parent()).contains(game.actor("bag"));
            assertThat(game.actor("bag").parent()).isEmpty();
        }
    }

    @Test
    void aLaterParentThatShearsABodyGivesAWarning() {
        try (BackendFixture game =
                start(WEIGHTLESS, actor("wide", "0, 0, 0", ""), body("box", "0, 0, 0", "'box': [1, 1, 1]"))) {
            game.actor("wide").setLocalScale(new Vector3f(2, 1, 1));
            game.actor("box").setRotation(new Quaternionf().rotateZ(0.5f));
            assertThat(warnings).isEmpty();
            game.actor("box").attachTo(game.actor("wide"), KeepPose.LOCAL);
            assertThat(warnings).singleElement().asString().contains("\"box\"", "sheared");
        }
    }

    @Test
    void keepingTheWorldPoseDisturbsNoMotionAndNoSleep() {
        try (BackendFixture game = start(
                WEIGHTLESS,
                actor("far", "731.3, -52.7, 11.1", ""),
                body("still", "0.3, 7.7, 0.1", "'sphere': 1"),
                body("ball", "0.1, 0, 0", "'sphere': 1, 'velocity': [6, 0, 0]"))) {
            game.actor("far").setRotation(new Quaternionf().rotateXYZ(1, 2, 3));
            game.run(100);
            game.once(TickGroup.DURING_PHYSICS, () -> {
                game.actor("ball").attachTo(game.actor("far"), KeepPose.WORLD);
                game.actor("still").attachTo(game.actor("far"), KeepPose.WORLD);
            });
            game.run(2);
            assertThat(game.body("still").isSleeping()).isTrue();
            game.once(TickGroup.DURING_PHYSICS, () -> game.actor("ball").detach(KeepPose.WORLD));
            game.run(2);
            assertThat(game.velocity("ball").x).isCloseTo(6, within(1e-4f));
            assertThat(game.at("ball").x).isCloseTo(10.5f, within(0.005f));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"kinematic", "static"})
    void aChildFollowsItsNewParentUntilItIsDetached(String motion) {
        try (BackendFixture game = start(
                WEIGHTLESS,
                body("cart", "0, 0, 0", "'sphere': 1, 'velocity': [6, 0, 0]"),
                body("sign", "0, 5, 0", "'box': [1, 1, 1], 'motion': '" + motion + "'"))) {
            game.actor("sign").attachTo(game.actor("cart"), KeepPose.WORLD);
            game.run(30);
            assertThat(below(game, 3, 7)).contains(game.body("sign"));
            game.actor("sign").detach(KeepPose.WORLD);
            game.run(30);
            assertThat(below(game, 3, 7)).contains(game.body("sign"));
        }
    }
}
