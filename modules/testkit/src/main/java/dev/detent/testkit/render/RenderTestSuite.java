package dev.detent.testkit.render;

import java.util.List;

/** The render conformance kit's test cases on one topic, such as shadows. */
public record RenderTestSuite(String name, List<RenderTestCase> cases) {
    /** Every topic of the kit. */
    public static List<RenderTestSuite> all() {
        return List.of(
                new RenderTestSuite("shapes", RasterizationCases.all()),
                new RenderTestSuite("light", LightingCases.all()),
                new RenderTestSuite("shadows", ShadowCases.all()),
                new RenderTestSuite("materials", PbrMaterialCases.all()),
                new RenderTestSuite("textures", TextureCases.all()),
                new RenderTestSuite("blending", AlphaBlendCases.all()),
                new RenderTestSuite("blending order", TransparencyOrderCases.all()),
                new RenderTestSuite("air", SkyAndFogCases.all()),
                new RenderTestSuite("overlay", OverlayCases.all()),
                new RenderTestSuite("frames", FrameToFrameCases.all()));
    }
}
