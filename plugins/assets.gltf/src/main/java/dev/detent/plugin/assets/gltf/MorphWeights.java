package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The default weights of a mesh's morph targets. */
final class MorphWeights {
    static final MorphWeights NONE = new MorphWeights(new float[0]);

    private final float[] weights;
    private final List<Integer> activeTargets;
    private final int hash;

    private MorphWeights(float[] weights) {
        this.weights = weights;
        activeTargets = IntStream.range(0, weights.length)
                .filter(target -> weights[target] != 0)
                .boxed()
                .toList();
        hash = Arrays.hashCode(weights);
    }

    /** A list that is absent, or is all zeros at any length, leaves the mesh as it is. */
    static MorphWeights read(Data list, int targets) {
        MorphWeights given =
                new MorphWeights(list.isPresent() ? list.asFloats(list.items().size()) : new float[0]);
        return given.activeTargets.isEmpty() || targets == 0 ? new MorphWeights(new float[targets]) : given;
    }

    /** Those of a primitive's targets whose weight is not zero. */
    List<Integer> activeTargets(GltfPrimitive primitive) {
        checkCount(primitive);
        return primitive.targets().isEmpty() ? List.of() : activeTargets;
    }

    void checkCount(GltfPrimitive primitive) {
        int targets = primitive.targets().size();
        if (targets != 0 && !activeTargets.isEmpty() && targets != weights.length) {
            throw primitive.error("it has " + targets + " morph targets, but is given " + weights.length + " weights");
        }
    }

    float get(int target) {
        return weights[target];
    }

    float[] toArray() {
        return weights.clone();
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
