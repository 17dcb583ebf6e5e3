package dev.detent.physics.backends;

import static dev.detent.physics.backends.BackendFixture.WEIGHTLESS;
import static dev.detent.physics.backends.BackendFixture.body;
import static dev.detent.tick.TickGroup.DURING_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.detent.engine.Engine;
import dev.detent.physics.Joint;
import dev.detent.physics.JointSpec;
import dev.detent.plugin.InputException;
import dev.detent.world.World;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@OnEachBackend
class JointTest {
    private static final String POST = body("post", "0, 5, 0", "'motion': 'static', 'sphere': 0.2");

    @Parameter
    String backend;

    @Test
    void aHingeTurnsItsOwnBodyAboutItsAxisUpToItsLimit() {
        String hinge = "{'type': 'joint', 'kind': 'hinge', 'to': 'post', 'anchor': [-1, 0, 0], 'axis': [0, 0, 5],"
                + " 'limits': [-30, 90], 'motor': {'speed': 45, 'torque': 1000}}";
        try (BackendFixture game =
                new BackendFixture(backend, "", POST, body("arm", "1, 5, 0", "'box': [2, 0.2, 0.2]", hinge))) {
            Joint joint = game.actor("arm").findComponent(Joint.class).orElseThrow();
            game.run(60);
            assertThat(Math.toDegrees(joint.position())).isCloseTo(45, within(4.0));

            game.run(120);
            assertThat(game.at("arm").distance(0, 6, 0)).isLessThan(0.08f);

            joint.setMotor(-2, 1000);
            game.run(120);
            assertThat(Math.toDegrees(joint.position())).isCloseTo(-30, within(4.0));
        }
    }

    @Test
    void anchorsAndAxesAreInTheActorsOwnTurnedAndScaledSpace() {
        String slider = "{'name': 'car', 'position': [0, 5, 0], 'rotation': [0, 0, 90], 'components': ["
                + "{'type': 'body', 'sphere': 0.5}, {'type': 'joint', 'kind': 'slider', 'axis': [1,"
                + " 0, 0], 'limits': [-2, 1]}]}";
        String rod =
                "{'name': 'bob', 'position': [9, 5, 0], 'scale': 2, 'components': [{'type': 'body', 'sphere': 0.2},"
                        + "{'type': 'joint', 'kind': 'distance', 'anchor': [0, 0.5, 0], 'otherAnchor': [9, 8, 0]}]}";
        try (BackendFixture game = new BackendFixture(backend, "", slider, rod)) {
            game.run(120);

            assertThat(game.at("car").distance(0, 3, 0)).isLessThan(0.03f);
            assertThat(game.actor("car")
                            .findComponent(Joint.class)
                            .orElseThrow()
                            .position())
                    .isCloseTo(-2, within(0.03f));
            assertThat(game.actor("bob")
                            .findComponent(Joint.class)
                            .orElseThrow()
                            .position())
                    .isCloseTo(2, within(0.03f));
            assertThat(game.at("bob").y).isCloseTo(5, within(0.03f));
        }
    }

    @Test
    void aJointGoesWithEitherBodyAndASecondDestroyIsRefused() {
        try (BackendFixture game = new BackendFixture(
                backend, "", POST, body("a", "0, 4, 0", "'sphere': 0.2"), body("b", "0, 3, 0", "'sphere': 0.2"))) {
            Joint upper = game.body("a").join(JointSpec.of(JointSpec.Kind.FIXED), game.body("post"));
            Joint lower = game.body("b").join(JointSpec.of(JointSpec.Kind.HINGE), game.body("a"));
            game.run(120);
            assertThat(game.at("b").y).isCloseTo(3, within(0.02f));

            game.once(DURING_PHYSICS, game.actor("a")::destroy);
            game.run(30);
            upper.destroy();
            assertThatIllegalStateException().isThrownBy(upper::destroy).withMessageContaining("\"a\"");
            game.run(1);

            assertThat(List.of(upper, lower)).noneMatch(Joint::isAlive);
            assertThat(game.at("b").y).isLessThan(2);
            assertThatIllegalStateException()
                    .isThrownBy(() -> lower.setMotor(1, 1))
                    .withMessageContaining("\"b\"");
        }
    }

