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
    private final MeshBatcher.MeshBatchKey key;
    private final Material material;
    private final @Nullable SortedTransparentMesh sortedMesh;
    private final List<TransparentPiece> pieces = new ArrayList<>();
    private final List<TransparentSubBatch> subBatches = new ArrayList<>();
    private final BoundingBox meshBox;
    private final BoundingBox box = new BoundingBox();
    private final InstanceBuffer buffer = new InstanceBuffer();
    private MeshInstance[] instances = {};
    private float[] boxes = {};

    /** These repeat fields of the instances, which saves the hot loop a cache miss for each. */
    private final PoseList actors;

    private @Nullable Matrix4fc[] partTransforms = {};

    private int size;
    private int visibleCount;
    private int neededCount;
    private int publishedCount;
    private int sortedCount;
    private @Nullable Material oneSided;

    InstanceBatch(MeshBatcher.MeshBatchKey key, @Nullable SortedTransparentMesh sortedMesh, PoseList actors) {
        this.actors = actors;
        this.key = key;
        this.sortedMesh = sortedMesh;
        material = key.finish().applyTo(key.material());
        meshBox = BoundingBox.of(key.mesh().bounds());
    }

    /** All of its instances, culled or not. */
    public int size() {
        return size;
    }

    /** The instances in view, which are the first. */
    public int visibleCount() {
        return visibleCount;
    }

    /** What its components asked for. */
    public MeshRenderOptions options() {
        return key.finish();
    }

    /** The instance in a slot. */
    public MeshInstance instance(int slot) {
        return instances[slot];
    }

    /** Fills {@code dest} with the box in the world round a slot's instance, and returns it. */
    public BoundingBox box(int slot, BoundingBox dest) {
        return dest.read(boxes, slot * BoundingBox.FLOATS);
    }

    /** Fills {@code dest} with a slot's transform, also before the frame is published, and returns it. */
    public Matrix4f pose(int slot, Matrix4f dest) {
        return buffer.transform(slot, dest);
    }

    /** What to order of each instance of a see-through batch: the islands of its mesh if they are few, or else all. */
    public List<TransparentPiece> pieces() {
        SortedTransparentMesh whole = requireNonNull(sortedMesh);
        List<SortedTransparentMesh.SortedIsland> islands = whole.islands();
        boolean split = !islands.isEmpty() && (long) islands.size() * size() <= SortedTransparentMesh.MAX_ISLANDS;
        if (pieces.size() != (split ? islands.size() : 1)) {
            subBatches.clear();
            pieces.clear();
            for (SortedTransparentMesh.SortedIsland island :
                    split ? islands : List.of(new SortedTransparentMesh.SortedIsland(key.mesh(), whole))) {
                pieces.add(new TransparentPiece(this, pieces.size(), island.mesh(), island.blendMesh()));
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
    public List<TransparentSubBatch> subBatches() {
        return subBatches;
    }

    /** Starts a frame's order: it brings the instances in view to the front. Each box is tested once. */
    public void moveVisibleToFront(Predicate<BoundingBox> isInView) {
        visibleCount = partition(0, isInView);
        neededCount = visibleCount;
        sortedCount = 0;
    }

    /** Brings the other instances that matter for shadows next. */
    public void moveShadowCastersNext(Predicate<BoundingBox> casts) {
        neededCount = partition(visibleCount, casts);
    }

    /** Moves an instance in view to just behind those that were given before, unless it was, and returns its slot. */
    public int moveToNextSortedSlot(MeshInstance instance) {
        if (instance.slot >= sortedCount) {
            swap(instance.slot, sortedCount++);
        }
        return instance.slot;
    }

    /** Ends a frame's changes. */
    public void publish() {
        // A renderer's copy of these slots is as old as the last frame that showed them.
        for (int slot = publishedCount; slot < neededCount; slot++) {
            buffer.markChanged(slot);
        }
        publishedCount = neededCount;
        buffer.nextVersion();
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
        return publishedCount;
    }

    @Override
    public Matrix4f transform(int instance, Matrix4f dest) {
        return buffer.transform(Objects.checkIndex(instance, publishedCount), dest);
    }

    @Override
    public Vector4f color(int instance, Vector4f dest) {
        return buffer.color(Objects.checkIndex(instance, publishedCount), dest);
    }

    @Override
    public void copyInstances(int first, int count, FloatBuffer dest) {
        buffer.copy(Objects.checkFromIndexSize(first, count, publishedCount), count, dest);
    }

    @Override
    public long version() {
        return buffer.version();
    }

    @Override
    public void forEachChange(long version, Changes changes) {
        buffer.forEachChange(version, publishedCount, changes);
    }

    MeshBatcher.MeshBatchKey key() {
        return key;
    }

    void add(MeshInstance instance) {
        if (size == instances.length) {
            resize(size + size / 2 + 1);
        }
        instance.batch = this;
        buffer.initSlot(size, instance.color);
        putInSlot(instance, size++);
    }

    void remove(MeshInstance instance) {
        swap(instance.slot, --size);
        Arrays.fill(instances, size, size + 1, null);
        actors.set(size, null);
        if (size < instances.length / 4) {
            resize(2 * size);
        }
    }

    /** Reads the drawn poses, and lists the instances that have been mirrored or have ceased to be. */
    void updateTransforms(Matrix4f pose, List<MeshInstance> turnedOver) {
        boolean mirrored = key.mirrored();
        for (int slot = 0; slot < size; slot++) {
            if (updateTransform(slot, pose) && (pose.determinant3x3() < 0) != mirrored) {
                turnedOver.add(instances[slot]);
            }
        }
    }

    /** Leaves a slot's transform in {@code pose}, and tells whether it has changed. */
    boolean updateTransform(int slot, Matrix4f pose) {
        actors.drawnMatrix(slot, pose);
        Matrix4fc placement = partTransforms[slot];
        if (placement != null) {
            pose.mulAffine(placement);
        }
        boolean moved = buffer.setTransform(slot, pose);
        if (moved) {
            box.set(meshBox, pose).write(boxes, slot * BoundingBox.FLOATS);
        }
        return moved;
    }

    private int partition(int from, Predicate<BoundingBox> keep) {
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
            MeshInstance kept = instances[slot];
            putInSlot(instances[other], slot);
            putInSlot(kept, other);
            buffer.swap(slot, other);
            InstanceBuffer.swap(boxes, BoundingBox.FLOATS, slot, other);
        }
    }

    private void putInSlot(MeshInstance instance, int slot) {
        instance.slot = slot;
        instances[slot] = instance;
        actors.set(slot, instance.actor);
        partTransforms[slot] = instance.partTransform;
    }

    private void resize(int slots) {
        instances = Arrays.copyOf(instances, slots);
        partTransforms = Arrays.copyOf(partTransforms, slots);
        boxes = Arrays.copyOf(boxes, slots * BoundingBox.FLOATS);
        buffer.resize(slots);
    }
}
