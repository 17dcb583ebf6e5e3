package dev.detent.physics.backends;

import static dev.detent.physics.backends.BackendFixture.FLOOR;
import static dev.detent.physics.backends.BackendFixture.WEIGHTLESS;
import static dev.detent.physics.backends.BackendFixture.actor;
import static dev.detent.physics.backends.BackendFixture.body;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.detent.engine.Engine;
import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.CharacterBody;
import dev.detent.physics.CharacterSpec;
import dev.detent.physics.Contact;
import dev.detent.physics.ContactListener;
import dev.detent.physics.Hit;
import dev.detent.physics.Joint;
import dev.detent.physics.QueryFilter;
import dev.detent.physics.Shape;
import dev.detent.tick.TickGroup;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import dev.detent.world.KeepPose;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies, joints and listeners that are added to living actors, and removed from them. */
@ParameterizedClass(name = "{0}, {1} workers")
@CsvSource({"physx, 0", "physx, 2", "jolt, 0", "jolt, 2", "ode, 0", "ode, 2"})
class AddAndRemoveTest {
    private static final Vector3f DOWN = new Vector3f(0, -1, 0);
    private static final BodySpec BALL = BodySpec.of(new Shape.Sphere(0.5f));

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

    @ParameterizedTest
    @EnumSource(names = {"PRE_PHYSICS", "DURING_PHYSICS", "POST_PHYSICS"})
    void aWeaponIsPickedUpCarriedAndDropped(TickGroup group) {
        try (BackendFixture game = start(
                "", FLOOR, body("sword", "5, 0.5, 0", "'sphere': 0.5"), body("hero", "0, 0.5, 0", "'sphere': 0.5"))) {
            Actor sword = game.actor("sword");
            Body old = game.body("sword");
            game.listen("floor");
            game.listen("sword");
            game.run(5);
            game.heard.clear();
            game.once(group, () -> {
                sword.removeComponent(old);
                assertThat(below(game, 5, 1.5f)).contains(game.body("floor"));
                sword.attachTo(game.actor("hero"), KeepPose.LOCAL);
                sword.setLocalPosition(new Vector3f(0, 3, 0));
            });
            game.run(2);
            assertThat(game.heard).containsExactly("floor-sword", "sword-floor");
            assertThat(old.isAlive()).isFalse();
            assertThatThrownBy(old::wake).hasMessageContaining("\"sword\", which has been removed");

            game.actor("hero").setPosition(new Vector3f(-9, 0.5f, 0));
            game.run(5);
            assertThat(game.at("sword").distance(-9, 3.5f, 0)).isLessThan(0.05f);

            game.once(group, () -> {
                sword.detach(KeepPose.WORLD);
                ((Body) sword.addComponent(game.physics.body(BALL))).setVelocity(new Vector3f(3, 0, 0));
            });
            game.run(70);
            assertThat(game.at("sword").y).isCloseTo(0.5f, within(0.03f));
            assertThat(game.at("sword").x).isGreaterThan(-7);
            assertThat(game.heard).endsWith("floor+sword");
        }
    }

    @Test
    void aRemovedBodyLeavesItsActorFreeAndDrawnWhereItIs() {
        try (BackendFixture game =
                start(WEIGHTLESS + ", 'hz': 80", body("ball", "0, 0, 0", "'sphere': 1, 'velocity': [60, 0, 0]"))) {
            Actor ball = game.actor("ball");
            game.run(3);
            assertThat(ball.drawnMatrix(new Matrix4f())).isNotEqualTo(ball.matrix(new Matrix4f()));
            game.once(TickGroup.DURING_PHYSICS, () -> ball.removeComponent(game.body("ball")));
            game.run(3);
            assertThat(game.at("ball").x).isCloseTo(3, within(1e-3f));
            assertThat(ball.drawnMatrix(new Matrix4f())).isEqualTo(ball.matrix(new Matrix4f()));
            ball.setPosition(new Vector3f(1e7f, 0, 0));
            assertThat(game.at("ball").x).isEqualTo(1e7f);
        }
    }

    @Test
    void bodiesAndCharactersReplaceEachOtherWithinAFrame() {
        try (BackendFixture game = start("", FLOOR, body("hero", "0, 1, 0", "'sphere': 0.5"))) {
            Actor hero = game.actor("hero");
            game.run(2);
            game.once(TickGroup.DURING_PHYSICS, () -> {
                hero.removeComponent(game.body("hero"));
                hero.removeComponent(hero.addComponent(game.physics.body(BALL)));
                hero.addComponent(game.physics.character(CharacterSpec.of(new Shape.Capsule(0.4f, 1.8f))));
            });
            game.run(30);
            CharacterBody character = hero.component(CharacterBody.class);
            assertThat(game.physics.overlap(BALL.shape(), game.at("hero"), new Quaternionf(), QueryFilter.solids()))
                    .containsExactly(character);
            assertThat(character.ground()).contains(game.body("floor"));

            game.actor("floor").removeComponent(game.body("floor"));
            assertThat(character.ground()).isEmpty();
            hero.removeComponent(character);
            Vector3f place = game.at("hero");
            game.run(10);
            assertThat(game.at("hero")).isEqualTo(place);
            assertThatThrownBy(() -> character.jump(1)).hasMessageContaining("has been removed");
        }
    }

