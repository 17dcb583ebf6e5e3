package dev.detent.testkit.render;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The render conformance kit's test cases on one topic, such as shadows. */
public record RenderSuite(String name, List<RenderCase> cases) {
    /** Every topic of the kit. */
    public static List<RenderSuite> all() {
        return List.of(
                of("shapes", RasterizationCases::addTo),
                of("light", LightingCases::addTo),
                of("shadows", ShadowCases::addTo),
                of("materials", PbrMaterialCases::addTo),
                of("textures", TextureCases::addTo),
                of("blending", AlphaBlendCases::addTo),
                of("blending order", TransparencyOrderCases::addTo),
                of("sky and fog", SkyAndFogCases::addTo),
                of("orthographic", OrthographicCases::addTo),
                of("overlay", OverlayCases::addTo),
                of("poses", PoseCases::addTo),
                of("posed surfaces", PosedSurfaceCases::addTo),
                of("frames", FrameToFrameCases::addTo));
    }

    private static RenderSuite of(String name, Consumer<RenderCaseList> addCases) {
        List<RenderCase> cases = new ArrayList<>();
        addCases.accept(new RenderCaseList(cases, List.of()));
        return new RenderSuite(name, List.copyOf(cases));
    }
}
