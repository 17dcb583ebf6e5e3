package dev.detent.physics.backends;

import static dev.detent.physics.backends.BackendFixture.body;
import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.physics.Body;
import dev.detent.physics.CharacterBody;
import dev.detent.physics.backends.StaticBlocks.Form;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A character in the awkward places of a level. */
@OnEachBackend
class CharacterSceneryTest {
    /** The height of the default capsule's centre over flat ground. */
    private static final float STANDING = 0.91f;

    @Parameter
    String backend;

    private static String hero(String position, String keys) {
        return BackendFixture.actor("hero", position, "{'type': 'character', " + keys + "}");
    }

    private static CharacterBody character(BackendFixture game) {
        return (CharacterBody) game.body("hero");
    }

    /** The hero's height in each frame from now on. */
    private static List<Float> heights(BackendFixture game) {
        List<Float> heights = new ArrayList<>();
        game.each(TickSpec.in(POST_PHYSICS), tick -> heights.add(game.at("hero").y));
        return heights;
    }

    /** Moves an actor by an offset at a speed, and leaves it there. */
    private static void drive(BackendFixture game, String name, Vector3f by, float speed) {
        Actor actor = game.actor(name);
        Vector3f home = game.at(name);
        float[] share = {0};
        game.each(TickSpec.in(PRE_PHYSICS), tick -> {
            share[0] = Math.min(1, share[0] + speed * tick.deltaSeconds() / by.length());
            actor.setPosition(home.fma(share[0], by, new Vector3f()));
        });
    }

    @ParameterizedTest
    @CsvSource({
        "0, -1, 3, kinematic, BOXES",
        "0, -1, 60, kinematic, MESH",
        "0, -1, 3, static, COMPOUND",
        "1, 0, 3, kinematic, MESH",
        "-1, 0, 30, kinematic, BOXES",
        "0, 1, 5, kinematic, COMPOUND"
    })
    void movingSceneryNeverPressesItOutOfAThinWalledRoom(int x, int y, float speed, String motion, Form form) {
        String press =
                body("press", -7 * x + ", " + (1 - 7 * y) + ", 0", "'box': [9, 9, 9], 'motion': '" + motion + "'");
        try (BackendFixture game = new BackendFixture(backend, "", press, hero("0, 0.91, 0", ""))) {
            new StaticBlocks()
                    .block(0, -0.01f, 0, 3, 0.02f, 3)
                    .block(0, 2.51f, 0, 3, 0.02f, 3)
                    .block(1.01f, 1, 0, 0.02f, 4, 3)
                    .block(-1.01f, 1, 0, 0.02f, 4, 3)
                    .build(game, form);
            game.each(TickSpec.in(POST_PHYSICS), tick -> {
                assertThat(game.at("hero").x).isBetween(-0.6f, 0.6f);
                assertThat(game.at("hero").y).isBetween(0.9f, 1.6f);
            });
            drive(game, "press", new Vector3f(x, y, 0).mul(3.5f), speed);
            game.run(80);
            assertThat(character(game).squeezedBy()).contains(game.body("press"));
            assertThat(character(game).save().get("squeezed").asBoolean()).isTrue();

            game.actor("press").destroy();
            game.run(40);
            assertThat(character(game).squeezedBy()).isEmpty();
            assertThat(game.at("hero").y).isCloseTo(STANDING, within(0.006f));
        }
    }

    @ParameterizedTest
    @CsvSource({"60, 40", "20, 15", "240, 95"})
    void aFastThinWallPushesItAheadAndThenSqueezesIt(int hz, float speed) {
        String wall = body("wall", "-3.3, 2, 0", "'motion': 'kinematic', 'box': [0.05, 4, 6]");
        try (BackendFixture game = new BackendFixture(backend, "'hz': " + hz, wall, hero("0, 0.91, 0", ""))) {
            new StaticBlocks().floor().block(5.5f, 2, 0, 1, 4, 9).build(game, Form.BOXES);
            List<Body> squeezers = new ArrayList<>();
            game.each(
                    TickSpec.in(POST_PHYSICS),
                    tick -> character(game).squeezedBy().ifPresent(squeezers::add));
            drive(game, "wall", new Vector3f(12, 0, 0), speed);
            game.run(60);

            assertThat(game.at("hero").x).isBetween(3.9f, 4.6f);
            assertThat(squeezers).containsOnly(game.body("wall"));
        }
    }

