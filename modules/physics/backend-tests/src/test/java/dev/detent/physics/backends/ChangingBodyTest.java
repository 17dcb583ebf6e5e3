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
import dev.detent.physics.Hit;
import dev.detent.physics.Joint;
import dev.detent.physics.Motion;
import dev.detent.physics.QueryFilter;
import dev.detent.tick.TickGroup;
import dev.detent.world.KeepPose;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A body's motion, mass, friction and layer change at run time, and all else about it stays. */
@OnEachBackend
class ChangingBodyTest {
    private static final String CRATE = "'box': [1, 0.2, 1]";

    @Parameter
    String backend;

    @ParameterizedTest
    @EnumSource(
            value = TickGroup.class,
            names = {"PRE_PHYSICS", "DURING_PHYSICS", "POST_PHYSICS"})
    void aNewMassKeepsTheFallAndScalesImpulses(TickGroup group) {
        try (BackendFixture game =
                new BackendFixture(backend, "", body("ball", "0, 0, 0", "'sphere': 1, 'velocity': [1, 0, 0]"))) {
            game.run(30);
            game.once(group, () -> game.body("ball").setMass(4));
            game.run(29);
            game.body("ball").applyImpulse(new Vector3f(0, 0, 8));
            game.run(1);

            assertThat(game.at("ball").y).isCloseTo(-4.98675f, within(0.001f));
            assertThat(game.velocity("ball").distance(1, -9.81f, 2)).isLessThan(0.001f);
            assertThat(game.body("ball").spec().mass()).isEqualTo(4);
        }
    }

    @Test
    void aNewMassStretchesTheSpringThatItKeeps() {
        String spring = "{'type': 'joint', 'kind': 'distance', 'otherAnchor': [0, 2, 0], "
                + "'spring': {'stiffness': 100, 'damping': 20}}";
        try (BackendFixture game =
                new BackendFixture(backend, "", body("ball", "0, 0, 0", "'sphere': 0.2, 'sleep': false", spring))) {
            Joint joint = game.actor("ball").component(Joint.class);
            game.run(120);
            assertThat(joint.position()).isCloseTo(2.0981f, within(0.003f));

            game.body("ball").setMass(3);
            game.run(180);

            assertThat(joint.position()).isCloseTo(2.2943f, within(0.005f));
        }
    }

    @Test
    void aNewFrictionOfTheFloorStopsASlideWithoutNewContactEvents() {
        try (BackendFixture game = new BackendFixture(
                backend, "", FLOOR, body("crate", "0, 0.1, 0", CRATE + ", 'friction': 0, 'velocity': [5, 0, 0]"))) {
            game.listen("crate");
            game.listen("floor");
            game.body("floor").setFriction(0);
            game.run(60);
            assertThat(game.at("crate").x).isCloseTo(5, within(0.01f));

            game.body("floor").setFriction(1);
            game.run(120);

            assertThat(game.at("crate").x).isCloseTo(5 + 2.548f, within(0.08f));
            assertThat(game.heard).containsExactly("crate+floor", "floor+crate");
        }
    }

    @Test
    void aNewLayerEndsTheContactsThatItFiltersOutAndIsSeenByQueries() {
        String floor = body("floor", "0, -1, 0", "'motion': 'static', 'box': [9, 2, 9], 'mask': ['default']");
        try (BackendFixture game =
                new BackendFixture(backend, "'layers': ['ghost']", floor, body("crate", "0, 0.1, 0", CRATE))) {
            game.listen("crate");
            game.run(90);
            assertThat(game.body("crate").isSleeping()).isTrue();

            game.body("crate").setLayer(game.physics.layer("ghost"));

            QueryFilter ghosts = QueryFilter.solids().withMask(game.physics.mask("ghost"));
            assertThat(game.physics
                            .raycast(new Vector3f(0, 5, 0), new Vector3f(0, -1, 0), 9, ghosts)
                            .map(Hit::body))
                    .containsSame(game.body("crate"));
            game.run(60);
            assertThat(game.heard).containsExactly("crate+floor", "crate-floor");
            assertThat(game.at("crate").y).isLessThan(-4);
        }
    }

