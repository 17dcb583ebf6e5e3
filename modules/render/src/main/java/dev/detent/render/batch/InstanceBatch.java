package dev.detent.render.batch;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.render.Batch;
import dev.detent.render.batch.MeshBatcher.MeshBatchKey;
import dev.detent.render.batch.SortedTransparentMesh.SortedIsland;
import dev.detent.world.pose.PoseList;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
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
 * The implementation of {@link Batch}. It keeps its instances in flat arrays that last from frame to frame.
 *
 * <p>The slots form three ranges: the instances in view, those that only cast shadows, and the rest, which a renderer
 * never sees. Culling swaps only the instances that are in the wrong range, so turning the camera changes a few slots,
 * and the renderer uploads only those.
 */
public final class InstanceBatch implements Batch {
    private final MeshBatchKey key;
    private final Material material;
    private final boolean deformed;
    private final @Nullable SortedTransparentMesh sortedMesh;
    private final List<TransparentPiece> pieces = new ArrayList<>();
    private final List<TransparentSubBatch> subBatches = new ArrayList<>();
    private final BoundingBox meshBox;
    private final BoundingBox box = new BoundingBox();
    private final InstanceBuffer buffer = new InstanceBuffer();
    private MeshInstance[] instances = {};
    private float[] boxes = {};

    /** These duplicate fields of the instances, which saves the hot loop a cache miss for each instance. */
    private final PoseList actors = new PoseList();

    private @Nullable Matrix4fc[] partTransforms = {};

    private int size;
    private int visibleCount;
    private int neededCount;
    private int publishedCount;
    private int sortedCount;
    private @Nullable Material oneSided;

    InstanceBatch(MeshBatchKey key, @Nullable SortedTransparentMesh sortedMesh) {
        this.key = key;
        this.sortedMesh = sortedMesh;
        material = key.options().applyTo(key.material());
        deformed = MeshAttributes.isDeformed(key.mesh());
        meshBox = BoundingBox.of(key.mesh().bounds());
    }

    /** The number of instances, culled or not. */
    public int size() {
        return size;
    }

    /** The number of instances in view. They are in the first slots. */
    public int visibleCount() {
        return visibleCount;
    }

    /** The number of instances that are in view or cast a shadow into it. They are in the first slots. */
    public int neededCount() {
        return neededCount;
    }

    /** Whether its instances are {@link PosedInstance}s. */
    public boolean isPosed() {
        return key.posed();
    }

    /** Whether its mesh has joints or morph targets. */
    public boolean isDeformed() {
        return deformed;
    }

    /** The options that its mesh components share. */
    public MeshRenderOptions options() {
        return key.options();
    }

    public MeshInstance instance(int slot) {
        return instances[slot];
    }

    /** Fills {@code dest} with the world-space bounds of the instance in a slot, and returns it. */
    public BoundingBox box(int slot, BoundingBox dest) {
        return dest.read(boxes, slot * BoundingBox.FLOATS);
    }

    /** The transform from the space of {@link TransparentPiece#hull} to the world, for a slot that is in view. */
    public Matrix4f hullTransform(int slot, Matrix4f dest) {
        buffer.transform(slot, dest);
        return deformed ? posed(slot).fitUnitBox(dest) : dest;
    }

    /** The batch whose mesh and material draw a whole instance of a deformed batch: this one, unless it is blended. */
    public Batch wholeInstances() {
        return sortedMesh == null ? this : pieces().get(0).subBatch(TransparentSubBatch.TriangleSubset.ALL);
    }

    /** The pieces to sort for each instance of a transparent batch: the mesh's islands if few, else the whole mesh. */
    public List<TransparentPiece> pieces() {
        SortedTransparentMesh whole = requireNonNull(sortedMesh);
        List<SortedIsland> islands = whole.islands();
        boolean split = !islands.isEmpty() && (long) islands.size() * size() <= SortedTransparentMesh.MAX_ISLANDS;
        if (pieces.size() != (split ? islands.size() : 1)) {
            subBatches.clear();
            pieces.clear();
            for (SortedIsland island : split ? islands : List.of(new SortedIsland(key.mesh(), whole))) {
                pieces.add(new TransparentPiece(this, island.mesh(), island.sortedMesh()));
            }
        }
        return pieces;
    }

    /** The material with back-face culling on. All sub-batches share it, so that renderers keep only one copy. */
    Material oneSidedMaterial() {
        if (oneSided == null) {
            oneSided = material.isDoubleSided()
                    ? material.toBuilder().doubleSided(false).build()
                    : material;
        }
        return oneSided;
    }

    /** The sub-batches that transparency sorting has needed so far. */
    public List<TransparentSubBatch> subBatches() {
        return subBatches;
    }

    /** The first step of each frame: moves the instances in view to the first slots. Each box is tested once. */
    public void moveVisibleToFront(Predicate<BoundingBox> isInView) {
        visibleCount = partition(0, isInView);
        neededCount = visibleCount;
        sortedCount = 0;
    }

    /** Moves the instances that are out of view but cast shadows to the slots after those in view. */
    public void moveShadowCastersNext(Predicate<BoundingBox> casts) {
        neededCount = partition(visibleCount, casts);
    }

    /** Gives a visible instance the next slot in drawing order, unless it already has one, and returns its slot. */
    public int moveToNextSortedSlot(MeshInstance instance) {
        if (instance.slot >= sortedCount) {
            swap(instance.slot, sortedCount++);
        }
        return instance.slot;
    }

    /** The last step of each frame: makes the changes visible to the renderer, as a new version. */
    public void publish() {
        // The renderer did not see these slots in the last frame, so its copy of them may be out of date.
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
    public void copyPoseOffsets(int first, int count, IntBuffer dest) {
        if (!deformed) {
            Batch.super.copyPoseOffsets(first, count, dest);
        }
        Objects.checkFromIndexSize(first, count, publishedCount);
        for (int slot = first; slot < first + count; slot++) {
            PosedInstance instance = posed(slot);
            dest.put(instance.jointRow).put(instance.weightRow);
        }
    }

    @Override
    public long version() {
        return buffer.version();
    }

    @Override
    public void forEachChange(long version, Changes changes) {
        buffer.forEachChange(version, publishedCount, changes);
    }

    MeshBatchKey key() {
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

    /** Reads the actors' drawn poses, and lists the instances that have become mirrored or unmirrored. */
    void updateTransforms(Matrix4f pose, List<MeshInstance> mirrorChanged) {
        if (key.posed()) {
            return;
        }
        boolean mirrored = key.mirrored();
        for (int slot = 0; slot < size; slot++) {
            if (updateTransform(slot, pose) && (pose.determinant3x3() < 0) != mirrored) {
                mirrorChanged.add(instances[slot]);
            }
        }
    }

    /** Updates one slot from its actor, leaves the transform in {@code pose}, and returns whether it changed. */
    boolean updateTransform(int slot, Matrix4f pose) {
        actors.drawnMatrix(slot, pose);
        Matrix4fc partTransform = partTransforms[slot];
        if (partTransform != null) {
            pose.mulAffine(partTransform);
        }
        boolean moved = buffer.setTransform(slot, pose);
        if (moved) {
            box.set(meshBox, pose).write(boxes, slot * BoundingBox.FLOATS);
        }
        return moved;
    }

    InstanceBuffer buffer() {
        return buffer;
    }

    void setBox(int slot, BoundingBox inWorld) {
        inWorld.write(boxes, slot * BoundingBox.FLOATS);
    }

    private PosedInstance posed(int slot) {
        return (PosedInstance) instances[slot];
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
