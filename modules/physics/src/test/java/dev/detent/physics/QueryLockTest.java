package dev.detent.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A backend that has not promised concurrent queries never gets them. */
class QueryLockTest {
    private final AtomicInteger inside = new AtomicInteger();
    private final AtomicInteger mostInside = new AtomicInteger();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void parallelFunctionsTakeTurns(boolean declaresEverything) {
        Engine.Builder builder = Engine.builder()
                .workers(2)
                .provider(PhysicsBackend.class, new SlowRays(declaresEverything))
                .setting("physics", "backend", Data.of("slow"));
        try (EngineFixture game = new EngineFixture(builder, EngineFixture.ball("'mass': 1"))) {
            Physics physics = game.physics();
            TickSpec spec = TickSpec.in(TickGroup.DURING_PHYSICS)
                    .declaring(TickAccess.ownFields().reads(Physics.class));
            for (int i = 0; i < 300; i++) {
                game.once(spec, () -> physics.raycast(new Vector3f(), new Vector3f(1), 1, QueryFilter.solids()));
            }
            game.engine.runFrames(1, 60);
            assertThat(mostInside).hasValue(1);
        }
    }

    @Test
    void aBackendThatDeclaresEveryConstantIsNotTrustedWithNewerOnes() {
        Engine.Builder builder = Engine.builder()
                .provider(PhysicsBackend.class, new SlowRays(true))
                .setting("physics", "backend", Data.of("slow"));
        try (EngineFixture game = new EngineFixture(builder, EngineFixture.ball("'ccd': true"))) {
            BodySpec ball = game.body("ball").spec();

            assertThatThrownBy(() -> game.physics().body(ball.withGravityScale(0)))
                    .hasMessageContaining("has no gravity scale");
            assertThatThrownBy(() -> game.physics()
                            .body(ball.withShape(Shape.heightField(1, 1, new float[2][2]))
                                    .withMotion(Motion.STATIC)))
                    .hasMessageContaining("has no height fields");
            JointSpec slider = JointSpec.of(JointSpec.Kind.SLIDER);
            assertThatThrownBy(() -> game.body("ball").joinToWorld(slider.withSpring(1, 0)))
                    .hasMessageContaining("has no springs");
            assertThatThrownBy(() -> game.body("ball").joinToWorld(slider.withBreakTorque(1)))
                    .hasMessageContaining("has no breakable joints");
            assertThatThrownBy(() -> game.body("ball").joinToWorld(slider).setMotor(1, 1))
                    .hasMessageContaining("has no slider motors");
        }
    }

    @Test
    void aParallelQueryChangesNothingEvenIfTheBackendHasFailedTheFrameStart() {
        Engine.Builder builder = Engine.builder()
                .workers(0)
                .provider(PhysicsBackend.class, new SlowRays(false))
                .setting("physics", "backend", Data.of("slow"));
        try (EngineFixture game = new EngineFixture(builder, EngineFixture.ball("'mass': 1"))) {
            Physics physics = game.physics();
            game.engine.runFrames(1, 60);
            game.body("ball").actor().destroy();
            List<Optional<Hit>> results = new ArrayList<>();
            game.once(
                    TickSpec.in(TickGroup.PRE_PHYSICS)
                            .declaring(TickAccess.ownFields().reads(Physics.class)),
                    () -> results.add(physics.raycast(new Vector3f(), new Vector3f(1), 1, QueryFilter.solids())));

            assertThatThrownBy(() -> game.engine.runFrames(1, 60)).hasMessageContaining("cannot remove");

            assertThat(results).containsExactly(Optional.empty());
        }
    }

    private final class SlowRays implements PhysicsBackend {
        private final boolean declaresEverything;

        SlowRays(boolean declaresEverything) {
            this.declaresEverything = declaresEverything;
        }

        @Override
        public String id() {
            return "slow";
        }

        @Override
        public Set<PhysicsCapability> capabilities() {
            return declaresEverything ? EnumSet.allOf(PhysicsCapability.class) : Set.of(PhysicsCapability.RAY_CASTS);
        }

        @Override
        public Simulation open(SimulationSettings settings) {
            Simulation real = new RecordingBackend();
            return (Simulation) Proxy.newProxyInstance(
                    Simulation.class.getClassLoader(),
                    new Class<?>[] {Simulation.class},
                    (proxy, method, arguments) -> {
                        if (method.getName().equals("removeBody")) {
                            throw new IllegalStateException("cannot remove");
                        }
                        mostInside.accumulateAndGet(inside.incrementAndGet(), Math::max);
                        LockSupport.parkNanos(100_000);
                        Object result = method.getName().equals("raycast") ? null : method.invoke(real, arguments);
                        inside.decrementAndGet();
                        return result;
                    });
        }
    }
}
