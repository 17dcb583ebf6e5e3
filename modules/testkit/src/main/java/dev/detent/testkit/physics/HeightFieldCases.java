package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.HEIGHT_FIELDS;
import static dev.detent.physics.PhysicsCapability.RAY_CASTS;
import static dev.detent.testkit.physics.PhysicsFixtures.AWAKE_BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.DOWN;
import static dev.detent.testkit.physics.PhysicsFixtures.GRAVITY;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.UPRIGHT;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.staticBody;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Shape;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Cases for height fields. The suites that run once for each kind of scenery cover a level one too. */
final class HeightFieldCases {
    /** Three columns 2 m apart, and four rows 3 m apart. */
    private static final float[][] HEIGHTS = {{0, 1, 0.5f}, {2, -1, 0}, {1, 3, 2}, {0.25f, 0, -2}};

    private static final BodySpec HILLS = staticBody(Shape.heightField(4, 9, HEIGHTS));

    private HeightFieldCases() {}

    static void addTo(PhysicsCaseList suite) {
        PhysicsCaseList cases = suite.needing(HEIGHT_FIELDS);
        cases.needing(RAY_CASTS).add("a ray finds the height of both triangles of every cell", world -> {
            TestBody field = world.add(HILLS, 10, 1, 20);
            for (int row = 0; row < 3; row++) {
                for (int column = 0; column < 2; column++) {
                    double diagonal = HEIGHTS[row][column + 1] + HEIGHTS[row + 1][column];
                    for (int corner = 0; corner < 2; corner++) {
                        // Halfway from a corner to the middle of the diagonal.
                        double along = 0.25 + 0.5 * corner;
                        double height = HEIGHTS[row + corner][column + corner] / 2 + diagonal / 4;
                        Vector3f above = vector(8 + 2 * (column + along), 11, 15.5 + 3 * (row + along));
                        float distance =
                                world.raycast(above, DOWN, 20).on(field).distance();
                        Expect.near(
                                "the height in row " + row + ", column " + column,
                                10 - distance,
                                height,
                                QueryHits.TOLERANCE,
                                "m");
                    }
                }
            }
            world.raycast(vector(12.1, 11, 20), DOWN, 20).expectOnly();
            world.raycast(vector(10.3, -11, 20), UP, 30).expectOnly();
        });
        cases.add("a ball rolls down a sloping field at five sevenths of g sin(slope)", world -> {
            world.setEarthGravity();
            float[][] heights = new float[21][11];
            for (int row = 0; row < heights.length; row++) {
                Arrays.fill(heights[row], (float) ((10 - row) * Math.tan(0.3)));
            }
            world.add(staticBody(Shape.heightField(10, 20, heights)), 0, 0, 0);
            Quaternionf tilt = rotation(0.3, X_AXIS);
            TestBody ball = world.add(BALL, vector(0.2, 0.5, 0.3).rotate(tilt), UPRIGHT);
            world.step(90);
            Vector3f expected =
                    vector(0, 0, 1.5 * GRAVITY * Math.sin(0.3) * 5 / 7).rotate(tilt);
            Expect.near("the velocity after 1.5 s", ball.velocity, expected, 0.2, "m/s");
        });
        cases.add("a field that is scaled lifts what rests on it", world -> {
            world.setEarthGravity();
            Shape level = Shape.heightField(4, 4, new float[][] {{1, 1}, {1, 1}});
            TestBody field = world.add(staticBody(level), 0, 0, 0);
            TestBody ball = world.add(AWAKE_BALL, 0.3, 1.6, 0);
            world.step(30);
            Expect.restsAt(ball, 1.5);
            field.setShape(level.scaled(vector(2, 1.2, 2)));
            world.step(60);
            Expect.near("the ball's height", ball.position.y, 1.7, 0.025, "m");
        });
    }
}
