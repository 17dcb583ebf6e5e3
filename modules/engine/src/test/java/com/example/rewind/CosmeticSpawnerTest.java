package com.example.rewind;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.engine.GameSnapshot;
import dev.detent.engine.SavedGame;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TimerSpec;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentSpec;
import dev.detent.world.Presentation;
import dev.detent.world.World;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What a cosmetic actor has spawned is there once, however often a restore or a load makes that actor again. */
class CosmeticSpawnerTest {
    private static final ActorSpec PLANTER =
            ActorSpec.of("planter").cosmetic(true).with(ComponentSpec.of("planter", Planter.class, Planter::new));

    private static final List<String> ONE_OF_EACH = List.of("fromBegin", "fromTick", "fromTimer");

    private final Engine engine = Engine.builder().workers(0).build();
    private final World world = engine.world();
    private final World cosmetic = engine.service(Presentation.class).cosmeticWorld();

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void aLoadReplacesItsOutputAndLeavesOtherCosmeticActors() {
        world.spawn(PLANTER);
        world.spawn(ActorSpec.of("hill").withChildren(List.of(PLANTER)));
        cosmetic.spawn(ActorSpec.of("fromProgram"));
        List<String> before = plants();
        SavedGame saved = engine.save();

        engine.load(saved);
        assertThat(plants()).hasSize(7).isEqualTo(before);
        engine.load(saved);
        assertThat(plants()).isEqualTo(before);
    }

    @Test
    void aRestoreThatTakesItBackDestroysItsOutputEvenIfItHasEnded() {
        GameSnapshot before = engine.snapshot();
        world.spawn(PLANTER);
        assertThat(plants()).isEqualTo(ONE_OF_EACH);
        cosmetic.actor("planter").destroy();
        assertThat(plants()).isEqualTo(ONE_OF_EACH);

        engine.restore(before);

        assertThat(plants()).isEmpty();
    }

    @Test
    void itsOutputOutlivesItUntilARestoreMakesItAgain() {
        Actor hill = world.spawn(ActorSpec.of("hill").withChildren(List.of(PLANTER)));
        assertThat(plants()).isEqualTo(ONE_OF_EACH);
        Actor first = cosmetic.actor("fromTick");
        GameSnapshot withHill = engine.snapshot();
        engine.restore(withHill);
        hill.destroy();
        assertThat(plants()).isEqualTo(ONE_OF_EACH);
        engine.restore(engine.snapshot());
        assertThat(first.isAlive()).isTrue();

        engine.restore(withHill);

        assertThat(plants()).isEqualTo(ONE_OF_EACH);
        assertThat(first.isAlive()).isFalse();
    }

    /** Gives the planters time, and lists what has been spawned, without the numbers in the names. */
    private List<String> plants() {
        engine.runFrames(3, 60);
        return cosmetic.actors().stream()
                .map(actor -> actor.name().replaceAll("#.*", ""))
                .filter(name -> name.startsWith("from"))
                .sorted()
                .toList();
    }

    private record Planter(ComponentContext context) implements Component, TickFunction {
        @Override
        public void begin() {
            plant("fromBegin");
            context.timers().start(TimerSpec.after(Duration.ofMillis(1)), timer -> plant("fromTimer"));
        }

        @Override
        public void tick(TickContext tick) {
            plant("fromTick");
            tick.self().setEnabled(false);
        }

        private void plant(String name) {
            context.world().spawn(ActorSpec.of(name));
        }
    }
}
