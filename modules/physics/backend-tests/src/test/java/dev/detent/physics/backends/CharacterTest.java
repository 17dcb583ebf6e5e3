package dev.detent.physics.backends;

import static dev.detent.physics.backends.BackendFixture.FLOOR;
import static dev.detent.physics.backends.BackendFixture.body;
import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.physics.CharacterBody;
import dev.detent.physics.Contact;
import dev.detent.tick.TickSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@OnEachBackend
class CharacterTest {
    /** The height of the default capsule's centre over flat ground. */
    private static final float STANDING = 0.91f;

    @Parameter
    String backend;

    private static String hero(String keys) {
        return BackendFixture.actor("hero", "0, 1, 0", "{'type': 'character', " + keys + "}");
    }

    private static String block(String name, String position, String size) {
        return body(name, position, "'motion': 'static', 'box': [" + size + "]");
    }

    /** A slope that rises towards +X from x = 2. */
    private static String ramp(int degrees) {
        double rise = 20 * Math.tan(Math.toRadians(degrees));
        return body(
                "ramp",
                "2, 0, 0",
                "'mesh': {'points': [[0, 0, -9], [0, 0, 9], [20, " + rise + ", 9], [20, " + rise
                        + ", -9]], 'triangles': [[0, 1, 2], [0, 2, 3]]}");
    }

    private static CharacterBody character(BackendFixture game) {
        return (CharacterBody) game.body("hero");
    }

    @Test
    void itLandsAndThenStandsQuiteStill() {
        try (BackendFixture game = new BackendFixture(backend, "", FLOOR, hero(""))) {
            game.run(30);
            String hash = game.engine.stateHash();
            game.run(30);

            assertThat(game.at("hero").y).isCloseTo(STANDING, within(0.005f));
            assertThat(character(game).ground()).contains(game.body("floor"));
            assertThat(game.engine.stateHash()).isEqualTo(hash);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0.1, 2, true",
        "0.34, 0.5, true",
        "0.34, 6, true",
        "0.38, 0.5, false",
        "0.38, 6, false",
        "0.7, 2, false"
    })
    void itClimbsAStepUpToItsStepHeightAtAnyPace(float height, float pace, boolean climbs) {
        String step = block("step", "21, " + height / 2 + ", 0", "40, " + height + ", 9");
        try (BackendFixture game = new BackendFixture(backend, "", FLOOR, step, hero("'walk': [" + pace + ", 0, 0]"))) {
            game.run((int) (180 / pace));

            assertThat(game.at("hero").y).isCloseTo(STANDING + (climbs ? height : 0), within(0.02f));
            assertThat(game.at("hero").x).isCloseTo(climbs ? 2.9f : 0.6f, within(0.15f));
        }
    }

    @Test
    void itGoesUpAndDownStairsWithoutLeavingTheGround() {
        String stairs = "{'name': 'stair', 'position': [3, 0.125, 0], 'components': [{'type': 'body',"
                + " 'motion': 'static', 'compound': ["
                + IntStream.range(0, 6)
                        .mapToObj(i -> "{'box': [4, 0.25, 4], 'position': [" + 0.3 * i + ", " + 0.25 * i + ", 0]}")
                        .collect(Collectors.joining(","))
                + "]}]}";
        try (BackendFixture game = new BackendFixture(backend, "", FLOOR, stairs, hero("'walk': [2, 0, 0]"))) {
            game.run(15);
            game.each(
                    TickSpec.in(POST_PHYSICS),
                    tick -> assertThat(character(game).ground()).isPresent());
            game.run(105);
            assertThat(game.at("hero").y).isCloseTo(STANDING + 1.5f, within(0.02f));

            character(game).setWalk(new Vector3f(-2, 0, 0));
            game.run(120);
            assertThat(game.at("hero").y).isCloseTo(STANDING, within(0.02f));
        }
    }

    @Test
    void itWalksUpASlopeAtFullPaceAndDoesNotSlipWhenItStops() {
        try (BackendFixture game = new BackendFixture(backend, "", FLOOR, ramp(40), hero("'walk': [3, 0, 0]"))) {
            game.run(120);
            assertThat(game.at("hero").x).isCloseTo(6, within(0.1f));
            assertThat(game.at("hero").y).isCloseTo(4.4f, within(0.15f));

            character(game).setWalk(new Vector3f());
            game.run(2);
            Vector3f stopped = game.at("hero");
            game.run(60);
            assertThat(game.at("hero")).isEqualTo(stopped);
        }
    }