    @Test
    void aTriggerKeepsItsSleepingVisitorAndAnIgnoredPairStays() {
        try (BackendFixture game = new BackendFixture(
                backend,
                "",
                FLOOR,
                body("crate", "0, 0.1, 0", CRATE),
                body("ghost", "0, 1, 0", CRATE),
                body("zone", "0, 0, 0", "'sphere': 3, 'trigger': true"))) {
            game.listen("zone");
            game.body("crate").setIgnored(game.body("ghost"), true);
            game.run(120);

            game.body("zone").setMotion(Motion.KINEMATIC);
            game.run(5);
            game.body("zone").setMotion(Motion.STATIC);
            game.run(5);
            game.body("crate").setMass(5);
            game.run(30);

            assertThat(game.heard).containsExactly("zone+crate", "zone+ghost");
            assertThat(game.at("ghost").distance(game.at("crate"))).isLessThan(0.01f);
        }
    }

    @ParameterizedTest
    @EnumSource(
            value = Motion.class,
            names = {"STATIC", "KINEMATIC"})
    void aFrozenBodyStopsAndItsHingeActsAgainWhenItThaws(Motion frozen) {
        String hinge = "{'type': 'joint', 'kind': 'hinge', 'anchor': [-2, 0, 0], 'axis': [0, 0, 1]}";
        try (BackendFixture game = new BackendFixture(backend, "", body("bob", "2, 0, 0", "'sphere': 0.5", hinge))) {
            Body bob = game.body("bob");
            game.run(20);
            Vector3f stopped = game.at("bob");

            bob.applyImpulse(new Vector3f(0, 5, 0));
            bob.setMotion(frozen);
            assertThat(game.velocity("bob").length()).isZero();
            game.run(20);
            assertThat(game.at("bob")).isEqualTo(stopped);
            assertThat(game.velocity("bob").length()).isZero();
            assertThatThrownBy(bob::wake).isInstanceOf(IllegalStateException.class);

            bob.setMotion(Motion.DYNAMIC);
            game.run(30);
            assertThat(game.at("bob").length()).isCloseTo(2, within(0.02f));
            assertThat(game.at("bob").y).isLessThan(stopped.y - 0.5f);
        }
    }

    @Test
    void aKinematicBodyThatBecomesDynamicIsThrown() {
        try (BackendFixture game = new BackendFixture(backend, WEIGHTLESS, body("stone", "0, 0, 0", "'sphere': 0.5"))) {
            game.run(1);
            game.body("stone").setMotion(Motion.KINEMATIC);
            for (int frame = 1; frame <= 10; frame++) {
                game.actor("stone").setPosition(new Vector3f(frame / 20f, 0, 0));
                game.run(1);
            }

            game.body("stone").setMotion(Motion.DYNAMIC);
            game.run(60);

            assertThat(game.at("stone").x).isCloseTo(3.5f, within(0.01f));
        }
    }

    @Test
    void aCharacterOnANewLayerWalksThroughWhatStoppedIt() {
        String fence = body("fence", "2, 1, 0", "'motion': 'static', 'box': [0.2, 2, 9], 'mask': ['default']");
        try (BackendFixture game = new BackendFixture(
                backend,
                "'layers': ['ghost']",
                FLOOR,
                fence,
                actor("hero", "0, 0.91, 0", "{'type': 'character', 'walk': [2, 0, 0]}"))) {
            game.run(90);
            assertThat(game.at("hero").x).isCloseTo(1.49f, within(0.02f));

            game.body("hero").setLayer(1);
            game.run(60);

            assertThat(game.at("hero").distance(3.49f, 0.91f, 0)).isLessThan(0.03f);
            assertThatThrownBy(() -> game.body("hero").setMotion(Motion.DYNAMIC))
                    .hasMessageContaining("always kinematic");
        }
    }

