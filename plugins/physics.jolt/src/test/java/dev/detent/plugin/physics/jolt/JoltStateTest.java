package dev.detent.plugin.physics.jolt;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.detent.physics.BodyId;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.StateBuffer;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class JoltStateTest {
    private static final JointId HINGE = new JointId(0, 0);

    @Test
    void aSteadySaveAndRestoreAllocateNothing() {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (JoltTestWorld world = new JoltTestWorld().withFloor()) {
            hangShelf(world);
            for (int i = 0; i < 100; i++) {
                world.add(JoltTestWorld.CUBE.withMotion(Motion.STATIC), 2 * i, 20, 0);
                world.simulation.watchContacts(world.add(JoltTestWorld.CUBE.withSleep(false), 2 * i, 0.5, 5));
            }
            world.step(5);
            StateBuffer state = new StateBuffer();
            long least = Long.MAX_VALUE;
            for (int i = 0; i < 20; i++) {
                long before = thread.getCurrentThreadAllocatedBytes();
                state.clear();
                world.simulation.saveState(state);
                long bytes = thread.getCurrentThreadAllocatedBytes() - before;
                world.step(1);
                before = thread.getCurrentThreadAllocatedBytes();
                world.simulation.restoreState(state);
                least = Math.min(least, bytes + thread.getCurrentThreadAllocatedBytes() - before);
            }

            assertThat(least).isZero();
        }
    }

    @Test
    void theLoadOfAJointThatAContactWakesIsTheSameInANewSimulation() {
        try (JoltTestWorld world = new JoltTestWorld().withFloor();
                JoltTestWorld fresh = new JoltTestWorld().withFloor()) {
            BodyId shelf = hangShelf(world);
            hangShelf(fresh);
            world.step(200);
            StateBuffer asleep = new StateBuffer();
            world.simulation.saveState(asleep);
            fresh.simulation.restoreState(asleep);

            assertThat(loadWhenHit(fresh, shelf)).isEqualTo(loadWhenHit(world, shelf));
        }
    }

    @Test
    void aBodyThatCreepsFallsAsleepButASlowOneDoesNot() {
        try (JoltTestWorld world = new JoltTestWorld()) {
            BodyId slow = world.add(JoltTestWorld.CUBE.withVelocity(new Vector3f(0.1f, 0, 0)), 0, 0, 0);
            BodyId turning = world.add(JoltTestWorld.CUBE.withAngularVelocity(new Vector3f(0, 0.2f, 0)), 0, 5, 0);
            world.add(JoltTestWorld.CUBE.withVelocity(new Vector3f(0.01f, 0, 0)), 0, 10, 0);
            world.step(40);
            world.positions.clear();
            world.step(1);

            assertThat(world.positions).containsOnlyKeys(slow, turning);
        }
    }

    /** The hinge's axis is upright, so it bears the shelf's weight with a torque. */
    private static BodyId hangShelf(JoltTestWorld world) {
        BodyId shelf = world.add(JoltTestWorld.CUBE, 0, 5, 0);
        Quaternionf upright = new Quaternionf().rotationZ((float) Math.PI / 2);
        world.simulation.addJoint(
                HINGE,
                JointSpec.of(JointSpec.Kind.HINGE).withBreakTorque(1e6f),
                new JointEnd(shelf, new Vector3f(0, 0, -1), upright),
                new JointEnd(null, new Vector3f(0, 5, -1), upright));
        return shelf;
    }

    private static List<Vector3f> loadWhenHit(JoltTestWorld world, BodyId shelf) {
        world.positions.clear();
        world.add(JoltTestWorld.BALL, 0, 6.1, 0);
        int steps = 0;
        for (; steps < 60 && !world.positions.containsKey(shelf); steps++) {
            world.step(1);
        }
        assertThat(steps).isBetween(2, 59);
        List<Vector3f> load = List.of(new Vector3f(), new Vector3f());
        world.simulation.jointLoad(HINGE, load.get(0), load.get(1));
        return load;
    }
}
