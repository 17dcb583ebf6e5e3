package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.BLENDING;
import static dev.detent.render.RenderCapability.TEXTURES;
import static dev.detent.testkit.render.PictureAssert.grey;
import static dev.detent.testkit.render.PictureAssert.srgb;
import static dev.detent.testkit.render.SceneSnippets.at;
import static dev.detent.testkit.render.SceneSnippets.atOrigin;
import static dev.detent.testkit.render.SceneSnippets.square;
import static dev.detent.testkit.render.SceneSnippets.texture;
import static dev.detent.testkit.render.SceneSnippets.unlitBox;

import dev.detent.assets.Material;

/** Checks alpha blending, in front of a black wall. */
final class AlphaBlendCases {
    private static final String BLACK_WALL = at(0, 0, -4, unlitBox(30, 30, 0));
    private static final String HALF_OPAQUE = ", 'opacity': 0.5";

    private AlphaBlendCases() {}

    static void addTo(RenderCaseList cases) {
        cases.needing(BLENDING).add("a see-through surface blends in linear light", fixture -> {
            fixture.fromFront(atOrigin(unlitBox(4, 4, 0xffffff) + ", 'opacity': 0.25"), BLACK_WALL)
                    .hasColor(50, 40, grey(0.25), 1)
                    .isOpaqueAt(50, 40);
        });
        // The green layer is a different mesh, so it must be drawn between the two boxes of one batch.
        cases.needing(BLENDING).add("layers blend from far to near, across batches", fixture -> {
            String red = at(0, 0, 1, unlitBox(4, 4, 0xff0000) + HALF_OPAQUE);
            String green = atOrigin(
                    fixture.model(square(), Material.builder().unlit(true)) + ", 'color': '#0f0'" + HALF_OPAQUE);
            String blue = at(0, 0, -1, unlitBox(4, 4, 0x0000ff) + HALF_OPAQUE);
            fixture.fromFront(red, green, blue, BLACK_WALL).hasColor(50, 40, srgb(0.5, 0.25, 0.125), 1);
            fixture.fromFront(BLACK_WALL, green, blue, red).hasColor(50, 40, srgb(0.5, 0.25, 0.125), 1);
        });
        cases.needing(BLENDING).add("a solid surface hides a see-through one", fixture -> {
            fixture.fromFront(atOrigin(unlitBox(4, 4, 0xffffff) + HALF_OPAQUE), at(0, 0, 1, unlitBox(1, 1, 0xff0000)))
                    .hasColor(50, 50, 0xff0000);
        });
        // The red box is drawn first, and its left half is in front of the blue box.
        cases.needing(BLENDING).add("a see-through surface hides nothing", fixture -> {
            fixture.fromFront(
                            BLACK_WALL,
                            "'rotation': [0, 45, 0], " + at(0, 0, -0.1, unlitBox(4, 4, 0xff0000) + HALF_OPAQUE),
                            atOrigin(unlitBox(4, 4, 0x0000ff) + HALF_OPAQUE))
                    .hasColor(40, 50, srgb(0.25, 0, 0.5), 1);
        });
        cases.needing(BLENDING, TEXTURES).add("alpha is the product of all alphas", fixture -> {
            Material.Builder material = Material.builder()
                    .unlit(true)
                    .baseColor(1, 1, 1, 0.8f)
                    .baseColorTexture(texture(1, 0xffffff99))
                    .alphaMode(Material.AlphaMode.BLEND);
            fixture.fromFront(BLACK_WALL, atOrigin(fixture.model(square(), material) + HALF_OPAQUE))
                    .hasColor(50, 40, grey(0.8 * 0.6 * 0.5), 1);
        });
    }
}
