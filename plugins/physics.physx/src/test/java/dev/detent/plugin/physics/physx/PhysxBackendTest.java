package dev.detent.plugin.physics.physx;

import static dev.detent.plugin.physics.physx.PhysxTestWorld.BALL;
import static dev.detent.plugin.physics.physx.PhysxTestWorld.CUBE;
import static dev.detent.plugin.physics.physx.PhysxTestWorld.FLOOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.InstanceOfAssertFactories.FLOAT;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.QueryReport;
import dev.detent.physics.SimulationSettings;
import dev.detent.plugin.Data;
import dev.detent.plugin.physics.physx.PhysxTestWorld.TrackedBody;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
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

    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void theNearestOfAThousandBodiesIsFoundWithoutTheOthers(int order) {
        try (PhysxTestWorld world = new PhysxTestWorld()) {
            for (int i = 0; i < 1000; i++) {
                world.add(BALL, 1008 + order * (2 * i - 999), 0, 0);
            }
            Nearest ray = new Nearest();
            Nearest sweep = new Nearest();
            Vector3f way = new Vector3f(1, 0, 0);

            world.simulation.raycast(new Vector3f(), way, 5000, -1, ray);
            world.simulation.sweep(CUBE.shape(), new Vector3f(), new Quaternionf(), way, 5000, -1, sweep);

            assertThat(ray.hits).singleElement(FLOAT).isCloseTo(8.5f, within(0.005f));
            assertThat(sweep.hits).singleElement(FLOAT).isCloseTo(8f, within(0.005f));
        }
    }

    @Test
    void materialsGoWithTheirBodiesSoThatTheTableNeverFills() {
        try (PhysxTestWorld world = new PhysxTestWorld()) {
            for (int i = 0; i < 70_000; i++) {
                BodyId id = new BodyId(0, i);
                world.simulation.addBody(id, BALL.withFriction(i / 1000f), new Vector3f(), new Quaternionf());
                world.simulation.removeBody(id);
            }
            world.add(BALL, 0, 0, 0);
            world.step(1);

            assertThat(world.movedInLastStep).isOne();
        }
    }

    @Test
    void aSystemWithoutPhysxIsToldFromAFolderThatCannotHoldIt() {
        Exception noJar = new ClassNotFoundException("de.fabmax.physxjni.linux.NativeLibLinux");
        Error oldSystem = new UnsatisfiedLinkError("libc.so.6: version `GLIBC_2.34' not found");
        Error musl = new UnsatisfiedLinkError("Error loading shared library ld-linux-x86-64.so.2");
        Exception full = new IOException("No space left on device");
        Error noExecution = new UnsatisfiedLinkError("failed to map segment from shared object");

        assertThat(explain(noJar).reason()).endsWith("--add-modules de.fabmax.physxjni.linux");
        assertThat(explain(oldSystem).reason()).startsWith("it needs glibc 2.34");
        assertThat(List.of(noJar, oldSystem, musl))
                .noneMatch(cause -> explain(cause).broken());
        assertThat(List.of(full, noExecution)).allSatisfy(cause -> {
            assertThat(explain(cause).broken()).isTrue();
            assertThat(explain(cause).reason()).contains(cause.getMessage(), System.getProperty("java.io.tmpdir"));
        });
    }

    private static PhysxNatives.LoadFailure explain(Throwable cause) {
        return PhysxNatives.explain(new IllegalStateException(cause));
    }

    private static List<TrackedBody> pile(SimulationSettings settings, int count) {
        try (PhysxTestWorld world = new PhysxTestWorld(settings)) {
            world.floor(FLOOR);
            SplittableRandom random = new SplittableRandom(count);
            for (int i = 0; i < count; i++) {
                BodySpec spec = i % 3 == 0 ? BALL.withContinuousCollision(true) : CUBE;
                world.add(spec, i % 4 * 1.4f + random.nextFloat(0.3f), 1 + i / 16 * 1.2f, i / 4 % 4 * 1.1f);
            }
            world.step(120);
            return world.bodies;
        }
    }

    /** Wants nothing beyond the nearest hit so far. */
    private static final class Nearest implements QueryReport {
        final List<Float> hits = new ArrayList<>();

        @Override
        public void hit(BodyId body, float distance, Vector3fc point, Vector3fc normal) {
            hits.add(distance);
        }

        @Override
        public float reach() {
            return hits.stream().reduce(Float.POSITIVE_INFINITY, Math::min);
        }
    }
}
