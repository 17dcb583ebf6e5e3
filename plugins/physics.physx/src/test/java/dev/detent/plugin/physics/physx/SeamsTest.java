package dev.detent.plugin.physics.physx;

import static dev.detent.plugin.physics.physx.Bench.CUBE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import dev.detent.physics.SimulationSettings;
import dev.detent.plugin.physics.physx.Bench.Probe;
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
        try (Bench bench = new Bench()) {
            lay(bench, TILE, 12, 3);
            Probe box = bench.add(SLIDING, 1, 0.5f, 1.2f);
            bench.step(120);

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
        try (Bench bench = new Bench()) {
            for (int x = 0; x < 40; x++) {
                for (int z = 0; z < 6; z++) {
                    bench.add(TILE.withShape(new Shape.Box(0.25f, 1, 0.25f)).withFriction(0), x / 4f, -0.5f, z / 4f);
                }
            }
            for (int line = 0; line < 40; line++) {
                Vector3f velocity = new Vector3f(random.nextFloat(2, 8), 0, 0);
                Probe body = bench.add(log.withVelocity(velocity), 1, 0.5f, random.nextFloat(0.5f, 0.75f));
                bench.simulation.teleport(body.id(), body.position(), lying);
                for (int step = 0; step < 50; step++) {
                    bench.step(1);
                    assertThat(body.velocity().distance(velocity)).isLessThan(0.05f);
                }
                bench.simulation.removeBody(body.id());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0.15f, 0.18f, 0.21f})
    void aBoxThatLandsOnManyTilesIsNotThrownUp(float drop) {
        try (Bench bench = new Bench()) {
            for (int x = 0; x < 20; x++) {
                for (int z = 0; z < 12; z++) {
                    bench.add(TILE.withShape(new Shape.Box(0.5f, 1, 0.5f)), x / 2f, -0.5f, z / 2f);
                }
            }
            BodySpec crate = BodySpec.of(new Shape.Box(2.6f, 2, 2.4f)).withVelocity(new Vector3f(7.4f, 0, 2.9f));
            Probe box = bench.add(crate, 1.4f, 1 + drop, 1.4f);
            for (int step = 0; step < 25; step++) {
                bench.step(1);
                assertThat(box.velocity().y).isLessThan(0.5f);
            }
        }
    }

    @Test
    void eachTileKeepsItsOwnFriction() {
        try (Bench bench = new Bench()) {
            for (int x = 0; x < 16; x++) {
                bench.add(TILE.withFriction(x < 5 ? 0 : 1), x, -0.5f, 0);
            }
            Probe box = bench.add(SLIDING.withShape(new Shape.Box(1, 0.2f, 1)).withFriction(0), 0, 0.1f, 0);
            bench.step(150);

            assertThat(box.position().x).isCloseTo(4.5f + SLIDE, within(0.6f));
        }
    }

    @Test
    void tilesThatArriveInMidGameJoinTheFloor() {
        try (Bench bench = new Bench()) {
            List<Probe> tiles = lay(bench, TILE.withMotion(Motion.KINEMATIC), 12, 1);
            bench.simulation.teleport(tiles.get(3).id(), new Vector3f(3, 9, 0), new Quaternionf());
            bench.simulation.teleport(tiles.get(4).id(), new Vector3f(4, -1, 0), new Quaternionf());
            bench.simulation.moveKinematic(tiles.get(5).id(), new Vector3f(5, -1, 0), new Quaternionf());
            bench.simulation.removeBody(tiles.get(5).id());
            Probe box = bench.add(SLIDING, 0.3f, 0.495f, 0);
            bench.step(5);
            bench.simulation.teleport(tiles.get(3).id(), tiles.get(3).position(), new Quaternionf());
            bench.simulation.moveKinematic(tiles.get(4).id(), tiles.get(4).position(), new Quaternionf());
            bench.add(TILE, 5, -0.5f, 0);
            bench.step(115);

            assertThat(box.position().distance(0.3f + SLIDE, 0.5f, 0)).isLessThan(0.2f);
        }
    }

    @Test
    void aTileThatABodyPassesThroughHidesNoEdgeFromIt() {
        try (Bench bench = new Bench()) {
            bench.simulation.setGravity(new Vector3f());
            bench.add(TILE.withMask(0), 1, -0.5f, 0);
            bench.add(TILE, 2, -0.5f, 0);
            Probe box = bench.add(CUBE.withVelocity(new Vector3f(1, 0, 0)), 0.5f, 0.2f, 0);
            bench.step(45);

            assertThat(box.velocity().x).isLessThan(0.8f);
        }
    }

    @Test
    void aSweptBodyCrossesTilesButNotATiledWall() {
        try (Bench bench = new Bench()) {
            lay(bench, TILE, 12, 2);
            for (int i = 0; i < 4; i++) {
                bench.add(TILE.withShape(new Shape.Box(0.02f, 1, 1)), 10, i % 2 + 0.5f, i < 2 ? 0 : 1);
            }
            BodySpec bullet = BodySpec.of(new Shape.Box(0.3f, 0.3f, 0.3f)).withContinuousCollision(true);
            Probe box = bench.add(bullet.withVelocity(new Vector3f(100, 0, 0)), 0, 0.15f, 0.5f);
            bench.step(9);

            assertThat(box.position().x).isBetween(9f, 10f);
        }
    }

    @Test
    void theThreadBudgetChangesNoBitWhileTilesComeAndGo() {
        assertThat(rubble(3)).isEqualTo(rubble(0));
    }

    /** Enough pairs for several of PhysX's tasks, over a floor whose query tree is always being rebuilt. */
    private static List<Probe> rubble(int threads) {
        try (Bench bench = new Bench(SimulationSettings.defaults().withThreads(threads))) {
            List<Probe> tiles = lay(bench, TILE, 14, 14);
            SplittableRandom random = new SplittableRandom(1);
            for (int i = 0; i < 100; i++) {
                Vector3f velocity = new Vector3f(random.nextFloat(-3, 3), 0, random.nextFloat(-3, 3));
                bench.add(CUBE.withVelocity(velocity), 1 + i % 10 * 1.2f, 0.6f, 1 + (i - i % 10) * 0.12f);
            }
            for (int step = 0; step < 40; step++) {
                int index = random.nextInt(tiles.size());
                BodyId old = tiles.get(index).id();
                Vector3f place = tiles.get(index).position();
                bench.simulation.removeBody(old);
                tiles.set(index, bench.add(TILE, place.x, place.y, place.z));
                bench.step(1);
            }
            return bench.probes;
        }
    }

    private static List<Probe> lay(Bench bench, BodySpec tile, int length, int width) {
        List<Probe> tiles = new ArrayList<>();
        for (int x = 0; x < length; x++) {
            for (int z = 0; z < width; z++) {
                tiles.add(bench.add(tile, x, -0.5f, z));
            }
        }
        return tiles;
    }
}
