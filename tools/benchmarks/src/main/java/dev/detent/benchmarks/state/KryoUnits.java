package dev.detent.benchmarks.state;

import static java.util.Objects.requireNonNull;

import com.esotericsoftware.kryo.Kryo;
import dev.detent.world.Rotations;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The same poses and components as plain objects, which Kryo copies. A restore copies the snapshot back. */
final class KryoUnits implements CopiedGame {
    private final Kryo kryo = new Kryo();
    private Entity[] live;
    private Entity[] snapshot;

    /** Kryo makes its copies with the constructor that has no parameters. */
    static final class Entity {
        @Nullable
        Vector3f position;

        @Nullable
        Quaternionf rotation;

        @Nullable
        Unit unit;
    }

    static final class Unit {
        @Nullable
        Vector3f velocity;

        float health = 100;
        int age;
    }

    /** Without references Kryo is faster, but unlike Detent it would then part shared objects and fail on a cycle. */
    KryoUnits(int actors, boolean references) {
        kryo.setCopyReferences(references);
        Stream.of(Entity[].class, Entity.class, Unit.class, Vector3f.class, Quaternionf.class)
                .forEach(kryo::register);
        live = new Entity[actors];
        for (int i = 0; i < actors; i++) {
            Unit unit = new Unit();
            unit.velocity = new Vector3f(i % 7, 0, i % 5);
            live[i] = new Entity();
            live[i].position = new Vector3f(i, 0, 0);
            live[i].rotation = Rotations.aboutY(1);
            live[i].unit = unit;
        }
        snapshot = kryo.copy(live);
    }

    @Override
    public void frame() {
        for (Entity entity : live) {
            Unit unit = requireNonNull(entity.unit);
            requireNonNull(entity.position).fma(1 / 60f, requireNonNull(unit.velocity));
            unit.health -= 1 / 60f;
            unit.age++;
        }
    }

    @Override
    public void snapshot() {
        snapshot = kryo.copy(live);
    }

    @Override
    public void restore() {
        live = kryo.copy(snapshot);
    }

    @Override
    public double checksum() {
        return Stream.of(live)
                .mapToDouble(entity ->
                        requireNonNull(entity.position).x + requireNonNull(entity.unit).health + entity.unit.age)
                .sum();
    }
}
