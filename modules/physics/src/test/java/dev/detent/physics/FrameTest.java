package dev.detent.physics;

import static dev.detent.tick.TickGroup.DURING_PHYSICS;
import static dev.detent.tick.TickGroup.END_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.detent.engine.Engine;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickSpec;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class FrameTest {
    private static final String FLYING = EngineFixture.ball("'velocity': [60, 0, 0]");

    @Test
    void theStepRunsOnAWorkerWhileGameplayDestroysAndSpawnsBodies() {
        try (EngineFixture rig = new EngineFixture(Engine.builder().workers(1), FLYING)) {
            CompletableFuture<Thread> stepping = new CompletableFuture<>();
            CompletableFuture<Void> played = new CompletableFuture<>();
            rig.backend().duringStep = report -> {
                stepping.complete(Thread.currentThread());
                played.orTimeout(60, TimeUnit.SECONDS).join();
            };
            rig.once(TickSpec.in(DURING_PHYSICS), () -> {
                stepping.orTimeout(60, TimeUnit.SECONDS).join();
                rig.body("ball").actor().destroy();
                rig.engine
                        .world()
                        .spawn(ActorSpec.of("ball").with(rig.physics().body(BodySpec.of(new Shape.Sphere(1)))));
                played.complete(null);
            });

            assertThat(rig.run(1)).containsOnlyOnce("add 0 x=0.0").doesNotContain("remove 0");
            assertThat(rig.run(1)).startsWith("remove 0", "add 0 x=0.0");
            assertThat(stepping.join()).isNotSameAs(Thread.currentThread());
            assertThat(rig.x("ball")).isZero();
        }
    }

    @Test
    void posesArriveInPhysicsEnd() {
        try (EngineFixture rig = new EngineFixture(FLYING)) {
            List<Integer> seen = new ArrayList<>();
            Runnable look = () -> seen.add(Math.round(rig.x("ball")));
            rig.once(TickSpec.in(DURING_PHYSICS), look);
            rig.once(TickSpec.in(END_PHYSICS).beforeSet(Physics.END_SET), look);
            rig.once(TickSpec.in(END_PHYSICS).afterSet(Physics.END_SET), look);

            rig.run(1);

            assertThat(seen).containsExactly(0, 0, 1);
        }
    }

    @Test
    void drawnPosesMoveEvenlyBetweenSteps() {
        try (EngineFixture rig = new EngineFixture(FLYING)) {
            for (int frame = 1; frame <= 144; frame++) {
                rig.engine.runFrames(1, 144);

                assertThat(rig.drawnX("ball")).isCloseTo(Math.max(0, frame * 60f / 144 - 1), within(1e-3f));
            }
        }
    }

    @Test
    void aBodyThatFallsAsleepIsDrawnWhereItLiesAndThenLeftAlone() {
        try (EngineFixture rig = new EngineFixture(FLYING)) {
            rig.run(1);
            rig.body("ball").applyImpulse(new Vector3f(-60, 0, 0));
            rig.run(1);

            assertThat(rig.body("ball").velocity(new Vector3f()).x).isZero();
            assertThat(rig.drawnX("ball")).isEqualTo(rig.x("ball"));

            rig.body("ball").actor().setDrawnPose(new Vector3f(42, 0, 0), new Quaternionf());
            rig.run(3);
            assertThat(rig.drawnX("ball")).isEqualTo(42);
        }
    }

    @Test
    void aHitchDropsTimeWithOneWarning() {
        try (EngineFixture rig = new EngineFixture(FLYING)) {
            rig.engine.runFrame(250_000_000);
            rig.engine.runFrame(250_000_000);

            assertThat(rig.backend().steps).isEqualTo(12);
            assertThat(rig.physics().droppedNanos()).isEqualTo(300_000_000);
            assertThat(rig.warnings).singleElement().asString().contains("more steps than its 6 of 1/60 s");
        }
    }

    @Test
    void gravityAndSteppingAreTakenAnewEachFrameAndAPauseStopsPhysics() {
        try (EngineFixture rig = new EngineFixture(EngineFixture.ball(""))) {
            rig.run(3);
            rig.physics().setGravity(new Vector3f(100, 0, 0));
            rig.physics().setStepping(Stepping.variable());
            rig.engine.runFrame(10_000_000);
            rig.engine.service(TickControl.class).setPaused(true);
            rig.run(5);

            assertThat(rig.body("ball").velocity(new Vector3f()).x).isCloseTo(1, within(1e-5f));
        }
    }

    @Test
    void aBodyInAnotherCollectionSharesTheOneStepOfTheFrame() {
        String level =
                "{'collection': 'menu', 'actors': [" + EngineFixture.actor("far", "", "'velocity': [60, 0, 0]") + "]}";
        try (EngineFixture rig = new EngineFixture(FLYING + ", 'levels': {'side': " + level + "}")) {
            rig.run(3);

            assertThat(rig.backend().steps).isEqualTo(3);
            assertThat(rig.x("far")).isPositive().isEqualTo(rig.x("ball"));
        }
    }

    @Test
    void anOverflowIsOneWarning() {
        try (EngineFixture rig = new EngineFixture(FLYING)) {
            rig.backend().duringStep = report -> report.overflowed("too many contacts");

            rig.run(3);

            assertThat(rig.warnings).singleElement().asString().contains("too many contacts");
        }
    }

    @Test
    void aBackendsNanIsNamedAndNeverReachesTheActor() {
        try (EngineFixture rig = new EngineFixture(FLYING)) {
            Vector3f nan = new Vector3f(Float.NaN);
            rig.backend().duringStep = report -> report.moved(new BodyId(0, 0), nan, new Quaternionf(), nan, nan);

            assertThatThrownBy(() -> rig.run(1)).rootCause().hasMessageContaining("\"ball\"");
            assertThat(rig.x("ball")).isZero();
        }
    }

    @Test
    void movingBodiesAllocateNothingOfTheirOwn() {
        String swarm = EngineFixture.actor("bee", "'repeat': {'count': [1000, 1, 1], 'step': [3, 0, 0]},", "");
        try (EngineFixture rig = new EngineFixture("'actors': [" + swarm + "]")) {
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            rig.engine.runFrames(10, 60);

            long before = threads.getCurrentThreadAllocatedBytes();
            rig.engine.runFrames(100, 60);

            assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 100)
                    .as("bytes a frame")
                    .isLessThan(500);
        }
    }

    @Test
    void aChildsListenerThatThrowsAsItsParentMovesIsNamedAndPhysicsKeepsGoing() {
        List<TickFailedException> failures = new ArrayList<>();
        try (EngineFixture rig = new EngineFixture(Engine.builder().workers(0).keepGoing(failures::add), FLYING)) {
            ComponentSpec touchy = ComponentSpec.of("touchy", Component.class, context -> {
                context.onMoved(() -> {
                    throw new ArithmeticException("oops");
                });
                return new Component() {};
            });
            rig.engine.world().spawn(ActorSpec.of("tail").childOf("ball").with(touchy));

            rig.run(3);

            assertThat(rig.x("ball")).isCloseTo(3, within(1e-5f));
            assertThat(failures).extracting(TickFailedException::function).containsOnly("ball/body");
            assertThat(failures.get(0)).hasRootCauseMessage("oops");
        }
    }

    @Test
    void aContactListenerThatThrowsAnErrorIsNamedAndPhysicsKeepsGoing() {
        List<TickFailedException> failures = new ArrayList<>();
        String actors = EngineFixture.actor("a", "", "'velocity': [60, 0, 0]") + ", "
                + EngineFixture.actor("b", "", "'mass': 2");
        Engine.Builder builder = Engine.builder().workers(0).keepGoing(failures::add);
        try (EngineFixture rig = new EngineFixture(builder, EngineFixture.WEIGHTLESS + "'actors': [" + actors + "]")) {
            rig.body("a").addContactListener(contact -> {
                throw new NoClassDefFoundError("Sparks");
            });
            rig.backend().duringStep = report ->
                    report.contactBegan(new BodyId(0, 0), new BodyId(1, 0), new Vector3f(), new Vector3f(0, 1, 0));

            rig.run(3);

            assertThat(rig.x("a")).isCloseTo(3, within(1e-5f));
            assertThat(failures).extracting(TickFailedException::function).containsExactly("a/body");
        }
    }
}
