package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.FOG;
import static dev.detent.testkit.render.PictureAssert.grey;
import static dev.detent.testkit.render.PictureAssert.srgb;

import java.util.List;

/** Checks the sky gradient and fog. */
final class SkyAndFogCases {
    private static final String CAMERA = "'components': [{'type': 'camera', 'fov': 90}]";
    private static final String NO_LIGHT = "'components': [{'type': 'light', 'intensity': 0},"
            + " {'type': 'light', 'kind': 'ambient', 'intensity': 0}]";

    private SkyAndFogCases() {}

    static void addTo(RenderCaseList cases) {
        cases.add("a sky blends its colours behind everything", fixture -> {
            String sky = "'background': [{'degrees': -30, 'color': '#f00'}, {'degrees': 30, 'color': '#00f'}]";
            String corner = "'position': [-90, 90, -100], 'components': [{'type': 'mesh', 'box': [30, 30, 1],"
                    + " 'color': '#0f0', 'unlit': true}]";
            fixture.render(fixture.scene(sky, List.of(CAMERA, corner)))
                    .hasColor(50, 95, 0xff0000, 1)
                    .hasColor(50, 5, 0x0000ff, 1)
                    .hasColor(95, 50, srgb(0.5, 0, 0.5), 3)
                    .hasColor(2, 2, 0x00ff00);
        });
        cases.needing(FOG).add("fog thickens with the distance from the eye", fixture -> {
            String fog = "'fog': {'color': '#fff', 'distance': [5, 15]}";
            fixture.render(fixture.scene(fog, List.of(CAMERA, NO_LIGHT, wall(""))))
                    .hasColor(50, 50, grey(0.5), 2)
                    .hasColor(1, 1, 0xffffff, 1);
        });
        cases.needing(FOG).add("fog thickens downwards, and spares what is unlit", fixture -> {
            String fog = "'fog': {'color': '#fff', 'height': [-5.1, 4.9]}";
            fixture.render(fixture.scene(fog, List.of(CAMERA, NO_LIGHT, wall(""))))
                    .hasColor(50, 10, 0)
                    .hasColor(50, 50, grey(0.5), 2)
                    .hasColor(50, 90, 0xffffff, 1);
            fixture.render(fixture.scene(fog, List.of(CAMERA, wall(", 'unlit': true"))))
                    .hasColor(50, 90, 0);
        });
    }

    /** A black wall whose face is 10 m from the eye, and fills the view. */
    private static String wall(String keys) {
        return "'position': [0, 0, -10.5], 'components': [{'type': 'mesh', 'box': [30, 30, 1], 'color': '#000'" + keys
                + "}]";
    }
}
