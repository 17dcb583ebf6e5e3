package dev.detent.animation.sampling;

import dev.detent.assets.ClipChannel;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;

/**
 * A skeleton with the samplers of its clips. It has either all the nodes of a model, or only one node and its
 * ancestors, which is all that a socket needs. Both give that node the same bits. Safe on any thread.
 */
public final class ClipRig {
    private final Skeleton skeleton;
    private final int[] modelNodes;
    private final boolean[] animated;
    private final List<ClipKeys> clips;

    /** Two for each clip, made at first use: one for the lowest layer, and one for the others. */
    private final AtomicReferenceArray<TableSampler[]> samplers;

    /** {@code modelNodes} ascend. {@code animatedInModel} says which of the model's nodes any clip moves. */
    ClipRig(Skeleton skeleton, int[] modelNodes, BitSet animatedInModel, List<ClipKeys> clips) {
        this.skeleton = skeleton;
        this.modelNodes = modelNodes;
        this.clips = clips;
        animated = new boolean[modelNodes.length];
        for (int node = 0; node < animated.length; node++) {
            animated[node] = animatedInModel.get(modelNodes[node]);
        }
        samplers = new AtomicReferenceArray<>(2 * clips.size());
    }

    public Skeleton skeleton() {
        return skeleton;
    }

    /** The index that one of its nodes has in the model. */
    int modelNode(int node) {
        return modelNodes[node];
    }

    boolean isAnimated(int node) {
        return animated[node];
    }

    /** Over the default pose, the tracks that only repeat that pose can be skipped. */
    TableSampler[] samplers(int clip, boolean overRest) {
        int index = 2 * clip + (overRest ? 0 : 1);
        TableSampler[] found = samplers.get(index);
        if (found == null) {
            found = clips.get(clip).tables.stream()
                    .flatMap(table -> sampler(table, overRest).stream())
                    .toArray(TableSampler[]::new);
            samplers.set(index, found);
        }
        return found;
    }

    private Optional<TableSampler> sampler(ClipKeys.TableColumns table, boolean overRest) {
        IntStream.Builder vectors = IntStream.builder();
        IntStream.Builder rotations = IntStream.builder();
        IntStream.Builder scalars = IntStream.builder();
        boolean used = false;
        for (ClipKeys.Column column : table.columns()) {
            int node = Arrays.binarySearch(modelNodes, column.node());
            if (node < 0 || (overRest && column.atRest())) {
                continue;
            }
            int offset = skeleton.offset(node, column.property());
            if (column.property() == ClipChannel.Property.MORPH_WEIGHTS) {
                for (int i = 0; i < skeleton.weightCount(node); i++) {
                    scalars.add(column.start() + i).add(offset + i);
                }
            } else {
                (column.property() == ClipChannel.Property.ROTATION ? rotations : vectors)
                        .add(column.start())
                        .add(offset);
            }
            used = true;
        }
        return used
                ? Optional.of(new TableSampler(
                        table.table(),
                        vectors.build().toArray(),
                        rotations.build().toArray(),
                        scalars.build().toArray()))
                : Optional.empty();
    }
}
