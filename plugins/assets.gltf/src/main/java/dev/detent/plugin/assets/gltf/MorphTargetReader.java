package dev.detent.plugin.assets.gltf;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.Clip;
import dev.detent.assets.ClipChannel;
import dev.detent.assets.Mesh;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Adds morph targets to meshes. So that they do not cost the whole model, those that matter least are left empty, with
 * a warning, if they are past the limit, and an unused one is also left empty if it is faulty.
 */
final class MorphTargetReader {
    private static final float[] NONE = {};
    private static final List<String> ATTRIBUTES = List.of("POSITION", "NORMAL", "TANGENT");

    private final Map<GltfMesh, BitSet> weighted = new HashMap<>();
    private final Set<GltfMesh> animatedMeshes = new HashSet<>();
    private final Consumer<String> warnings;
    private TargetUse leastKept = TargetUse.NONE;
    private boolean warned;

    /** Why a target matters, in ascending order. */
    private enum TargetUse {
        NONE,
        CLIP,
        DEFAULT_WEIGHT
    }

    MorphTargetReader(GltfNodeTree nodes, List<Clip> clips, Consumer<String> warnings) {
        this.warnings = warnings;
        BitSet animated = new BitSet();
        clips.stream()
                .flatMap(clip -> clip.channels().stream())
                .filter(channel -> channel.property() == ClipChannel.Property.MORPH_WEIGHTS)
                .forEach(channel -> animated.set(channel.node()));
        for (GltfNodeTree.MeshNode node : nodes.meshNodes()) {
            GltfMesh mesh = node.posed().mesh();
            if (animated.get(node.index())) {
                animatedMeshes.add(mesh);
            }
            if (mesh.hasTooManyTargets()) {
                warn("a mesh is past the limit of " + GltfLimits.MORPH_TARGETS + " morph targets");
            }
            BitSet targets = weighted.computeIfAbsent(mesh, unused -> new BitSet());
            for (int target = 0; target < mesh.targetCount(); target++) {
                if (node.posed().weights().get(target) != 0) {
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
            TargetUse use = useOf(mesh, target);
            if (target < primitive.targets().size() && use.compareTo(leastKept) >= 0) {
                try {
                    builder.addMorphTarget(
                            attributes.offsets(target, "POSITION"),
                            attributes.offsets(target, "NORMAL"),
                            withTangents ? attributes.offsets(target, "TANGENT") : NONE);
                    continue;
                } catch (InputException e) {
                    if (use != TargetUse.NONE) {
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
        long ofUsed = 0;
        long ofWeighted = 0;
        for (PosedMesh.UnposedMesh unposed : nodes.meshNodes().stream()
                .map(node -> node.posed().unposed())
                .distinct()
                .toList()) {
            for (GltfPrimitive primitive : unposed.mesh().primitives()) {
                for (int target = 0; target < primitive.targets().size(); target++) {
                    long offsets = primitive.meshVertexCount() * arrayCount(primitive, target);
                    all += offsets;
                    TargetUse use = useOf(unposed.mesh(), target);
                    ofUsed += use != TargetUse.NONE ? offsets : 0;
                    ofWeighted += use == TargetUse.DEFAULT_WEIGHT ? offsets : 0;
                }
                GltfLimits.check(primitive.data(), ofWeighted, GltfLimits.MORPH_OFFSETS, "morph offsets");
            }
        }
        if (all > GltfLimits.MORPH_OFFSETS) {
            leastKept = ofUsed > GltfLimits.MORPH_OFFSETS ? TargetUse.DEFAULT_WEIGHT : TargetUse.CLIP;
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

    private TargetUse useOf(GltfMesh mesh, int target) {
        if (requireNonNull(weighted.get(mesh)).get(target)) {
            return TargetUse.DEFAULT_WEIGHT;
        }
        return animatedMeshes.contains(mesh) ? TargetUse.CLIP : TargetUse.NONE;
    }

    private void warn(String problem) {
        if (!warned) {
            warnings.accept("some of its morph targets are left out: " + problem);
        }
        warned = true;
    }
}
