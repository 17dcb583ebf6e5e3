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
import dev.detent.physics.Simulation;
import dev.detent.physics.StateBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Plays seeded calls with values from the ends of every range. {@code -Dseeds=N} plays more. */
class JoltExtremesTest {
    private static final int BODIES = 14;

    private SplittableRandom random;

    @Test
    void noValueThatTheSdkAllowsCrashesJoltOrSpoilsAState() {
        for (int seed = Integer.getInteger("firstSeed", 0); seed < Integer.getInteger("seeds", 25); seed++) {
            random = new SplittableRandom(seed);
            try (JoltTestWorld world = new JoltTestWorld().withFloor()) {
                List<BodyId> dynamic = build(world);
                for (int round = 0; round < 4; round++) {
                    StateBuffer state = new StateBuffer();
                    world.simulation.saveState(state);
                    long calls = random.nextLong();
                    long first = play(world, dynamic, calls);
                    assertThat(world.simulation.restoreState(state)).isTrue();

                    assertThat(play(world, dynamic, calls)).as("seed %d", seed).isEqualTo(first);
                }
            }
        }
    }

    private List<BodyId> build(JoltTestWorld world) {
        List<BodyId> dynamic = new ArrayList<>();
        for (int i = 0; i < BODIES; i++) {
            Motion motion = i < 9 ? Motion.DYNAMIC : i < 11 ? Motion.KINEMATIC : Motion.STATIC;
            Shape shape = motion == Motion.STATIC && random.nextBoolean()
                    ? mesh()
                    : random.nextInt(5) == 0 ? compound() : convex();
            BodySpec spec = BodySpec.of(shape)
                    .withMotion(motion)
                    .withMass(pick(1e-6f, 1, 1, 1e9f))
                    .withFriction(pick(0, 0.5f, 100))
                    .withRestitution(pick(0, 1))
                    .withDamping(pick(0, 0, 1000))
                    .withGravityScale(pick(1, 1, -100, 100))
                    .withTrigger(shape.volume() > 0 && random.nextInt(8) == 0)
                    .withLocks(Stream.of(LockedAxis.values())
                            .filter(axis -> random.nextInt(6) == 0 || dynamic.size() == 8)
                            .toArray(LockedAxis[]::new))
                    .withContinuousCollision(random.nextBoolean());
            BodyId id = world.add(spec, vector(3), rotation());
            if (motion == Motion.DYNAMIC) {
                dynamic.add(id);
            }
            if (!spec.isTrigger() && random.nextBoolean()) {
                world.simulation.watchContacts(id);
            }
        }
        for (int i = 0; i < 6; i++) {
            BodyId other = random.nextBoolean() ? null : new BodyId(i + 2 + random.nextInt(7), 0);
            world.simulation.addJoint(
                    new JointId(i, 0),
                    joint(),
                    new JointEnd(dynamic.get(i), vector(pick(0, 1, 1e6f)), rotation()),
                    new JointEnd(other, vector(pick(0, 1, 1e6f)), rotation()));
        }
        return dynamic;
    }

    private long play(JoltTestWorld world, List<BodyId> dynamic, long seed) {
        random = new SplittableRandom(seed);
        world.hash = 0;
        Simulation simulation = world.simulation;
        for (int step = 0; step < 8; step++) {
            BodyId body = dynamic.get(random.nextInt(dynamic.size()));
            switch (random.nextInt(6)) {
                case 0 -> simulation.setVelocity(body, vector(1e4f));
                case 1 -> simulation.setAngularVelocity(body, vector(1000));
                case 2 -> simulation.applyImpulse(body, vector(pick(1, 1e12f)), vector(pick(1, 1e12f)));
                case 3 -> simulation.teleport(body, vector(pick(0, 3, 1e6f)), rotation());
                case 4 -> simulation.moveKinematic(new BodyId(10, 0), vector(pick(3, 1e6f)), rotation());
                default -> simulation.setGravity(vector(pick(10, 1e4f)));
            }
            simulation.step(pick(1e-5f, 1f / 60, 1f / 60, 1), world);
            Vector3f direction = new Vector3f(1, 0, 0).rotate(rotation());
            simulation.raycast(vector(pick(3, 1e6f)), direction, pick(0, 10, 1e6f), -1, world);
            simulation.sweep(convex(), vector(pick(3, 1e6f)), rotation(), direction, pick(0, 10, 1e6f), -1, world);
            simulation.overlap(convex(), vector(3), rotation(), -1, id -> world.hash += id.index());
        }
        return world.hash;
    }

    private JointSpec joint() {
        JointSpec spec = JointSpec.of(JointSpec.Kind.values()[random.nextInt(5)])
                .withBreakForce(pick(1, Float.POSITIVE_INFINITY));
        return switch (spec.kind()) {
            case FIXED -> spec;
            case BALL -> spec.withSwingLimit(pick(0.01f, 3.13f));
            case DISTANCE ->
                spec.withLimits(0, pick(0, 1e4f)).withRestLength(pick(0, 1e4f)).withSpring(strength(), strength());
            default ->
                spec.withLimits(pick(-3.14159f, 0), pick(0, 3.14159f))
                        .withMotor(pick(0, 1000), strength())
                        .withSpring(strength(), strength());
        };
    }

    private Shape convex() {
        float radius = pick(0.001f, 0.5f, 0.5f, 5e3f);
        return switch (random.nextInt(5)) {
            case 0 -> new Shape.Sphere(radius);
            case 1 -> new Shape.Box(size(), size(), size());
            case 2 -> new Shape.Capsule(radius, Math.max(2 * radius, size()));
            case 3 -> new Shape.Cylinder(radius, size());
            default -> hull();
        };
    }

    private Shape hull() {
        float width = pick(0.004f, 1, 9e3f);
        float height = Math.max(0.002f, width * pick(3e-4f, 1));
        float offset = width == 1 ? pick(0, 9e3f) : 0;
        if (random.nextBoolean()) {
            return Shape.hull(offset, 0, 0, offset + width, 0, 0, offset, 0, width, offset, height, 0);
        }
        return new Shape.Cylinder(width / 2, height).toHull();
    }

    private Shape compound() {
        return Shape.compound(Stream.generate(
                        () -> new CompoundShape.Part(convex(), vector(pick(0, 1, 1e4f)), rotation()))
                .limit(1 + random.nextInt(3))
                .toList());
    }

    private Shape mesh() {
        float x = pick(1e-4f, 1, 1e4f);
        float z = pick(1e-4f, 1, 1e4f);
        float far = pick(1, 1e4f);
        return Shape.mesh(
                new float[] {0, 0, 0, 0, 0, z, x, 0, 0, far, far, far},
                new int[] {0, 1, 2, 0, 1, 2, 0, 1, random.nextInt(2, 4)});
    }

    private float size() {
        return pick(0.001f, 1, 1, 1e4f);
    }

    private float strength() {
        return pick(0, 1e-30f, 10, 1e12f);
    }

    private Vector3f vector(float most) {
        return new Vector3f(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1)).mul(most);
    }

    private Quaternionf rotation() {
        return random.nextBoolean()
                ? new Quaternionf()
                : new Quaternionf()
                        .rotationXYZ(random.nextFloat(6), random.nextFloat(6), 0)
                        .normalize();
    }

    private float pick(float... values) {
        return values[random.nextInt(values.length)];
    }
}
