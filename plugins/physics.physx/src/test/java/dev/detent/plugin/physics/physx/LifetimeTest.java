package dev.detent.plugin.physics.physx;

import static dev.detent.plugin.physics.physx.Bench.BALL;
import static dev.detent.plugin.physics.physx.Bench.CUBE;
import static dev.detent.plugin.physics.physx.Bench.FLOOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.SimulationSettings;
import dev.detent.plugin.Data;
import dev.detent.plugin.physics.physx.Bench.Probe;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LifetimeTest {
    private static final SimulationSettings PLAIN = SimulationSettings.defaults();

    @Test
    void aPileGivesTheSameBitsOnEveryRunAndWithAnyThreadBudget() {
        List<Probe> first = pile(PLAIN, 200);

        assertThat(pile(PLAIN, 200)).isEqualTo(first);
        assertThat(pile(PLAIN.withThreads(1), 200)).isEqualTo(first);
        assertThat(pile(PLAIN.withThreads(3), 200)).isEqualTo(first);
    }

    @Test
    void simulationsOnTwoThreadsDoNotDisturbEachOther() {
        List<Probe> large = pile(PLAIN, 150);
        List<Probe> small = pile(PLAIN, 40);

        CompletableFuture<List<Probe>> other = CompletableFuture.supplyAsync(() -> pile(PLAIN, 150));
        do {
            assertThat(pile(PLAIN, 40)).isEqualTo(small);
        } while (!other.isDone());

        assertThat(other.join()).isEqualTo(large);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solver", "positionIterations", "velocityIterations"})
    void eachOptionReachesTheSolver(String key) {
        Data options = Data.object()
                .put(key, key.equals("solver") ? Data.of("pgs") : Data.of(8))
                .build();

        assertThat(pile(PLAIN.withOptions(options), 40)).isNotEqualTo(pile(PLAIN, 40));
    }

    @Test
    void aStaleIdThrowsAndNeverReachesTheBodyThatHasItsIndex() {
        try (Bench bench = new Bench()) {
            Probe ball = bench.add(BALL, 0, 0, 0);
            bench.simulation.removeBody(ball.id());
            bench.simulation.addBody(new BodyId(0, 1), BALL, new Vector3f(), new Quaternionf());

            assertThatIllegalStateException().isThrownBy(() -> bench.simulation.removeBody(ball.id()));
            assertThatIllegalStateException()
                    .isThrownBy(() -> bench.simulation.setVelocity(ball.id(), new Vector3f(1)));
            bench.step(1);
            assertThat(bench.movedInLastStep).isOne();
            assertThat(ball.velocity().x).isZero();
        }
    }

    @Test
    void aCallAfterCloseThrows() {
        Bench bench = new Bench();
        Probe ball = bench.add(BALL, 0, 0, 0);
        bench.close();
        bench.close();

        assertThatIllegalStateException().isThrownBy(() -> bench.step(1));
        assertThatIllegalStateException().isThrownBy(() -> bench.add(BALL, 0, 0, 0));
        assertThatIllegalStateException().isThrownBy(() -> bench.simulation.setVelocity(ball.id(), new Vector3f()));
    }

    @Test
    void materialsGoWithTheirBodiesSoThatTheTableNeverFills() {
        try (Bench bench = new Bench()) {
            for (int i = 0; i < 70_000; i++) {
                BodyId id = new BodyId(0, i);
                bench.simulation.addBody(id, BALL.withFriction(i / 1000f), new Vector3f(), new Quaternionf());
                bench.simulation.removeBody(id);
            }
            bench.add(BALL, 0, 0, 0);
            bench.step(1);

            assertThat(bench.movedInLastStep).isOne();
        }
    }

    @Test
    void aFailureToLoadNamesItsCause() {
        Exception noJar = new ClassNotFoundException("de.fabmax.physxjni.linux.NativeLibLinux");
        Error oldSystem = new UnsatisfiedLinkError("libc.so.6: version `GLIBC_2.34' not found");

        assertThat(PhysxNatives.explain(new IllegalStateException(noJar)))
                .endsWith("--add-modules de.fabmax.physxjni.linux");
        assertThat(PhysxNatives.explain(new IllegalStateException(oldSystem))).startsWith("it needs glibc 2.34");
    }

    private static List<Probe> pile(SimulationSettings settings, int count) {
        try (Bench bench = new Bench(settings)) {
            bench.floor(FLOOR);
            SplittableRandom random = new SplittableRandom(count);
            for (int i = 0; i < count; i++) {
                BodySpec spec = i % 3 == 0 ? BALL.withContinuousCollision(true) : CUBE;
                bench.add(spec, i % 4 * 1.4f + random.nextFloat(0.3f), 1 + i / 16 * 1.2f, i / 4 % 4 * 1.1f);
            }
            bench.step(120);
            return bench.probes;
        }
    }
}
