package dev.detent.render.component;

import dev.detent.assets.Model;
import dev.detent.assets.ModelNode;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** The names of the nodes that a mesh component hides, in sorted order. A snapshot keeps it as one reference. */
record HiddenNodes(List<String> names) {
    static final HiddenNodes NONE = new HiddenNodes(List.of());

    static HiddenNodes of(Collection<String> names) {
        return new HiddenNodes(names.stream().distinct().sorted().toList());
    }

    static boolean hasNode(Model model, String name) {
        for (ModelNode node : model.nodes()) {
            if (node.name().equals(name)) {
                return true;
            }
        }
        return false;
    }

    boolean isEmpty() {
        return names.isEmpty();
    }

    HiddenNodes with(String name, boolean hidden) {
        if (names.contains(name) == hidden) {
            return this;
        }
        Stream<String> others = names.stream().filter(other -> !other.equals(name));
        return of((hidden ? Stream.concat(others, Stream.of(name)) : others).toList());
    }

    /** The indices of the nodes that have one of the names, or are below such a node. */
    BitSet in(Model model) {
        BitSet hidden = new BitSet();
        for (int i = 0; !isEmpty() && i < model.nodes().size(); i++) {
            ModelNode node = model.nodes().get(i);
            hidden.set(i, names.contains(node.name()) || (node.parent() >= 0 && hidden.get(node.parent())));
        }
        return hidden;
    }
}
