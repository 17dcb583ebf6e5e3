package dev.detent.benchmarks.scheduler.spin;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Entities with a transform and a spin component, which share one turn for each frame as ours do. */
public final class AshleySpinRunner extends SpinWorkloadRunner {
    private final Engine engine = new Engine();
    private final ComponentMapper<Transform> transforms = ComponentMapper.getFor(Transform.class);
    private final ComponentMapper<Spin> spins = ComponentMapper.getFor(Spin.class);
    private final Quaternionf turn = new Quaternionf();

    /** Creates the entities. */
    public AshleySpinRunner(int size) {
        ImmutableArray<Entity> spinning =
                engine.getEntitiesFor(Family.all(Transform.class, Spin.class).get());
        engine.addSystem(new EntitySystem() {
            @Override
            public void update(float delta) {
                turn.rotationY(RADIANS_PER_SECOND * delta);
                for (int i = 0; i < spinning.size(); i++) {
                    Entity entity = spinning.get(i);
                    transforms.get(entity).rotation().mul(spins.get(entity).turn());
                }
            }
        });
        for (int i = 0; i < size; i++) {
            Transform transform = new Transform(new Vector3f(i, 0, 0), new Quaternionf());
            engine.addEntity(new Entity().add(transform).add(new Spin(turn)));
        }
    }

    @Override
    void step(long deltaNanos) {
        engine.update(deltaNanos * 1e-9f);
    }

    @Override
    List<Quaternionf> rotations() {
        List<Quaternionf> rotations = new ArrayList<>();
        engine.getEntities()
                .forEach(entity -> rotations.add(transforms.get(entity).rotation()));
        return rotations;
    }

    private record Transform(Vector3f position, Quaternionf rotation) implements Component {}

    private record Spin(Quaternionf turn) implements Component {}
}