    @Test
    void aBodyThatIsPutFarAwayInOneFrameDoesNotDragItAlong() {
        String wall = body("wall", "-9, 2, 0", "'motion': 'kinematic', 'box': [1, 4, 6]");
        try (BackendFixture game =
                new BackendFixture(backend, "", BackendFixture.FLOOR, wall, hero("0, 0.91, 0", ""))) {
            game.run(2);
            game.actor("wall").setPosition(new Vector3f(9, 2, 0));
            game.run(3);

            assertThat(game.at("hero").x).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({"3, 0", "40, 0", "-40, 0", "2, -3"})
    void itClimbsAKerbAndReachesAWallThatMoveWithItsPlatform(float forwards, float upwards) {
        String deck = body("deck", "0, -0.5, 0", "'motion': 'kinematic', 'box': [20, 1, 40]");
        String kerb = body("kerb", "2, 0.15, 0", "'motion': 'kinematic', 'box': [2, 0.3, 40]");
        String wall = body("wall", "1.6, 2, 0", "'motion': 'kinematic', 'box': [0.1, 4, 40]");
        try (BackendFixture game =
                new BackendFixture(backend, "", deck, kerb, wall, hero("0.5, 0.91, -9", "'walk': [0.6, 0, 4]"))) {
            game.run(2);
            Vector3f velocity = new Vector3f(forwards, upwards, 0);
            for (String part : List.of("deck", "kerb", "wall")) {
                drive(game, part, velocity.mul(9, new Vector3f()), velocity.length());
            }
            game.run(90);

            Vector3f aboard = game.at("hero").sub(game.at("deck"));
            assertThat(aboard.x).isCloseTo(1.14f, within(0.01f));
            assertThat(aboard.y).isCloseTo(0.8f + STANDING, within(0.01f));
        }
    }

    @Test
    void aJumpInARisingLiftEndsWhenTheLiftCatchesUp() {
        String lift = body("lift", "0, -0.5, 0", "'motion': 'kinematic', 'box': [9, 1, 9]");
        try (BackendFixture game = new BackendFixture(backend, "", lift, hero("0, 0.91, 0", ""))) {
            drive(game, "lift", new Vector3f(0, 50, 0), 10);
            game.run(5);
            character(game).jump(2);
            game.run(20);
            assertThat(character(game).ground()).isEmpty();

            // The flight takes 24 frames.
            game.run(7);
            assertThat(character(game).ground()).contains(game.body("lift"));
        }
    }

    @ParameterizedTest
    @CsvSource({"1.4, MESH", "1, BOXES", "2, MESH"})
    void standingUpNeverTakesItThroughAThinFloorOrCeiling(float headroom, Form form) {
        try (BackendFixture game =
                new BackendFixture(backend, "", hero("0, 0.46, 0", "'capsule': {'radius': 0.3, 'height': 0.9}"))) {
            new StaticBlocks()
                    .block(0, -0.025f, 0, 20, 0.05f, 20)
                    .block(0, headroom + 0.025f, 0, 2, 0.05f, 2)
                    .build(game, form);
            game.run(3);
            game.actor("hero").setLocalScale(new Vector3f(1, 2, 1));
            game.run(10);
            assertThat(character(game).squeezedBy().isPresent()).isEqualTo(headroom < 1.8f);
            assertThat(game.at("hero").y).isBetween(0.45f, headroom - 0.45f);

            character(game).setWalk(new Vector3f(4, 0, 0));
            game.run(40);
            assertThat(character(game).squeezedBy()).isEmpty();
            assertThat(game.at("hero").y).isCloseTo(STANDING, within(0.006f));
        }
    }

    @Test
    void aRamShovesARowOfCharactersAlongASlantedWallWithoutSqueezingThem() {
        String ram = body("ram", "-2, 2, 0", "'motion': 'kinematic', 'box': [1, 4, 40]");
        String friend = BackendFixture.actor("friend", "0.9, 0.91, 0", "{'type': 'character'}");
        try (BackendFixture game = new BackendFixture(backend, "", ram, friend, hero("0, 0.91, 0", ""))) {
            new StaticBlocks().floor().face(3, 0, 0, 90, 50).build(game, Form.BOXES);
            game.each(
                    TickSpec.in(POST_PHYSICS),
                    tick -> assertThat(character(game).squeezedBy()).isEmpty());
            drive(game, "ram", new Vector3f(7, 0, 0), 4);
            game.run(120);

            assertThat(game.at("hero").x).isGreaterThan(5.89f);
            assertThat(game.at("friend").x).isGreaterThan(5.89f);
        }
    }

    @Test
    void itGetsOutOfFloorTilesThatItWasPutIntoAtTheirSeam() {
        try (BackendFixture game = new BackendFixture(backend, "", hero("0, 0.4, 0", ""))) {
            new StaticBlocks()
                    .block(-2, -1, 0, 4, 2, 4)
                    .block(2, -1, 0, 4, 2, 4)
                    .build(game, Form.BOXES);
            game.run(10);

            assertThat(game.at("hero").y).isCloseTo(STANDING, within(0.006f));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0.2, 80, 4, 60, 0.35, BOXES",
        "0.2, 88, 6, 240, 0.35, MESH",
        "0.35, 86, 3, 60, 0.35, COMPOUND",
        "0.1, 88, 6, 60, 0.35, BOXES",
        "0.6, 0, 0.3, 120, 0.6, MESH",
        "0.6, 85, 3, 60, 0.6, BOXES"
    })
    void itClimbsAKerbAtAnyAngleAndKeepsItsCourse(
            float height, float degrees, float speed, int hz, float stepHeight, Form form) {
        try (BackendFixture game = towardsAKerb(height, degrees, speed, hz, stepHeight, form)) {
            float course = (float) (0.58 + 3 * speed * Math.cos(Math.toRadians(degrees)));

            assertThat(game.at("hero").y).isCloseTo(STANDING + height, within(0.002f));
            assertThat(game.at("hero").x).isCloseTo(course, within(0.06f));
        }
    }

    @ParameterizedTest
    @CsvSource({"0.38, 86, 3, 0.35, BOXES", "0.25, 87, 6, 0.15, MESH", "0.1, 0, 2, 0.05, BOXES"})
    void aKerbAboveItsStepHeightStopsItAtAnyAngle(
            float height, float degrees, float speed, float stepHeight, Form form) {
        try (BackendFixture game = towardsAKerb(height, degrees, speed, 60, stepHeight, form)) {
            assertThat(game.at("hero").y).isCloseTo(STANDING, within(0.01f));
        }
    }

    /** Three seconds of walking at a kerb, on the ground all the way. The angle is zero head-on. */
    private BackendFixture towardsAKerb(float height, float degrees, float speed, int hz, float stepHeight, Form form) {
        BackendFixture game =
                new BackendFixture(backend, "'hz': " + hz, hero("0.58, 0.91, -9", "'stepHeight': " + stepHeight));
        new StaticBlocks().floor().block(11, height / 2, 0, 20, height, 60).build(game, form);
        character(game).setWalk(new Vector3f(speed, 0, 0).rotateY((float) -Math.toRadians(degrees)));
        game.run(3);
        game.each(
                TickSpec.in(POST_PHYSICS),
                tick -> assertThat(character(game).ground()).isPresent());
        game.run(177);
        return game;
    }

    @Test
    void itRunsUpStairsThoughOneStrideSpansSeveral() {
        try (BackendFixture game = new BackendFixture(backend, "'hz': 10", hero("0, 0.91, 0", "'walk': [8, 0, 0]"))) {
            StaticBlocks stairs = new StaticBlocks().floor();
            for (int i = 0; i < 8; i++) {
                stairs.block(22 + 0.3f * i, 0.1f + 0.2f * i, 0, 40, 0.2f, 4);
            }
            stairs.build(game, Form.BOXES);
            game.run(90);

            assertThat(game.at("hero").y).isCloseTo(STANDING + 1.6f, within(0.01f));
        }
    }

    @ParameterizedTest
    @CsvSource({"55, 87, BOXES", "70, 80, MESH"})
    void itWalksAlongTheFootOfASteepSlopeWithoutClimbingItOrLosingTheGround(float tilt, float degrees, Form form) {
        try (BackendFixture game = new BackendFixture(backend, "", hero("0.6, 0.91, -9", ""))) {
            new StaticBlocks().floor().face(1, 0, 0, tilt, 0).build(game, form);
            character(game).setWalk(new Vector3f(5, 0, 0).rotateY((float) -Math.toRadians(degrees)));
            game.run(3);
            game.each(TickSpec.in(POST_PHYSICS), tick -> {
                assertThat(character(game).ground()).isPresent();
                assertThat(game.at("hero").y).isCloseTo(STANDING, within(0.01f));
            });
            game.run(150);

            assertThat(game.at("hero").z).isGreaterThan(3);
        }
    }

    @ParameterizedTest
    @CsvSource({"30, 0, BOXES", "62, 0, BOXES", "70, 3, MESH", "80, 0, COMPOUND", "88, 3, BOXES"})
    void aJumpAgainstAnOverhangSlidesOnOrFallsAtOnce(float tilt, float pace, Form form) {
        try (BackendFixture game =
                new BackendFixture(backend, "", hero("0, 0.91, 0", "'walk': [" + pace + ", 0, 0]"))) {
            // The face passes 0.2 m above the head, whose centre is at 1.41.
            float above = (float) (1.61 + 0.41 / Math.cos(Math.toRadians(tilt)));
            float radians = (float) Math.toRadians(tilt);
            new StaticBlocks()
                    .floor()
                    .face((above - 2) / (float) Math.tan(radians), 2, 0, 180 - tilt, 0)
                    .build(game, form);
            game.run(5);
            List<Float> heights = heights(game);
            character(game).jump(5);
            game.run(70);

            float top = Collections.max(heights);
            assertThat(heights.stream().filter(height -> height > top - 0.002f)).hasSizeLessThan(5);
            assertThat(game.at("hero").y).isCloseTo(STANDING, within(0.006f));
        }
    }

    @ParameterizedTest
    @CsvSource({"60, 60, 2, BOXES", "55, 80, 2, MESH", "60, 90, 2, COMPOUND", "85, 85, 2, BOXES", "65, 65, 3, MESH"})
    void betweenSteepFacesItHasGroundRestsAndCanJump(float first, float others, int faces, Form form) {
        try (BackendFixture game = new BackendFixture(backend, "", hero("0.42, 6, 0", ""))) {
            StaticBlocks pit = new StaticBlocks().face(0, 0, 0, first, 0);
            for (int i = 1; i < faces; i++) {
                pit.face(0, 0, 0, others, 360f * i / faces);
            }
            pit.build(game, form);
            game.run(120);
            Vector3f rest = game.at("hero");
            game.run(10);
            assertThat(character(game).ground()).isPresent();
            assertThat(game.at("hero")).isEqualTo(rest);

            List<Float> heights = heights(game);
            character(game).jump(5);
            game.run(40);
            assertThat(Collections.max(heights) - rest.y).isCloseTo(1.25f, within(0.05f));
        }
    }

    @ParameterizedTest
    @CsvSource({"180, 0", "90, 45"})
    void jumpingWheneverItHasGroundNeverTakesItUpSteepFaces(float turn, float heading) {
        try (BackendFixture game = new BackendFixture(backend, "", hero("-0.3, 2, 0.3", ""))) {
            new StaticBlocks()
                    .floor()
                    .face(0, 0, 0, 55, 0)
                    .face(0, 0, 0, 55, turn)
                    .build(game, Form.BOXES);
            character(game).setWalk(new Vector3f(4, 0, 0).rotateY((float) Math.toRadians(heading)));
            game.each(
                    TickSpec.in(PRE_PHYSICS),
                    tick -> character(game)
                            .ground()
                            .ifPresent(ground -> character(game).jump(5)));
            List<Float> heights = heights(game);
            game.run(300);

            assertThat(Collections.max(heights)).isBetween(2.1f, 2.7f);
        }
    }

    @Test
    void hidingAndShowingItsLevelChangesNothingOfItsFlight() {
        assertThat(flight(10)).isEqualTo(flight(0));
    }

    /** Its place and velocity in each frame of a jump from a moving raft, in which it is hidden for a while. */
    private List<List<Vector3f>> flight(int hiddenFrames) {
        String raft = body("raft", "0, -0.5, 0", "'motion': 'kinematic', 'box': [9, 1, 9]");
        try (BackendFixture game = new BackendFixture(backend, "", raft, hero("0, 0.91, 0", "'walk': [0, 0, 1]"))) {
            drive(game, "raft", new Vector3f(0.5f, 0, 0), 3);
            game.run(8);
            character(game).jump(5);
            game.run(40);
            game.engine.world().mainLevel().setVisible(hiddenFrames == 0);
            game.run(hiddenFrames);
            game.engine.world().mainLevel().setVisible(true);
            List<List<Vector3f>> states = new ArrayList<>();
            game.each(TickSpec.in(PRE_PHYSICS), tick -> states.add(List.of(game.at("hero"), game.velocity("hero"))));
            game.run(10);
            return states;
        }
    }
}
