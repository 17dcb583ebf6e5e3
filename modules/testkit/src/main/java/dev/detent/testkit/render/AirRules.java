package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.FOG;

import java.util.List;

/** What lies behind and between the meshes. */
final class AirRules {
    private static final String EYE = "'components': [{'type': 'camera', 'fov': 90}]";
    private static final String NO_LIGHT = "'components': [{'type': 'light', 'intensity': 0},"
            + " {'type': 'light', 'kind': 'ambient', 'intensity': 0}]";

    private AirRules() {}

    static List<Rule> all() {
        return List.of(
                Rule.of("a sky blends its colours behind everything", AirRules::sky),
                Rule.of("fog thickens with the distance from the eye", AirRules::distance, FOG),
                Rule.of("fog thickens downwards, and spares what is unlit", AirRules::height, FOG));
    }

    private static void sky(Studio studio) {
        String sky = "'background': [{'degrees': -30, 'color': '#f00'}, {'degrees': 30, 'color': '#00f'}]";
        String corner = "'position': [-90, 90, -100], 'components': [{'type': 'mesh', 'box': [30, 30, 1],"
                + " 'color': '#0f0', 'unlit': true}]";
        studio.shoot(studio.scene(sky, List.of(EYE, corner)))
                .shows(50, 95, 0xff0000, 1)
                .shows(50, 5, 0x0000ff, 1)
                .shows(95, 50, Shot.rgb(0.5, 0, 0.5), 3)
                .shows(2, 2, 0x00ff00);
    }

    private static void distance(Studio studio) {
        String fog = "'fog': {'color': '#fff', 'distance': [5, 15]}";
        studio.shoot(studio.scene(fog, List.of(EYE, NO_LIGHT, wall(""))))
                .shows(50, 50, Shot.grey(0.5), 2)
                .shows(1, 1, 0xffffff, 1);
    }

    private static void height(Studio studio) {
        String fog = "'fog': {'color': '#fff', 'height': [-5.1, 4.9]}";
        studio.shoot(studio.scene(fog, List.of(EYE, NO_LIGHT, wall(""))))
                .shows(50, 10, 0)
                .shows(50, 50, Shot.grey(0.5), 2)
                .shows(50, 90, 0xffffff, 1);
        studio.shoot(studio.scene(fog, List.of(EYE, wall(", 'unlit': true")))).shows(50, 90, 0);
    }

    /** Its face is 10 m from the eye, and fills the view. */
    private static String wall(String keys) {
        return "'position': [0, 0, -10.5], 'components': [{'type': 'mesh', 'box': [30, 30, 1], 'color': '#000'" + keys
                + "}]";
    }
}
