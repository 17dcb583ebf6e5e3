package dev.detent.benchmarks.state;

import dev.detent.engine.Engine;
import dev.detent.engine.GameSnapshot;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import dev.detent.world.Rotations;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Actors in a whole engine, each with a component whose fields change in every frame. */
final class DetentUnits implements CopiedGame {
    private final Engine engine;
    private final List<GameSnapshot> ring = new ArrayList<>();
    private int latest;

    /** It moves its actor, and loses health. */
    static final class Unit implements Component, TickFunction {
        private final Actor actor;
        private final Vector3f velocity;
        private float health = 100;
        private int age;

        Unit(Actor actor) {
            this.actor = actor;
            velocity = new Vector3f(actor.id() % 7, 0, actor.id() % 5);
        }

        @Override
        public void tick(TickContext tick) {
            actor.setPosition(actor.position(new Vector3f()).fma(tick.deltaSeconds(), velocity));
            health -= tick.deltaSeconds();
            age++;
        }
    }

    /** Its snapshots take turns in a ring, as those of a rollback do. */
    DetentUnits(Engine engine, int actors, int snapshots) {
        this.engine = engine;
        ActorSpec unit = ActorSpec.of("unit")
                .rotated(Rotations.aboutY(1))
                .with(ComponentSpec.of("unit", Unit.class, context -> new Unit(context.actor())));
        for (int i = 0; i < actors; i++) {
            engine.world().spawn(unit.at(new Vector3f(i, 0, 0)));
        }
        frame();
        for (int i = 0; i < snapshots; i++) {
            ring.add(engine.snapshot());
        }
    }

    @Override
    public void frame() {
        engine.runFrames(1, 60);
    }

    @Override
    public void snapshot() {
        latest = (latest + 1) % ring.size();
        engine.snapshot(ring.get(latest));
    }

    @Override
    public void restore() {
        rewind(0);
    }

    /** Restores the snapshot that was taken some snapshots before the latest. */
    void rewind(int snapshots) {
        latest = Math.floorMod(latest - snapshots, ring.size());
        engine.restore(ring.get(latest));
    }

    @Override
    public double checksum() {
        return engine.world().components(Unit.class).stream()
                .mapToDouble(unit -> unit.actor.position(new Vector3f()).x + unit.health + unit.age)
                .sum();
    }

    @Override
    public void close() {
        engine.close();
    }
}
