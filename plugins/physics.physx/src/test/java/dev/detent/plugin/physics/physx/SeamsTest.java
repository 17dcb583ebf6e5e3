package dev.detent.plugin.physics.physx;

import static dev.detent.plugin.physics.physx.PhysxTestWorld.CUBE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import dev.detent.physics.SimulationSettings;
import dev.detent.plugin.physics.physx.PhysxTestWorld.TrackedBody;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the correction of contacts could get wrong; the kit's suite on seams has the rest. */
class SeamsTest {
    private static final BodySpec TILE = CUBE.withMotion(Motion.STATIC);
    private static final BodySpec SLIDING = CUBE.withVelocity(new Vector3f(8, 0, 0));

    /** From 8 m/s at a friction of 0.5. */
    private static final float SLIDE = 6.5f;

    @Test
    void frictionOnManyTilesDoesNotTurnABox() {
        try (PhysxTestWorld world = new PhysxTestWorld()) {
            lay(world, TILE, 12, 3);
            TrackedBody box = world.add(SLIDING, 1, 0.5f, 1.2f);
            world.step(120);

            assertThat(box.position().x).isCloseTo(1 + SLIDE, within(0.2f));
            assertThat(box.rotation().y).isCloseTo(0, within(0.02f));
        }
    }

    /** Its round end meets the corners of tiles at every slant, where PhysX also gives contacts that are not on it. */
    @Test
    void aCapsuleWithoutFrictionGlidesAlongAnyLineOverTiles() {
        BodySpec log = BodySpec.of(new Shape.Capsule(0.5f, 2)).withFriction(0);
        Quaternionf lying = new Quaternionf().rotationZ((float) Math.PI / 2);
        SplittableRandom random = new SplittableRandom(1);
        try (PhysxTestWorld world = new PhysxTestWorld()) {
            for (int x = 0; x < 40; x++) {
                for (int z = 0; z < 6; z++) {
                    world.add(TILE.withShape(new Shape.Box(0.25f, 1, 0.25f)).withFriction(0), x / 4f, -0.5f, z / 4f);
                }
            }
            for (int line = 0; line < 40; line++) {
                Vector3f velocity = new Vector3f(random.nextFloat(2, 8), 0, 0);
                TrackedBody body = world.add(log.withVelocity(velocity), 1, 0.5f, random.nextFloat(0.5f, 0.75f));
                world.simulation.teleport(body.id(), body.position(), lying);
                for (int step = 0; step < 50; step++) {
                    world.step(1);
                    assertThat(body.velocity().distance(velocity)).isLessThan(0.05f);
                }
                world.simulation.removeBody(body.id());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0.15f, 0.18f, 0.21f})
    void aBoxThatLandsOnManyTilesIsNotThrownUp(float drop) {
        try (PhysxTestWorld world = new PhysxTestWorld()) {
            for (int x = 0; x < 20; x++) {
                for (int z = 0; z < 12; z++) {
                    world.add(TILE.withShape(new Shape.Box(0.5f, 1, 0.5f)), x / 2f, -0.5f, z / 2f);
                }
            }
            BodySpec crate = BodySpec.of(new Shape.Box(2.6f, 2, 2.4f)).withVelocity(new Vector3f(7.4f, 0, 2.9f));
            TrackedBody box = world.add(crate, 1.4f, 1 + drop, 1.4f);
            for (int step = 0; step < 25; step++) {
                world.step(1);
                assertThat(box.velocity().y).isLessThan(0.5f);
            }
        }
    }

    @Test
    void eachTileKeepsItsOwnFriction() {
        try (PhysxTestWorld world = new PhysxTestWorld()) {
            for (int x = 0; x < 16; x++) {
                world.add(TILE.withFriction(x < 5 ? 0 : 1), x, -0.5f, 0);
            }
            TrackedBody box =
                    world.add(SLIDING.withShape(new Shape.Box(1, 0.2f, 1)).withFriction(0), 0, 0.1f, 0);
            world.step(150);

            assertThat(box.position().x).isCloseTo(4.5f + SLIDE, within(0.6f));
        }
    }

    @Test
    void tilesThatArriveInMidGameJoinTheFloor() {
        try (PhysxTestWorld world = new PhysxTestWorld()) {
            List<TrackedBody> tiles = lay(world, TILE.withMotion(Motion.KINEMATIC), 12, 1);
            world.simulation.teleport(tiles.get(3).id(), new Vector3f(3, 9, 0), new Quaternionf());
            world.simulation.teleport(tiles.get(4).id(), new Vector3f(4, -1, 0), new Quaternionf());
            world.simulation.moveKinematic(tiles.get(5).id(), new Vector3f(5, -1, 0), new Quaternionf());
            world.simulation.removeBody(tiles.get(5).id());
            TrackedBody box = world.add(SLIDING, 0.3f, 0.495f, 0);
            world.step(5);
            world.simulation.teleport(tiles.get(3).id(), tiles.get(3).position(), new Quaternionf());
            world.simulation.moveKinematic(tiles.get(4).id(), tiles.get(4).position(), new Quaternionf());
            world.add(TILE, 5, -0.5f, 0);
            world.step(115);

            assertThat(box.position().distance(0.3f + SLIDE, 0.5f, 0)).isLessThan(0.2f);
        }
    }

    @Test
    void aTileThatABodyPassesThroughHidesNoEdgeFromIt() {
        try (PhysxTestWorld world = new PhysxTestWorld()) {
            world.simulation.setGravity(new Vector3f());
            world.add(TILE.withMask(0), 1, -0.5f, 0);
            world.add(TILE, 2, -0.5f, 0);
            TrackedBody box = world.add(CUBE.withVelocity(new Vector3f(1, 0, 0)), 0.5f, 0.2f, 0);
            world.step(45);

            assertThat(box.velocity().x).isLessThan(0.8f);
        }
    }

    @Test
    void aSweptBodyCrossesTilesButNotATiledWall() {
        try (PhysxTestWorld world = new PhysxTestWorld()) {
            lay(world, TILE, 12, 2);
            for (int i = 0; i < 4; i++) {
                world.add(TILE.withShape(new Shape.Box(0.02f, 1, 1)), 10, i % 2 + 0.5f, i < 2 ? 0 : 1);
            }
            BodySpec bullet = BodySpec.of(new Shape.Box(0.3f, 0.3f, 0.3f)).withContinuousCollision(true);
            TrackedBody box = world.add(bullet.withVelocity(new Vector3f(100, 0, 0)), 0, 0.15f, 0.5f);
            world.step(9);

            assertThat(box.position().x).isBetween(9f, 10f);
        }
    }

    @Test
    void theThreadBudgetChangesNoBitWhileTilesComeAndGo() {
        assertThat(rubble(3)).isEqualTo(rubble(0));
    }

    /** Enough pairs for several of PhysX's tasks, over a floor whose query tree is always being rebuilt. */
    private static List<TrackedBody> rubble(int threads) {
        try (PhysxTestWorld world =
                new PhysxTestWorld(SimulationSettings.defaults().withThreads(threads))) {
            List<TrackedBody> tiles = lay(world, TILE, 14, 14);
            SplittableRandom random = new SplittableRandom(1);
            for (int i = 0; i < 100; i++) {
                Vector3f velocity = new Vector3f(random.nextFloat(-3, 3), 0, random.nextFloat(-3, 3));
                world.add(CUBE.withVelocity(velocity), 1 + i % 10 * 1.2f, 0.6f, 1 + (i - i % 10) * 0.12f);
            }
            for (int step = 0; step < 40; step++) {
                int index = random.nextInt(tiles.size());
                BodyId old = tiles.get(index).id();
                Vector3f place = tiles.get(index).position();
                world.simulation.removeBody(old);
                tiles.set(index, world.add(TILE, place.x, place.y, place.z));
                world.step(1);
            }
            return world.bodies;
        }
    }

    private static List<TrackedBody> lay(PhysxTestWorld world, BodySpec tile, int length, int width) {
        List<TrackedBody> tiles = new ArrayList<>();
        for (int x = 0; x < length; x++) {
            for (int z = 0; z < width; z++) {
                tiles.add(world.add(tile, x, -0.5f, z));
            }
        }
        return tiles;
    }
}