    @Test
    void aJointComesBackWithItsLevelAtTheAngleThatItHad() {
        try (BackendFixture game =
                new BackendFixture(backend, WEIGHTLESS, body("door", "1, 0, 0", "'box': [2, 2, 0.2]"))) {
            Joint hinge = game.body("door")
                    .joinToWorld(JointSpec.of(JointSpec.Kind.HINGE)
                            .withAnchor(new Vector3f(-1, 0, 0))
                            .withLimits(0, 1)
                            .withMotor(1, 100));
            game.run(30);
            game.engine.world().mainLevel().setVisible(false);
            game.run(30);
            game.engine.world().mainLevel().setVisible(true);
            game.run(90);

            assertThat(hinge.position()).isCloseTo(1, within(0.03f));
            assertThat(game.at("door").length()).isCloseTo(1, within(0.02f));
        }
    }

    @Test
    void aChildNamesItsParentAndItsSiblingByRelativePaths() {
        String chain = "{'name': 'chain', 'position': [0, 5, 0], 'repeat': {'count': [2, 1, 1], 'step': [9, 0, 0]},"
                + " 'components': [{'type': 'body', 'motion': 'static', 'sphere': 0.1}], 'children': ["
                + body("a", "1, 0, 0", "'sphere': 0.1", "{'type': 'joint', 'kind': 'distance', 'to': '..'}") + ","
                + body("b", "2, 0, 0", "'sphere': 0.1", "{'type': 'joint', 'kind': 'distance', 'to': '../a'}") + "]}";
        try (BackendFixture game = new BackendFixture(backend, "", chain)) {
            game.run(30);

            assertThat(game.at("chain.1/a").distance(9, 5, 0)).isCloseTo(1, within(0.03f));
            assertThat(game.at("chain.1/b").distance(game.at("chain.1/a"))).isCloseTo(1, within(0.03f));
            assertThat(game.at("chain.1/b").y).isLessThan(4.5f);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            dynamic | 'kind': 'hinj'                                  | "hinge"
            dynamic | 'kind': 'ball', 'to': 'pots'                    | "post"
            dynamic | 'kind': 'ball', 'to': 'bare'                    | has no body to join to
            dynamic | 'kind': 'ball', 'to': 'a'                       | needs another body
            dynamic | 'kind': 'ball', 'to': '..'                      | has no parent
            static  | 'kind': 'ball', 'to': 'post'                    | neither side of the joint is dynamic
            dynamic | 'kind': 'ball', 'limits': [0, 1]                | a ball joint cannot have limits
            dynamic | 'kind': 'hinge', 'limits': [9, 1]               | must not be above
            dynamic | 'kind': 'hinge', 'limits': [0, 200]             | from -180 to 180
            dynamic | 'kind': 'hinge', 'axis': [0, 0, 0]              | not zero
            dynamic | 'kind': 'hinge', 'motor': {'speed': 1}          | "torque"
            """)
    void aWrongJointIsAnErrorWithItsPlaceWhenTheSceneLoads(String motion, String keys, String cause) {
        String actor =
                body("a", "0, 0, 0", "'sphere': 1, 'motion': '" + motion + "'", "{'type': 'joint', " + keys + "}");
        new BackendFixture(backend, "", POST).close();

        assertThatThrownBy(() -> new BackendFixture(backend, "", POST, "{'name': 'bare'}", actor).close())
                .isInstanceOf(InputException.class)
                .hasMessageContaining("game.json:1:")
                .hasMessageContaining(cause);
    }

    @Test
    void aScenesJointThatIsDestroyedBeforeItBeginsIsGoneLikeAnyOther() {
        String scene = "{'format': 1, 'templates': {'door': {'components': [{'type': 'body', 'sphere': 1},"
                + " {'type': 'joint', 'kind': 'hinge'}]}}}";
        Engine.Builder builder = Engine.builder().workers(0).sceneText(scene.replace('\'', '"'), Path.of("s.json"));
        try (Engine engine = BackendFixture.start(builder, backend)) {
            World world = engine.world();
            Joint joint = world.mainLevel()
                    .spawn(
                            world.template("door"),
                            door -> door.findComponent(Joint.class)
                                    .orElseThrow()
                                    .destroy())
                    .findComponent(Joint.class)
                    .orElseThrow();

            assertThat(joint.isAlive()).isFalse();
            assertThatIllegalStateException().isThrownBy(() -> joint.setMotor(1, 1));
            assertThatIllegalStateException().isThrownBy(joint::destroy);
        }
    }
}
