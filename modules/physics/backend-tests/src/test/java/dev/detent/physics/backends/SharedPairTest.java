package dev.detent.physics.backends;

import static dev.detent.physics.backends.BackendFixture.WEIGHTLESS;
import static dev.detent.physics.backends.BackendFixture.body;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.physics.Body;
import dev.detent.physics.JointSpec;
import org.joml.Vector3f;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two bodies may have several joints and be ignored too. They collide only if all of those allow it. */
@OnEachBackend
class SharedPairTest {
    @Parameter
    String backend;

    @ParameterizedTest
    @CsvSource({
        "joint, joint",
        "joint, ignored",
        "ignored, joint",
        "colliding, joint",
        "colliding, ignored",
        "sprung, sprung"
    })
    void eitherLinkKeepsThemFromCollidingUntilItGoesToo(String passing, String lasting) {
        for (boolean passingFirst : new boolean[] {true, false}) {
            try (BackendFixture game = new BackendFixture(
                    backend,
                    WEIGHTLESS,
                    body("door", "0, 3, 0", "'box': [1, 1, 1]"),
                    body("post", "0, 0, 0", "'box': [1, 1, 1], 'motion': 'static'"))) {
                Runnable first = link(game, passingFirst ? passing : lasting);
                game.run(1);
                Runnable second = link(game, passingFirst ? lasting : passing);
                assertThat(collides(game)).as("with both").isFalse();

                (passingFirst ? first : second).run();
                assertThat(collides(game)).as("with one").isFalse();

                (passingFirst ? second : first).run();
                assertThat(collides(game)).as("with none").isTrue();
            }
        }
    }

    /** Returns what removes the link. */
    private static Runnable link(BackendFixture game, String kind) {
        Body door = game.body("door");
        Body post = game.body("post");
        if (kind.equals("ignored")) {
            door.setIgnored(post, true);
            return () -> door.setIgnored(post, false);
        }
        JointSpec slider = JointSpec.of(JointSpec.Kind.SLIDER).withCollision(kind.equals("colliding"));
        return door.join(kind.equals("sprung") ? slider.withSpring(0, 0.1f).withBreakTorque(1e6f) : slider, post)
                ::destroy;
    }

    private static boolean collides(BackendFixture game) {
        game.actor("door").setPosition(new Vector3f(0, 3, 0));
        game.body("door").setVelocity(new Vector3f());
        game.run(2);
        game.body("door").setVelocity(new Vector3f(0, -12, 0));
        game.run(15);
        return game.at("door").y > 0.8f;
    }
}
