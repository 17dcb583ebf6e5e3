package dev.detent.world;

import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.InputException;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LevelTest extends WorldFixture {
    private static final TickSpec LATE = TickSpec.in(POST_PHYSICS);

    private void assertRefused(String message) {
        assertThatThrownBy(host::start).isInstanceOf(InputException.class).hasMessageContaining(message);
        assertThat(log).as("no component was made").isEmpty();
    }

    @Test
    void anEdgeIntoALevelComesBackWhenItIsLoadedAgain() {
        host.defineMainLevel(List.of(ActorSpec.of("hero").with(logging("p").after("bat/p"))));
        Level cave = host.defineLevel(
                "cave",
                "main",
                false,
                List.of(ActorSpec.of("bat").with(logging("p").ticking(LATE))));
        host.start();
        assertThat(frame()).containsExactly("tick hero/p");

        for (int visit = 0; visit < 2; visit++) {
            cave.load();
            assertThat(frame()).containsExactly("tick bat/p", "tick hero/p");
            cave.unload();
            assertThat(log).endsWith("end bat/p");
        }
    }

    @Test
    void aHiddenLevelsActorsLiveButDoNotTick() {
        Level cave = host.defineLevel(
                "cave", "main", true, List.of(ActorSpec.of("bat").with(logging("p"))));
        host.start();

        cave.setVisible(false);

        assertThat(frame()).isEmpty();
        assertThat(world.findActor("bat")).isPresent();
    }

    @Test
    void aHiddenLevelsTimersGoOn() {
        ComponentSpec fuse =
                logging("p", context -> context.timers().start(TimerSpec.nextFrame(), timer -> log.add("fired")));
        Level cave = host.defineLevel(
                "cave", "main", true, List.of(ActorSpec.of("bomb").with(fuse)));
        host.start();

        cave.setVisible(false);

        assertThat(frame()).containsExactly("fired");
    }

    @Test
    void aRelativeReferenceStaysWithinEachInstanceOfATemplate() {
        host.defineTemplate(
                "car",
                ActorSpec.of("car")
                        .with(logging("steer").after("./wheel/roll"))
                        .withChildren(List.of(
                                ActorSpec.of("wheel").with(logging("roll").ticking(LATE)))));
        host.start();
        world.spawn(world.template("car"));
        world.spawn(world.template("car"));

        assertThat(frame())
                .containsSubsequence("tick car/wheel/roll", "tick car/steer")
                .containsSubsequence("tick car#1/wheel/roll", "tick car#1/steer");
    }

    @Test
    void aChildMayBeListedBeforeItsParent() {
        host.defineMainLevel(List.of(ActorSpec.of("child").childOf("parent"), ActorSpec.of("parent")));
        host.start();

        assertThat(world.findActor("child").flatMap(Actor::parent)).isEqualTo(world.findActor("parent"));
    }

    @Test
    void aParentCycleIsRefusedWithItsPath() {
        List<ActorSpec> actors = List.of(
                ActorSpec.of("leaf").childOf("a"),
                ActorSpec.of("a").childOf("b"),
                ActorSpec.of("b").childOf("a"));

        assertThatThrownBy(() -> host.defineMainLevel(actors)).hasMessage("parent cycle: a -> b -> a");
    }

    @Test
    void tooManyAncestorsAreRefused() {
        List<ActorSpec> chain = new ArrayList<>(List.of(ActorSpec.of("0")));
        IntStream.range(1, 10_000).forEach(i -> chain.add(ActorSpec.of("" + i).childOf("" + (i - 1))));
        Collections.reverse(chain);

        assertThatThrownBy(() -> host.defineMainLevel(chain)).hasMessageContaining("more than 256 ancestors");
    }

    @Test
    void aCycleInATemplateThatIsNeverSpawnedIsFoundAtTheStart() {
        host.defineTemplate(
                "knot",
                ActorSpec.of("knot")
                        .with(logging("a").after("./b"))
                        .with(logging("b").after("./a")));

        assertRefused("cycle <knot>/b -> <knot>/a -> <knot>/b");
    }

    @Test
    void aMisspeltPrerequisiteInAnUnloadedLevelIsFoundAtTheStart() {
        host.defineMainLevel(List.of(ActorSpec.of("fan").with(logging("spin"))));
        host.defineLevel(
                "cave",
                "main",
                false,
                List.of(ActorSpec.of("bat").with(logging("p").after("fan/spn"))));

        assertRefused("did you mean \"fan/spin\"?");
    }

    @Test
    void twoLevelsCannotShareAnActorsName() {
        host.defineMainLevel(List.of(ActorSpec.of("bat")));
        host.defineLevel("cave", "main", false, List.of(ActorSpec.of("bat")));

        assertRefused("two actors are named \"bat\"");
    }

    @Test
    void aClosingWorldLoadsNoLevelSinceItsComponentsWouldNeverEnd() {
        Level cave = host.defineLevel(
                "cave", "main", false, List.of(ActorSpec.of("bat").with(logging("p"))));
        host.start();
        world.spawn(ActorSpec.of("door").with(logging("p", context -> context.onDestroyed(cave::load))));

        assertThatThrownBy(host::close).hasMessageContaining("the engine is closing");

        assertThat(log).endsWith("end door/p").doesNotContain("create bat/p");
    }

    @Test
    void askingForWhatIsNotThereSaysWhatIs() {
        world.spawn(ActorSpec.of("lantern").with(logging("wick")));

        assertThat(world.actor("lantern").component(Component.class)).isNotNull();
        assertThatThrownBy(() -> world.actor("lanten")).hasMessageContaining("did you mean \"lantern\"");
        assertThatThrownBy(() -> world.actor("lantern").component(Moving.class))
                .hasMessage("Actor \"lantern\" has no dev.detent.world.Moving; it has [wick]");
    }
}
