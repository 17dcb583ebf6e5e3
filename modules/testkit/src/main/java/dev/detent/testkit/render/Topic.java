package dev.detent.testkit.render;

import java.util.List;

/** The rules on one subject. */
public record Topic(String name, List<Rule> rules) {
    /** Every topic of the kit. */
    public static List<Topic> all() {
        return List.of(
                new Topic("shapes", ShapeRules.all()),
                new Topic("light", LightRules.all()),
                new Topic("shadows", ShadowRules.all()),
                new Topic("materials", MaterialRules.all()),
                new Topic("textures", TextureRules.all()),
                new Topic("blending", BlendRules.all()),
                new Topic("blending order", BlendOrderRules.all()),
                new Topic("air", AirRules.all()),
                new Topic("overlay", OverlayRules.all()),
                new Topic("frames", FrameRules.all()));
    }
}
