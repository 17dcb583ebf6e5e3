package dev.detent.world.pose;

import java.util.Comparator;
import java.util.Set;
import java.util.TreeSet;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * The links and caches of a pose that has, or has had, a parent or children. A worker may see a new node before its
 * fields are written, so null is the right value of each published field for a pose that had no node.
 */
final class HierarchyNode {
    private static final NestedPose[] NO_CHILDREN = {};

    @Nullable
    NestedPose parent;

    @Nullable
    NestedPose earlyParent;

    @Nullable
    NestedPose lateParent;

    // What its children work from. If a cache is valid, so is the same cache of every ancestor.
    @Nullable
    ParentTransform transform;

    @Nullable
    transient Matrix4f drawnMatrix;

    boolean transformValid;
    transient boolean drawnMatrixValid;

    /** The drawn matrix is valid only for the frame or presentation with this {@link BlendState#epoch}. */
    transient long drawnEpoch;

    /** Whether a descendant has, or has had, a listener, a guard or a drawn pose. */
    boolean watchedBelow;

    private @Nullable Set<NestedPose> children;

    /** A copy to loop over, since a listener may add or remove a child. Null once it is stale. */
    private NestedPose @Nullable [] childrenCopy = NO_CHILDREN;

    @Nullable
    NestedPose parent(PoseView view) {
        return view == PoseView.LIVE ? parent : view == PoseView.EARLY ? earlyParent : lateParent;
    }

    static NestedPose[] noChildren() {
        return NO_CHILDREN;
    }

    /** Its children, oldest first, whenever they were attached. */
    NestedPose[] children() {
        if (childrenCopy == null) {
            childrenCopy = children == null ? NO_CHILDREN : children.toArray(NO_CHILDREN);
        }
        return childrenCopy;
    }

    void add(NestedPose child) {
        if (children == null) {
            children = new TreeSet<>(Comparator.comparingLong(NestedPose::id));
        }
        children.add(child);
        childrenCopy = null;
    }

    /** Removes a child, and returns whether any are left. */
    boolean remove(NestedPose child) {
        if (children != null && children.remove(child) && children.isEmpty()) {
            children = null;
        }
        childrenCopy = null;
        return children != null;
    }
}
