package dev.detent.benchmarks.world;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import org.joml.Vector3f;

/** Dominion's fastest form: prepared compositions, and a loop over the components that does not load the entities. */
public final class DominionMovers extends MoverWorkload {
    private final Dominion dominion;
    private final Composition.Of2<Position, Velocity> composition;
    private final Entity[] entities;

    private static final class Position {
        float x;
        float y;
        float z;
    }

    private record Velocity(float x, float y, float z) {}

    public DominionMovers(int size, int replacedPerFrame) {
        super(size, replacedPerFrame);
        System.setProperty("dominion.show-banner", "false");
        dominion = Dominion.create();
        composition = dominion.composition().of(Position.class, Velocity.class);
        entities = new Entity[size];
        createAll();
    }

    @Override
    void create(int index, float x, float speedX, float speedY, float speedZ) {
        Position position = new Position();
        position.x = x;
        entities[index] =
                dominion.createPreparedEntity(composition.withValue(position, new Velocity(speedX, speedY, speedZ)));
    }

    @Override
    void destroy(int index) {
        dominion.deleteEntity(entities[index]);
    }

    @Override
    void move(long deltaNanos) {
        float seconds = deltaNanos * 1e-9f;
        for (Results.With2<Position, Velocity> mover : dominion.findCompositionsWith(Position.class, Velocity.class)) {
            Position position = mover.comp1();
            Velocity velocity = mover.comp2();
            position.x += velocity.x * seconds;
            position.y += velocity.y * seconds;
            position.z += velocity.z * seconds;
        }
    }

    @Override
    Vector3f position(int index, Vector3f dest) {
        Position position = entities[index].get(Position.class);
        return dest.set(position.x, position.y, position.z);
    }

    @Override
    public void close() {
        dominion.close();
    }
}
