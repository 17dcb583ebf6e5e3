package dev.detent.plugin.physics.ode.geometry;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The broad phase: a balanced tree of bounds that is changed in place, so that what does not move costs nothing. A leaf
 * is a little larger than it need be, and is put in anew only when it no longer fits.
 */
public final class BoundsTree<T> {
    private static final double SLACK = 0.05;

    private final Map<T, Node<T>> leaves = new IdentityHashMap<>();
    private @Nullable Node<T> root;

    private static final class Node<T> {
        final List<Node<T>> children = new ArrayList<>(2);
        final @Nullable T item;
        Bounds bounds;

        @Nullable
        Node<T> parent;

        int height;

        Node(@Nullable T item, Bounds bounds) {
            this.item = item;
            this.bounds = bounds;
        }

        Node<T> taller() {
            return children.get(children.get(0).height >= children.get(1).height ? 0 : 1);
        }

        Node<T> besides(Node<T> child) {
            return children.get(children.get(0) == child ? 1 : 0);
        }

        void replace(Node<T> child, Node<T> next) {
            children.set(children.indexOf(child), next);
            next.parent = this;
        }

        void refit() {
            bounds = children.get(0).bounds.union(children.get(1).bounds);
            height = taller().height + 1;
        }

        /** What it would add to the tree's area if some bounds went in here. */
        double costOf(Bounds added) {
            return bounds.union(added).area() - (item == null ? bounds.area() : 0);
        }
    }

    /** Adds an item or moves it. */
    public void put(T item, Bounds bounds) {
        Node<T> old = leaves.get(item);
        if (old != null && old.bounds.holds(bounds) && bounds.grown(10 * SLACK).holds(old.bounds)) {
            return;
        }
        remove(item);
        Node<T> leaf = new Node<>(item, bounds.grown(SLACK));
        leaves.put(item, leaf);
        if (root == null) {
            root = leaf;
            return;
        }
        Node<T> sibling = siblingFor(leaf.bounds, root);
        Node<T> fork = new Node<>(null, leaf.bounds);
        takePlace(sibling, fork);
        fork.children.add(sibling);
        fork.children.add(leaf);
        sibling.parent = fork;
        leaf.parent = fork;
        mendFrom(fork);
    }

    public void remove(T item) {
        Node<T> leaf = leaves.remove(item);
        if (leaf == null) {
            return;
        }
        Node<T> fork = leaf.parent;
        if (fork == null) {
            root = null;
        } else {
            takePlace(fork, fork.besides(leaf));
            mendFrom(fork.parent);
        }
    }

    /** The items whose bounds pass a test, and some near them, in an order that depends only on the calls so far. */
    public List<T> find(Predicate<Bounds> test) {
        List<T> found = new ArrayList<>();
        if (root != null) {
            collect(root, test, found);
        }
        return found;
    }

    /**
     * Visits the items in a corridor, roughly from near to far.
     *
     * @param wanted the share of the way that still matters, which a visit may shorten
     */
    public void visit(Corridor corridor, DoubleSupplier wanted, Consumer<T> visitor) {
        if (root != null) {
            visit(root, corridor.entry(root.bounds), corridor, wanted, visitor);
        }
    }

    private void visit(Node<T> node, double entry, Corridor corridor, DoubleSupplier wanted, Consumer<T> visitor) {
        if (entry > 1 || entry > wanted.getAsDouble()) {
            return;
        }
        if (node.item != null) {
            visitor.accept(node.item);
            return;
        }
        double left = corridor.entry(node.children.get(0).bounds);
        double right = corridor.entry(node.children.get(1).bounds);
        visit(node.children.get(left <= right ? 0 : 1), Math.min(left, right), corridor, wanted, visitor);
        visit(node.children.get(left <= right ? 1 : 0), Math.max(left, right), corridor, wanted, visitor);
    }

    private void collect(Node<T> node, Predicate<Bounds> test, List<T> found) {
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

    private Node<T> siblingFor(Bounds added, Node<T> top) {
        Node<T> node = top;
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

    private void takePlace(Node<T> old, Node<T> next) {
        if (old.parent == null) {
            root = next;
            next.parent = null;
        } else {
            old.parent.replace(old, next);
        }
    }

    private void mendFrom(@Nullable Node<T> lowest) {
        for (Node<T> node = lowest; node != null; node = node.parent) {
            Node<T> tall = node.taller();
            Node<T> low = node.besides(tall);
            if (tall.height > low.height + 1) {
                Node<T> raised = tall.taller();
                tall.replace(raised, low);
                node.replace(low, raised);
                tall.refit();
            }
            node.refit();
        }
    }
}
