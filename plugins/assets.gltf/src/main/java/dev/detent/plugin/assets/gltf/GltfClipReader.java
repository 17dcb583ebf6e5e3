package dev.detent.plugin.assets.gltf;

import dev.detent.assets.Clip;
import dev.detent.assets.ClipChannel;
import dev.detent.plugin.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Reads a file's animations. All are checked against the limits before any key is decoded. */
final class GltfClipReader {
    private final GltfDocument document;
    private final AccessorReader accessors;
    private final GltfNodeTree nodes;
    private long numbers;

    /** A channel whose node is in the model. */
    private record FoundChannel(Data data, String name, int node, ClipChannel.Property property, Data sampler) {}

    GltfClipReader(GltfDocument document, AccessorReader accessors, GltfNodeTree nodes) {
        this.document = document;
        this.accessors = accessors;
        this.nodes = nodes;
    }

    List<Clip> read() {
        List<Data> animations = document.all("animations");
        GltfLimits.check(document.get("animations"), animations.size(), GltfLimits.CLIPS, "animations");
        GltfLimits.check(document.get("nodes"), nodes.nodes().size(), GltfLimits.ANIMATED_NODES, "nodes to animate");
        IntStream.range(0, nodes.nodes().size()).forEach(nodes::requireFinite);
        List<List<FoundChannel>> channels =
                IntStream.range(0, animations.size()).mapToObj(this::find).toList();
        return IntStream.range(0, animations.size())
                .mapToObj(index -> Clip.of(
                        GltfNodeTree.nameOf(animations.get(index)),
                        channels.get(index).stream().map(this::decode).toList()))
                .toList();
    }

    private List<FoundChannel> find(int index) {
        Data animation = document.all("animations").get(index);
        String title = GltfNodeTree.nameOf(animation);
        String prefix = "animation " + (title.isEmpty() ? Integer.toString(index) : Data.of(title)) + ", channel ";
        List<Data> channels = animation.get("channels").items();
        List<Data> samplers = animation.get("samplers").items();
        List<FoundChannel> found = new ArrayList<>();
        for (int i = 0; i < channels.size(); i++) {
            Data channel = channels.get(i);
            String name = prefix + i;
            GltfErrors.within(name, channel, () -> find(channel, name, samplers))
                    .ifPresent(found::add);
        }
        return found;
    }

    private Optional<FoundChannel> find(Data channel, String name, List<Data> samplers) {
        // Without a node, a channel belongs to an extension such as KHR_animation_pointer.
        Data reference = channel.get("target").get("node");
        OptionalInt node = reference.isPresent() ? nodes.find(reference) : OptionalInt.empty();
        if (node.isEmpty()) {
            return Optional.empty();
        }
        ClipChannel.Property property = property(channel.get("target").get("path"));
        if (property == ClipChannel.Property.MORPH_WEIGHTS && targetCount(node.getAsInt()) == 0) {
            nodes.requireMorphable(node.getAsInt());
            return Optional.empty();
        }
        Data index = channel.get("sampler");
        if (index.asInt(0, Integer.MAX_VALUE) >= samplers.size()) {
            throw index.expected("an index into the " + samplers.size() + " samplers");
        }
        FoundChannel found = new FoundChannel(
                channel, name, node.getAsInt(), property, samplers.get(index.asInt(0, Integer.MAX_VALUE)));
        count(found);
        return Optional.of(found);
    }

    /** Each channel gets its own copy of its keys, so a shared accessor counts once for each. */
    private void count(FoundChannel channel) {
        long keys = accessors.count(channel.sampler.get("input"));
        long values = accessors.count(channel.sampler.get("output"));
        boolean weights = channel.property == ClipChannel.Property.MORPH_WEIGHTS;
        long needed = keys
                * (interpolation(channel) == ClipChannel.Interpolation.CUBIC ? 3 : 1)
                * (weights ? targetCount(channel.node) : 1);
        if (values != needed) {
            throw channel.sampler.error("its " + keys + " keys need " + needed + " values, but it has " + values);
        }
        numbers += keys + values * (weights ? 1 : channel.property == ClipChannel.Property.ROTATION ? 4 : 3);
        GltfLimits.check(channel.data, numbers, GltfLimits.KEY_NUMBERS, "numbers in keys");
    }

    private ClipChannel decode(FoundChannel channel) {
        return GltfErrors.within(channel.name, channel.data, () -> {
            Data output = channel.sampler.get("output");
            // Integers can stand only for fractions in a rotation or a weight.
            UnpackedAccessor values = switch (channel.property) {
                case TRANSLATION, SCALE -> accessors.numbers(output, "VEC3");
                case ROTATION -> accessors.numbers(output, "VEC4").withNormalized(true);
                case MORPH_WEIGHTS -> accessors.numbers(output, "SCALAR").withNormalized(true);
            };
            UnpackedAccessor times = accessors.numbers(channel.sampler.get("input"), "SCALAR");
            return ClipChannel.of(
                    channel.node, channel.property, interpolation(channel), floats(times), floats(values));
        });
    }

    private int targetCount(int node) {
        return nodes.nodes().get(node).morphWeights().length;
    }

    private static float[] floats(UnpackedAccessor accessor) {
        int size = accessor.components();
        float[] values = new float[size * accessor.count()];
        for (int i = 0; i < values.length; i++) {
            values[i] = accessor.get(i / size, i % size);
        }
        return values;
    }

    private static ClipChannel.Property property(Data path) {
        return switch (path.asString()) {
            case "translation" -> ClipChannel.Property.TRANSLATION;
            case "rotation" -> ClipChannel.Property.ROTATION;
            case "scale" -> ClipChannel.Property.SCALE;
            case "weights" -> ClipChannel.Property.MORPH_WEIGHTS;
            default -> throw path.expected("translation, rotation, scale or weights");
        };
    }

    private static ClipChannel.Interpolation interpolation(FoundChannel channel) {
        Data name = channel.sampler.get("interpolation");
        return switch (name.or("LINEAR").asString()) {
            case "STEP" -> ClipChannel.Interpolation.STEP;
            case "LINEAR" -> ClipChannel.Interpolation.LINEAR;
            case "CUBICSPLINE" -> ClipChannel.Interpolation.CUBIC;
            default -> throw name.expected("STEP, LINEAR or CUBICSPLINE");
        };
    }
}
