package dev.detent.render.batch;

import dev.detent.assets.Material;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A mesh component's overrides of its model's materials, and its shadow options. Instances can share a batch only if
 * their options are equal. A null keeps the material's own value.
 *
 * @param convex whether the model is known to be convex, and so cannot shadow itself
 */
public record MeshRenderOptions(
        @Nullable Float metallic,
        @Nullable Float roughness,
        @Nullable Vector3fc emissive,
        boolean unlit,
        boolean translucent,
        boolean doubleSided,
        boolean castsShadows,
        boolean convex) {

    /** Returns the same object if nothing is overridden, so that renderers keep only one copy of the material. */
    Material applyTo(Material material) {
        if (metallic == null && roughness == null && emissive == null && !unlit && !translucent && !doubleSided) {
            return material;
        }
        Vector3fc glow = emissive != null ? emissive : material.emissive();
        return material.toBuilder()
                .metallic(metallic != null ? metallic : material.metallic())
                .roughness(roughness != null ? roughness : material.roughness())
                .emissive(glow.x(), glow.y(), glow.z())
                .unlit(unlit || material.isUnlit())
                .alphaMode(translucent ? Material.AlphaMode.BLEND : material.alphaMode())
                .doubleSided(doubleSided || material.isDoubleSided())
                .build();
    }
}
