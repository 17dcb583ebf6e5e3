package dev.detent.testkit.render;

import java.util.List;

/** The render kit's rules on one topic, such as shadows. */
public record RenderRuleGroup(String name, List<RenderRule> rules) {
    /** Every topic of the kit. */
    public static List<RenderRuleGroup> all() {
        return List.of(
                new RenderRuleGroup("shapes", RasterizationRules.all()),
                new RenderRuleGroup("light", LightingRules.all()),
                new RenderRuleGroup("shadows", ShadowRules.all()),
                new RenderRuleGroup("materials", PbrMaterialRules.all()),
                new RenderRuleGroup("textures", TextureRules.all()),
                new RenderRuleGroup("blending", AlphaBlendRules.all()),
                new RenderRuleGroup("blending order", TransparencyOrderRules.all()),
                new RenderRuleGroup("air", SkyAndFogRules.all()),
                new RenderRuleGroup("overlay", OverlayRules.all()),
                new RenderRuleGroup("frames", FrameToFrameRules.all()));
    }
}
