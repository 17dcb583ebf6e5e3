package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.BLENDING;
import static dev.detent.render.RenderCapability.TEXTURES;
import static dev.detent.testkit.render.Props.FRONT;
import static dev.detent.testkit.render.Props.at;
import static dev.detent.testkit.render.Props.pixels;
import static dev.detent.testkit.render.Props.square;
import static dev.detent.testkit.render.Props.unlitBox;

import dev.detent.assets.Material;
import java.util.List;

/** See-through surfaces, in front of black. */
final class BlendRules {
    private static final String BACKDROP = at(0, 0, -4, unlitBox(30, 30, 0));
    private static final String HALF = ", 'opacity': 0.5";

    private BlendRules() {}

    static List<Rule> all() {
        return List.of(
                Rule.of("a see-through surface blends in linear light", BlendRules::linear, BLENDING),
                Rule.of("layers blend from far to near, across batches", BlendRules::layers, BLENDING),
                Rule.of("a solid surface hides a see-through one", BlendRules::hidden, BLENDING),
                Rule.of("a see-through surface hides nothing", BlendRules::noDepth, BLENDING),
                Rule.of("alpha is the product of all alphas", BlendRules::product, BLENDING, TEXTURES));
    }

    private static void linear(Studio studio) {
        Shot shot = studio.shoot(FRONT, at(0, 0, 0, unlitBox(4, 4, 0xffffff) + ", 'opacity': 0.25"), BACKDROP)
                .shows(50, 40, Shot.grey(0.25), 1);
        Rule.expect(shot.picture().argb(50, 40) >>> 24 == 0xff, "Expected the picture to be opaque.");
    }

    /** The green layer is another mesh, so it parts the two boxes of one batch. */
    private static void layers(Studio studio) {
        String red = at(0, 0, 1, unlitBox(4, 4, 0xff0000) + HALF);
        String green = at(0, 0, 0, studio.model(square(), Material.builder().unlit(true)) + ", 'color': '#0f0'" + HALF);
        String blue = at(0, 0, -1, unlitBox(4, 4, 0x0000ff) + HALF);
        studio.shoot(FRONT, red, green, blue, BACKDROP).shows(50, 40, Shot.rgb(0.5, 0.25, 0.125), 1);
        studio.shoot(FRONT, BACKDROP, green, blue, red).shows(50, 40, Shot.rgb(0.5, 0.25, 0.125), 1);
    }

    private static void hidden(Studio studio) {
        studio.shoot(FRONT, at(0, 0, 0, unlitBox(4, 4, 0xffffff) + HALF), at(0, 0, 1, unlitBox(1, 1, 0xff0000)))
                .shows(50, 50, 0xff0000);
    }

    /** The red one is drawn first, and its left half then stands in front of the blue one. */
    private static void noDepth(Studio studio) {
        studio.shoot(
                        FRONT,
                        BACKDROP,
                        "'rotation': [0, 45, 0], " + at(0, 0, -0.1, unlitBox(4, 4, 0xff0000) + HALF),
                        at(0, 0, 0, unlitBox(4, 4, 0x0000ff) + HALF))
                .shows(40, 50, Shot.rgb(0.25, 0, 0.5), 1);
    }

    private static void product(Studio studio) {
        Material.Builder material = Material.builder()
                .unlit(true)
                .baseColor(1, 1, 1, 0.8f)
                .baseColorTexture(pixels(1, 0xffffff99))
                .alphaMode(Material.AlphaMode.BLEND);
        studio.shoot(FRONT, BACKDROP, at(0, 0, 0, studio.model(square(), material) + HALF))
                .shows(50, 40, Shot.grey(0.8 * 0.6 * 0.5), 1);
    }
}
