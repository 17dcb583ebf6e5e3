package dev.detent.physics;

import static dev.detent.tick.TickGroup.DURING_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.detent.engine.Engine;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.ActorSpec;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandTest {
    private static final Vector3fc EAST = new Vector3f(60, 0, 0);

    @Test
    void aVelocitySetInTheSetUpOfASpawnMovesTheBodyInThatFrame() {
        try (EngineFixture rig = new EngineFixture(EngineFixture.WEIGHTLESS + "'actors': []")) {
            rig.once(
                    TickSpec.in(PRE_PHYSICS),
                    () -> rig.engine
                            .world()
                            .mainLevel()
                            .spawn(
                                    ActorSpec.of("shot").with(rig.physics().body(BodySpec.of(new Shape.Sphere(1)))),
                                    actor -> actor.findComponent(Body.class)
                                            .orElseThrow()
                                            .setVelocity(EAST)));

            rig.engine.runFrames(1, 60);

            assertThat(rig.x("shot")).isCloseTo(1, within(1e-5f));
        }
    }

    @Test
    void theOrderInWhichFunctionsTickChangesNoCommand() {
        Set<List<String>> outcomes = new HashSet<>();
        for (int seed = 0; seed < 8; seed++) {
            String actors = "'actors': [" + EngineFixture.actor("b", "", "") + ", "
                    + EngineFixture.actor("a", "", "'mass': 1e6") + "]";
            try (EngineFixture rig =
                    new EngineFixture(Engine.builder().workers(0).shuffle(seed), EngineFixture.WEIGHTLESS + actors)) {
                rig.run(1);
                for (float push : new float[] {1e9f, 1e-9f, -1e9f, 3e-9f}) {
                    rig.once(TickSpec.in(PRE_PHYSICS), () -> rig.body("a").applyImpulse(new Vector3f(push, 0, 0)));
                }
                rig.once(TickSpec.in(PRE_PHYSICS), () -> rig.body("b").applyImpulse(EAST));
                rig.once(TickSpec.in(PRE_PHYSICS), () -> rig.body("b").setVelocity(EAST));
                outcomes.add(rig.run(1));
            }
        }

        assertThat(outcomes).containsExactly(List.of("impulse 0 x=0.0", "velocity 1 x=60.0", "impulse 1 x=60.0"));
    }

    @ParameterizedTest
    @CsvSource({"PRE_PHYSICS, 2", "DURING_PHYSICS, 1", "POST_PHYSICS, 1"})
    void anImpulseActsOnceAtTheNextLaunch(TickGroup group, float metres) {
        try (EngineFixture rig = new EngineFixture(EngineFixture.ball(""))) {
            rig.once(TickSpec.in(group), () -> rig.body("ball").applyImpulse(EAST));

            rig.run(2);

            assertThat(rig.x("ball")).isCloseTo(metres, within(1e-5f));
            assertThat(rig.body("ball").velocity(new Vector3f())).isEqualTo(EAST);
        }
    }

    @Test
    void whatIsSetWhileTheStepRunsWinsOverItsResult() {
        try (EngineFixture rig = new EngineFixture(EngineFixture.ball("'velocity': [60, 0, 0]"))) {
            rig.once(TickSpec.in(DURING_PHYSICS), () -> {
                rig.body("ball").actor().setPosition(new Vector3f(100, 0, 0));
                rig.body("ball").setVelocity(new Vector3f(-60, 0, 0));
            });

            rig.run(1);
            assertThat(rig.x("ball")).isEqualTo(100);
            assertThat(rig.drawnX("ball")).isEqualTo(100);
            assertThat(rig.body("ball").velocity(new Vector3f()).x).isEqualTo(-60);

            rig.run(1);
            assertThat(rig.x("ball")).isCloseTo(99, within(1e-4f));
            assertThat(rig.drawnX("ball")).isBetween(99f, 100f);
        }
    }

    @Test
    void aBodyThatIsTurnedWhileTheStepRunsStillTravels() {
        try (EngineFixture rig = new EngineFixture(EngineFixture.ball("'velocity': [60, 0, 0]"))) {
            rig.once(TickSpec.in(DURING_PHYSICS), () -> rig.body("ball").actor().rotate(new Quaternionf().rotateY(1)));

            rig.run(2);

            assertThat(rig.x("ball")).isCloseTo(2, within(1e-5f));
            assertThat(rig.body("ball").actor().rotation(new Quaternionf()).angle())
                    .isCloseTo(1, within(1e-4f));
        }
    }

    @Test
    void aKinematicBodyTravelsEvenlyToItsActorUnlessTeleported() {
        try (EngineFixture rig = new EngineFixture(EngineFixture.ball("'motion': 'kinematic'"))) {
            Body body = rig.body("ball");
            rig.run(1);
            rig.backend().commands.clear();

            body.actor().setPosition(new Vector3f(3, 0, 0));
            body.actor().rotate(new Quaternionf().rotateY(0.5f));
            rig.engine.runFrame(50_000_000);

            assertThat(rig.backend().commands).containsExactly("move 0 x=1.0", "move 0 x=2.0", "move 0 x=3.0");
            assertThat(body.velocity(new Vector3f()).x).isCloseTo(60, within(1e-3f));
            assertThat(body.angularVelocity(new Vector3f()).y).isCloseTo(10, within(1e-2f));

            body.teleport(new Vector3f(9, 0, 0), new Quaternionf());
            assertThat(rig.run(2)).containsExactly("teleport 0 x=9.0");
            assertThat(body.velocity(new Vector3f()).x).isZero();
        }
    }

    @Test
    void aParentCarriesAndScalesTheBodyBelowIt() {
        String actors = "'actors': [{'name': 'cart', 'position': [5, 0, 0], 'scale': [2, 2, 2]}, "
                + EngineFixture.actor("load", "'parent': 'cart', 'position': [1, 0, 0],", "'motion': 'static'") + "]";
        try (EngineFixture rig = new EngineFixture(actors)) {
            assertThat(rig.run(1)).containsExactly("add 0 x=7.0");
            assertThat(rig.backend().specs.get(0).shape()).isEqualTo(new Shape.Sphere(2));

            rig.engine.world().findActor("cart").orElseThrow().setLocalScale(new Vector3f(3));

            assertThat(rig.run(1)).containsExactly("teleport 0 x=8.0", "shape 0 Sphere[radius=3.0]");
        }
    }

    @Test
    void aHiddenLevelsBodiesLeaveAndComeBackAsTheyWere() {
        try (EngineFixture rig = new EngineFixture(EngineFixture.ball("'velocity': [60, 0, 0]"))) {
            rig.run(1);

            rig.engine.world().mainLevel().setVisible(false);
            assertThat(rig.run(5)).containsExactly("remove 0");
            rig.engine.world().mainLevel().setVisible(true);
            rig.run(1);

            assertThat(rig.x("ball")).isCloseTo(2, within(1e-5f));
        }
    }

    @Test
    void badInputNamesTheActorAndNeverReachesTheBackend() {
        try (EngineFixture rig = new EngineFixture(EngineFixture.ball(""))) {
            Body body = rig.body("ball");
            rig.run(1);

            for (float bad : new float[] {Float.NaN, Float.POSITIVE_INFINITY, -1e30f}) {
                List<Consumer<Vector3fc>> commands = List.of(
                        body::setVelocity,
                        body::setAngularVelocity,
                        body::applyImpulse,
                        body::applyAngularImpulse,
                        body::applyForce,
                        body::applyTorque,
                        point -> body.applyImpulseAt(EAST, point),
                        force -> body.applyForceAt(force, EAST),
                        position -> body.teleport(position, new Quaternionf()),
                        body.actor()::setPosition);
                assertThat(commands)
                        .allSatisfy(command -> assertThatIllegalArgumentException()
                                .isThrownBy(() -> command.accept(new Vector3f(0, bad, 0)))
                                .withMessageContaining("\"ball\""));
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> rig.physics().setGravity(new Vector3f(bad)));
                assertThatIllegalArgumentException().isThrownBy(() -> new Shape.Sphere(bad));
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> body.spec().withMass(bad));
            }

            assertThat(rig.run(1)).isEmpty();
        }
    }

    @Test
    void aDestroyedBodyLeavesOnceAndRefusesCommands() {
        try (EngineFixture rig = new EngineFixture(EngineFixture.ball(""))) {
            Body body = rig.body("ball");
            rig.run(1);
            body.applyImpulse(EAST);

            body.actor().destroy();
            body.actor().destroy();

            assertThat(rig.run(2)).containsExactly("remove 0");
            assertThatIllegalStateException()
                    .isThrownBy(() -> body.setVelocity(EAST))
                    .withMessageContaining("\"ball\", which is destroyed");
        }
    }

    @Test
    void aBodyThatTheBackendRefusesIsNamedOnceAndHoldsUpNoOther() {
        String actors = EngineFixture.actor("a", "", "'mass': " + RecordingBackend.REFUSED_MASS) + ", "
                + EngineFixture.actor("b", "", "'velocity': [60, 0, 0]");
        try (EngineFixture rig = new EngineFixture(EngineFixture.WEIGHTLESS + "'actors': [" + actors + "]")) {
            assertThatThrownBy(() -> rig.run(1))
                    .hasMessageContaining("refused the body of actor \"a\"")
                    .hasRootCauseMessage("no room");
            rig.run(2);

            assertThat(rig.x("b")).isCloseTo(3, within(1e-5f));
        }
    }

    @Test
    void whatTheBackendLacksIsAnErrorThatNamesTheActor() {
        try (EngineFixture rig = new EngineFixture(EngineFixture.ball(""))) {
            assertThatThrownBy(() -> rig.body("ball").joinToWorld(JointSpec.of(JointSpec.Kind.BALL)))
                    .hasMessageContaining("\"recording\" has no joints, which the body of actor \"ball\" needs");
            assertThatThrownBy(() -> rig.physics().raycast(EAST, EAST, 1, QueryFilter.solids()))
                    .hasMessageContaining("has no ray casts");
        }
    }

    @Test
    void anAnyThreadFunctionIsToldToDeferEvenWithoutWorkers() {
        try (EngineFixture rig = new EngineFixture(EngineFixture.ball(""))) {
            Body body = rig.body("ball");
            rig.once(TickSpec.in(PRE_PHYSICS).anyThread(), () -> body.applyImpulse(EAST));

            assertThatThrownBy(() -> rig.run(1)).rootCause().hasMessageContaining("TickContext.defer");
        }
    }

    @Test
    void aWaitingImpulseIsPartOfTheState() {
        try (EngineFixture rig = new EngineFixture(EngineFixture.ball(""))) {
            String before = rig.engine.stateHash();

            rig.body("ball").applyImpulse(EAST);

            assertThat(rig.engine.stateHash()).isNotEqualTo(before);
        }
    }
}