    @Test
    void aSteepSlopeStopsItAndItSlidesDownOne() {
        try (BackendFixture game = new BackendFixture(backend, "", FLOOR, ramp(60), hero("'walk': [3, 0, 0]"))) {
            game.run(120);
            assertThat(game.at("hero").y).isCloseTo(STANDING, within(0.05f));

            character(game).setWalk(new Vector3f());
            character(game).teleport(new Vector3f(5, 7, 0), new Quaternionf());
            game.run(30);
            assertThat(character(game).ground()).isEmpty();
            game.run(150);
            assertThat(game.at("hero").y).isCloseTo(STANDING, within(0.05f));
        }
    }

    @Test
    void itSlidesAlongAWallAndComesToRestInACorner() {
        try (BackendFixture game = new BackendFixture(
                backend,
                "",
                FLOOR,
                block("east", "2.5, 2, 0", "1, 4, 40"),
                block("south", "0, 2, 6.5", "40, 4, 1"),
                hero("'walk': [3, 0, 2]"))) {
            game.run(120);
            assertThat(game.at("hero").distance(1.59f, STANDING, 4)).isLessThan(0.03f);

            game.run(120);
            assertThat(game.at("hero").distance(1.59f, STANDING, 5.59f)).isLessThan(0.03f);
            assertThat(game.velocity("hero").length()).isLessThan(0.01f);
        }
    }