    @Test
    void aRefusedChangeNamesTheBodyAndChangesNothing() {
        String field = body("field", "0, -9, 0", "'heightField': {'size': [1, 1], 'heights': [[0, 0], [0, 0]]}");
        try (BackendFixture game = new BackendFixture(
                backend,
                "",
                field,
                body("cart", "0, 0, 0", CRATE),
                body("load", "0, 2, 0", CRATE + ", 'motion': 'kinematic'"))) {
            game.actor("load").attachTo(game.actor("cart"), KeepPose.WORLD);
            String before = game.engine.digest();

            assertThatThrownBy(() -> game.body("field").setMotion(Motion.KINEMATIC))
                    .hasMessageContainingAll("\"field\"", "must be static");
            assertThatThrownBy(() -> game.body("load").setMotion(Motion.DYNAMIC))
                    .hasMessageContainingAll("\"load\"", "\"cart\" is dynamic too");
            assertThatThrownBy(() -> game.body("cart").setMass(0))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("\"cart\"");
            assertThat(game.engine.digest()).isEqualTo(before);

            game.body("field").setFriction(2);
            assertThat(game.engine.digest()).isNotEqualTo(before);
        }
    }

    @Test
    void randomChangesGiveTheSameDigestAtEveryWorkerCountAndContactEventsAlternate() {
        Set<String> digests = new HashSet<>();
        for (int workers : new int[] {0, 2}) {
            List<String> actors = new ArrayList<>(List.of(FLOOR));
            for (int i = 0; i < 6; i++) {
                String rope = "{'type': 'joint', 'kind': 'distance', 'to': 'b" + (i + 1) % 6
                        + "', 'collide': true, 'spring': {'stiffness': 30}, 'breakForce': 40}";
                actors.add(body(
                        "b" + i,
                        i % 2 * 0.4 + ", " + (0.3 + 0.5 * i) + ", 0",
                        "'cylinder': {'radius': 0.5, 'height': 0.4}",
                        rope));
            }
            try (BackendFixture game = new BackendFixture(
                    Engine.builder().workers(workers).shuffle(workers),
                    backend,
                    "'hz': 100",
                    actors.toArray(String[]::new))) {
                Random random = new Random(7);
                game.listen("b1");
                for (int frame = 0; frame < 120; frame++) {
                    Body body = game.body("b" + random.nextInt(6));
                    Motion motion = Motion.values()[Math.min(2, random.nextInt(6))];
                    float mass = 1 + random.nextInt(3);
                    game.once(frame % 2 == 0 ? TickGroup.PRE_PHYSICS : TickGroup.DURING_PHYSICS, () -> {
                        body.setMotion(motion);
                        body.setMass(mass);
                    });
                    game.run(1);
                }
                Set<String> touching = new HashSet<>();
                assertThat(game.heard)
                        .isNotEmpty()
                        .allMatch(event -> event.charAt(2) == '+'
                                ? touching.add(event.substring(3))
                                : touching.remove(event.substring(3)));
                digests.add(game.engine.digest());
            }
        }
        assertThat(digests).hasSize(1);
    }

    @Test
    void aMoveStaysInstantIfTheBodyThenBecomesKinematic() {
        try (BackendFixture game =
                new BackendFixture(backend, "", body("lift", "0, 0, 0", CRATE + ", 'motion': 'static'"))) {
            game.run(1);
            game.once(TickGroup.PRE_PHYSICS, () -> {
                game.actor("lift").setPosition(new Vector3f(10, 0, 0));
                game.body("lift").setMotion(Motion.KINEMATIC);
            });

            game.run(1);

            assertThat(game.velocity("lift").length()).isZero();
        }
    }
}
