package dev.detent.animation.sampling;

import dev.detent.assets.Clip;
import dev.detent.assets.ClipChannel;
import dev.detent.assets.Model;
import dev.detent.assets.pose.PoseLimits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The clips that one model can play, its own and those of other files, ready to be sampled. Safe on any thread. */
public final class ClipLibrary {
    private final Skeleton skeleton;
    private final List<ClipKeys> clips;
    private final List<String> names;
    private final Map<String, Integer> byName;
    private final BitSet animated;
    private final PoseLimits limits;
    private final ClipRig whole;
    private final AtomicReferenceArray<ClipRig> chains;
    private final ThreadLocal<PoseMixer> mixers;

    @SuppressWarnings("ThreadLocalUsage") // A mixer has the size of its skeleton, and should go when that does.
    private ClipLibrary(Builder builder) {
        skeleton = builder.skeleton;
        clips = List.copyOf(builder.clips);
        names = List.copyOf(builder.names);
        byName = builder.byName;
        animated = builder.animated;
        limits = builder.limits.build();
        whole = new ClipRig(skeleton, IntStream.range(0, skeleton.size()).toArray(), animated, clips);
        chains = new AtomicReferenceArray<>(skeleton.size());
        mixers = ThreadLocal.withInitial(() -> new PoseMixer(skeleton));
    }

    public Skeleton skeleton() {
        return skeleton;
    }

    /** One name for each clip, by its index. */
    public List<String> names() {
        return names;
    }

    /** Every name of a clip, with that clip's index. */
    public Map<String, Integer> byName() {
        return Collections.unmodifiableMap(byName);
    }

    public ClipKeys clip(int index) {
        return clips.get(index);
    }

    public PoseLimits limits() {
        return limits;
    }

    /** The rig of all nodes. */
    public ClipRig whole() {
        return whole;
    }

    /** The rig of one node, which is its last, and of that node's ancestors. */
    public ClipRig chainTo(int node) {
        ClipRig chain = chains.get(node);
        if (chain == null) {
            int[] nodes = skeleton.chainTo(node);
            chain = new ClipRig(skeleton.only(nodes), nodes, animated, clips);
            chains.set(node, chain);
        }
        return chain;
    }

    /** The calling thread's mixer. */
    public PoseMixer mixer() {
        return mixers.get();
    }

    /** Collects the clips. */
    public static final class Builder {
        private final Skeleton skeleton;
        private final RootPath.@Nullable RootRest root;
        private final List<ClipKeys> clips = new ArrayList<>();
        private final List<String> names = new ArrayList<>();
        private final Map<String, Integer> byName = new LinkedHashMap<>();
        private final BitSet animated = new BitSet();
        private final PoseLimitsBuilder limits;

        public Builder(Skeleton skeleton, @Nullable RootMotionRule rootMotion) {
            this.skeleton = skeleton;
            root = rootMotion == null ? null : RootPath.RootRest.of(rootMotion, skeleton);
            limits = new PoseLimitsBuilder(skeleton);
        }

        /**
         * Adds the clips of the skeleton's own model. One with no name, or with that of an earlier one, is called by
         * its index.
         */
        public void addOwn(Model model) {
            int[] nodes = IntStream.range(0, skeleton.size()).toArray();
            for (Clip clip : model.clips()) {
                add(clip, tracksOf(clip, nodes), List.of(clip.name()));
            }
        }

        /**
         * Adds the clips of another model, on the nodes that have the same names. Each is called by its name if that is
         * free, and also {@code prefix/name}. A model's only clip is also called {@code prefix}.
         *
         * @return whether any of them moves a node
         */
        public boolean addMatching(Model model, String prefix) {
            int[] nodes = skeleton.match(model.nodes());
            boolean moves = false;
            for (int i = 0; i < model.clips().size(); i++) {
                Clip clip = model.clips().get(i);
                List<KeyTrack> tracks = tracksOf(clip, nodes);
                moves |= !tracks.isEmpty();
                String full = prefix + "/" + (clip.name().isEmpty() ? Integer.toString(i) : clip.name());
                add(clip, tracks, List.of(model.clips().size() == 1 ? prefix : "", clip.name(), full));
            }
            return moves;
        }

        public ClipLibrary build() {
            return new ClipLibrary(this);
        }

        private List<KeyTrack> tracksOf(Clip clip, int[] nodes) {
            Map<Integer, KeyTrack> byOffset = new TreeMap<>();
            for (ClipChannel channel : clip.channels()) {
                int node = nodes[channel.node()];
                boolean morphs = channel.property() == ClipChannel.Property.MORPH_WEIGHTS;
                if (node >= 0 && (!morphs || channel.width() == skeleton.weightCount(node))) {
                    byOffset.computeIfAbsent(
                            skeleton.offset(node, channel.property()), offset -> KeyTrack.of(channel, node));
                }
            }
            return List.copyOf(byOffset.values());
        }

        private void add(Clip clip, List<KeyTrack> tracks, List<String> wanted) {
            RootPath path = root == null ? null : new RootPath(root, tracks);
            List<KeyTrack> played =
                    path == null ? tracks : tracks.stream().map(path::inPlace).toList();
            for (KeyTrack track : played) {
                limits.include(track);
                if (track.property != ClipChannel.Property.MORPH_WEIGHTS) {
                    animated.set(track.node);
                }
            }
            name(wanted);
            clips.add(new ClipKeys(played, clip.duration(), path != null && path.moves() ? path : null, skeleton));
        }

        private void name(List<String> wanted) {
            List<String> free = wanted.stream()
                    .filter(name -> !name.isEmpty() && !byName.containsKey(name))
                    .toList();
            String first = free.isEmpty() ? Integer.toString(names.size()) : free.get(0);
            // An earlier clip may have a number as its name.
            while (byName.containsKey(first)) {
                first = "#" + first;
            }
            byName.put(first, names.size());
            free.forEach(name -> byName.put(name, names.size()));
            names.add(first);
        }
    }
}
