package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.BLENDING;
import static dev.detent.render.RenderCapability.FOG;
import static dev.detent.render.RenderCapability.METALLIC_ROUGHNESS;
import static dev.detent.render.RenderCapability.ORTHOGRAPHIC;
import static dev.detent.render.RenderCapability.SHADOWS;
import static dev.detent.testkit.render.PictureAssert.grey;
import static dev.detent.testkit.render.PictureAssert.srgb;
import static dev.detent.testkit.render.SceneSnippets.FLOOR;
import static dev.detent.testkit.render.SceneSnippets.at;
import static dev.detent.testkit.render.SceneSnippets.atOrigin;
import static dev.detent.testkit.render.SceneSnippets.sun;
import static dev.detent.testkit.render.SceneSnippets.unlitBox;

import dev.detent.render.Srgb;
import java.util.List;

/** Checks views through an orthographic camera, which sees ten pixels to the metre at every depth. */
final class OrthographicCases {
    private static final String CAMERA = "'type': 'camera', 'orthographic': 10, 'lookAt': [0, 0, 0]},"
            + " {'type': 'light', 'kind': 'ambient', 'intensity': 0";
    private static final String FRONT = at(0, 0, 5, CAMERA);

    private OrthographicCases() {}

    static void addTo(RenderCaseList all) {
        RenderCaseList cases = all.needing(ORTHOGRAPHIC);
        cases.add(
                "size does not depend on depth, near hides far, and nothing behind the camera shows",
                fixture -> fixture.render(
                                FRONT,
                                at(-3, 0, 4.9, unlitBox(2, 2, 0x00ff00)),
                                at(3, 0, -500, unlitBox(2, 2, 0x00ff00)),
                                at(0, 0, -600, unlitBox(9, 9, 0xff0000)),
                                at(0, 0, 6, unlitBox(9, 9, 0x0000ff)))
                        .hasGreenSum(5, 5, 50, 95, 400, 4)
                        .hasGreenSum(50, 5, 95, 95, 400, 4)
                        .hasColor(50, 50, 0xff0000));
        cases.needing(METALLIC_ROUGHNESS).add("a flat surface has the same highlight all over", fixture -> {
            String metal = "'type': 'mesh', 'box': [20, 20, 1], 'color': '#444', 'metallic': 1, 'roughness': 0.5";
            // Head on, the formula's D * V is 1 / (4 * roughness^4).
            int shine = grey(4 * Srgb.toLinear(0x44));
            fixture.render(FRONT, sun(0, 0, -1, false), atOrigin(metal))
                    .hasColor(50, 50, shine, 2)
                    .hasColor(2, 2, shine, 2);
        });
        cases.needing(FOG).add("fog thickens with depth, and not towards the corners", fixture -> {
            String wall = at(0, 0, -5.5, "'type': 'mesh', 'box': [30, 30, 1], 'color': '#000'");
            String fog = "'fog': {'color': '#fff', 'distance': [5, 15]}";
            fixture.render(fixture.scene(fog, List.of(FRONT, sun(0, 0, 1, false), wall)))
                    .hasColor(50, 50, grey(0.5), 2)
                    .hasColor(1, 1, grey(0.5), 2);
        });
        cases.add("a sky lies behind everything, and fills the corners", fixture -> {
            String sky = "'background': [{'degrees': -20, 'color': '#f00'}, {'degrees': 20, 'color': '#00f'}]";
            fixture.render(fixture.scene(sky, List.of(FRONT, at(-5, 5, -100, unlitBox(2, 2, 0x00ff00)))))
                    .hasColor(99, 99, 0xff0000, 1)
                    .hasColor(99, 0, 0x0000ff, 1)
                    .hasColor(95, 50, srgb(0.5, 0, 0.5), 3)
                    .hasColor(0, 0, 0x00ff00);
        });
        cases.needing(SHADOWS).add("a box outside the view casts its shadow into a corner", fixture -> {
            String box = at(-6, 10, -4, "'type': 'mesh', 'box': [1, 1, 1]");
            PictureAssert picture = fixture.render(at(0, 12, 0, CAMERA), sun(1, -1, 0, true), FLOOR, box);
            picture.hasColor(90, 10, 0, 1).hasColor(90, 18, picture.rgb(50, 50), 1);
            RenderCase.expect(picture.linearGreen(50, 50) > 0.3, "Expected the floor to be lit.");
        });
        cases.needing(BLENDING).add("slanted panes blend in the order of the parallel rays", fixture -> {
            // The camera's position lies on the side of these panes that it does not see.
            String pane = "'rotation': [0, 80, 0], 'position': [%s], 'components': [{'type': 'mesh', 'unlit': true,"
                    + " 'opacity': 0.5, 'box': [%s, 4, 0.001], 'color': '%s'}]";
            String front = pane.formatted("3.5, 0, 0", 8, "#f00");
            String back = pane.formatted("3, 0, 1", 4, "#00f");
            fixture.render(fixture.scene("'background': '#000'", List.of(FRONT, front, back)))
                    .hasColor(80, 50, srgb(0.5, 0, 0.25), 2);
        });
    }
}
