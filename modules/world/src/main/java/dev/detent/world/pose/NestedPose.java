package dev.detent.world.pose;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.api.state.StateVisitor;
import org.joml.Matrix4f;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A pose in the hierarchy of actors, with an optional drawn pose.
 *
 * <p>A parent caches its world transform, so reading every pose of a chain takes time in proportion to its length. A
 * move clears the caches below it, and stops at any that is clear already. A thread that may not fill the caches uses
 * the same formulas, and so gets the same bits.
 */
public abstract class NestedPose extends StoredPose {
    /** Null for a pose that has never had a parent or a child. */
    private @Nullable HierarchyNode node;

    /** A pose with no slot yet. */
    protected NestedPose() {}

    /** The actor's id, which orders siblings and neighbours. */
    public abstract long id();

    /** Sets the check of this actor's moves, or removes it. Its own {@code setSimulatedPose} is not checked. */
    public abstract void guardMoves(@Nullable MoveGuard guard);

    /** Whether an ancestor's non-uniform scale leaves the pose's axes no longer perpendicular. For the game thread. */
    public final boolean isSheared() {
        return parent(PoseView.LIVE) != null && open(PoseView.LIVE).isSheared();
    }

    /** Reads the world-space scale on the SDK's own behalf, whatever the caller has declared. For the game thread. */
    public final Vector3f liveScale(Vector3f dest) {
        return open(PoseView.LIVE).worldScale(dest);
    }

    /** Whether its actor has been destroyed, as the game thread sees it. */
    public final boolean isDead() {
        return page.has(index, PosePage.DEAD);
    }

    /** Whether it has never had a parent or a child, so that its stored pose is in world space in every view. */
    protected final boolean isOutsideHierarchies() {
        return node == null;
    }

    /** Its parent in a view. */
    public final @Nullable NestedPose parent(PoseView view) {
        HierarchyNode own = node;
        return own == null ? null : own.parent(view);
    }

    /** Its children, oldest first, including dead ones that have not ended. Do not change the array. */
    public final NestedPose[] childPoses() {
        return node == null ? HierarchyNode.noChildren() : node.children();
    }

    /** The number of its ancestors. */
    public final int ancestorCount() {
        int count = 0;
        for (NestedPose above = parent(PoseView.LIVE); above != null; above = above.parent(PoseView.LIVE)) {
            count++;
        }
        return count;
    }

    /** Whether the caller may read the live pose, and that is in world space. It is the quickest such test. */
    protected final boolean isPlainRead() {
        return node == null && isUnrestrictedCaller();
    }

    /** Checks and writes the first values of a new pose. */
    protected final void initialize(Vector3fc position, Quaternionfc rotation, Vector3fc scale) {
        LocalTransform local = page.store.editor().local;
        local.setPosition(this, position);
        local.setRotation(this, rotation);
        local.setScale(this, scale);
        write(local, local.changed);
        PositionIndex positions = page.store.positionIndex;
        if (positions != null) {
            positions.add(this);
        }
    }

    /** Fills the calling thread's editor with this pose. It is valid until any pose is next used on that thread. */
    protected final PoseEditor open(PoseView view) {
        return openBelow(parent(view), view);
    }

    /** Like {@link #open}, but as if the pose had another parent. */
    protected final PoseEditor openBelow(@Nullable NestedPose parent, PoseView view) {
        PoseEditor editor = page.store.editor();
        editor.parent = parent == null ? null : parent.transform(view, editor);
        load(view, editor.local);
        return editor;
    }

    /** Writes the changed parts of a transform. */
    protected final void store(LocalTransform local) {
        write(local, local.changed);
        local.changed = 0;
        worldTransformChanged();
    }

    /** Writes all parts of a transform that was loaded earlier, to undo a move. */
    protected final void restore(LocalTransform earlier) {
        earlier.changed = LocalTransform.POSITION | LocalTransform.ROTATION | LocalTransform.SCALE;
        store(earlier);
    }

    /** Links it to another parent, or to none, in the live view. */
    protected final void setParent(@Nullable NestedPose parent) {
        leaveParent();
        node().parent = parent;
        page.set(index, PosePage.CHILD, parent != null);
        if (parent != null) {
            parent.node().add(this);
            parent.page.set(parent.index, PosePage.PARENT, true);
            if (hasMoveEffects()) {
                markAncestorsWatched();
            }
        }
        worldTransformChanged();
    }

