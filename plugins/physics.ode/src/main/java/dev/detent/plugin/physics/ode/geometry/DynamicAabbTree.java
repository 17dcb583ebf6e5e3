package dev.detent.plugin.physics.ode.geometry;

import dev.detent.physics.StateBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A balanced tree of bounding boxes that is updated in place, so that items which do not move cost nothing. A leaf is a
 * little larger than its item, and is reinserted only when it no longer fits.
 */
public final class DynamicAabbTree<T> {
    private static final double LEAF_MARGIN = 0.05;

    /** Far above the height of any balanced tree. It keeps a damaged state from overflowing the stack. */
    private static final int MAX_HEIGHT = 200;

    private final Map<T, TreeNode<T>> leaves = new IdentityHashMap<>();
    private @Nullable TreeNode<T> root;

    private static final class TreeNode<T> {
        final List<TreeNode<T>> children = new ArrayList<>(2);
        final @Nullable T item;
        Aabb bounds;

        @Nullable
        TreeNode<T> parent;

        int height;

        TreeNode(@Nullable T item, Aabb bounds) {
            this.item = item;
            this.bounds = bounds;
        }

        TreeNode<T> tallerChild() {
            return children.get(children.get(0).height >= children.get(1).height ? 0 : 1);
        }

        TreeNode<T> otherChild(TreeNode<T> child) {
            return children.get(children.get(0) == child ? 1 : 0);
        }

        void replace(TreeNode<T> child, TreeNode<T> next) {
            children.set(children.indexOf(child), next);
            next.parent = this;
        }

        void refit() {
            bounds = children.get(0).bounds.union(children.get(1).bounds);
            height = tallerChild().height + 1;
        }

        /** How much the tree's area would grow if some bounds were inserted here. */
        double costOf(Aabb added) {
            return bounds.union(added).area() - (item == null ? bounds.area() : 0);
        }
    }

    /** Adds an item or moves it. */
    public void put(T item, Aabb bounds) {
        TreeNode<T> old = leaves.get(item);
        if (old != null
                && old.bounds.contains(bounds)
                && bounds.grown(10 * LEAF_MARGIN).contains(old.bounds)) {
            return;
        }
        remove(item);
        TreeNode<T> leaf = new TreeNode<>(item, bounds.grown(LEAF_MARGIN));
        leaves.put(item, leaf);
        if (root == null) {
            root = leaf;
            return;
        }
        TreeNode<T> sibling = siblingFor(leaf.bounds, root);
        TreeNode<T> branch = new TreeNode<>(null, leaf.bounds);
        replaceNode(sibling, branch);
        branch.children.add(sibling);
        branch.children.add(leaf);
        sibling.parent = branch;
        leaf.parent = branch;
        rebalanceFrom(branch);
    }

    public void remove(T item) {
        TreeNode<T> leaf = leaves.remove(item);
        if (leaf == null) {
            return;
        }
        TreeNode<T> branch = leaf.parent;
        if (branch == null) {
            root = null;
        } else {
            replaceNode(branch, branch.otherChild(leaf));
            rebalanceFrom(branch.parent);
        }
    }

    /** The items whose bounds pass a test, and some near them, in an order that depends only on the calls so far. */
    public List<T> find(Predicate<Aabb> test) {
        List<T> found = new ArrayList<>();
        if (root != null) {
            collect(root, test, found);
        }
        return found;
    }

    /**
     * Visits the items that a moving box crosses, roughly from near to far.
     *
     * @param maxFraction the fraction of the move that still matters, which the visitor may lower
     */
    public void visit(SweptAabb sweep, DoubleSupplier maxFraction, Consumer<T> visitor) {
        if (root != null) {
            visit(root, sweep.entryFraction(root.bounds), sweep, maxFraction, visitor);
        }
    }

    /** Writes the tree's form and its leaves' bounds, on which the order of {@link #find} depends. */
    public void save(StateBuffer state, Consumer<T> writeItem) {
        if (root != null) {
            save(root, state, writeItem);
        }
    }

    /** Replaces the tree by one that {@link #save} wrote, which must have a given number of different items. */
    public void restore(StateBuffer state, int count, Supplier<T> readItem) {
        leaves.clear();
        root = count == 0 ? null : restoreNode(state, readItem, 0);
        state.check(leaves.size() == count, "a body is missing from the tree");
    }

    private void save(TreeNode<T> node, StateBuffer state, Consumer<T> writeItem) {
        state.writeBoolean(node.item != null);
        if (node.item != null) {
            writeItem.accept(node.item);
            node.bounds.save(state);
        } else {
            save(node.children.get(0), state, writeItem);
            save(node.children.get(1), state, writeItem);
        }
    }

    private TreeNode<T> restoreNode(StateBuffer state, Supplier<T> readItem, int depth) {
        state.check(depth < MAX_HEIGHT, "the tree is too high");
        if (state.readBoolean()) {
            T item = readItem.get();
            TreeNode<T> leaf = new TreeNode<>(item, Aabb.restore(state));
            state.check(leaves.put(item, leaf) == null, "a body is in the tree twice");
            return leaf;
        }
        TreeNode<T> left = restoreNode(state, readItem, depth + 1);
        TreeNode<T> right = restoreNode(state, readItem, depth + 1);
        TreeNode<T> branch = new TreeNode<>(null, left.bounds);
        branch.children.add(left);
        branch.children.add(right);
        left.parent = branch;
        right.parent = branch;
        branch.refit();
        return branch;
    }

    private void visit(
            TreeNode<T> node, double entry, SweptAabb sweep, DoubleSupplier maxFraction, Consumer<T> visitor) {
        if (entry > 1 || entry > maxFraction.getAsDouble()) {
            return;
        }
        if (node.item != null) {
            visitor.accept(node.item);
            return;
        }
        double left = sweep.entryFraction(node.children.get(0).bounds);
        double right = sweep.entryFraction(node.children.get(1).bounds);
        visit(node.children.get(left <= right ? 0 : 1), Math.min(left, right), sweep, maxFraction, visitor);
        visit(node.children.get(left <= right ? 1 : 0), Math.max(left, right), sweep, maxFraction, visitor);
    }

    private void collect(TreeNode<T> node, Predicate<Aabb> test, List<T> found) {
        if (!test.test(node.bounds)) {
            return;
        }
        if (node.item != null) {
            found.add(node.item);
        } else {
            collect(node.children.get(0), test, found);
            collect(node.children.get(1), test, found);
        }
    }

    private TreeNode<T> siblingFor(Aabb added, TreeNode<T> top) {
        TreeNode<T> node = top;
        while (node.item == null) {
            double left = node.children.get(0).costOf(added);
            double right = node.children.get(1).costOf(added);
            if (Math.min(left, right) > 2 * node.bounds.area()) {
                break;
            }
            node = node.children.get(left <= right ? 0 : 1);
        }
        return node;
    }

    private void replaceNode(TreeNode<T> old, TreeNode<T> next) {
        if (old.parent == null) {
            root = next;
            next.parent = null;
        } else {
            old.parent.replace(old, next);
        }
    }

    private void rebalanceFrom(@Nullable TreeNode<T> lowest) {
        for (TreeNode<T> node = lowest; node != null; node = node.parent) {
            TreeNode<T> tall = node.tallerChild();
            TreeNode<T> low = node.otherChild(tall);
            if (tall.height > low.height + 1) {
                TreeNode<T> raised = tall.tallerChild();
                tall.replace(raised, low);
                node.replace(low, raised);
                tall.refit();
            }
            node.refit();
        }
    }
}
