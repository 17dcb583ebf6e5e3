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
import dev.detent.physics.CharacterBody;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Physics;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** What a function must declare in order to use bodies. */
@ParameterizedClass(name = "{0}, {1} workers")
@CsvSource({"physx, 0", "physx, 2", "jolt, 0", "jolt, 2", "ode, 0", "ode, 2"})
class DeclaredAccessTest {
    private static final Vector3f DOWN = new Vector3f(0, -1, 0);

    @Parameter(0)
    String backend;

    @Parameter(1)
    int workers;

    private BackendFixture start() {
        return new BackendFixture(
                Engine.builder().workers(workers).checkAccess(true),
                backend,
                "",
                FLOOR,
                body("ball", "0, 5, 0", "'sphere': 0.5"),
                body("other", "3, 5, 0", "'sphere': 0.5"),
                actor("hero", "9, 0.92, 0", "{'type': 'character'}"));
    }

    private static TickSpec declaring(TickAccess access) {
        return TickSpec.in(TickGroup.DURING_PHYSICS).declaring(access);
    }

    @Test
    void aParallelFunctionReadsWhatTheGameThreadReads() {
        try (BackendFixture game = start()) {
            game.run(10);
            Body ball = game.body("ball");
            CharacterBody hero = (CharacterBody) game.body("hero");
            Supplier<List<Object>> read = () -> List.of(
                    ball.velocity(new Vector3f()),
                    ball.angularVelocity(new Vector3f()),
                    ball.isSleeping(),
                    ball.isAlive(),
                    hero.ground(),
                    hero.squeezedBy(),
                    game.physics.gravity(new Vector3f()),
                    game.physics.stepping());
            List<Object> expected = read.get();
            List<Object> seen = new ArrayList<>();
            game.each(
                    declaring(TickAccess.ownFields().reads(Body.class, Physics.class)),
                    tick -> seen.addAll(read.get()));
            game.run(1);
            assertThat(seen).isEqualTo(expected).contains(Optional.of(game.body("floor")));
        }
    }

    @Test
    void commandsNeedNoDeclarationButThatOfTheBody() {
        try (BackendFixture game = start()) {
            Body ball = game.body("ball");
            Body other = game.body("other");
            CharacterBody hero = (CharacterBody) game.body("hero");
            game.each(declaring(TickAccess.ownFields().writes(Body.class).onGameThread()), tick -> {
                ball.applyImpulseAt(new Vector3f(0, 50, 0), new Vector3f(0, 5, 0));
                ball.applyForceAt(DOWN, DOWN);
                ball.join(JointSpec.of(JointSpec.Kind.DISTANCE), other);
                ball.setIgnored(hero, true);
                ball.addContactListener(contact -> {});
                hero.setWalk(new Vector3f(1, 0, 0));
                assertThatThrownBy(hero::wake).hasMessageContaining("is a character");
                tick.self().unregister();
            });
            game.run(20);
            assertThat(game.at("ball").y).isGreaterThan(6);
            assertThat(game.at("hero").x).isGreaterThan(9.2f);
        }
    }

    @Test
    void anUndeclaredUseNamesTheMissingDeclaration() {
        try (BackendFixture game = start()) {
            Body ball = game.body("ball");
            List<String> errors = new ArrayList<>();
            Consumer<Runnable> attempt =
                    call -> errors.add(catchThrowable(call::run).getMessage());
            game.each(
                    TickSpec.in(TickGroup.PRE_PHYSICS).declaring(TickAccess.ownFields()),
                    tick -> attempt.accept(ball::isSleeping));
            game.each(
                    declaring(TickAccess.ownFields()
                            .reads(Body.class, Physics.class)
                            .onGameThread()),
                    tick -> {
                        attempt.accept(ball::wake);
                        attempt.accept(() -> game.physics.setGravity(DOWN));
                    });
            game.each(
                    TickSpec.in(TickGroup.POST_PHYSICS)
                            .declaring(TickAccess.ownFields().writes(Body.class)),
                    tick -> attempt.accept(ball::wake));
            game.run(1);
            assertThat(errors)
                    .zipSatisfy(
                            List.of(
                                    "reads(Body.class)",
                                    "writes(Body.class)",
                                    "writes(Physics.class)",
                                    "TickContext.defer"),
                            (error, wanted) -> assertThat(error).contains(wanted));
        }
    }

    @Test
    void aKinematicBodyFollowsTheStagedMovesOfAParallelFunction() {
        try (BackendFixture game = new BackendFixture(
                Engine.builder().workers(workers),
                backend,
                WEIGHTLESS,
                body("ram", "0, 0, 0", "'motion': 'kinematic', 'box': [1, 1, 1]"),
                body("ball", "1.5, 0, 0", "'sphere': 0.5"))) {
            game.actor("ram").addComponent(ComponentSpec.of("drive", Component.class, context -> {
                Actor own = context.actor();
                context.ticks()
                        .register(
                                TickSpec.in(TickGroup.PRE_PHYSICS)
                                        .declaring(TickAccess.ownFields().movesOwnActor()),
                                tick -> own.setPosition(
                                        own.position(new Vector3f()).add(0.05f, 0, 0)));
                return new Component() {};
            }));
            game.run(40);
            assertThat(game.velocity("ram").x).isCloseTo(3, within(0.01f));
            assertThat(game.at("ball").x).isGreaterThan(2.9f);
        }
    }
}
