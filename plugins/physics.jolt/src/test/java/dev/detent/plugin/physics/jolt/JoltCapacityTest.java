package dev.detent.plugin.physics.jolt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.CompoundShape;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.LockedAxis;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class JoltCapacityTest {
    @Test
    void growingForMoreBodiesChangesNoBit() {
        assertThat(pileBeside(4_200)).isEqualTo(pileBeside(0));
    }

    @Test
    void aWideLayerOfBodiesHasRoomForItsContacts() {
        try (JoltTestWorld world = new JoltTestWorld().withFloor()) {
            for (int i = 0; i < 110 * 110; i++) {
                world.add(JoltTestWorld.CUBE, i % 110, 0.5, i / 110);
            }
            world.step(2);

            assertThat(world.overflows).isEmpty();
            assertThat(world.positions.values()).hasSize(110 * 110).allMatch(at -> at.y > 0.499);
        }
    }

    @Test
    void bodiesThatStartInEachOtherMoveAsIfThereHadBeenRoomAllAlong() {
        assertThat(heap("{'contacts': 1024}")).isEqualTo(heap("{'contacts': 65536}"));
    }

    @Test
    void aFewCompoundsThatStartInEachOtherHaveRoomForAllTheirParts() {
        List<CompoundShape.Part> parts = IntStream.range(0, 16)
                .mapToObj(i -> new CompoundShape.Part(
                        new Shape.Sphere(1), new Vector3f(0.3f, 0, 0).rotateY(i).rotateZ(2 * i), new Quaternionf()))
                .toList();
        try (JoltTestWorld world = new JoltTestWorld("{'contacts': 1024}")) {
            for (int i = 0; i < 20; i++) {
                world.add(BodySpec.of(Shape.compound(parts)), i * 1e-2, 0, 0);
            }
            world.step(1);

            assertThat(world.overflows).isEmpty();
        }
    }

    @Test
    void theRoomGrowsAheadOfContactsThatBuildUpSlowly() {
        BodySpec pinned = JoltTestWorld.BALL.withSleep(false).withLocks(LockedAxis.X, LockedAxis.Y, LockedAxis.Z);
        try (JoltTestWorld world = new JoltTestWorld("{'contacts': 1024}")) {
            for (int i = 0; i < 60; i++) {
                world.add(pinned, i * 1e-3, 0, 0);
                world.step(4);
            }

            assertThat(world.overflows).isEmpty();
        }
    }

    @Test
    void anOverflowNamesTheOptionAndDoesNotLast() {
        try (JoltTestWorld world = new JoltTestWorld("{'contacts': 1024}")) {
            for (int i = 0; i < 60; i++) {
                world.add(JoltTestWorld.BALL, i * 1e-3, 0, 0);
            }
            world.step(3);

            assertThat(world.overflows).singleElement().asString().contains("physics.options.jolt.contacts");
        }
    }

    @Test
    void masksStillFilterWhenTheTableOfLayersIsFull() {
        try (JoltTestWorld world = new JoltTestWorld().withFloor()) {
            for (int mask = 0; mask < 400; mask++) {
                world.add(JoltTestWorld.BALL.withMask(mask), mask % 20 * 2, 0.5, mask / 20 * 2);
            }
            world.step(10);

            assertThat(world.positions)
                    .hasSize(400)
                    .allSatisfy((id, at) -> assertThat(at.y > 0.49).isEqualTo(id.index() % 2 == 0));
        }
    }

    @Test
    void aClosedSimulationThatHasFilteredContactsKeepsNoBody() {
        WeakReference<BodySpec> spec = specInAClosedSimulation();

        System.gc();

        assertThat(spec.get()).isNull();
    }

    /** Jolt's own layers cannot hold so many masks, so the backend listens for contacts. */
    private static WeakReference<BodySpec> specInAClosedSimulation() {
        List<BodySpec> specs =
                IntStream.range(0, 400).mapToObj(JoltTestWorld.BALL::withMask).toList();
        try (JoltTestWorld world = new JoltTestWorld()) {
            specs.forEach(spec -> world.add(spec, spec.mask(), 0, 0));
            world.step(1);
        }
        return new WeakReference<>(specs.get(1));
    }

    @Test
    void aRayFindsEachOfManyBodiesThatWereAddedWithoutAStep() {
        try (JoltTestWorld world = new JoltTestWorld()) {
            for (int i = 0; i < 5_000; i++) {
                world.add(JoltTestWorld.BALL.withMotion(Motion.STATIC), 2 + 2 * i, 0, 0);
            }
            world.simulation.raycast(new Vector3f(), new Vector3f(1, 0, 0), 1e5f, -1, world);

            assertThat(world.hits).isEqualTo(5_000);
        }
    }

    private static long pileBeside(int laterBodies) {
        try (JoltTestWorld world = new JoltTestWorld().withFloor()) {
            BodyId last = null;
            for (int i = 0; i < 12; i++) {
                last = world.add(JoltTestWorld.CUBE, i * 0.3, 0.5 + i, i % 2 * 0.3);
                world.simulation.watchContacts(last);
            }
            world.simulation.addJoint(
                    new JointId(0, 0),
                    JointSpec.of(JointSpec.Kind.HINGE).withLimits(-1, 1).withMotor(1, 5),
                    new JointEnd(last, new Vector3f(), new Quaternionf()),
                    new JointEnd(null, new Vector3f(3, 11, 0), new Quaternionf()));
            world.step(30);
            for (int i = 0; i < laterBodies; i++) {
                world.add(JoltTestWorld.BALL.withMotion(Motion.STATIC), i, 100, 0);
            }
            world.step(30);
            return world.hash;
        }
    }

    private static long heap(String options) {
        try (JoltTestWorld world = new JoltTestWorld(options)) {
            for (int i = 0; i < 150; i++) {
                world.add(JoltTestWorld.BALL, i * 1e-3, i % 7 * 1e-2, 0);
            }
            world.step(3);
            assertThat(world.overflows).isEmpty();
            return world.hash;
        }
    }
}
