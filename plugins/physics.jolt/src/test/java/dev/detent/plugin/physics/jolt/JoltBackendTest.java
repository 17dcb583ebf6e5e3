package dev.detent.plugin.physics.jolt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.Shape;
import dev.detent.physics.StateBuffer;
import dev.detent.plugin.InputException;
import java.util.EnumSet;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class JoltBackendTest {
    @Test
    void itHasEveryCapability() {
        assertThat(PhysicsCapability.declaredBy(new JoltBackend()))
                .isEqualTo(EnumSet.complementOf(EnumSet.of(PhysicsCapability.UNKNOWN)));
    }

    @Test
    void aWrongOptionIsNamed() {
        assertThatThrownBy(() -> new JoltTestWorld("{'velocityIterations': 1}"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("velocityIterations");
    }

    @Test
    void anOldSystemIsPassedOverButAFullFolderIsAnError() {
        assertThat(JoltNatives.explain("libm.so.6: version `GLIBC_2.35' not found")
                        .broken())
                .isFalse();
        assertThat(JoltNatives.explain("No space left on device").broken()).isTrue();
    }

    @Test
    void aStateOfAnotherVersionIsDeclined() {
        try (JoltTestWorld world = new JoltTestWorld()) {
            assertThat(world.simulation.restoreState(new StateBuffer(new byte[] {99, 0, 0, 0})))
                    .isFalse();
        }
    }

    @Test
    void aTinyBodyHasItsTrueInertia() {
        try (JoltTestWorld world = new JoltTestWorld()) {
            BodyId bead = world.add(
                    BodySpec.of(new Shape.Sphere(0.005f)).withMass(0.001f).withVelocity(new Vector3f(0.7f, 0, 0)),
                    0,
                    0.005,
                    0);
            world.simulation.setGravity(new Vector3f(0, -9.81f, 0));
            world.add(BodySpec.of(new Shape.Box(4, 1, 4)).withMotion(Motion.STATIC), 0, -0.5, 0);
            world.step(60);

            assertThat(world.positions.get(bead).x)
                    .as("the way rolled at five sevenths")
                    .isBetween(0.48f, 0.53f);
        }
    }

    @Test
    void aLightBodyDoesNotInheritTheImpulsesOfAHeavyOneAtItsIndex() {
        try (JoltTestWorld world = new JoltTestWorld().withFloor()) {
            BodyId heavy = world.add(JoltTestWorld.CUBE.withMass(1e8f), 0, 0.5, 0);
            world.step(10);
            world.simulation.removeBody(heavy);
            BodyId light = new BodyId(heavy.index(), 1);
            world.simulation.addBody(light, JoltTestWorld.CUBE, world.positions.get(heavy), new Quaternionf());
            world.step(10);

            assertThat(world.positions.get(light).distance(0, 0.5f, 0)).isLessThan(0.01f);
        }
    }

    @Test
    void aTurnedCrateSlidesStraight() {
        try (JoltTestWorld world = new JoltTestWorld().withFloor()) {
            BodyId crate = world.add(
                    BodySpec.of(new Shape.Box(1.4f, 1, 1.2f)).withVelocity(new Vector3f(5, 0, 4)),
                    new Vector3f(0, 0.5f, 0),
                    new Quaternionf().rotationY(0.5f));
            world.step(100);

            Vector3f end = world.positions.get(crate);
            assertThat(end.z / end.x).isBetween(0.78f, 0.82f);
        }
    }

    @Test
    void twoBulletsThatMeetHeadOnStopEachOther() {
        try (JoltTestWorld world = new JoltTestWorld()) {
            BodySpec bullet = BodySpec.of(new Shape.Sphere(0.05f)).withContinuousCollision(true);
            BodyId left = world.add(bullet.withVelocity(new Vector3f(200, 0, 0)), -4, 0, 0);
            BodyId right = world.add(bullet.withVelocity(new Vector3f(-200, 0, 0)), 4, 0, 0);
            world.step(5);

            assertThat(world.positions.get(left).x).isBetween(-0.1f, 0f);
            assertThat(world.positions.get(right).x).isBetween(0f, 0.1f);
        }
    }

    @Test
    void aFastCrateKeepsItsPaceOverTilesUntilAThinWall() {
        try (JoltTestWorld world = new JoltTestWorld()) {
            world.simulation.setGravity(new Vector3f(0, -9.81f, 0));
            for (int x = 0; x < 40; x++) {
                world.add(JoltTestWorld.CUBE.withMotion(Motion.STATIC).withFriction(0), x, -0.5, 0);
            }
            world.add(BodySpec.of(new Shape.Box(0.01f, 9, 9)).withMotion(Motion.STATIC), 30, 0, 0);
            BodySpec crate = JoltTestWorld.CUBE.withFriction(0).withContinuousCollision(true);
            BodyId id = world.add(crate.withVelocity(new Vector3f(120, 0, 0)), 0.3, 0.497, 0);
            world.step(10);
            assertThat(world.positions.get(id).x).isCloseTo(20.3f, within(0.1f));
            world.step(10);

            assertThat(world.positions.get(id).x).isBetween(29f, 29.52f);
        }
    }

    @Test
    void aHingeStopsAtLimitsThatLeaveOutZero() {
        try (JoltTestWorld world = new JoltTestWorld()) {
            world.simulation.setGravity(new Vector3f(0, -9.81f, 0));
            BodyId weight = world.add(JoltTestWorld.BALL, 0, -1, 0);
            world.simulation.addJoint(
                    new JointId(0, 0),
                    JointSpec.of(JointSpec.Kind.HINGE).withLimits(0.5f, 1),
                    new JointEnd(weight, new Vector3f(0, 1, 0), new Quaternionf()),
                    new JointEnd(null, new Vector3f(), new Quaternionf()));
            world.step(120);

            assertThat(world.positions.get(weight).z).isCloseTo((float) -Math.sin(0.5), within(0.02f));
        }
    }
}
