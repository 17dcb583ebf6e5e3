package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.SHADOWS;
import static dev.detent.render.RenderCapability.TEXTURES;
import static dev.detent.testkit.render.RenderCase.expect;
import static dev.detent.testkit.render.SceneSnippets.FLOOR;
import static dev.detent.testkit.render.SceneSnippets.FRONT_CAMERA;
import static dev.detent.testkit.render.SceneSnippets.TOP_CAMERA;
import static dev.detent.testkit.render.SceneSnippets.at;
import static dev.detent.testkit.render.SceneSnippets.atOrigin;
import static dev.detent.testkit.render.SceneSnippets.fourColorTexture;
import static dev.detent.testkit.render.SceneSnippets.matt;
import static dev.detent.testkit.render.SceneSnippets.square;
import static dev.detent.testkit.render.SceneSnippets.sun;

import dev.detent.assets.Material;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;

/** Checks where a sun's shadows fall, and where they do not. */
final class ShadowCases {
    private static final String PLATE = "'type': 'mesh', 'box': [2, 0.001, 2]";

    private ShadowCases() {}

    static void addTo(RenderCaseList cases) {
        // The shadow runs from x = 1 to 3, and from z = -3 to -1.
        cases.needing(SHADOWS).add("a shadow falls along the sun's rays, sharp on a huge floor", fixture -> {
            PictureAssert picture = fixture.render(TOP_CAMERA, FLOOR, sun(2, -1, -2, true), at(0, 1, 0, PLATE));
            picture.hasColor(61, 21, 0).hasColor(78, 21, 0).hasColor(78, 38, 0);
            PictureAssert open = fixture.render(TOP_CAMERA, FLOOR, sun(2, -1, -2, false));
            for (int[] beside : new int[][] {{58, 21}, {81, 21}, {70, 18}, {70, 41}}) {
                picture.hasColor(beside[0], beside[1], open.rgb(beside[0], beside[1]), 1);
            }
        });
        cases.needing(SHADOWS).add("what is out of view casts a shadow into it", fixture -> {
            PictureAssert open = fixture.render(TOP_CAMERA, FLOOR, sun(1, -1, 0, false));
            fixture.render(TOP_CAMERA, FLOOR, sun(1, -1, 0, true), at(-20, 20, 0, PLATE))
                    .hasColor(50, 50, 0)
                    .hasColor(65, 50, open.rgb(65, 50), 1);
        });
        cases.needing(SHADOWS).add("a shadow takes away only the first sun's light", fixture -> {
            String second = sun(0, -1, 0, false).replace("#fff", "#00f");
            PictureAssert alone = fixture.render(TOP_CAMERA, FLOOR, second);
            fixture.render(TOP_CAMERA, FLOOR, second, sun(2, -1, -2, true), at(0, 1, 0, PLATE))
                    .hasColor(70, 30, alone.rgb(70, 30), 1);
        });
        cases.needing(SHADOWS).add("no surface shadows itself", fixture -> {
            String slab = atOrigin("'type': 'mesh', 'box': [40, 0.2, 40]");
            for (double slant : new double[] {0, 1, 6}) {
                fixture.render(TOP_CAMERA, FLOOR, slab, sun(slant, -1, slant / 2, true))
                        .matches(fixture.render(TOP_CAMERA, FLOOR, slab, sun(slant, -1, slant / 2, false)));
            }
        });
        // Three roofs, at growing distances and sizes, each shadow the floor in a different band of rows.
        cases.needing(SHADOWS).add("shadows fall near and far, on several maps", fixture -> {
            List<String> actors = new ArrayList<>(List.of(
                    FRONT_CAMERA, "'position': [0, -1.5, 0], " + FLOOR.substring(FLOOR.indexOf("'components'"))));
            for (double distance : new double[] {1.5, 5, 20}) {
                String size = "[" + distance / 2 + ", 0.01, " + distance / 2 + "]";
                actors.add(at(distance / 2, 0.2, 5 - distance, "'type': 'mesh', 'box': " + size));
            }
            actors.add(sun(0, -1, 0, true));
            PictureAssert picture = fixture.render(fixture.scene(actors));
            for (int row : new int[] {83, 60, 52}) {
                picture.hasColor(75, row, 0);
                expect(picture.linearGreen(25, row) > 0.4, "Expected the floor to be lit in row " + row + ".");
            }
        });
        // The square's lower right quarter is a hole. Its shadow falls 3 m to the right, on a wall 1 m behind it.
        cases.needing(SHADOWS, TEXTURES).add("light passes through the holes of a mask", fixture -> {
            Material.Builder masked =
                    matt().baseColorTexture(fourColorTexture()).alphaMode(Material.AlphaMode.MASK);
            PictureAssert picture = fixture.fromFront(
                    sun(3, 0, -1, true),
                    atOrigin(fixture.model(square(), masked, new Matrix4f().scaling(0.25f))),
                    at(0, 0, -1.5, "'type': 'mesh', 'box': [30, 30, 1]"));
            picture.hasColor(79, 46, 0).hasColor(71, 54, 0);
            expect(picture.linearGreen(79, 54) > 0.1, "Expected light behind the hole, at pixel (79, 54).");
        });
    }
}
