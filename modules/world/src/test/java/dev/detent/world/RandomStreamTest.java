package dev.detent.world;

import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.tick.TickSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RandomStreamTest extends WorldFixture {
    /** What version 0.1.0 draws first for "die/dice" with the seed 1. */
    private static final long FIRST_DRAW = -5800117258445780742L;

    private final List<Long> draws = new ArrayList<>();
    private final ComponentSpec dice =
            logging("dice", context -> draws.add(context.random().nextLong()));
    private final ActorSpec die = ActorSpec.of("die").with(dice);

    @Test
    void anActorOfTheSceneHasTheStreamOfItsName() {
        host.defineMainLevel(List.of(die));
        host.start();

        assertThat(draws).containsExactly(FIRST_DRAW);
    }

    @Test
    void soHasTheFirstSpawnOfANameInAnyFrame() {
        host.start();
        frame();
        world.spawn(ActorSpec.of("die").with(logging("idle"))).destroy();
        frame();

        world.spawn(die);

        assertThat(draws).containsExactly(FIRST_DRAW);
    }

    @Test
    void numbersThatAreDrawnOnlyAtTheEndAreNotRepeated() {
        ComponentSpec loot = ComponentSpec.of("dice", Component.class, context -> new Component() {
            @Override
            public void end() {
                draws.add(context.random().nextLong());
            }
        });
        host.start();

        for (int i = 0; i < 2; i++) {
            once(TickSpec.in(PRE_PHYSICS), () -> {
                world.spawn(ActorSpec.of("die").with(loot)).destroy();
                world.spawn(ActorSpec.of("die").with(loot)).destroy();
            });
            frame();
        }

        assertThat(draws).hasSize(4).startsWith(FIRST_DRAW).doesNotHaveDuplicates();
    }

    @Test
    void pastTheLimitOfRememberedNamesNothingRepeatsAndOnlyALevelKeepsTheStreamsOfItsNames() {
        Level table = host.defineLevel("table", "main", false, List.of(die));
        host.start();
        for (int life = 0; life < 2; life++) {
            for (int i = 0; i < 4096; i++) {
                world.spawn(die.named("die" + i)).destroy();
            }
            frame();
            world.spawn(die).destroy();
            frame();
        }
        assertThat(Set.copyOf(draws)).hasSize(2 * 4097).doesNotContain(FIRST_DRAW);

        table.load();

        assertThat(draws).endsWith(FIRST_DRAW);
    }

    @Test
    void aLevelHasThatStreamWheneverItFirstLoadsAndThenNewOnes() {
        Level table = host.defineLevel("table", "main", false, List.of(die));
        host.start();

        for (int round = 0; round < 4; round++) {
            if (round % 2 == 0) {
                frame();
            }
            table.load();
            table.unload();
        }

        assertThat(draws).hasSize(4).startsWith(FIRST_DRAW).doesNotHaveDuplicates();
    }

    @Test
    void aLevelsActorDoesNotRepeatANamesakeThatWasSpawnedBeforeIt() {
        Level table = host.defineLevel("table", "main", false, List.of(die));
        host.start();
        Actor first = world.spawn(die);
        frame();
        first.destroy();
        frame();

        table.load();

        assertThat(draws).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void namesakesAndTheirChildrenEachHaveTheirOwnBeforeWithinAndBetweenFrames() {
        assertThat(respawn(false)).hasSize(2 * 3 * 5).doesNotHaveDuplicates();
    }

    @Test
    void otherActorsDoNotChangeThem() {
        List<Long> alone = respawn(false);
        close();
        build();

        assertThat(respawn(true)).isEqualTo(alone);
    }

    private List<Long> respawn(boolean amongOthers) {
        ActorSpec family = die.withChildren(List.of(ActorSpec.of("pip").with(dice)));
        Runnable thrice = () -> {
            for (int i = 0; i < 3; i++) {
                if (amongOthers) {
                    world.spawn(ActorSpec.of("other").with(logging("idle"))).destroy();
                }
                world.spawn(family).destroy();
            }
        };
        draws.clear();
        host.start();
        thrice.run();
        for (int i = 0; i < 2; i++) {
            once(TickSpec.in(PRE_PHYSICS), thrice);
            frame();
            thrice.run();
        }
        return List.copyOf(draws);
    }
}
