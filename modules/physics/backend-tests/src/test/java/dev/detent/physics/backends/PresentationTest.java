package dev.detent.physics.backends;

import static dev.detent.physics.backends.BackendFixture.FLOOR;
import static dev.detent.physics.backends.BackendFixture.WEIGHTLESS;
import static dev.detent.physics.backends.BackendFixture.actor;
import static dev.detent.physics.backends.BackendFixture.body;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import dev.detent.engine.Engine;
import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.CharacterBody;
import dev.detent.physics.ContactListener;
import dev.detent.physics.Joint;
import dev.detent.physics.JointSpec;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.QueryFilter;
import dev.detent.physics.Shape;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.ActorSpec;
import dev.detent.world.ComponentSpec;
import dev.detent.world.InputFeed;
import dev.detent.world.Key;
import dev.detent.world.MouseButton;
import dev.detent.world.Presentation;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Physics with fixed frames, and presentations between them. */
@OnEachBackend
class PresentationTest {
    private static final long SECOND = 1_000_000_000;
    private static final int FRAMES = 90;

    @Parameter
    String backend;

    @ParameterizedTest
    @CsvSource({"60, 60", "60, 120", "120, 60", "60, 50", "50, 60", "144, 30"})
    void whatRidesALiftIsDrawnOnIt(int rate, int hz) {
        try (BackendFixture game = new BackendFixture(
                Engine.builder().workers(0).rate(rate),
                backend,
                "'hz': " + hz,
                body("lift", "0, -0.5, 0", "'motion': 'kinematic', 'box': [8, 1, 8]"),
                body("crate", "2, 0.5, 0", "'box': [1, 1, 1]"),
                actor("hero", "-2, 1, 0", "{'type': 'character', 'capsule': {'radius': 0.4, 'height': 2}}"))) {
            game.engine.runFrames(rate / 2, rate);
            float crate = drawnY(game, "crate") - drawnY(game, "lift");
            float hero = drawnY(game, "hero") - drawnY(game, "lift");
            game.each(
                    TickSpec.in(TickGroup.PRE_PHYSICS),
                    tick -> game.actor("lift").setPosition(game.at("lift").add(0, 4 * tick.deltaSeconds(), 0)));
            game.engine.runFrames(rate, rate);
            Runnable check = () -> {
                assertThat(drawnY(game, "crate") - drawnY(game, "lift")).isCloseTo(crate, within(0.01f));
                assertThat(drawnY(game, "hero") - drawnY(game, "lift")).isCloseTo(hero, within(0.01f));
            };
            game.each(TickSpec.in(TickGroup.POST_UPDATE_WORK), tick -> check.run());
            game.engine.advance(SECOND / 20);

            for (int picture = 0; picture < 60; picture++) {
                float before = drawnY(game, "lift");
                game.engine.advance(SECOND / 165);

                check.run();
                assertThat(drawnY(game, "lift") - before).isCloseTo(4f / 165, within(0.002f));
            }
        }
    }

    @Test
    void aMovedBodySnapsUnlessItIsKinematic() {
        try (BackendFixture game = new BackendFixture(
                backend,
                WEIGHTLESS,
                body("dynamic", "0, 0, 0", "'sphere': 1"),
                body("static", "5, 0, 0", "'motion': 'static', 'sphere': 1"),
                actor("character", "10, 0, 0", "{'type': 'character', 'capsule': {'radius': 0.4, 'height': 2}}"),
                body("kinematic", "15, 0, 0", "'motion': 'kinematic', 'sphere': 1"),
                body("byActor", "20, 0, 0", "'motion': 'kinematic', 'sphere': 1"),
                body("byBody", "25, 0, 0", "'motion': 'kinematic', 'sphere': 1"))) {
            game.engine.advance(SECOND * 5 / 120);
            game.once(TickGroup.PRE_PHYSICS, () -> {
                Stream.of("dynamic", "static", "character", "kinematic")
                        .forEach(name ->
                                game.actor(name).setPosition(game.at(name).add(0, 8, 0)));
                game.actor("byActor").teleport(new Vector3f(20, 8, 0), new Quaternionf());
                game.body("byBody").teleport(new Vector3f(25, 8, 0), new Quaternionf());
            });

            game.engine.advance(SECOND / 60);

            assertThat(drawnY(game, "kinematic")).isCloseTo(4, within(0.01f));
            assertThat(List.of("dynamic", "static", "character", "byActor", "byBody"))
                    .allSatisfy(name -> assertThat(drawnY(game, name)).as(name).isCloseTo(8, within(0.01f)));
        }
    }

