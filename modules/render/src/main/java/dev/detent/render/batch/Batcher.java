package dev.detent.render.batch;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.tick.TickControl;
import dev.detent.world.Actor;
import dev.detent.world.Level;
import dev.detent.world.pose.PoseList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** Keeps each shown part in the batch of its kind. A batch goes when its last instance does. */
public final class Batcher {
    private final TickControl control;
    private final Map<Key, InstanceBatch> batches = new LinkedHashMap<>();
    private final List<InstanceBatch> shown = new ArrayList<>();
    private final List<Instance> turnedOver = new ArrayList<>();
    private final Matrix4f pose = new Matrix4f();
    private final Matrix4fc identity = new Matrix4f();

    /** These outlast their batches, since a change of colour can end a batch and start it again in every frame. */
    private final Map<Mesh, BlendMesh> oneSided = new WeakHashMap<>();

    private final Map<Mesh, BlendMesh> doubleSided = new WeakHashMap<>();
    private long added;

    /** The level is part of it, so that hiding one costs nothing for each instance. */
    record Key(Mesh mesh, Material material, Finish finish, Level level, boolean mirrored) {
        Key turnedOver() {
            return new Key(mesh, material, finish, level, !mirrored);
        }
    }

    /** The control is that of the world whose actors it shows. */
    public Batcher(TickControl control) {
        this.control = control;
    }

    /** Shows a part, which has at least one triangle, on an actor until it is removed. */
    public Instance add(Actor actor, Model.Part part, Finish finish, Vector4fc color) {
        Matrix4fc placement = part.transform();
        InstanceBatch batch = batch(new Key(part.mesh(), part.material(), finish, actor.level(), false));
        Instance instance =
                new Instance(actor, placement.equals(identity, 0) ? null : placement, color, batch, added++);
        batch.add(instance);
        return instance;
    }

    /** Call it once for each instance. */
    public void remove(Instance instance) {
        InstanceBatch batch = instance.batch;
        batch.remove(instance);
        if (batch.size() == 0) {
            batches.remove(batch.key());
        }
    }

    /** The batches of the shown levels at their actors' drawn poses, oldest first. The next call reuses the list. */
    public List<InstanceBatch> update() {
        // A weak map lets go of an unloaded mesh's copies only when it is used.
        oneSided.remove(null);
        doubleSided.remove(null);
        listShown();
        for (int i = 0; i < shown.size(); i++) {
            shown.get(i).followActors(pose, turnedOver);
        }
        if (!turnedOver.isEmpty()) {
            turnedOver.forEach(this::turnOver);
            turnedOver.clear();
            listShown();
        }
        return shown;
    }

    private void turnOver(Instance instance) {
        remove(instance);
        InstanceBatch twin = batch(instance.batch.key().turnedOver());
        twin.add(instance);
        twin.follow(instance.slot, pose);
    }

    private void listShown() {
        shown.clear();
        for (InstanceBatch batch : batches.values()) {
            if (batch.key().level().isVisible()) {
                shown.add(batch);
            }
        }
    }

    private InstanceBatch batch(Key key) {
        return batches.computeIfAbsent(key, absent -> new InstanceBatch(key, blendMesh(key), new PoseList(control)));
    }

    private @Nullable BlendMesh blendMesh(Key key) {
        Material material = key.finish().applyTo(key.material());
        if (material.alphaMode() != Material.AlphaMode.BLEND) {
            return null;
        }
        return (material.isDoubleSided() ? doubleSided : oneSided)
                .computeIfAbsent(
                        key.mesh(),
                        mesh -> BlendMesh.of(
                                mesh, material.isDoubleSided(), key.finish().convex()));
    }
}
