package dev.detent.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ChunkTest extends WorldFixture {
    private record Boid(float speed) implements Component {}

    private static ComponentSpec boid(float speed) {
        return ComponentSpec.of("boid", Boid.class, context -> new Boid(speed));
    }

    private static void advance(ComponentChunk<Boid> chunk) {
        float[] positions = chunk.positions();
        for (int i = 0; i < chunk.size(); i++) {
            positions[3 * i] += chunk.component(i).speed();
        }
    }

    @Test
    void changesInTheArraysMoveTheActors() {
        List<Actor> all =
                IntStream.range(0, 1500).mapToObj(i -> spawnAt("a", i, boid(i))).toList();
        all.get(700).destroy();

        world.forEachChunk(Boid.class, ChunkTest::advance);

        assertThat(all)
                .map(WorldFixture::xOf)
                .isEqualTo(IntStream.range(0, 1500)
                        .mapToObj(i -> i == 700 ? 700f : 2f * i)
                        .toList());
    }

    @Test
    void aChildIsInWorldSpaceAndListenersHearOnlyOfRealMoves() {
        spawnAt("parent", 10);
        ComponentSpec listener = logging(
                "it", context -> context.onMoved(() -> log.add(context.actor().name())));
        Actor child = world.spawn(
                ActorSpec.of("child").childOf("parent").with(boid(1)).with(listener));
        spawnAt("still", 0, boid(0), listener);
        log.clear();

        world.forEachChunk(Boid.class, ChunkTest::advance);

        assertThat(xOf(child)).isEqualTo(11);
        assertThat(log).containsExactly("child");
    }

    @Test
    void rotationsAreNormalised() {
        Actor actor = spawnAt("a", 0, boid(0));

        world.forEachChunk(Boid.class, chunk -> System.arraycopy(new float[] {0, 3, 0, 4}, 0, chunk.rotations(), 0, 4));

        assertThat(actor.rotation(new Quaternionf())).isEqualTo(new Quaternionf(0, 0.6f, 0, 0.8f));
    }

    @Test
    void aValueThatIsNotFiniteNamesItsActorAndWritesNothing() {
        Actor good = spawnAt("good", 0, boid(1));
        spawnAt("bad", 0, boid(Float.NaN));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.forEachChunk(Boid.class, ChunkTest::advance))
                .withMessageContaining("Cannot move actor \"bad\"");
        assertThat(xOf(good)).isZero();
    }

    @Test
    void aMoveThroughTheActorIsKeptUnlessTheArrayChangedToo() {
        Actor direct = spawnAt("direct", 0, boid(0));
        Actor both = spawnAt("both", 0, boid(1));

        world.forEachChunk(Boid.class, chunk -> {
            advance(chunk);
            direct.setPosition(new Vector3f(7, 0, 0));
            both.setPosition(new Vector3f(7, 0, 0));
        });

        assertThat(List.of(xOf(direct), xOf(both))).containsExactly(7f, 1f);
    }

    @Test
    void theActionMayDestroyAndSpawnAndSeesNeitherTheDeadNorTheNew() {
        List<Actor> all =
                IntStream.range(0, 1200).mapToObj(i -> spawnAt("a", 0, boid(1))).toList();
        List<Actor> seen = new ArrayList<>();

        world.forEachChunk(Boid.class, chunk -> {
            all.subList(600, 1100).forEach(Actor::destroy);
            all.get(0).destroy();
            spawnAt("new", 0, boid(1));
            advance(chunk);
            IntStream.range(0, chunk.size()).mapToObj(chunk::actor).forEach(seen::add);
        });

        assertThat(seen)
                .isEqualTo(Stream.concat(all.subList(0, 600).stream(), all.subList(1100, 1200).stream())
                        .toList());
        assertThat(xOf(all.get(0))).isZero();
        assertThat(xOf(world.actor("new"))).isZero();
        assertThat(world.components(Boid.class)).hasSameSizeAs(world.actors());
    }

    @Test
    void hiddenLevelsAreLeftOutAndAnyThreadFunctionsKeepTheirView() {
        Level cave = host.defineLevel(
                "cave", "main", false, List.of(ActorSpec.of("bat").with(boid(1))));
        cave.load();
        cave.setVisible(false);
        Actor bird = spawnAt("bird", 0, boid(1));
        scheduler.register(
                TickSpec.in(TickGroup.PRE_PHYSICS), tick -> world.forEachChunk(Boid.class, ChunkTest::advance));
        scheduler.register(TickSpec.in(TickGroup.DURING_PHYSICS).anyThread(), tick -> log.add("saw " + xOf(bird)));

        assertThat(frame()).containsExactly("saw 0.0");
        assertThat(frame()).containsExactly("saw 1.0");
        assertThat(xOf(world.actor("bat"))).isZero();
    }
}