    /** Makes its live parent that of a view. EARLY brings LATE along. */
    protected final void publishParent(PoseView view) {
        if (node != null) {
            node.earlyParent = view == PoseView.EARLY ? node.parent : node.earlyParent;
            node.lateParent = node.parent;
        }
    }

    /** Shows a new actor's pose in every view. */
    protected final void publishNewPose() {
        if (!page.holdsFinalPoses()) {
            page.positions.publishOne(index);
            page.rotations.publishOne(index);
            page.scales.publishOne(index);
        }
    }

    /** Notes that it has a listener or a guard, which its own moves and those of its ancestors must reach. */
    protected final void markWatched() {
        page.set(index, PosePage.WATCHED, true);
        markAncestorsWatched();
    }

    /** Whether it or a descendant may have a listener, a guard or a drawn pose. */
    protected final boolean hasMoveEffects() {
        return page.has(index, PosePage.WATCHED | PosePage.DRAWN) || hasWatchedDescendants();
    }

    /** Whether a descendant may have a listener, a guard or a drawn pose. */
    protected final boolean hasWatchedDescendants() {
        return node != null && node.watchedBelow;
    }

    /** Sets the drawn pose, in world space. */
    protected final void writeDrawn(Vector3fc position, Quaternionfc rotation) {
        page.drawn.setDrawn(index, position, rotation);
        if (node != null) {
            markAncestorsWatched();
            clearCaches();
        }
    }

    /** Sets the pose that the running presentation shows, in world space. */
    protected final void writePresented(Vector3fc position, Quaternionfc rotation) {
        page.drawn.setPresented(index, position, rotation);
        // A move before the next frame must reach resetDrawn, or a capture would not show it.
        markWatched();
        clearCaches();
    }

    /** Has the presentations after this frame show it where it is, and not on its way there. For the game thread. */
    public final void snap() {
        page.drawn.snap(index);
        clearCaches();
    }

    /** Lists the local pose, and the drawn one if a frame has set it. */
    protected final void visitPose(StateVisitor visitor) {
        PosePage own = page;
        float[] values = own.positions.live;
        visitor.vector("position", values[3 * index], values[3 * index + 1], values[3 * index + 2]);
        // Default values are left out, whether or not they are stored. A negative zero counts as a default too.
        if (!own.rotations.hasOnlyDefaults()) {
            values = own.rotations.live;
            int at = 4 * index;
            if (values[at] != 0 || values[at + 1] != 0 || values[at + 2] != 0 || values[at + 3] != 1) {
                visitor.quaternion("rotation", values[at], values[at + 1], values[at + 2], values[at + 3]);
            }
        }
        if (!own.scales.hasOnlyDefaults()) {
            values = own.scales.live;
            int at = 3 * index;
            if (values[at] != 1 || values[at + 1] != 1 || values[at + 2] != 1) {
                visitor.vector("scale", values[at], values[at + 1], values[at + 2]);
            }
        }
        if (own.has(index, PosePage.DRAWN)) {
            own.drawn.visitState(index, visitor);
        }
    }

    /** Clears the drawn pose, so that the actor is drawn at its simulated pose again. For the game thread. */
    public final void resetDrawn() {
        if (page.drawn.isInWorldSpace(index)) {
            page.drawn.forgetPresented(index);
            page.set(index, PosePage.DRAWN, false);
            page.drawn.noteChange();
            clearCaches();
        }
    }

    /** Reads the transform to draw with. It starts from the nearest drawn pose: this one's, or an ancestor's. */
    protected final Matrix4f drawnWorldMatrix(Matrix4f dest) {
        NestedPose parent = parent(PoseView.LIVE);
        if (parent == null) {
            return page.drawn.matrix(index, dest);
        }
        // Asked for even where it is not needed, so that a valid cache never has an invalid one above it.
        Matrix4f above = parent.drawnMatrixForChildren(dest);
        if (page.drawn.isInWorldSpace(index)) {
            PoseEditor editor = open(PoseView.LIVE);
            return page.drawn.matrix(index, editor.worldScale(editor.tempVector), dest);
        }
        return above.mulAffine(page.drawn.matrix(index, page.store.editor().tempMatrix), dest);
    }

