package dev.detent.plugin.physics.ode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class HardLandingTest {
    @Test
    void aSmallBodyThatLandsHardOnACornerStaysAboveAThinFloor() {
        Random random = new Random(1);
        for (int i = 0; i < 60; i++) {
            OdeTestWorld world = new OdeTestWorld();
            world.add(BodySpec.of(new Shape.Box(300, 0.05f, 300)).withMotion(Motion.STATIC), 0, 10, 0);
            Shape shape = i % 2 == 0 ? new Shape.Box(0.2f, 0.2f, 0.2f) : new Shape.Capsule(0.05f, 0.2f);
            Vector3f position = world.add(BodySpec.of(shape).withVelocity(new Vector3f(0, -100, 0)), 0, 12, 0);
            Quaternionf tilt =
                    new Quaternionf().rotationXYZ(random.nextFloat(), random.nextFloat(), random.nextFloat());
            world.simulation.teleport(new BodyId(2, 0), position, tilt);

            world.step(20);

            assertThat(position.y).as("case %d", i).isGreaterThan(10.025f);
        }
    }
}
