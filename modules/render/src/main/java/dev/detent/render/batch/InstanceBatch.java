package dev.detent.render.batch;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.render.Batch;
import dev.detent.world.pose.PoseList;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * A batch in flat arrays that last from frame to frame.
 *
 * <p>Its slots form three runs: the instances in view, those that only cast shadows, and the rest, which a renderer
 * never sees. Culling swaps just the instances that are in the wrong run, so a turn of the camera changes a few slots
 * and not the whole array.
 */
public final class InstanceBatch implements Batch {
    private final Batcher.Key key;
    private final Material material;
    private final @Nullable BlendMesh blendMesh;
    private final List<BlendPiece> pieces = new ArrayList<>();
    private final List<BatchView> views = new ArrayList<>();
    private final Box meshBox;
    private final Box box = new Box();
    private final InstanceData data = new InstanceData();
    private Instance[] instances = {};
    private float[] boxes = {};

    /** These repeat fields of the instances, which saves the hot loop a cache miss for each. */
    private final PoseList actors;

    private @Nullable Matrix4fc[] placements = {};

    private int size;
    private int visible;
    private int needed;
    private int shown;
    private int ordered;
    private @Nullable Material oneSided;

    InstanceBatch(Batcher.Key key, @Nullable BlendMesh blendMesh, PoseList actors) {
        this.actors = actors;
        this.key = key;
        this.blendMesh = blendMesh;
        material = key.finish().applyTo(key.material());
        meshBox = Box.of(key.mesh().bounds());
    }

    /** All of its instances, culled or not. */
    public int size() {
        return size;
    }

    /** The instances in view, which are the first. */
    public int visible() {
        return visible;
    }

    /** What its components asked for. */
    public Finish finish() {
        return key.finish();
    }

    /** The instance in a slot. */
    public Instance instance(int slot) {
        return instances[slot];
    }

    /** Fills {@code dest} with the box in the world round a slot's instance, and returns it. */
    public Box box(int slot, Box dest) {
        return dest.read(boxes, slot * Box.FLOATS);
    }

    /** Fills {@code dest} with a slot's transform, also before the frame is published, and returns it. */
    public Matrix4f pose(int slot, Matrix4f dest) {
        return data.transform(slot, dest);
    }

    /** What to order of each instance of a see-through batch: the islands of its mesh if they are few, or else all. */
    public List<BlendPiece> pieces() {
        BlendMesh whole = requireNonNull(blendMesh);
        List<BlendMesh.Island> islands = whole.islands();
        boolean split = !islands.isEmpty() && (long) islands.size() * size() <= BlendMesh.MAX_ISLANDS;
        if (pieces.size() != (split ? islands.size() : 1)) {
            views.clear();
            pieces.clear();
            for (BlendMesh.Island island : split ? islands : List.of(new BlendMesh.Island(key.mesh(), whole))) {
                pieces.add(new BlendPiece(this, pieces.size(), island.mesh(), island.blendMesh()));
            }
        }
        return pieces;
    }

    /** One object for all its views, so that renderers keep one copy of it. */
    Material oneSidedMaterial() {
        if (oneSided == null) {
            oneSided = material.isDoubleSided()
                    ? material.toBuilder().doubleSided(false).build()
                    : material;
        }
        return oneSided;
    }

    /** The views that have been asked for so far. */
    public List<BatchView> views() {
        return views;
    }

    /** Starts a frame's order: it brings the instances in view to the front. Each box is tested once. */
    public void keepInView(Predicate<Box> isInView) {
        visible = partition(0, isInView);
        needed = visible;
        ordered = 0;
    }

    /** Brings the other instances that matter for shadows next. */
    public void keepCasters(Predicate<Box> casts) {
        needed = partition(visible, casts);
    }

    /** Moves an instance in view to just behind those that were given before, unless it was, and returns its slot. */
    public int putNext(Instance instance) {
        if (instance.slot >= ordered) {
            swap(instance.slot, ordered++);
        }
        return instance.slot;
    }

    /** Ends a frame's changes. */
    public void publish() {
        // A renderer's copy of these slots is as old as the last frame that showed them.
        for (int slot = shown; slot < needed; slot++) {
            data.touch(slot);
        }
        shown = needed;
        data.nextVersion();
    }

    @Override
    public Mesh mesh() {
        return key.mesh();
    }

    @Override
    public Material material() {
        return material;
    }

    @Override
    public boolean isMirrored() {
        return key.mirrored();
    }

    @Override
    public int count() {
        return shown;
    }

    @Override
    public Matrix4f transform(int instance, Matrix4f dest) {
        return data.transform(Objects.checkIndex(instance, shown), dest);
    }

    @Override
    public Vector4f color(int instance, Vector4f dest) {
        return data.color(Objects.checkIndex(instance, shown), dest);
    }

    @Override
    public void copyInstances(int first, int count, FloatBuffer dest) {
        data.copy(Objects.checkFromIndexSize(first, count, shown), count, dest);
    }

    @Override
    public long version() {
        return data.version();
    }

    @Override
    public void forEachChange(long version, Changes changes) {
        data.forEachChange(version, shown, changes);
    }

    Batcher.Key key() {
        return key;
    }

    void add(Instance instance) {
        if (size == instances.length) {
            resize(size + size / 2 + 1);
        }
        instance.batch = this;
        data.start(size, instance.color);
        seat(instance, size++);
    }

    void remove(Instance instance) {
        swap(instance.slot, --size);
        Arrays.fill(instances, size, size + 1, null);
        actors.set(size, null);
        if (size < instances.length / 4) {
            resize(2 * size);
        }
    }

    /** Reads the drawn poses, and lists the instances that have been mirrored or have ceased to be. */
    void followActors(Matrix4f pose, List<Instance> turnedOver) {
        boolean mirrored = key.mirrored();
        for (int slot = 0; slot < size; slot++) {
            if (follow(slot, pose) && (pose.determinant3x3() < 0) != mirrored) {
                turnedOver.add(instances[slot]);
            }
        }
    }

    /** Leaves a slot's transform in {@code pose}, and tells whether it has changed. */
    boolean follow(int slot, Matrix4f pose) {
        actors.drawnMatrix(slot, pose);
        Matrix4fc placement = placements[slot];
        if (placement != null) {
            pose.mulAffine(placement);
        }
        boolean moved = data.place(slot, pose);
        if (moved) {
            box.set(meshBox, pose).write(boxes, slot * Box.FLOATS);
        }
        return moved;
    }

    private int partition(int from, Predicate<Box> keep) {
        int low = from;
        int high = size - 1;
        while (low <= high) {
            if (keep.test(box(low, box))) {
                low++;
                continue;
            }
            while (high > low && !keep.test(box(high, box))) {
                high--;
            }
            if (high > low) {
                swap(low++, high);
            }
            high--;
        }
        return low;
    }

    private void swap(int slot, int other) {
        if (slot != other) {
            Instance kept = instances[slot];
            seat(instances[other], slot);
            seat(kept, other);
            data.swap(slot, other);
            InstanceData.swap(boxes, Box.FLOATS, slot, other);
        }
    }

    private void seat(Instance instance, int slot) {
        instance.slot = slot;
        instances[slot] = instance;
        actors.set(slot, instance.actor);
        placements[slot] = instance.placement;
    }

    private void resize(int slots) {
        instances = Arrays.copyOf(instances, slots);
        placements = Arrays.copyOf(placements, slots);
        boxes = Arrays.copyOf(boxes, slots * Box.FLOATS);
        data.resize(slots);
    }
}
