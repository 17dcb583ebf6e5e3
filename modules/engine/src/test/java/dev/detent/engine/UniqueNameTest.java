package dev.detent.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentSpec;
import java.util.HashSet;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class UniqueNameTest {
    @Test
    void aUniqueNameDoesNotDependOnTheTickOrderThoughANumberDoes() {
        ActorSpec shot = ActorSpec.of("shot");

        assertThat(hashesOverShuffles(shot.withUniqueName())).hasSize(1);
        assertThat(hashesOverShuffles(shot)).hasSizeGreaterThan(1);
    }

    private static Set<String> hashesOverShuffles(ActorSpec shot) {
        Set<String> hashes = new HashSet<>();
        for (int seed = 0; seed < 6; seed++) {
            try (Engine engine = Engine.builder().workers(0).shuffle(seed).build()) {
                for (int gun = 0; gun < 4; gun++) {
                    TickSpec tick = TickSpec.in(TickGroup.PRE_PHYSICS);
                    ComponentSpec spec = ComponentSpec.of("gun", Gun.class, context -> new Gun(context, shot))
                            .ticking(gun < 2 ? tick : tick.anyThread());
                    engine.world()
                            .spawn(ActorSpec.of("gun" + gun)
                                    .at(new Vector3f(gun))
                                    .with(spec));
                }
                engine.runFrames(3, 60);

                assertThat(engine.actorCount()).isEqualTo(4 + 4 * 3 * 2);
                hashes.add(engine.stateHash());
            }
        }
        return hashes;
    }

    private record Gun(ComponentContext context, ActorSpec shot) implements Component, TickFunction {
        @Override
        public void tick(TickContext tick) {
            ActorSpec placed = shot.at(context.actor().position(new Vector3f()));
            tick.defer(() -> {
                context.world().spawn(placed);
                context.world().spawn(placed);
            });
        }
    }
}
