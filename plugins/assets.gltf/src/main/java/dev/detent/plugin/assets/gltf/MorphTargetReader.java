package dev.detent.plugin.assets.gltf;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.Clip;
import dev.detent.assets.ClipChannel;
import dev.detent.assets.Mesh;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Adds morph targets to meshes. A target is <i>needed</i> if it has a default weight or a clip animates its mesh. Any
 * other is left empty, with a warning, if it is faulty or past the limit, so that it does not cost the whole model.
 */
final class MorphTargetReader {
    private static final float[] NONE = {};
    private static final List<String> ATTRIBUTES = List.of("POSITION", "NORMAL", "TANGENT");

    private final Map<GltfMesh, BitSet> needed = new HashMap<>();
    private final Consumer<String> warnings;
    private boolean neededOnly;
    private boolean warned;

    MorphTargetReader(GltfNodeTree nodes, List<Clip> clips, Consumer<String> warnings) {
        this.warnings = warnings;
        BitSet animated = new BitSet();
        clips.stream()
                .flatMap(clip -> clip.channels().stream())
                .filter(channel -> channel.property() == ClipChannel.Property.MORPH_WEIGHTS)
                .forEach(channel -> animated.set(channel.node()));
        for (GltfNodeTree.MeshNode node : nodes.meshNodes()) {
            GltfMesh mesh = node.posed().mesh();
            BitSet targets = needed.computeIfAbsent(mesh, unused -> new BitSet());
            for (int target = 0; target < mesh.targetCount(); target++) {
                if (animated.get(node.index()) || node.posed().weights().get(target) != 0) {
                    targets.set(target);
                }
            }
        }
        checkSize(nodes);
    }

    /** Gives a primitive that has targets as many as its mesh has, so that they all fit their node's weights. */
    void addTo(
            Mesh.Builder builder,
            GltfMesh mesh,
            GltfPrimitive primitive,
            VertexAttributeReader attributes,
            boolean withTangents) {
        for (int target = 0; !primitive.targets().isEmpty() && target < mesh.targetCount(); target++) {
            boolean isNeeded = isNeeded(mesh, target);
            if (target < primitive.targets().size() && (isNeeded || !neededOnly)) {
                try {
                    builder.addMorphTarget(
                            attributes.offsets(target, "POSITION"),
                            attributes.offsets(target, "NORMAL"),
                            withTangents ? attributes.offsets(target, "TANGENT") : NONE);
                    continue;
                } catch (InputException e) {
                    if (isNeeded) {
                        throw e;
                    }
                    warn(String.valueOf(e.getMessage()));
                }
            }
            builder.addMorphTarget(NONE, NONE, NONE);
        }
    }

    private void checkSize(GltfNodeTree nodes) {
        long all = 0;
        long ofNeeded = 0;
        for (PosedMesh.UnposedMesh unposed : nodes.meshNodes().stream()
                .map(node -> node.posed().unposed())
                .distinct()
                .toList()) {
            for (GltfPrimitive primitive : unposed.mesh().primitives()) {
                for (int target = 0; target < primitive.targets().size(); target++) {
                    long offsets = primitive.meshVertexCount() * arrayCount(primitive, target);
                    all += offsets;
                    ofNeeded += isNeeded(unposed.mesh(), target) ? offsets : 0;
                }
                GltfLimits.check(primitive.data(), ofNeeded, GltfLimits.MORPH_OFFSETS, "morph offsets");
            }
        }
        if (all > GltfLimits.MORPH_OFFSETS) {
            neededOnly = true;
            warn("the model is past the limit of " + GltfLimits.MORPH_OFFSETS + " morph offsets");
        }
    }

    /** A target of a flat-shaded mesh gets normals of its own. */
    private static long arrayCount(GltfPrimitive primitive, int target) {
        Data data = primitive.targets().get(target);
        if (data.kind() != Data.Kind.OBJECT) {
            return 0;
        }
        return primitive.attribute("NORMAL").isPresent()
                ? ATTRIBUTES.stream().filter(key -> data.get(key).isPresent()).count()
                : data.get("POSITION").isPresent() ? 2 : 0;
    }

    private boolean isNeeded(GltfMesh mesh, int target) {
        return requireNonNull(needed.get(mesh)).get(target);
    }

    private void warn(String problem) {
        if (!warned) {
            warnings.accept("morph targets that it does not use are left out: " + problem);
        }
        warned = true;
    }
}