    /** Like {@link #drawnWorldMatrix}, but as a frame would get it, even in a presentation. For the game thread. */
    public final Matrix4f unblendedDrawnMatrix(Matrix4f dest) {
        NestedPose parent = parent(PoseView.LIVE);
        if (page.has(index, PosePage.DRAWN)) {
            PoseEditor editor = open(PoseView.LIVE);
            return page.drawn.matrixSetByFrame(index, editor.worldScale(editor.tempVector), dest);
        }
        PoseEditor editor = page.store.editor();
        if (parent == null) {
            return load(PoseView.LIVE, editor.local).matrix(dest);
        }
        return parent.unblendedDrawnMatrix(dest)
                .mulAffine(load(PoseView.LIVE, editor.local).matrix(editor.tempMatrix));
    }

    /** Marks it dead, so that it ignores changes and is found by no search. */
    protected final void markPoseDead() {
        page.set(index, PosePage.DEAD, true);
        PositionIndex positions = page.store.positionIndex;
        if (positions != null) {
            positions.remove(this);
        }
    }

    /** Frees a dead pose's slot. It keeps its values and its parent, but the parent forgets it. */
    protected final void free() {
        clearCaches();
        leaveParent();
        freeSlot();
    }

    final Vector3f livePosition(Vector3f dest) {
        return open(PoseView.LIVE).worldPosition(dest);
    }

    private ParentTransform transform(PoseView view, PoseEditor editor) {
        HierarchyNode own = node;
        if (view == PoseView.LIVE && own != null && own.transformValid) {
            return requireNonNull(own.transform);
        }
        NestedPose parent = parent(view);
        ParentTransform above = parent == null ? null : parent.transform(view, editor);
        ParentTransform result = editor.uncachedParent;
        if (editor.fillsCaches && own != null && mayCache()) {
            own.transform = own.transform == null ? new ParentTransform() : own.transform;
            own.transformValid = true;
            result = own.transform;
        }
        result.set(above, load(view, editor.local), editor);
        return result;
    }

    /** Returns its cached drawn matrix, or fills and returns {@code spare} if it can have no cache. */
    private Matrix4f drawnMatrixForChildren(Matrix4f spare) {
        if (!mayCache()) {
            return drawnWorldMatrix(spare);
        }
        HierarchyNode own = requireNonNull(node);
        if (own.drawnMatrix == null || !own.drawnMatrixValid || own.drawnEpoch != page.store.blend.epoch) {
            own.drawnMatrix = drawnWorldMatrix(own.drawnMatrix == null ? new Matrix4f() : own.drawnMatrix);
            own.drawnMatrixValid = true;
            own.drawnEpoch = page.store.blend.epoch;
        }
        return own.drawnMatrix;
    }

    /** No move clears the caches of a pose that has ended, or that has no children. */
    private boolean mayCache() {
        return page.has(index, PosePage.PARENT) && !page.holdsFinalPoses();
    }

    private void worldTransformChanged() {
        if (node != null) {
            clearCaches();
            PositionIndex positions = page.store.positionIndex;
            if (positions != null) {
                positions.subtreeMoved(this);
            }
        }
    }

    private void clearCaches() {
        if (node != null && (node.transformValid || node.drawnMatrixValid)) {
            node.transformValid = false;
            node.drawnMatrixValid = false;
            for (NestedPose child : node.children()) {
                child.clearCaches();
            }
        }
    }

    private void markAncestorsWatched() {
        NestedPose above = parent(PoseView.LIVE);
        while (above != null && !above.hasWatchedDescendants()) {
            above.node().watchedBelow = true;
            above = above.parent(PoseView.LIVE);
        }
    }

    private void leaveParent() {
        NestedPose parent = parent(PoseView.LIVE);
        if (parent != null && !parent.node().remove(this)) {
            // A pose with no children can be moved without clearing its caches.
            parent.clearCaches();
            parent.page.set(parent.index, PosePage.PARENT, false);
        }
    }

    private HierarchyNode node() {
        if (node == null) {
            node = new HierarchyNode();
        }
        return node;
    }
}
