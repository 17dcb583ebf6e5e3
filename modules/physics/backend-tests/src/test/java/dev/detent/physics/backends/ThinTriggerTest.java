package dev.detent.physics.backends;

import static dev.detent.physics.backends.BackendFixture.FLOOR;
import static dev.detent.physics.backends.BackendFixture.WEIGHTLESS;
import static dev.detent.physics.backends.BackendFixture.actor;
import static dev.detent.physics.backends.BackendFixture.body;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.physics.Contact;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies that pass a trigger between two steps. */
class ThinTriggerTest {
    private static final String GATE = gate("gate", "5, 0, 0");
    private static final String FAST = "'sphere': 0.05, 'velocity': [180, 0, 0]";

    @ParameterizedTest
    @ValueSource(strings = {"physx", "jolt", "ode"})
    void everyShapeAtEverySpeedGivesOneBeginAndOneEnd(String backend) {
        List<String> shapes = List.of(
                "'sphere': 0.1",
                "'box': [0.2, 0.1, 0.3], 'angularVelocity': [300, 900, 0]",
                "'capsule': {'radius': 0.05, 'height': 0.5}",
                "'hull': [[0, 0, 0], [0.2, 0, 0], [0, 0.2, 0], [0, 0, 0.2]]",
                "'compound': [{'sphere': 0.1, 'position': [0, 3, 0]}, {'box': [0.1, 0.1, 0.1]}]");
        List<String> actors =
                new ArrayList<>(List.of(body("gate", "5, 0, 0", "'trigger': true, 'box': [0.02, 2, 400]")));
        int count = 150;
        for (int i = 0; i < count; i++) {
            double speed = 6 * Math.pow(1.04, i);
            actors.add(body(
                    "b" + i, "0, 0, " + (2 * i - count), shapes.get(i % 5) + ", 'velocity': [" + speed + ", 0, 0]"));
        }
        try (BackendFixture game = new BackendFixture(backend, WEIGHTLESS, actors.toArray(String[]::new))) {
            game.listen("gate");
            game.engine.runFrames(25, 20);

            IntStream.range(0, count)
                    .forEach(i -> assertThat(game.heard)
                            .filteredOn(event -> event.endsWith("b" + i))
                            .containsExactly("gate+b" + i, "gate-b" + i));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"physx", "jolt", "ode"})
    void severalTriggersInOneStepAreAllHeardAndChangeNothing(String backend) {
        String ball = body("ball", "0, 0, 0", FAST);
        try (BackendFixture game =
                        new BackendFixture(backend, "", gate("a", "3.5, 0, 0"), gate("b", "4.5, 0, 0"), ball);
                BackendFixture bare = new BackendFixture(backend, "", ball)) {
            List<Contact> contacts = new ArrayList<>();
            game.body("ball").addContactListener(contacts::add);
            game.listen("ball");
            game.run(5);
            bare.run(5);

            assertThat(game.heard).containsExactly("ball+a", "ball+b", "ball-a", "ball-b");
            assertThat(contacts.get(0).point(new Vector3f()).x).isCloseTo(3.44f, within(0.02f));
            assertThat(contacts.get(0).approachSpeed()).isCloseTo(180, within(1f));
            assertThat(game.at("ball")).isEqualTo(bare.at("ball"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"physx", "jolt", "ode"})
    void kinematicBodiesAndCharactersCrossToo(String backend) {
        String runner = actor("runner", "0, 0.91, 1", "{'type': 'character', 'walk': [180, 0, 0]}");
        String cart = body("cart", "0, 1, -1", "'motion': 'kinematic', 'box': [0.2, 0.2, 0.2]");
        try (BackendFixture game = new BackendFixture(backend, "", FLOOR, GATE, runner, cart)) {
            game.listen("gate");
            game.run(5);
            game.actor("cart").setPosition(new Vector3f(9, 1, -1));
            game.run(3);

            assertThat(game.heard).containsExactly("gate+runner", "gate-runner", "gate+cart", "gate-cart");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"physx", "jolt", "ode"})
    void kinematicBodiesAndTriggersAreHeardOnceWhereverAStepEnds(String backend) {
        int count = 60;
        List<String> actors = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            String box = "'motion': 'kinematic', 'box': [0.2, 1, 1], 'trigger': ";
            actors.add(body("mover" + i, "900, 0, " + 2 * i, box + (i % 2 == 0)));
            actors.add(body("post" + i, "903, 0, " + 2 * i, box + (i % 2 != 0)));
        }
        try (BackendFixture game = new BackendFixture(backend, WEIGHTLESS, actors.toArray(String[]::new))) {
            IntStream.range(0, count).forEach(i -> game.listen("post" + i));
            game.each(
                    TickSpec.in(TickGroup.PRE_PHYSICS),
                    tick -> IntStream.range(0, count)
                            .forEach(i -> game.actor("mover" + i)
                                    .setPosition(game.at("mover" + i).add(0.05f + 0.02f * i, 0, 0))));
            game.engine.runFrames(70, 50);

            IntStream.range(0, count)
                    .forEach(i -> assertThat(game.heard)
                            .filteredOn(event -> event.endsWith("mover" + i))
                            .containsExactly("post" + i + "+mover" + i, "post" + i + "-mover" + i));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"physx", "jolt", "ode"})
    void aFastTriggerNoticesASleepingBodyThatItPassesOrSwingsThrough(String backend) {
        String blade = body("blade", "0, 0, 0", "'motion': 'kinematic', 'trigger': true, 'box': [0.02, 0.1, 4]");
        try (BackendFixture game = new BackendFixture(
                backend,
                WEIGHTLESS,
                blade,
                body("a", "3, 0, 0", "'sphere': 0.1"),
                body("b", "7, 0, 1", "'sphere': 0.1"))) {
            game.listen("blade");
            game.run(60);
            game.actor("blade").setPosition(new Vector3f(6, 0, 0));
            game.run(3);
            game.actor("blade").setRotation(new Quaternionf().rotationY(1.5f));
            game.run(3);

            assertThat(game.heard).containsExactly("blade+a", "blade-a", "blade+b", "blade-b");
            assertThat(game.body("a").isSleeping()).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"physx", "jolt", "ode"})
    void aBodyThatStartsInATriggerAndLeavesAtOnceIsHeardOnce(String backend) {
        try (BackendFixture game = new BackendFixture(backend, WEIGHTLESS, GATE, body("ball", "5, 0, 0", FAST))) {
            game.listen("gate");
            game.run(5);

            assertThat(game.heard).containsExactly("gate+ball", "gate-ball");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"physx", "jolt", "ode"})
    void aBodyThatBouncesCrossesWhatIsBeforeTheWallAndNotWhatIsBehind(String backend) {
        try (BackendFixture game = new BackendFixture(
                backend,
                WEIGHTLESS,
                gate("before", "4.5, 0, 0"),
                body("wall", "5, 0, 0", "'motion': 'static', 'box': [0.1, 4, 4], 'restitution': 1"),
                gate("behind", "5.1, 0, 0"),
                body("ball", "0, 0, 0", FAST + ", 'ccd': true, 'restitution': 1"))) {
            game.listen("before");
            game.listen("behind");
            game.run(8);

            assertThat(game.heard).containsExactly("before+ball", "before-ball", "before+ball", "before-ball");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"physx", "jolt", "ode"})
    void nothingIsHeardOfBodiesThatJumpOverPassNearOrAreFilteredOut(String backend) {
        try (BackendFixture game = new BackendFixture(
                backend,
                WEIGHTLESS + ", 'layers': ['ghost']",
                GATE,
                body("near", "0, 2.055, 0", FAST),
                body(
                        "around",
                        "0, 0, 0",
                        "'compound': [{'sphere': 0.1, 'position': [0, 3, 0]},"
                                + "{'sphere': 0.1, 'position': [0, -3, 0]}], 'velocity': [180, 0, 0]"),
                body("masked", "0, 1, 0", FAST + ", 'mask': ['ghost']"),
                body("ignored", "0, -1, 0", FAST),
                body("trigger", "0, 0, 1", FAST + ", 'motion': 'dynamic', 'trigger': true"),
                body("jumper", "0, 0, -1", "'sphere': 0.05, 'velocity': [20, 0, 0]"))) {
            game.listen("gate");
            game.body("gate").setIgnored(game.body("ignored"), true);
            game.run(2);
            game.actor("jumper").setPosition(new Vector3f(6, 0, -1));
            game.run(5);

            assertThat(game.heard).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"physx", "jolt", "ode"})
    void aTriggerThatKeepsPaceBehindABodyNeverMeetsIt(String backend) {
        String chaser = body("chaser", "-1, 0, 0", "'motion': 'kinematic', 'trigger': true, 'sphere': 0.1");
        try (BackendFixture game = new BackendFixture(backend, WEIGHTLESS, chaser, body("ball", "0, 0, 0", FAST))) {
            game.listen("chaser");
            game.each(
                    TickSpec.in(TickGroup.PRE_PHYSICS),
                    tick -> game.actor("chaser").setPosition(game.at("chaser").add(3, 0, 0)));
            game.run(5);

            assertThat(game.heard).isEmpty();
        }
    }

    private static String gate(String name, String position) {
        return body(name, position, "'trigger': true, 'box': [0.02, 4, 4]");
    }
}
