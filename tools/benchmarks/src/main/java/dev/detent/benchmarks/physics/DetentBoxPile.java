package dev.detent.benchmarks.physics;

import dev.detent.benchmarks.harness.WorkloadRunner;
import dev.detent.engine.Engine;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Physics;
import dev.detent.physics.Shape;
import dev.detent.plugin.Data;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Simulates the pile in a whole engine. Gameplay can keep a core busy for a given time in a given group. */
final class DetentBoxPile implements BoxPileSimulation {
    private final Engine engine;
    private final List<Actor> boxes = new ArrayList<>();

    DetentBoxPile(BoxPileScene pit, String backend, int workers, TickGroup group, long gameplayNanos) {
        engine = Engine.builder()
                .workers(workers)
                .setting("physics", "backend", Data.of(backend))
                .plugin("busy", context -> {
                    if (gameplayNanos > 0) {
                        context.ticks().register(TickSpec.in(group), tick -> stayBusy(gameplayNanos));
                    }
                })
                .build();
        Physics physics = engine.service(Physics.class);
        for (BoxPileScene.StaticBox wall : pit.scenery()) {
            Vector3fc size = wall.size();
            BodySpec spec = BodySpec.of(new Shape.Box(size.x(), size.y(), size.z()));
            engine.world()
                    .spawn(ActorSpec.of("slab").at(wall.centre()).with(physics.body(spec.withMotion(Motion.STATIC))));
        }
        ActorSpec box = ActorSpec.of("box")
                .with(physics.body(BodySpec.of(new Shape.Box(1, 1, 1)).withSleep(false)));
        pit.forEachBox((position, rotation) ->
                boxes.add(engine.world().spawn(box.at(position).rotated(rotation))));
    }

    @Override
    public void frame() {
        engine.runFrames(1, WorkloadRunner.HERTZ);
    }

    @Override
    public double meanHeight() {
        return boxes.stream()
                .mapToDouble(box -> box.position(new Vector3f()).y)
                .average()
                .orElseThrow();
    }

    private static void stayBusy(long nanos) {
        long start = System.nanoTime();
        while (System.nanoTime() - start < nanos) {
            Thread.onSpinWait();
        }
    }
}
