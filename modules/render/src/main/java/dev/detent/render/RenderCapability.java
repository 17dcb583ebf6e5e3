package dev.detent.render;

import dev.detent.assets.Material;
import dev.detent.assets.Texture;

/**
 * An optional feature of a render backend. A backend with none still draws coloured triangles with a depth test, either
 * unlit or as matt surfaces in sunlight and ambient light. More will be added. Safe on any thread.
 */
public enum RenderCapability {
    /** It draws {@link Light#shadowMaps}. */
    SHADOWS,
    /** It draws lights of the kind {@link Light.Kind#POINT}. */
    POINT_LIGHTS,
    /** It draws highlights, metals and emitted light by the formula in the manual. */
    METALLIC_ROUGHNESS,
    /** It draws {@link Material#baseColorTexture} and {@link Material.AlphaMode#MASK}. */
    TEXTURES,
    /** It draws a material's metallic-roughness, normal and emissive textures. */
    DETAIL_TEXTURES,
    /** It honours {@link Texture#hasMipmaps}. */
    MIPMAPS,
    /** It draws {@link Material.AlphaMode#BLEND}. */
    BLENDING,
    /** It smooths edges when {@link Snapshot#samples} is above 1. */
    ANTI_ALIASING,
    /** It draws {@link Snapshot#overlay}. */
    OVERLAY,
    /** It draws {@link Snapshot#fog}. */
    FOG,
    /** It honours {@link Texture#isSmoothWhenShrunk} and, if it has {@link #MIPMAPS}, {@link Texture#blendsMipmaps}. */
    MIN_FILTERS,
    /**
     * Its depth test separates surfaces whose distances differ by one part in 100,000, however close the near plane is.
     * That needs a float depth buffer with 0 at the far end; see {@code StockShader.withReversedDepth}.
     */
    FINE_DEPTH,
    /** It draws snapshots that have an {@link Snapshot#orthographicDirection}. */
    ORTHOGRAPHIC,
    /** It draws {@link Material#occlusionTexture}. */
    OCCLUSION_TEXTURES,
    /**
     * It morphs and skins the meshes of batches, from {@link Snapshot#poses}. Without it, the SDK poses the vertices,
     * and each new pose is a new mesh.
     */
    DEFORMATION
}
