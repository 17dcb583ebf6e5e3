package dev.detent.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LevelStreamTest extends WorldFixture {
    private Level level(ActorSpec... actors) {
        return host.defineLevel("town", "main", false, List.of(actors));
    }

    private Level levelOf(int count) {
        return level(IntStream.range(0, count)
                .mapToObj(i -> ActorSpec.of("a" + i).with(logging("it")))
                .toArray(ActorSpec[]::new));
    }

    private List<String> names() {
        return world.actors().stream().map(Actor::name).toList();
    }

    @Test
    void eachFrameCreatesTheStatedNumberWhichTickInThatFrame() {
        Level town = levelOf(5);

        town.load(2);
        assertThat(names()).isEmpty();
        assertThat(frame())
                .containsExactly(
                        "create a0/it", "create a1/it", "begin a0/it", "begin a1/it", "tick a0/it", "tick a1/it");
        frame();
        assertThat(names()).hasSize(4);
        assertThat(List.of(town.isLoading(), town.isLoaded())).containsExactly(true, false);
        frame();
        assertThat(names()).containsExactly("a0", "a1", "a2", "a3", "a4");
        assertThat(List.of(town.isLoading(), town.isLoaded())).containsExactly(false, true);
    }

    @Test
    void anActorThatANewComponentAsksForIsCreatedEarlyWithItsParent() {
        level(
                        ActorSpec.of("camera")
                                .with(logging(
                                        "it",
                                        context -> log.add("found "
                                                + context.world()
                                                        .actor("cart/hero")
                                                        .name()))),
                        ActorSpec.of("tree"),
                        ActorSpec.of("cart")
                                .withChildren(List.of(ActorSpec.of("hero").with(logging("it")), ActorSpec.of("load"))))
                .load(1);

        assertThat(frame())
                .startsWith(
                        "create camera/it",
                        "create cart/hero/it",
                        "found cart/hero",
                        "begin camera/it",
                        "begin cart/hero/it");
        assertThat(world.findActor("tree")).isEmpty();
        frame();
        frame();
        assertThat(names()).containsExactly("camera", "cart", "cart/hero", "tree", "cart/load");
    }

    @Test
    void aLongChainOfReferencesDoesNotOverflowTheStack() {
        int count = 20_000;
        Level town = level(IntStream.range(0, count)
                .mapToObj(i -> ActorSpec.of("a" + i)
                        .with(logging("it", context -> context.world().actor("a" + (i + 1) % count))))
                .toArray(ActorSpec[]::new));
        town.load(10);

        frame();

        assertThat(town.isLoaded()).isTrue();
    }

    @Test
    void loadingAtOnceFinishesItAndUnloadingStopsIt() {
        Level town = levelOf(5);
        town.load(2);
        frame();
        town.spawn(ActorSpec.of("visitor"));
        town.unload();
        frame();
        assertThat(names()).isEmpty();
        assertThat(town.isLoading()).isFalse();

        town.load(2);
        frame();
        town.load();
        assertThat(names()).containsExactly("a0", "a1", "a2", "a3", "a4");
        assertThat(town.isLoaded()).isTrue();
    }

    @Test
    void theChildrenOfAParentThatWasDestroyedMeanwhileAreLeftOut() {
        Level town = level(ActorSpec.of("cart").withChildren(List.of(ActorSpec.of("load"))), ActorSpec.of("tree"));
        town.load(1);
        frame();
        world.actor("cart").destroy();
        frame();
        frame();

        assertThat(names()).containsExactly("tree");
    }

    @Test
    void aFailureUnloadsTheWholeLevel() {
        Level town = level(
                ActorSpec.of("good"),
                ActorSpec.of("bad")
                        .with(logging("it", context -> context.world().actor("nobody"))));
        town.load(1);
        frame();

        assertThatThrownBy(this::frame).cause().hasMessageContaining("nobody");
        assertThat(names()).isEmpty();
        assertThat(List.of(town.isLoading(), town.isLoaded())).containsOnly(false);
        assertThatIllegalArgumentException().isThrownBy(() -> town.load(0)).withMessageContaining("at least 1");
    }

    @Test
    void aSpawnDoesNotTakeTheNameOfAnActorThatIsStillToCome() {
        level(ActorSpec.of("crate"), ActorSpec.of("crate#1")).load(2);

        world.spawn(ActorSpec.of("crate"));
        frame();

        assertThat(names()).containsExactly("crate#2", "crate", "crate#1");
    }

    @Test
    void anotherActorWithADestroyedParentsNameDoesNotGetItsChildren() {
        ActorSpec cart = ActorSpec.of("cart").withChildren(List.of(ActorSpec.of("load")));
        Level town = level(cart.withChildren(List.of(ActorSpec.of("driver"))));
        town.load(1);
        frame();
        world.actor("cart").destroy();
        world.spawn(cart);
        town.load();

        assertThat(names()).containsExactly("cart", "cart/load");
    }

    @Test
    void anActorThatIsCreatedEarlyHasItsTickHandlesWhenItIsFound() {
        ComponentSpec follower = logging(
                "it",
                context -> context.tickHandle()
                        .addPrerequisite(world.actor("hero")
                                .component(LoggingComponent.class)
                                .context
                                .tickHandle()));
        level(ActorSpec.of("camera").with(follower), ActorSpec.of("hero").with(logging("it")))
                .load(1);

        assertThat(frame()).endsWith("begin hero/it", "tick hero/it", "tick camera/it");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anActorThatAFailedCallAskedForStillBeginsInItsTurn(boolean added) {
        ComponentSpec bad = logging("bad", context -> {
            world.actor("hero");
            throw new ArithmeticException("planned");
        });
        ComponentSpec careful = logging(
                "it",
                context -> assertThatThrownBy(
                                added ? () -> context.actor().addComponent(bad) : () -> spawnAt("other", 0, bad))
                        .hasMessageContaining("planned"));
        level(ActorSpec.of("first").with(careful), ActorSpec.of("hero").with(logging("it")))
                .load(1);
        frame();

        assertThat(frame()).containsSubsequence("begin hero/it", "tick hero/it");
    }

    @Test
    void anEarlyActorsFailureFailsTheLevelEvenIfTheComponentThatAskedCatchesIt() {
        ComponentSpec bad = ComponentSpec.of("bad", Component.class, context -> {
            throw new ArithmeticException("planned");
        });
        level(
                        ActorSpec.of("first")
                                .with(logging("it", context -> assertThatThrownBy(() -> world.actor("hero")))),
                        ActorSpec.of("hero").with(bad))
                .load(1);
        frame();

        assertThatThrownBy(this::frame).cause().hasMessageContaining("planned");
        assertThat(names()).isEmpty();
    }
}
