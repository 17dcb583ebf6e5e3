package dev.detent.physics.backends;

import static dev.detent.tick.TickGroup.DURING_PHYSICS;
import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.engine.Engine;
import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.CharacterSpec;
import dev.detent.physics.CompoundShape;
import dev.detent.physics.Joint;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.QueryFilter;
import dev.detent.physics.Shape;
import dev.detent.plugin.InputException;
import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.ComponentSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever gameplay asks for, within the limits or beyond, ends in a result or an exception and never in a crash. */
@OnEachBackend
class RandomCallsTest {
    private static final float[] EDGES = {
        0, 1e-30f, 1e-6f, 0.001f, 1e4f, 1e6f, 1e9f, 1e38f, Float.NaN, Float.POSITIVE_INFINITY
    };

    @Parameter
    String backend;

    private final List<Body> bodies = new ArrayList<>();
    private final List<Joint> joints = new ArrayList<>();
    private SplittableRandom random;
    private int accepted;
    private int refused;
    private int listenerCalls;

    static IntStream seeds() {
        return IntStream.range(Integer.getInteger("detent.firstSeed", 0), Integer.getInteger("detent.seeds", 6));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void randomCallsLeaveABystanderUnharmed(int seed) {
        random = new SplittableRandom(seed);
        String bystander = BackendFixture.body("bystander", "0, 0, 0", "'sphere': 1, 'mask': []");
        try (BackendFixture game =
                new BackendFixture(Engine.builder().workers(seed % 2), backend, "", BackendFixture.FLOOR, bystander)) {
            bodies.add(game.body("floor"));
            for (TickGroup group : List.of(PRE_PHYSICS, DURING_PHYSICS, POST_PHYSICS)) {
                game.each(TickSpec.in(group), tick -> IntStream.range(0, 3).forEach(i -> attempt(game)));
            }
            for (int frame = 0; frame < 60; frame++) {
                try {
                    game.run(1);
                } catch (TickFailedException e) {
                    assertThat(e).hasMessageContaining("refused the body of actor");
                }
            }

            assertThat(game.at("bystander").y).isCloseTo(-4.98675f, within(1e-3f));
            assertThat(game.engine.world().actors())
                    .allMatch(actor -> actor.position(new Vector3f()).isFinite());
            assertThat(accepted).isGreaterThan(100);
            assertThat(refused).isGreaterThan(20);
        }
    }

    private void attempt(BackendFixture game) {
        try {
            act(game, any(bodies));
            accepted++;
        } catch (IllegalArgumentException | IllegalStateException | InputException e) {
            refused++;
        }
    }

    private void act(BackendFixture game, Body body) {
        switch (random.nextInt(18)) {
            case 0, 1, 2, 3 -> spawn(game);
            case 4 -> body.actor().destroy();
            case 5 -> body.setVelocity(vector());
            case 6 -> body.applyImpulseAt(vector(), vector());
            case 7 -> body.applyTorque(vector());
            case 8 -> body.teleport(vector(), rotation());
            case 9 -> body.actor().setPosition(vector());
            case 10 -> body.actor().setLocalScale(vector());
            case 11 -> joints.add(body.join(joint(), any(bodies)));
            case 12 ->
                joints.stream()
                        .skip(random.nextInt(joints.size() + 1))
                        .findFirst()
                        .ifPresent(Joint::destroy);
            case 13 -> body.setIgnored(any(bodies), random.nextBoolean());
            // Listeners can spawn bodies and add listeners, so their calls are capped.
            case 14 ->
                body.addContactListener(contact -> {
                    if (listenerCalls++ < 100) {
                        attempt(game);
                    }
                });
            case 15 -> game.physics.raycastAll(vector(), vector(), number(), QueryFilter.solids());
            case 16 -> game.physics.sweep(shape(), vector(), rotation(), vector(), number(), QueryFilter.solids());
            default -> game.physics.overlap(shape(), vector(), rotation(), QueryFilter.solids());
        }
    }

    private void spawn(BackendFixture game) {
        ComponentSpec component = random.nextInt(8) == 0
                ? game.physics.character(CharacterSpec.of(new Shape.Capsule(size(), 2 * size())))
                : game.physics.body(BodySpec.of(shape())
                        .withMotion(random.nextBoolean() ? Motion.DYNAMIC : any(List.of(Motion.values())))
                        .withMass(size())
                        .withTrigger(random.nextInt(5) == 0));
        Actor actor =
                game.engine.world().spawn(ActorSpec.of("thing").at(vector()).with(component));
        bodies.add(actor.findComponent(Body.class).orElseThrow());
    }

    private Shape shape() {
        return switch (random.nextInt(6)) {
            case 0 -> new Shape.Box(size(), size(), size());
            case 1 -> new Shape.Sphere(size());
            case 2 -> new Shape.Capsule(size(), 2 * size());
            case 3 -> Shape.hull(numbers(15));
            case 4 -> Shape.mesh(numbers(12), new int[] {0, 1, 2, 2, 1, random.nextInt(5)});
            default ->
                Shape.compound(List.of(
                        new CompoundShape.Part(new Shape.Box(size(), 1, 1), vector(), rotation()),
                        new CompoundShape.Part(new Shape.Sphere(size()), vector(), rotation())));
        };
    }

    private JointSpec joint() {
        JointSpec spec = JointSpec.of(any(List.of(JointSpec.Kind.values()))).withAnchor(vector());
        return random.nextBoolean() ? spec : spec.withLimits(random.nextBoolean() ? 0 : number(), size());
    }

    private float[] numbers(int count) {
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = number();
        }
        return numbers;
    }

    private Quaternionf rotation() {
        return new Quaternionf(number(), number(), number(), number());
    }

    private Vector3f vector() {
        return new Vector3f(numbers(3));
    }

    private float size() {
        return Math.abs(number());
    }

    private float number() {
        return (random.nextBoolean() ? 1 : -1)
                * (random.nextInt(16) == 0 ? EDGES[random.nextInt(EDGES.length)] : random.nextFloat(0.1f, 3));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