    @Test
    void theContactsOfAReplacedBodyEndBeforeThoseOfTheNewOneBegin() {
        try (BackendFixture game = start("", FLOOR, body("ball", "0, 0.5, 0", "'sphere': 0.5"))) {
            game.listen("floor");
            game.run(5);
            game.once(TickGroup.DURING_PHYSICS, () -> {
                game.actor("ball").removeComponent(game.body("ball"));
                game.actor("ball").addComponent(game.physics.body(BALL));
            });
            game.run(5);
            assertThat(game.heard).containsExactly("floor+ball", "floor-ball", "floor+ball");
        }
    }

    @Test
    void aDynamicBodyIsRefusedAboveOrBelowAnother() {
        try (BackendFixture game = start(
                WEIGHTLESS,
                actor("top", "0, 0, 0", ""),
                actor("middle", "0, 0, 0", ""),
                body("ball", "5, 0, 0", "'sphere': 1"),
                actor("tag", "9, 0, 0", ""))) {
            game.actor("middle").attachTo(game.actor("top"), KeepPose.WORLD);
            game.actor("ball").attachTo(game.actor("middle"), KeepPose.WORLD);
            game.actor("tag").attachTo(game.actor("ball"), KeepPose.WORLD);
            assertThatThrownBy(() -> game.actor("top").addComponent(game.physics.body(BALL)))
                    .hasMessageContaining("its descendant \"ball\"");
            assertThatThrownBy(() -> game.actor("tag").addComponent(game.physics.body(BALL)))
                    .hasMessageContaining("its ancestor \"ball\"");
            assertThatThrownBy(() -> game.actor("ball").addComponent(game.physics.body(BALL)))
                    .hasMessageContaining("has a body already");
            game.run(1);
            assertThat(game.physics.overlap(
                            new Shape.Sphere(50), new Vector3f(), new Quaternionf(), QueryFilter.solids()))
                    .containsExactly(game.body("ball"));
            assertThatThrownBy(() -> game.actor("ball").setPosition(new Vector3f(1e7f)))
                    .hasMessageContaining("Cannot move");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aJointGoesWhenItOrOneOfItsBodiesIsRemoved(boolean removeBody) {
        try (BackendFixture game = start(
                "",
                body("hook", "0, 5, 0", "'motion': 'static', 'sphere': 0.1"),
                body("lamp", "0, 3, 0", "'sphere': 0.5", "{'type': 'joint', 'kind': 'fixed', 'to': 'hook'}"))) {
            Joint joint = game.actor("lamp").component(Joint.class);
            game.run(90);
            assertThat(game.at("lamp").y).isCloseTo(3, within(0.02f));
            game.actor(removeBody ? "hook" : "lamp").removeComponent(removeBody ? game.body("hook") : joint);
            assertThat(joint.isAlive()).isFalse();
            game.run(30);
            assertThat(game.at("lamp").y).isLessThan(2);
        }
    }

    @Test
    void aListenerComponentHearsContactsOnlyWhileItIsOnTheActor() {
        try (BackendFixture game = start("", FLOOR, body("ball", "0, 0.6, 0", "'sphere': 0.5"))) {
            Actor ball = game.actor("ball");
            game.run(1);
            Listener first = add(ball);
            Listener second = add(ball);
            first.onBegan = () -> ball.removeComponent(second);
            game.run(30);
            ball.removeComponent(first);
            ball.setPosition(new Vector3f(0, 1, 0));
            game.run(60);
            assertThat(first.began).isEqualTo(1);
            assertThat(second.began).isZero();
        }
    }

    @Test
    void aPickupWhoseBodyIsRemovedByOneContactHasNoOther() {
        try (BackendFixture game = start(
                WEIGHTLESS,
                body("a", "-1, 0, 0", "'sphere': 0.5"),
                body("b", "1, 0, 0", "'sphere': 0.5"),
                body("coin", "0, 0, 0", "'sphere': 1, 'trigger': true"))) {
            Listener a = add(game.actor("a"));
            Listener b = add(game.actor("b"));
            a.onBegan = () -> game.actor("coin").removeComponent(game.body("coin"));
            game.run(5);
            assertThat(List.of(a.began, b.began)).containsExactly(1, 0);
        }
    }

    private static Listener add(Actor actor) {
        return (Listener) actor.addComponent(ComponentSpec.of("listener", Listener.class, context -> new Listener()));
    }

    private static final class Listener implements Component, ContactListener {
        int began;
        Runnable onBegan = () -> {};

        @Override
        public void contactBegan(Contact contact) {
            began++;
            onBegan.run();
        }

        @Override
        public boolean isRemovable() {
            return true;
        }
    }
}
