package dev.detent.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.Data;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import dev.detent.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(DetentExtension.class)
class DeclaredAccessTest {
    private static final TickSpec PRE = TickSpec.in(TickGroup.PRE_PHYSICS);
    private static final TickSpec MOVES =
            PRE.declaring(TickAccess.ownFields().movesOwnActor().onGameThread());

    @Test
    void anUndeclaredAccessThrowsOnTheGameThreadToo(Engines engines) {
        TestEngine game = engines.empty().start();
        spawn(
                game,
                ActorSpec.of("a")
                        .with(drift(
                                "drift",
                                PRE.declaring(
                                        TickAccess.ownFields().readsOwnPose().onGameThread()))));

        assertThatThrownBy(() -> game.step(1)).hasMessageContaining("movesOwnActor()");
    }

    @Test
    void anObserverOfTicksIsNotHeldToTheirDeclarations(Engines engines) {
        List<Actor> watched = new ArrayList<>();
        List<Float> seen = new ArrayList<>();
        TestEngine game = engines.empty()
                .configure(builder -> builder.onTick(tick -> {
                    if (tick.self().name().equals("a/drift")) {
                        seen.add(watched.get(0).position(new Vector3f()).y);
                    }
                }))
                .start();
        spawn(game, ActorSpec.of("a").with(drift("drift", MOVES)));
        watched.add(spawn(game, ActorSpec.of("b").at(new Vector3f(0, 7, 0))));

        game.step(1);

        assertThat(seen).containsExactly(7f);
    }

    @Test
    void oneCallFailsOnAmbiguitiesAndListsThem(Engines engines) {
        TestEngine game = engines.empty().start();
        spawn(
                game,
                ActorSpec.of("a")
                        .with(drift("one", MOVES))
                        .with(drift("two", MOVES).after(Data.of("./one"))));
        game.assertNoAmbiguities();

        spawn(game, ActorSpec.of("b").with(drift("one", MOVES)).with(drift("two", MOVES)));
        spawn(game, ActorSpec.of("c").with(drift("one", MOVES)).with(drift("two", MOVES)));

        assertThatThrownBy(game::assertNoAmbiguities)
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("let \"b/two\" run after \"b/one\"", "let \"c/two\" run after \"c/one\"");
    }

    @DeterministicTest
    void aCrowdThatReadsPosesAndMovesItselfIsTheSameInEveryVariation(Engines engines) {
        TestEngine game = engines.empty().start();
        ComponentSpec gather = ComponentSpec.of(
                        "gather", Gather.class, context -> new Gather(context.actor(), context.world()))
                .ticking(PRE.declaring(TickAccess.ownFields().readsPoses().movesOwnActor()));
        Random random = new Random(1);
        for (int i = 0; i < 400; i++) {
            spawn(
                    game,
                    ActorSpec.of("bird." + i)
                            .at(new Vector3f(random.nextFloat(20), 0, random.nextFloat(20)))
                            .with(gather));
        }
        Vector3fc start = game.position("bird.0");
        TickLog ticks = game.recordTicks();

        game.assertNoAmbiguities().step(5);

        assertThat(game.position("bird.0")).isNotEqualTo(start);
        ticks.assertFrames("bird.399/gather", 1, 2, 3, 4, 5);
    }

    private static Actor spawn(TestEngine game, ActorSpec spec) {
        return game.engine().world().spawn(spec);
    }

    private static ComponentSpec drift(String name, TickSpec tick) {
        return ComponentSpec.of(name, Drift.class, context -> new Drift(context.actor()))
                .ticking(tick);
    }

    private record Drift(Actor actor) implements Component, TickFunction {
        @Override
        public void tick(TickContext tick) {
            actor.setPosition(actor.position(new Vector3f()).add(1, 0, 0));
        }
    }

    private record Gather(Actor actor, World world) implements Component, TickFunction {
        @Override
        public void tick(TickContext tick) {
            Vector3f here = actor.position(new Vector3f());
            for (Actor other : world.actorsNear(new Vector3f(here), 3)) {
                here.lerp(other.position(new Vector3f()), 0.01f);
            }
            actor.setPosition(here);
        }
    }
}