    @Test
    void itWalksAndJumpsAndACeilingEndsTheJump() {
        try (BackendFixture game =
                new BackendFixture(backend, "", FLOOR, block("roof", "4, 2.8, 0", "2, 1, 9"), hero(""))) {
            List<Float> heights = new ArrayList<>();
            game.each(TickSpec.in(POST_PHYSICS), tick -> heights.add(game.at("hero").y - STANDING));
            game.run(20);
            character(game).jump(5);
            game.run(70);
            assertThat(Collections.max(heights)).isCloseTo(25 / (2 * 9.81f), within(0.06f));

            character(game).setWalk(new Vector3f(4, 0, 0));
            game.run(60);
            character(game).setWalk(new Vector3f());
            character(game).jump(5);
            heights.clear();
            game.run(40);
            assertThat(Collections.max(heights)).isCloseTo(0.48f, within(0.02f));
            assertThat(game.at("hero").distance(4, STANDING, 0)).isLessThan(0.02f);
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 2.5", "0, 1.27", "-2, 1.27"})
    void aJumpTakesAPlatformsVelocityAlongButNotItsSinking(float rise, float height) {
        try (BackendFixture game = onARaft(rise)) {
            Vector3f start = game.at("hero");
            Vector3f onRaft = game.at("hero").sub(game.at("raft"));
            List<Float> heights = new ArrayList<>();
            game.each(TickSpec.in(POST_PHYSICS), tick -> heights.add(game.at("hero").y - start.y));

            character(game).jump(5);
            game.run(120);

            assertThat(Collections.max(heights.subList(0, 50))).isCloseTo(height, within(0.08f));
            assertThat(game.at("hero").sub(game.at("raft")).distance(onRaft)).isLessThan(0.1f);
        }
    }

    @Test
    void aTeleportLeavesAPlatformsVelocityBehind() {
        try (BackendFixture game = onARaft(2)) {
            character(game).teleport(new Vector3f(0, 50, 0), new Quaternionf());
            game.run(30);

            assertThat(game.at("hero").x).isZero();
            assertThat(game.at("hero").y).isLessThan(49);
        }
    }

    private BackendFixture onARaft(float rise) {
        BackendFixture game = new BackendFixture(
                backend, "", body("raft", "0, -0.5, 0", "'motion': 'kinematic', 'box': [9, 1, 9]"), hero(""));
        game.run(30);
        game.each(
                TickSpec.in(PRE_PHYSICS),
                tick -> game.actor("raft").setPosition(game.at("raft").add(3f / 60, rise / 60, 0)));
        game.run(10);
        return game;
    }

    @ParameterizedTest
    @ValueSource(floats = {2, -2})
    void itRidesAPlatformThatMovesAndTurns(float rise) {
        try (BackendFixture game = new BackendFixture(
                backend, "", body("raft", "-2, -0.5, 0", "'motion': 'kinematic', 'box': [9, 1, 9]"), hero(""))) {
            game.run(30);
            game.each(TickSpec.in(PRE_PHYSICS), tick -> {
                game.actor("raft").setPosition(game.at("raft").add(3f / 60, rise / 60, 0));
                game.actor("raft").rotate(new Quaternionf().rotateY((float) Math.PI / 120));
                assertThat(character(game).ground()).contains(game.body("raft"));
            });
            game.run(60);

            assertThat(game.at("hero").distance(1, STANDING + rise, -2)).isLessThan(0.02f);
        }
    }

    @Test
    void aMovingWallShovesIt() {
        try (BackendFixture game = new BackendFixture(
                backend, "", FLOOR, body("ram", "-2, 2, 0", "'motion': 'kinematic', 'box': [1, 4, 9]"), hero(""))) {
            game.each(
                    TickSpec.in(PRE_PHYSICS),
                    tick -> game.actor("ram").setPosition(game.at("ram").add(0.05f, 0, 0)));
            game.run(100);

            assertThat(game.at("hero").distance(3.9f, STANDING, 0)).isLessThan(0.08f);
        }
    }

    @ParameterizedTest
    @CsvSource({"10, true", "1000, false"})
    void itPushesWhatItIsStrongEnoughFor(int mass, boolean moves) {
        String crate = body("crate", "2, 0.5, 0", "'box': [1, 1, 1], 'friction': 0.3, 'mass': " + mass);
        try (BackendFixture game = new BackendFixture(backend, "", FLOOR, crate, hero("'walk': [2, 0, 0]"))) {
            game.run(180);

            assertThat(game.at("crate").x).isCloseTo(moves ? 6.7f : 2, within(moves ? 0.5f : 0.05f));
            assertThat(game.at("crate").x - game.at("hero").x).isCloseTo(0.92f, within(0.06f));
        }
    }

    @Test
    void itTouchesACrateForAsLongAsItPushesIt() {
        String crate = body("crate", "2, 0.5, 0", "'box': [1, 1, 1], 'friction': 0.3, 'mass': 10");
        try (BackendFixture game = new BackendFixture(backend, "", FLOOR, crate, hero("'walk': [2, 0, 0]"))) {
            List<Contact> contacts = new ArrayList<>();
            character(game).addContactListener(contacts::add);
            game.listen("hero");
            game.run(120);
            assertThat(game.heard).containsExactly("hero+crate");
            assertThat(contacts.get(0).approachSpeed()).isCloseTo(2, within(0.1f));
            assertThat(contacts.get(0).normal(new Vector3f()).x).isCloseTo(-1, within(0.01f));

            character(game).setWalk(new Vector3f(-2, 0, 0));
            game.run(30);
            assertThat(game.heard).containsExactly("hero+crate", "hero-crate");
        }
    }

    @Test
    void aSolidBodyHearsOfItsTouchAlthoughItIsPushedAway() {
        String loot = body("loot", "2, 1, 0", "'sphere': 0.3");
        try (BackendFixture game =
                new BackendFixture(backend, BackendFixture.WEIGHTLESS, loot, hero("'walk': [4, 0, 0]"))) {
            game.body("loot")
                    .addContactListener(contact -> contact.body().actor().destroy());
            game.run(30);

            assertThat(game.engine.world().findActor("loot")).isEmpty();
        }
    }

    @Test
    void itPassesThroughTriggersAndIgnoredBodiesAndKeepsTheFacingThatItIsGiven() {
        try (BackendFixture game = new BackendFixture(
                backend,
                "",
                FLOOR,
                block("door", "2, 2, 0", "0.2, 4, 9"),
                body("zone", "4, 1, 0", "'box': [1, 1, 9], 'trigger': true"),
                hero("'walk': [3, 0, 0]"))) {
            game.listen("hero");
            character(game).setIgnored(game.body("door"), true);
            game.each(TickSpec.in(PRE_PHYSICS), tick -> game.actor("hero").rotate(new Quaternionf().rotateX(0.01f)));
            game.run(120);

            assertThat(game.heard).containsExactly("hero+zone", "hero-zone");
            assertThat(game.at("hero").distance(6, STANDING, 0)).isLessThan(0.01f);
            assertThat(game.actor("hero").rotation(new Quaternionf()).angle()).isCloseTo(1.2f, within(1e-3f));
        }
    }
}
