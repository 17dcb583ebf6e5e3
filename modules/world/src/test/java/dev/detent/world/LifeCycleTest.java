package dev.detent.world;

import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerSpec;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LifeCycleTest extends WorldFixture {
    private static final TickSpec FIRST = TickSpec.in(PRE_PHYSICS).highPriority();

    @Test
    void allComponentsAreCreatedAndSetUpBeforeAnyBegins() {
        ActorSpec car = ActorSpec.of("car")
                .with(logging("a"))
                .withChildren(List.of(ActorSpec.of("wheel").with(logging("b"))));

        world.mainLevel().spawn(car, actor -> log.add("set up " + actor.name()));

        assertThat(log)
                .containsExactly(
                        "create car/a", "create car/wheel/b", "set up car", "begin car/a", "begin car/wheel/b");
    }

    @Test
    void anActorDestroyedEarlierInTheFrameDoesNotTickAndEndsOnceWhenTheFrameDoes() {
        Actor victim = world.spawn(ActorSpec.of("victim").with(logging("p")));
        once(FIRST, () -> {
            victim.destroy();
            victim.destroy();
            log.add("alive: " + victim.isAlive() + ", found: "
                    + world.findActor("victim").isPresent());
        });

        assertThat(frame()).containsExactly("alive: false, found: false", "end victim/p");
        assertThat(frame()).isEmpty();
    }

    @Test
    void aComponentsTicksTimersAndListenersEndWithIt() {
        Actor actor = world.spawn(ActorSpec.of("a").with(logging("p", context -> {
            context.ticks()
                    .register(
                            TickSpec.in(POST_PHYSICS).named("extra"),
                            tick -> log.add(tick.self().name()));
            context.timers().start(TimerSpec.every(ofMillis(10)), timer -> log.add("timer"));
            context.onDestroyed(() -> log.add("destroyed"));
        })));
        assertThat(frame()).containsExactly("tick a/p", "a/p/extra", "timer");

        once(FIRST, actor::destroy);

        assertThat(frame()).containsExactly("destroyed", "end a/p");
        assertThat(scheduler.plan().functions()).isEmpty();
    }

    @Test
    void childrenDieWithTheirParent() {
        Actor parent = world.spawn(ActorSpec.of("parent"));
        Actor child = world.spawn(ActorSpec.of("child").childOf("parent"));

        parent.destroy();

        assertThat(child.isAlive()).isFalse();
        assertThat(world.actors()).isEmpty();
    }

    @Test
    void aSpawnThatFailsLeavesNothingAndEndsWhatBegan() {
        ActorSpec broken = ActorSpec.of("a").with(logging("good")).with(logging("bad", context -> {
            throw new ArithmeticException();
        }));

        assertThatThrownBy(() -> world.spawn(broken))
                .hasMessageStartingWith("component \"a/bad\" failed to begin")
                .hasCauseInstanceOf(ArithmeticException.class);

        assertThat(log).containsExactly("create a/good", "create a/bad", "begin a/good", "end a/good");
        assertThat(world.actors()).isEmpty();
        assertThat(scheduler.plan().functions()).isEmpty();
    }

    @Test
    void aFactoryThatThrowsIsNamedWithItsPluginAndPlace() {
        ComponentSpec broken = ComponentSpec.of("door", Component.class, context -> {
                    throw new NoClassDefFoundError("Hinge");
                })
                .named(Data.of("front").at(Location.named("house.json").at(3, 9)))
                .ownedBy("doors");

        assertThatThrownBy(() -> world.spawn(ActorSpec.of("a").with(broken)))
                .hasMessageStartingWith(
                        "house.json:3:9: component \"a/front\" of plugin \"doors\" could not be created");
    }

    @Test
    void closingEndsEveryComponentThoughOneThrows() {
        world.spawn(ActorSpec.of("old").with(logging("p")));
        world.spawn(ActorSpec.of("bad").with(ComponentSpec.of("bad", Component.class, context -> new Component() {
            @Override
            public void end() {
                throw new ArithmeticException();
            }
        })));

        assertThatThrownBy(host::close)
                .hasMessageStartingWith("component \"bad/bad\" failed to end")
                .hasCauseInstanceOf(ArithmeticException.class);

        assertThat(log).endsWith("end old/p");
    }

    @Test
    void namesThatAreTakenGetNumbersAndComponentsAreFoundOldestFirst() {
        ActorSpec twins = ActorSpec.of("a").with(logging("p")).with(logging("p"));
        Actor first = world.spawn(twins);
        Actor second = world.spawn(twins);

        assertThat(second.name()).isEqualTo("a#1");
        assertThat(second.componentsByName()).containsOnlyKeys("p", "p#2");
        assertThat(world.components(TickFunction.class))
                .hasSize(4)
                .startsWith(first.findComponent(LoggingComponent.class).orElseThrow());
    }

    @Test
    void anActorsOwnDilationScalesItsComponentsDeltas() {
        world.spawn(ActorSpec.of("slow")
                .dilated(0.5)
                .with(logging(
                        "p",
                        context -> context.ticks()
                                .register(TickSpec.in(POST_PHYSICS), tick -> log.add(tick.deltaNanos() + " ns")))));

        assertThat(frame()).endsWith("5000000 ns");
    }

    @Test
    void aRandomStreamDependsOnTheSeedAndTheActorAndNothingElse() {
        List<Long> draws = new ArrayList<>();
        ComponentSpec dice =
                logging("dice", context -> draws.add(context.random().nextLong()));
        world.spawn(ActorSpec.of("a").with(dice));
        world.spawn(ActorSpec.of("b").with(dice));
        for (long seed : new long[] {1, 2}) {
            close();
            build(seed);
            world.spawn(ActorSpec.of("b").with(dice));
        }

        assertThat(draws.get(1)).isEqualTo(draws.get(2)).isNotIn(draws.get(0), draws.get(3));
    }
}
