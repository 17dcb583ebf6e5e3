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
        try (EngineFixture fixture = new EngineFixture(EngineFixture.WEIGHTLESS + "'actors': []")) {
            fixture.once(
                    TickSpec.in(PRE_PHYSICS),
                    () -> fixture.engine
                            .world()
                            .mainLevel()
                            .spawn(
                                    ActorSpec.of("shot").with(fixture.physics().body(BodySpec.of(new Shape.Sphere(1)))),
                                    actor -> actor.findComponent(Body.class)
                                            .orElseThrow()
                                            .setVelocity(EAST)));

            fixture.engine.runFrames(1, 60);

            assertThat(fixture.x("shot")).isCloseTo(1, within(1e-5f));
        }
    }

    @Test
    void theOrderInWhichFunctionsTickChangesNoCommand() {
        Set<List<String>> outcomes = new HashSet<>();
        for (int seed = 0; seed < 8; seed++) {
            String actors = "'actors': [" + EngineFixture.actor("b", "", "") + ", "
                    + EngineFixture.actor("a", "", "'mass': 1e6") + "]";
            try (EngineFixture fixture =
                    new EngineFixture(Engine.builder().workers(0).shuffle(seed), EngineFixture.WEIGHTLESS + actors)) {
                fixture.run(1);
                for (float push : new float[] {1e9f, 1e-9f, -1e9f, 3e-9f}) {
                    fixture.once(
                            TickSpec.in(PRE_PHYSICS), () -> fixture.body("a").applyImpulse(new Vector3f(push, 0, 0)));
                }
                fixture.once(TickSpec.in(PRE_PHYSICS), () -> fixture.body("b").applyImpulse(EAST));
                fixture.once(TickSpec.in(PRE_PHYSICS), () -> fixture.body("b").setVelocity(EAST));
                outcomes.add(fixture.run(1));
            }
        }

        assertThat(outcomes).containsExactly(List.of("impulse 0 x=0.0", "velocity 1 x=60.0", "impulse 1 x=60.0"));
    }

    @ParameterizedTest
    @CsvSource({"PRE_PHYSICS, 2", "DURING_PHYSICS, 1", "POST_PHYSICS, 1"})
    void anImpulseActsOnceInTheNextStep(TickGroup group, float metres) {
        try (EngineFixture fixture = new EngineFixture(EngineFixture.ball(""))) {
            fixture.once(TickSpec.in(group), () -> fixture.body("ball").applyImpulse(EAST));

            fixture.run(2);

            assertThat(fixture.x("ball")).isCloseTo(metres, within(1e-5f));
            assertThat(fixture.body("ball").velocity(new Vector3f())).isEqualTo(EAST);
        }
    }

    @Test
    void whatIsSetWhileTheStepRunsWinsOverItsResult() {
        try (EngineFixture fixture = new EngineFixture(EngineFixture.ball("'velocity': [60, 0, 0]"))) {
            fixture.once(TickSpec.in(DURING_PHYSICS), () -> {
                fixture.body("ball").actor().setPosition(new Vector3f(100, 0, 0));
                fixture.body("ball").setVelocity(new Vector3f(-60, 0, 0));
            });

            fixture.run(1);
            assertThat(fixture.x("ball")).isEqualTo(100);
            assertThat(fixture.drawnX("ball")).isEqualTo(100);
            assertThat(fixture.body("ball").velocity(new Vector3f()).x).isEqualTo(-60);

            fixture.run(1);
            assertThat(fixture.x("ball")).isCloseTo(99, within(1e-4f));
            assertThat(fixture.drawnX("ball")).isBetween(99f, 100f);
        }
    }

    @Test
    void aBodyThatIsTurnedWhileTheStepRunsStillTravels() {
        try (EngineFixture fixture = new EngineFixture(EngineFixture.ball("'velocity': [60, 0, 0]"))) {
            fixture.once(
                    TickSpec.in(DURING_PHYSICS),
                    () -> fixture.body("ball").actor().rotate(new Quaternionf().rotateY(1)));

            fixture.run(2);

            assertThat(fixture.x("ball")).isCloseTo(2, within(1e-5f));
            assertThat(fixture.body("ball").actor().rotation(new Quaternionf()).angle())
                    .isCloseTo(1, within(1e-4f));
        }
    }

    @Test
    void aKinematicBodyTravelsEvenlyToItsActorUnlessTeleported() {
        try (EngineFixture fixture = new EngineFixture(EngineFixture.ball("'motion': 'kinematic'"))) {
            Body body = fixture.body("ball");
            fixture.run(1);
            fixture.backend().commands.clear();

            body.actor().setPosition(new Vector3f(3, 0, 0));
            body.actor().rotate(new Quaternionf().rotateY(0.5f));
            fixture.engine.runFrame(50_000_000);

            assertThat(fixture.backend().commands).containsExactly("move 0 x=1.0", "move 0 x=2.0", "move 0 x=3.0");
            assertThat(body.velocity(new Vector3f()).x).isCloseTo(60, within(1e-3f));
            assertThat(body.angularVelocity(new Vector3f()).y).isCloseTo(10, within(1e-2f));

            body.teleport(new Vector3f(9, 0, 0), new Quaternionf());
            assertThat(fixture.run(2)).containsExactly("teleport 0 x=9.0");
            assertThat(body.velocity(new Vector3f()).x).isZero();
        }
    }

    @Test
    void aParentCarriesAndScalesTheBodyBelowIt() {
        String actors = "'actors': [{'name': 'cart', 'position': [5, 0, 0], 'scale': [2, 2, 2]}, "
                + EngineFixture.actor("load", "'parent': 'cart', 'position': [1, 0, 0],", "'motion': 'static'") + "]";
        try (EngineFixture fixture = new EngineFixture(actors)) {
            assertThat(fixture.run(1)).containsExactly("add 0 x=7.0");
            assertThat(fixture.backend().specs.get(0).shape()).isEqualTo(new Shape.Sphere(2));

            fixture.engine.world().findActor("cart").orElseThrow().setLocalScale(new Vector3f(3));

            assertThat(fixture.run(1)).containsExactly("teleport 0 x=8.0", "shape 0 Sphere[radius=3.0]");
        }
    }

    @Test
    void aHiddenLevelsBodiesLeaveAndComeBackAsTheyWere() {
        try (EngineFixture fixture = new EngineFixture(EngineFixture.ball("'velocity': [60, 0, 0]"))) {
            fixture.run(1);

            fixture.engine.world().mainLevel().setVisible(false);
            assertThat(fixture.run(5)).containsExactly("remove 0");
            fixture.engine.world().mainLevel().setVisible(true);
            fixture.run(1);

            assertThat(fixture.x("ball")).isCloseTo(2, within(1e-5f));
        }
    }

    @Test
    void badInputNamesTheActorAndNeverReachesTheBackend() {
        try (EngineFixture fixture = new EngineFixture(EngineFixture.ball(""))) {
            Body body = fixture.body("ball");
            fixture.run(1);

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
                        .isThrownBy(() -> fixture.physics().setGravity(new Vector3f(bad)));
                assertThatIllegalArgumentException().isThrownBy(() -> new Shape.Sphere(bad));
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> body.spec().withMass(bad));
            }

            assertThat(fixture.run(1)).isEmpty();
        }
    }

    @Test
    void aDestroyedBodyLeavesOnceAndRefusesCommands() {
        try (EngineFixture fixture = new EngineFixture(EngineFixture.ball(""))) {
            Body body = fixture.body("ball");
            fixture.run(1);
            body.applyImpulse(EAST);

            body.actor().destroy();
            body.actor().destroy();

            assertThat(fixture.run(2)).containsExactly("remove 0");
            assertThatIllegalStateException()
                    .isThrownBy(() -> body.setVelocity(EAST))
                    .withMessageContaining("\"ball\", which is destroyed");
        }
    }

    @Test
    void aBodyThatTheBackendRefusesIsNamedOnceAndHoldsUpNoOther() {
        String actors = EngineFixture.actor("a", "", "'mass': " + RecordingBackend.REFUSED_MASS) + ", "
                + EngineFixture.actor("b", "", "'velocity': [60, 0, 0]");
        try (EngineFixture fixture = new EngineFixture(EngineFixture.WEIGHTLESS + "'actors': [" + actors + "]")) {
            assertThatThrownBy(() -> fixture.run(1))
                    .hasMessageContaining("refused the body of actor \"a\"")
                    .hasRootCauseMessage("no room");
            fixture.run(2);

            assertThat(fixture.x("b")).isCloseTo(3, within(1e-5f));
        }
    }

    @Test
    void whatTheBackendLacksIsAnErrorThatNamesTheActor() {
        try (EngineFixture fixture = new EngineFixture(EngineFixture.ball(""))) {
            assertThatThrownBy(() -> fixture.body("ball").joinToWorld(JointSpec.of(JointSpec.Kind.BALL)))
                    .hasMessageContaining("\"recording\" has no joints, which the body of actor \"ball\" needs");
            assertThatThrownBy(() -> fixture.physics().raycast(EAST, EAST, 1, QueryFilter.solids()))
                    .hasMessageContaining("has no ray casts");
        }
    }

    @Test
    void anAnyThreadFunctionIsToldToDeferEvenWithoutWorkers() {
        try (EngineFixture fixture = new EngineFixture(EngineFixture.ball(""))) {
            Body body = fixture.body("ball");
            fixture.once(TickSpec.in(PRE_PHYSICS).anyThread(), () -> body.applyImpulse(EAST));

            assertThatThrownBy(() -> fixture.run(1)).rootCause().hasMessageContaining("TickContext.defer");
        }
    }

    @Test
    void aWaitingImpulseIsPartOfTheState() {
        try (EngineFixture fixture = new EngineFixture(EngineFixture.ball(""))) {
            String before = fixture.engine.stateHash();

            fixture.body("ball").applyImpulse(EAST);

            assertThat(fixture.engine.stateHash()).isNotEqualTo(before);
        }
    }
}