    @Test
    void aTeleportedKinematicBodyPushesNothingAside() {
        try (BackendFixture game = new BackendFixture(
                backend,
                WEIGHTLESS,
                body("ball", "0, 0, 0", "'sphere': 0.5"),
                body("wall", "-2, 0, 0", "'motion': 'kinematic', 'box': [1, 4, 4]"))) {
            game.run(2);
            game.once(
                    TickGroup.PRE_PHYSICS, () -> game.actor("wall").teleport(new Vector3f(2, 0, 0), new Quaternionf()));

            game.run(1);

            assertThat(game.velocity("wall").length()).isZero();
            assertThat(game.at("ball").length()).isZero();
        }
    }

    @Test
    void theSameInputByFrameGivesTheSameGameAtAnyNumberOfPresentations() {
        SplittableRandom jitter = new SplittableRandom(1);

        List<String> expected = play(() -> SECOND / 60, false);

        assertThat(expected).hasSize(FRAMES).doesNotHaveDuplicates();
        assertThat(play(() -> SECOND / 24, true)).isEqualTo(expected);
        assertThat(play(() -> SECOND / 144, true)).isEqualTo(expected);
        assertThat(play(() -> SECOND / 144, false)).isEqualTo(expected);
        assertThat(play(() -> jitter.nextLong(SECOND / 15), true)).isEqualTo(expected);
    }

    @Test
    void aPresentationCannotChangePhysics() {
        try (BackendFixture game = new BackendFixture(
                backend,
                "",
                body("a", "0, 0, 0", "'sphere': 1"),
                body("b", "5, 0, 0", "'sphere': 1"),
                actor("c", "10, 0, 0", "{'type': 'character', 'capsule': {'radius': 0.4, 'height': 2}}"))) {
            Body body = game.body("a");
            CharacterBody character = game.actor("c").component(CharacterBody.class);
            Vector3f up = new Vector3f(0, 1, 0);
            Joint joint = body.joinToWorld(JointSpec.of(JointSpec.Kind.FIXED));
            ContactListener listener = contact -> {};
            game.run(1);

            assertRefused(
                    game,
                    () -> body.setVelocity(up),
                    () -> body.setAngularVelocity(up),
                    () -> body.applyImpulse(up),
                    () -> body.applyImpulseAt(up, up),
                    () -> body.applyAngularImpulse(up),
                    () -> body.applyForce(up),
                    () -> body.applyForceAt(up, up),
                    () -> body.applyTorque(up),
                    () -> body.teleport(up, new Quaternionf()),
                    body::wake,
                    () -> body.addContactListener(listener),
                    () -> body.removeContactListener(listener),
                    () -> body.setIgnored(game.body("b"), true),
                    () -> body.join(JointSpec.of(JointSpec.Kind.FIXED), game.body("b")),
                    () -> body.joinToWorld(JointSpec.of(JointSpec.Kind.FIXED)),
                    () -> joint.setMotor(1, 1),
                    joint::destroy,
                    () -> character.setWalk(up),
                    () -> character.jump(1),
                    () -> character.teleport(up, new Quaternionf()),
                    () -> game.physics.setGravity(up),
                    () -> game.physics.setStepping(game.physics.stepping()));
        }
    }

