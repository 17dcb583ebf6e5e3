package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The weights of a mesh's morph targets. At least one is not zero. */
final class MorphWeights {
    private final double[] weights;
    private final List<Integer> activeTargets;
    private final int hash;

    private MorphWeights(double[] weights) {
        this.weights = weights;
        activeTargets = IntStream.range(0, weights.length)
                .filter(target -> weights[target] != 0)
                .boxed()
                .toList();
        hash = Arrays.hashCode(weights);
    }

    /** Empty if the list is absent or all zeros, which leaves the mesh as it is. */
    static Optional<MorphWeights> read(Data list) {
        double[] weights = list.items().stream().mapToDouble(Data::asFloat).toArray();
        return Optional.of(new MorphWeights(weights)).filter(read -> !read.activeTargets.isEmpty());
    }

    /** Those of a primitive's targets whose weight is not zero. No others are read. */
    List<Integer> activeTargets(GltfPrimitive primitive) {
        int targets = primitive.targets().size();
        if (targets != 0 && targets != weights.length) {
            throw primitive.error("it has " + targets + " morph targets, but is given " + weights.length + " weights");
        }
        return targets == 0 ? List.of() : activeTargets;
    }

    float get(int target) {
        return (float) weights[target];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MorphWeights that && Arrays.equals(weights, that.weights);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
