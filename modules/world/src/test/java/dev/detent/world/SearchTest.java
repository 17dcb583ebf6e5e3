package dev.detent.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest extends WorldFixture {
    private interface Marked {}

    private record Red(Actor actor) implements Component, Marked {
        @Override
        public boolean isRemovable() {
            return true;
        }
    }

    private record Blue(Actor actor) implements Component, Marked {
        @Override
        public boolean isRemovable() {
            return true;
        }
    }

    private static final ComponentSpec RED = ComponentSpec.of("red", Red.class, context -> new Red(context.actor()));
    private static final ComponentSpec BLUE =
            ComponentSpec.of("blue", Blue.class, context -> new Blue(context.actor()));

    @Test
    void anIdIsNeverUsedAgainAndFindsOnlyALivingActor() {
        Actor first = spawnAt("a", 0);
        first.destroy();
        Actor second = spawnAt("a", 0);

        assertThat(second.id()).isGreaterThan(first.id());
        assertThat(world.findActor(second.id())).contains(second);
        assertThat(LongStream.of(first.id(), 0, -1, Long.MIN_VALUE, Long.MAX_VALUE)
                        .mapToObj(world::findActor))
                .allMatch(Optional::isEmpty);
    }

    @Test
    void anActorKnowsItsTemplateUnderAnyName() {
        host.defineTemplate("crate", ActorSpec.of("box"));

        assertThat(world.spawn(world.template("crate").named("loot")).template())
                .contains("crate");
        assertThat(spawnAt("plain", 0).template()).isEmpty();
    }

    @Test
    void numberedNamesNeverClashWithWrittenOnes() {
        List<String> names = Stream.of("a", "a", "a#1", "a#3", "a", "b", "b", "a#04", "a#5")
                .map(name -> spawnAt(name, 0).name())
                .toList();

        assertThat(names).containsExactly("a", "a#1", "a#1#2", "a#3", "a#4", "b", "b#5", "a#04", "a#5");
        assertThat(names).allMatch(name -> world.actor(name).name().equals(name));
        assertThat(world.findActor("b#1")).isEmpty();
    }

    @Test
    void neighboursComeNearestFirstThenOldestFirstAndNotFromHiddenLevels() {
        Level cave = host.defineLevel(
                "cave", "main", false, List.of(ActorSpec.of("bat").with(RED)));
        cave.load();
        spawnAt("far", 2.5f, RED);
        spawnAt("right", 2, RED);
        spawnAt("left", -2, BLUE);
        spawnAt("near", 1);

        assertThat(world.actorsNear(new Vector3f(), 2))
                .extracting(Actor::name)
                .containsExactly("bat", "near", "right", "left");
        cave.setVisible(false);
        assertThat(world.componentsNear(Red.class, new Vector3f(), Float.POSITIVE_INFINITY, new ArrayList<>()))
                .extracting(red -> red.actor().name())
                .containsExactly("right", "far");
        assertThat(world.actorsNear(new Vector3f(), 0)).isEmpty();
    }

    @Test
    void aBadPointOrRadiusIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> world.actorsNear(new Vector3f(Float.NaN), 1));
        assertThatIllegalArgumentException().isThrownBy(() -> world.actorsNear(new Vector3f(), -1));
        assertThatIllegalArgumentException().isThrownBy(() -> world.actorsNear(new Vector3f(), Float.NaN));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void everySearchAgreesWithAWalkOverAllActors(int seed) {
        Random random = new Random(seed);
        List<Actor> living = new ArrayList<>();
        for (int round = 0; round < 60; round++) {
            int changes = round % 10 == 0 ? 900 : 20;
            Runnable play = () -> {
                IntStream.range(0, changes).forEach(i -> change(random, living));
                compareSearches(random, living);
            };
            if (round % 2 == 0) {
                play.run();
            } else {
                once(TickSpec.in(TickGroup.PRE_PHYSICS), play);
                frame();
            }
        }
        assertThat(living).hasSizeGreaterThan(512);
    }

    private void change(Random random, List<Actor> living) {
        Actor actor = living.isEmpty() ? null : living.get(random.nextInt(living.size()));
        switch (actor == null ? 0 : random.nextInt(12)) {
            case 0, 1, 2 ->
                living.add(world.spawn(ActorSpec.of("a").at(point(random)).with(RED)));
            case 3 -> {
                actor.destroy();
                living.removeIf(other -> !other.isAlive());
            }
            case 4 -> actor.addComponent(random.nextInt(8) == 0 ? BLUE : RED);
            case 5 -> actor.components().stream().findFirst().ifPresent(actor::removeComponent);
            case 6 -> catchThrowable(() -> actor.attachTo(living.get(random.nextInt(living.size())), KeepPose.LOCAL));
            case 7, 8 -> actor.detach(KeepPose.WORLD);
            default -> actor.setPosition(point(random));
        }
    }

    private void compareSearches(Random random, List<Actor> living) {
        assertThat(world.actors()).isEqualTo(living);
        assertThat(living)
                .allMatch(actor -> world.actor(actor.name()) == actor
                        && world.findActor(actor.id()).get() == actor);
        for (Class<?> type : List.of(Red.class, Blue.class, Marked.class)) {
            assertThat(world.components(type)).isEqualTo(componentsOf(living, type));
        }
        List<Red> inChunks = new ArrayList<>();
        world.forEachChunk(Red.class, chunk -> {
            for (int i = 0; i < chunk.size(); i++) {
                inChunks.add(chunk.component(i));
                assertThat(chunk.positions()[3 * i]).isEqualTo(xOf(chunk.actor(i)));
                chunk.positions()[3 * i + 1] += chunk.actor(i).id() % 7 == 0 ? 1 : 0;
            }
        });
        assertThat(inChunks).isEqualTo(componentsOf(living, Red.class));
        for (float radius : new float[] {0.5f, 3, 25}) {
            Vector3f centre = point(random);
            ToDoubleFunction<Actor> squared =
                    actor -> new Vector3d(actor.position(new Vector3f())).distanceSquared(centre.x, centre.y, centre.z);
            List<Actor> near = living.stream()
                    .filter(actor -> squared.applyAsDouble(actor) <= radius * radius)
                    .sorted(Comparator.comparingDouble(actor -> (float) squared.applyAsDouble(actor)))
                    .toList();
            assertThat(world.actorsNear(centre, radius)).isEqualTo(near);
            assertThat(world.componentsNear(Blue.class, centre, radius, new ArrayList<>()))
                    .isEqualTo(componentsOf(near, Blue.class));
        }
    }

    private static List<Component> componentsOf(List<Actor> actors, Class<?> type) {
        return actors.stream()
                .flatMap(actor -> actor.components().stream())
                .filter(type::isInstance)
                .toList();
    }

    private static Vector3f point(Random random) {
        return new Vector3f(random.nextInt(30) - 15, random.nextInt(3), random.nextInt(30) - 15);
    }
}