    @Test
    void aPresentationCannotStartTheBackend() {
        try (BackendFixture game = new BackendFixture(backend, "")) {
            assertRefused(game, () -> game.physics.require(PhysicsCapability.IGNORED_PAIRS, Location.nowhere()));

            assertThat(game.physics.backend()).isEmpty();
        }
    }

    @Test
    void aBodyOnACosmeticActorIsALocatedError() {
        String actor = "{'name': 'a', 'cosmetic': true, 'children': [\n" + body("b", "0, 0, 0", "'sphere': 1") + "]}";

        assertThatThrownBy(() -> new BackendFixture(backend, "", actor))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("game.json:2:")
                .hasMessageContainingAll("\"a/b\"", "cosmetic");
    }

    /** Returns each frame's hash and digest. Rays are cast in every presentation, and after it. */
    private List<String> play(LongSupplier elapsed, boolean castsRays) {
        List<String> history = new ArrayList<>();
        Engine.Builder builder = Engine.builder().workers(1).onFrame(engine -> {
            history.add(engine.stateHash() + " " + engine.digest());
            feedInput(engine.service(InputFeed.class), engine.frameCount());
        });
        try (BackendFixture game = new BackendFixture(
                builder,
                backend,
                "'hz': 50",
                FLOOR,
                actor(
                        "hero",
                        "0, 1, 0",
                        "{'type': 'character', 'capsule': {'radius': 0.4, 'height': 2}}, {'type': 'player'}"),
                body("crate", "0, 0.5, -2", "'box': [1, 1, 1]"),
                actor("chase", "0, 0, 0", "{'type': 'follow', 'target': 'hero', 'lag': 0.2}"),
                actor("eye", "0, 5, 9", "{'type': 'fly'}"))) {
            ComponentSpec ball = game.physics.body(BodySpec.of(new Shape.Sphere(0.4f)));
            // Late spawns wait for a flush, and their names sort against their order.
            game.each(
                    TickSpec.in(TickGroup.POST_PHYSICS).everyFrames(5),
                    tick -> game.engine
                            .world()
                            .spawn(ActorSpec.of("ball" + (1000 - tick.frame()))
                                    .at(new Vector3f(0.1f, 2, -2))
                                    .with(ball)));
            Runnable cast = () -> {
                if (castsRays && game.engine.frameCount() > 0) {
                    assertThat(game.physics.raycastAll(
                                    new Vector3f(0, 9, -2), new Vector3f(0, -1, 0), 20, QueryFilter.solids()))
                            .isNotEmpty();
                }
            };
            game.engine.service(Presentation.class).register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> cast.run());
            while (game.engine.frameCount() < FRAMES) {
                game.engine.advance(elapsed.getAsLong(), FRAMES);
                cast.run();
            }
            assertThat(game.at("hero").z).isLessThan(-0.5f);
        }
        return history;
    }

    private static void feedInput(InputFeed feed, long frame) {
        feed.press(frame < 60 ? Key.W : Key.D);
        feed.press(MouseButton.RIGHT);
        feed.moveMouse(frame % 7, -1);
        if (frame % 40 == 0) {
            feed.press(Key.SPACE);
            feed.release(Key.SPACE);
        }
    }

    private static void assertRefused(BackendFixture game, Runnable... changes) {
        String digest = game.engine.digest();
        List<Throwable> thrown = new ArrayList<>();
        game.engine
                .service(Presentation.class)
                .register(
                        TickSpec.in(TickGroup.PRE_PHYSICS),
                        tick -> Stream.of(changes).forEach(change -> thrown.add(catchThrowable(change::run))));

        game.engine.advance(0);

        assertThat(thrown)
                .hasSameSizeAs(changes)
                .allSatisfy(failure -> assertThat(failure).hasMessageContaining("a presentation must not"));
        assertThat(game.engine.digest()).isEqualTo(digest);
    }

    private static float drawnY(BackendFixture game, String actor) {
        return game.actor(actor).drawnMatrix(new Matrix4f()).m31();
    }
}
