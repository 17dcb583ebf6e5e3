package dev.detent.animation.definition;

import dev.detent.animation.sampling.ClipLibrary;
import dev.detent.animation.sampling.Skeleton;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The clips, blends, events and masks of an entry on one model. Safe on any thread. */
public final class AnimationSet {
    /** People round a clip's length when they put an event at its end. */
    private static final long EVENT_MARGIN_NANOS = 1_000_000;

    private final Path file;
    private final ClipLibrary library;
    private final List<ClipBlend> playable = new ArrayList<>();
    private final Map<String, ClipBlend> byName = new LinkedHashMap<>();
    private final float[][] masks;
    private final int rootNode;

    AnimationSet(Path file, ClipLibrary library, AnimationEntry entry) {
        this.file = file;
        this.library = library;
        List<List<ClipEvent>> events = readEvents(entry.data().get("events"));
        for (String name : library.names()) {
            playable.add(new ClipBlend(name, new int[] {playable.size()}, new float[1], library, events));
        }
        library.byName().forEach((name, clip) -> byName.put(name, playable.get(clip)));
        Data blends = entry.data().get("blends");
        for (String name : new TreeSet<>(blends.keys())) {
            addBlend(name, blends.get(name), events);
        }
        masks = entry.layers().stream().map(layer -> readMask(layer.mask())).toArray(float[][]::new);
        Data root = entry.rootMotion().node();
        rootNode = root.isPresent() ? library.skeleton().node(root) : -1;
    }

    /** The model's file. */
    public Path file() {
        return file;
    }

    public ClipLibrary library() {
        return library;
    }

    /** The names of the clips, and then of the blends. */
    public List<String> names() {
        return playable.stream().map(ClipBlend::name).toList();
    }

    public @Nullable ClipBlend findOrNull(String name) {
        return byName.get(name);
    }

    /**
     * The clip or blend with a name, or the clip with an index.
     *
     * @throws InputException if there is none
     */
    public ClipBlend find(Data clip) {
        ClipBlend named = clip.kind() == Data.Kind.STRING ? byName.get(clip.asString()) : playable.get(clipIndex(clip));
        if (named == null) {
            throw unknownClip(clip, byName.keySet());
        }
        return named;
    }

    /** A layer's weight for each node; null if it poses them all in full. */
    public float @Nullable [] mask(int layer) {
        return masks[layer].length == 0 ? null : masks[layer];
    }

    public boolean hasRootMotion() {
        return rootNode >= 0;
    }

    /** A layer's weight for the node that root motion follows. */
    public float rootWeight(int layer) {
        return masks[layer].length == 0 ? 1 : masks[layer][rootNode];
    }

    private int clipIndex(Data clip) {
        if (clip.kind() == Data.Kind.NUMBER && !library.names().isEmpty()) {
            return clip.asInt(0, library.names().size() - 1);
        }
        if (clip.kind() != Data.Kind.NUMBER && clip.kind() != Data.Kind.STRING) {
            throw clip.expected("the name or the index of a clip");
        }
        Integer index = clip.kind() == Data.Kind.STRING ? library.byName().get(clip.asString()) : null;
        if (index == null) {
            throw unknownClip(clip, library.byName().keySet());
        }
        return index;
    }

    private InputException unknownClip(Data clip, Set<String> names) {
        return names.isEmpty()
                ? clip.error("there is no clip " + clip + ": " + Data.of(String.valueOf(file.getFileName()))
                        + " has no clips")
                : clip.unknown("clip", names);
    }

    private List<List<ClipEvent>> readEvents(Data byClip) {
        List<List<ClipEvent>> events = Stream.<List<ClipEvent>>generate(ArrayList::new)
                .limit(library.names().size())
                .toList();
        for (String clipName : byClip.keys()) {
            int clip = clipIndex(keyOf(byClip, clipName));
            long length = library.clip(clip).nanos();
            for (String event : byClip.get(clipName).keys()) {
                Data times = byClip.get(clipName).get(event);
                for (Data time : times.kind() == Data.Kind.LIST ? times.items() : List.of(times)) {
                    if (time.asSeconds().toNanos() > length + EVENT_MARGIN_NANOS) {
                        throw time.expected("within the " + Data.of(length / 1e9) + " s of clip " + Data.of(clipName));
                    }
                    events.get(clip).add(new ClipEvent(Math.min(time.asSeconds().toNanos(), length), event));
                }
            }
            events.get(clip).sort(Comparator.comparingLong(ClipEvent::nanos).thenComparing(ClipEvent::name));
        }
        return events;
    }

    private void addBlend(String name, Data members, List<List<ClipEvent>> events) {
        if (byName.containsKey(name) || members.keys().isEmpty()) {
            throw new InputException(
                    members.keyLocation(),
                    "blend " + Data.of(name)
                            + (members.keys().isEmpty()
                                    ? " has no clips"
                                    : " has the name of a clip; give it another"));
        }
        Map<Float, Integer> clipsByValue = new TreeMap<>();
        for (String clip : members.keys()) {
            if (clipsByValue.put(members.get(clip).asFloat() + 0f, clipIndex(keyOf(members, clip))) != null) {
                throw members.get(clip)
                        .error("blend " + Data.of(name) + " has two clips at the value " + members.get(clip));
            }
        }
        FloatBuffer values = FloatBuffer.allocate(clipsByValue.size());
        clipsByValue.keySet().forEach(values::put);
        int[] clips = clipsByValue.values().stream().mapToInt(clip -> clip).toArray();
        ClipBlend blend = new ClipBlend(name, clips, values.array(), library, events);
        playable.add(blend);
        byName.put(name, blend);
    }

    /** A node that the mask does not name has its parent's weight. No mask gives an empty array. */
    private float[] readMask(Data mask) {
        if (!mask.isPresent()) {
            return new float[0];
        }
        Skeleton skeleton = library.skeleton();
        float[] weights = new float[skeleton.size()];
        Arrays.fill(weights, -1);
        if (mask.kind() == Data.Kind.OBJECT) {
            mask.keys()
                    .forEach(node -> weights[skeleton.node(keyOf(mask, node))] =
                            mask.get(node).asFloat(0, 1));
        } else {
            mask.items().forEach(node -> weights[skeleton.node(node)] = 1);
        }
        for (int node = 0; node < weights.length; node++) {
            if (weights[node] < 0) {
                weights[node] = skeleton.parent(node) < 0 ? 0 : weights[skeleton.parent(node)];
            }
        }
        return weights;
    }

    private static Data keyOf(Data object, String key) {
        return Data.of(key).at(object.get(key).keyLocation());
    }
}
