package dev.detent.render.batch;

import dev.detent.assets.Material;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What a mesh component changes about its model's materials, and how it takes part in shadows. Instances share a batch
 * only if their finishes are equal. A null keeps the material's own value.
 *
 * @param convex whether the model cannot shadow itself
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

    /** An unchanged material stays the same object, so that renderers keep one copy of it. */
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
