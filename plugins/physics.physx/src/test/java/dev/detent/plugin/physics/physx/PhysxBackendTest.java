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
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is particular to this backend; the kit has the rest. */
class PhysxBackendTest {
    private static final SimulationSettings PLAIN = SimulationSettings.defaults();

    @ParameterizedTest
    @ValueSource(strings = {"solver", "positionIterations", "velocityIterations"})
    void eachOptionReachesTheSolver(String key) {
        Data options = Data.object()
                .put(key, key.equals("solver") ? Data.of("pgs") : Data.of(8))
                .build();

        assertThat(pile(PLAIN.withOptions(options), 40)).isNotEqualTo(pile(PLAIN, 40));
    }

    @Test
    void oneLayerAndMaskTooManyIsRefusedAndHarmsNothing() {
        try (Bench bench = new Bench()) {
            for (int layer = 0; layer < 32; layer++) {
                bench.add(BALL.withLayer(layer), 2 * layer, 0, 0);
            }

            assertThatIllegalStateException()
                    .isThrownBy(() -> bench.add(BALL.withMask(1), 0, 9, 0))
                    .withMessageContaining("32 different pairs");
            bench.step(1);
            assertThat(bench.movedInLastStep).isEqualTo(32);
        }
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
