package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The copies of a node's mesh that {@code EXT_mesh_gpu_instancing} asks for. Without it there is one. */
final class GltfInstances {
    private final AccessorReader accessors;
    private final Data attributes;
    private final String name;
    private final int count;

    GltfInstances(AccessorReader accessors, GltfNodeTree nodes, GltfNodeTree.MeshNode node) {
        this.accessors = accessors;
        attributes = node.data()
                .get("extensions")
                .get(UnsupportedFeatures.INSTANCING)
                .get("attributes");
        name = "the instances of " + nodes.name(node.index());
        count = attributes.isPresent() ? GltfErrors.within(name, attributes, this::readCount) : 1;
    }

    int count() {
        return count;
    }

    /** From each instance's space to the node's. */
    List<Matrix4fc> transforms() {
        return attributes.isPresent() ? GltfErrors.within(name, attributes, this::read) : List.of(new Matrix4f());
    }

    private int readCount() {
        List<Integer> counts = attributes.keys().stream()
                .map(key -> accessors.count(attributes.get(key)))
                .distinct()
                .toList();
        if (counts.size() > 1) {
            throw attributes.error("their attributes have different numbers of elements: " + counts);
        }
        return counts.isEmpty() ? 1 : counts.get(0);
    }

    private List<Matrix4fc> read() {
        UnpackedAccessor translations = accessor("TRANSLATION", "VEC3");
        UnpackedAccessor rotations = accessor("ROTATION", "VEC4");
        UnpackedAccessor scales = accessor("SCALE", "VEC3");
        List<Matrix4fc> transforms = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Quaternionf rotation = rotations == null
                    ? new Quaternionf()
                    : new Quaternionf(
                            rotations.get(i, 0), rotations.get(i, 1), rotations.get(i, 2), rotations.get(i, 3));
            Matrix4f transform = new Matrix4f()
                    .translationRotateScale(vector(translations, i, 0), rotation.normalize(), vector(scales, i, 1));
            if (!transform.isFinite()) {
                throw attributes.error("the transform of instance " + i + " is not finite");
            }
            transforms.add(transform);
        }
        return transforms;
    }

    private @Nullable UnpackedAccessor accessor(String semantic, String type) {
        return attributes.get(semantic).isPresent() ? accessors.numbers(attributes.get(semantic), type) : null;
    }

    private static Vector3f vector(@Nullable UnpackedAccessor values, int at, float fallback) {
        return values == null
                ? new Vector3f(fallback)
                : new Vector3f(values.get(at, 0), values.get(at, 1), values.get(at, 2));
    }
}
