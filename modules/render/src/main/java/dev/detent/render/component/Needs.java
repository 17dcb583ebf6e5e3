package dev.detent.render.component;

import dev.detent.assets.Material;
import dev.detent.assets.Model;
import dev.detent.render.RenderCapability;
import java.util.EnumSet;
import java.util.Set;

/** Works out the capabilities without which a model would look wrong, and not just rougher. */
final class Needs {
    private Needs() {}

    static Set<RenderCapability> of(Model model) {
        Set<RenderCapability> needs = EnumSet.noneOf(RenderCapability.class);
        model.parts().stream().map(Model.Part::material).distinct().forEach(material -> add(material, needs));
        return needs;
    }

    private static void add(Material material, Set<RenderCapability> needs) {
        if (material.baseColorTexture().isPresent() || material.alphaMode() == Material.AlphaMode.MASK) {
            needs.add(RenderCapability.TEXTURES);
        }
        if (material.alphaMode() == Material.AlphaMode.BLEND) {
            needs.add(RenderCapability.BLENDING);
        }
        if (material.isUnlit()) {
            return;
        }
        if (material.metallic() > 0 || material.emissive().lengthSquared() > 0) {
            needs.add(RenderCapability.METALLIC_ROUGHNESS);
        }
        if (material.textures().size() > material.baseColorTexture().stream().count()) {
            needs.add(RenderCapability.DETAIL_TEXTURES);
        }
    }
}
