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
import dev.detent.tick.TickGroup;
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
        try (EngineFixture fixture = new EngineFixture(Engine.builder().workers(1), FLYING)) {
            CompletableFuture<Thread> stepping = new CompletableFuture<>();
            CompletableFuture<Void> played = new CompletableFuture<>();
            fixture.backend().duringStep = report -> {
                stepping.complete(Thread.currentThread());
                played.orTimeout(60, TimeUnit.SECONDS).join();
            };
            fixture.once(TickSpec.in(DURING_PHYSICS), () -> {
                stepping.orTimeout(60, TimeUnit.SECONDS).join();
                fixture.body("ball").actor().destroy();
                fixture.engine
                        .world()
                        .spawn(ActorSpec.of("ball").with(fixture.physics().body(BodySpec.of(new Shape.Sphere(1)))));
                played.complete(null);
            });

            fixture.once(
                    TickSpec.in(TickGroup.POST_PHYSICS),
                    () -> assertThat(fixture.backend().commands).doesNotContain("remove 0"));

            assertThat(fixture.run(1)).containsOnlyOnce("remove 0").endsWith("remove 0", "add 0 x=0.0");
            assertThat(fixture.run(1)).doesNotContain("remove 0", "add 0 x=0.0");
            assertThat(stepping.join()).isNotSameAs(Thread.currentThread());
            assertThat(fixture.x("ball")).isZero();
        }
    }

    @Test
    void posesArriveInPhysicsEnd() {
        try (EngineFixture fixture = new EngineFixture(FLYING)) {
            List<Integer> seen = new ArrayList<>();
            Runnable look = () -> seen.add(Math.round(fixture.x("ball")));
            fixture.once(TickSpec.in(DURING_PHYSICS), look);
            fixture.once(TickSpec.in(END_PHYSICS).beforeSet(Physics.END_SET), look);
            fixture.once(TickSpec.in(END_PHYSICS).afterSet(Physics.END_SET), look);

            fixture.run(1);

            assertThat(seen).containsExactly(0, 0, 1);
        }
    }

    @Test
    void drawnPosesMoveEvenlyBetweenSteps() {
        try (EngineFixture fixture = new EngineFixture(FLYING)) {
            for (int frame = 1; frame <= 144; frame++) {
                fixture.engine.runFrames(1, 144);

                assertThat(fixture.drawnX("ball")).isCloseTo(Math.max(0, frame * 60f / 144 - 1), within(1e-3f));
            }
        }
    }

    @Test
    void aBodyThatFallsAsleepIsDrawnWhereItLiesAndThenLeftAlone() {
        try (EngineFixture fixture = new EngineFixture(FLYING)) {
            fixture.run(1);
            fixture.body("ball").applyImpulse(new Vector3f(-60, 0, 0));
            fixture.run(1);

            assertThat(fixture.body("ball").velocity(new Vector3f()).x).isZero();
            assertThat(fixture.drawnX("ball")).isEqualTo(fixture.x("ball"));

            fixture.body("ball").actor().setDrawnPose(new Vector3f(42, 0, 0), new Quaternionf());
            fixture.run(3);
            assertThat(fixture.drawnX("ball")).isEqualTo(42);
        }
    }

    @Test
    void aHitchDropsTimeWithOneWarning() {
        try (EngineFixture fixture = new EngineFixture(FLYING)) {
            fixture.engine.runFrame(250_000_000);
            fixture.engine.runFrame(250_000_000);

            assertThat(fixture.backend().steps).isEqualTo(12);
            assertThat(fixture.physics().droppedNanos()).isEqualTo(300_000_000);
            assertThat(fixture.warnings).singleElement().asString().contains("more steps than its 6 of 1/60 s");
        }
    }

    @Test
    void gravityAndSteppingAreTakenAnewEachFrameAndAPauseStopsPhysics() {
        try (EngineFixture fixture = new EngineFixture(EngineFixture.ball(""))) {
            fixture.run(3);
            fixture.physics().setGravity(new Vector3f(100, 0, 0));
            fixture.physics().setStepping(Stepping.variable());
            fixture.engine.runFrame(10_000_000);
            fixture.engine.service(TickControl.class).setPaused(true);
            fixture.run(5);

            assertThat(fixture.body("ball").velocity(new Vector3f()).x).isCloseTo(1, within(1e-5f));
        }
    }

    @Test
    void aBodyInAnotherCollectionSharesTheOneStepOfTheFrame() {
        String level =
                "{'collection': 'menu', 'actors': [" + EngineFixture.actor("far", "", "'velocity': [60, 0, 0]") + "]}";
        try (EngineFixture fixture = new EngineFixture(FLYING + ", 'levels': {'side': " + level + "}")) {
            fixture.run(3);

            assertThat(fixture.backend().steps).isEqualTo(3);
            assertThat(fixture.x("far")).isPositive().isEqualTo(fixture.x("ball"));
        }
    }

    @Test
    void anOverflowIsOneWarning() {
        try (EngineFixture fixture = new EngineFixture(FLYING)) {
            fixture.backend().duringStep = report -> report.overflowed("too many contacts");

            fixture.run(3);

            assertThat(fixture.warnings).singleElement().asString().contains("too many contacts");
        }
    }

    @Test
    void aBackendsNanIsNamedAndNeverReachesTheActor() {
        try (EngineFixture fixture = new EngineFixture(FLYING)) {
            Vector3f nan = new Vector3f(Float.NaN);
            fixture.backend().duringStep = report -> report.moved(new BodyId(0, 0), nan, new Quaternionf(), nan, nan);

            assertThatThrownBy(() -> fixture.run(1)).rootCause().hasMessageContaining("\"ball\"");
            assertThat(fixture.x("ball")).isZero();
        }
    }

    @Test
    void movingBodiesAllocateNothingOfTheirOwn() {
        String swarm = EngineFixture.actor("bee", "'repeat': {'count': [1000, 1, 1], 'step': [3, 0, 0]},", "");
        try (EngineFixture fixture = new EngineFixture("'actors': [" + swarm + "]")) {
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            fixture.engine.runFrames(10, 60);

            long before = threads.getCurrentThreadAllocatedBytes();
            fixture.engine.runFrames(100, 60);

            assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 100)
                    .as("bytes a frame")
                    .isLessThan(500);
        }
    }

    @Test
    void aChildsListenerThatThrowsAsItsParentMovesIsNamedAndPhysicsKeepsGoing() {
        List<TickFailedException> failures = new ArrayList<>();
        try (EngineFixture fixture =
                new EngineFixture(Engine.builder().workers(0).keepGoing(failures::add), FLYING)) {
            ComponentSpec touchy = ComponentSpec.of("touchy", Component.class, context -> {
                context.onMoved(() -> {
                    throw new ArithmeticException("oops");
                });
                return new Component() {};
            });
            fixture.engine.world().spawn(ActorSpec.of("tail").childOf("ball").with(touchy));

            fixture.run(3);

            assertThat(fixture.x("ball")).isCloseTo(3, within(1e-5f));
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
        try (EngineFixture fixture =
                new EngineFixture(builder, EngineFixture.WEIGHTLESS + "'actors': [" + actors + "]")) {
            fixture.body("a").addContactListener(contact -> {
                throw new NoClassDefFoundError("Sparks");
            });
            fixture.backend().duringStep = report ->
                    report.contactBegan(new BodyId(0, 0), new BodyId(1, 0), new Vector3f(), new Vector3f(0, 1, 0));

            fixture.run(3);

            assertThat(fixture.x("a")).isCloseTo(3, within(1e-5f));
            assertThat(failures).extracting(TickFailedException::function).containsExactly("a/body");
        }
    }
}
