package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.POINT_LIGHTS;
import static dev.detent.testkit.render.PictureAssert.grey;
import static dev.detent.testkit.render.PictureAssert.srgb;
import static dev.detent.testkit.render.SceneSnippets.FRONT_CAMERA;
import static dev.detent.testkit.render.SceneSnippets.at;
import static dev.detent.testkit.render.SceneSnippets.atOrigin;
import static dev.detent.testkit.render.SceneSnippets.matt;
import static dev.detent.testkit.render.SceneSnippets.square;
import static dev.detent.testkit.render.SceneSnippets.sun;

import dev.detent.assets.Mesh;
import dev.detent.render.Snapshot;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;

/** Checks how much of each kind of light a matt surface reflects. */
final class LightingCases {
    private static final String HEAD_ON_SUN = sun(0, 0, -1, false);

    private LightingCases() {}

    static void addTo(RenderCaseList cases) {
        cases.add("a surface without normals is lit by the cosine of the sun's angle", fixture -> {
            fixture.fromFront(fixture.wall(matt()), HEAD_ON_SUN).hasMattGrey(50, 40, 0.5);
            fixture.fromFront(fixture.wall(matt()), sun(Math.sqrt(3), 0, -1, false))
                    .hasMattGrey(50, 40, 0.25);
        });
        cases.add("a sun behind a surface does not light it", fixture -> {
            fixture.fromFront(fixture.wall(matt()), sun(1, 0, 1, false)).hasColor(50, 40, 0);
            fixture.fromFront(fixture.wall(matt()), sun(1, 0, 1, false), HEAD_ON_SUN)
                    .hasMattGrey(50, 40, 0.5);
        });
        cases.add("lights add up, each in its colour", fixture -> {
            String slanting = sun(0, Math.sqrt(3), -1, false);
            fixture.fromFront(
                            fixture.wall(matt()), HEAD_ON_SUN.replace("#fff", "#f00"), slanting.replace("#fff", "#ff0"))
                    .hasColor(50, 40, srgb(0.76, 0.255, 0), 3);
        });
        cases.add("ambient light comes from the sky above and the ground below", fixture -> {
            String sky = atOrigin(
                    "'type': 'light', 'kind': 'ambient', 'intensity': 1, 'color': '#fff', 'groundColor': '#000'");
            fixture.fromFront(sky, fixture.wall(matt())).hasColor(50, 50, grey(0.26), 4);
            fixture.fromFront(sky, "'rotation': [-30, 0, 0], " + fixture.wall(matt()))
                    .hasColor(50, 50, grey(0.39), 4);
            fixture.fromFront(sky, "'rotation': [30, 0, 0], " + fixture.wall(matt()))
                    .hasColor(50, 50, grey(0.13), 4);
        });
        cases.add("normals are blended over a triangle", fixture -> {
            Mesh.Builder bent = square().normals(-0.8f, 0, 0.6f, 0.8f, 0, 0.6f, 0.8f, 0, 0.6f, -0.8f, 0, 0.6f);
            fixture.fromFront(HEAD_ON_SUN, atOrigin(fixture.model(bent, matt())))
                    .hasMattGrey(50, 40, 0.5)
                    .hasMattGrey(19, 40, 0.5 * 0.6 / Math.hypot(0.6, 0.8 * 30.5 / 40));
        });
        // A slope of 45 degrees, made three times as deep.
        cases.add("normals stay square to a surface that is stretched", fixture -> {
            String slope = fixture.model(
                    square(), matt(), new Matrix4f().scaling(0.25f).rotateY((float) Math.PI / 4));
            fixture.fromFront(sun(-3, 0, -1, false), "'scale': [1, 1, 3], " + atOrigin(slope))
                    .hasMattGrey(50, 50, 0.5);
        });
        cases.add("a back or a mirrored face is lit like a front", fixture -> {
            String twoSided = fixture.wall(matt().doubleSided(true));
            for (String pose : List.of("'rotation': [0, 180, 0], ", "'scale': [-1, 1, 1], ", "'scale': [1, 1, -1], ")) {
                fixture.fromFront(HEAD_ON_SUN, pose + twoSided).hasMattGrey(50, 40, 0.5);
            }
        });
        cases.needing(POINT_LIGHTS).add("a point light fades with distance, to nothing at its range", fixture -> {
            PictureAssert picture = fixture.fromFront(fixture.wall(matt()), pointLight(0, 0, 1, 2, 3.5));
            for (int x = 50; x < 90; x += 6) {
                double distance = Math.sqrt(Math.pow((x - 49.5) / 10, 2) + 0.05 * 0.05 + 1);
                double window = Math.max(0, 1 - Math.pow(distance / 3.5, 4));
                picture.hasMattGrey(x, 50, 0.5 / distance * 2 * window * window / (1 + distance * distance));
            }
        });
        cases.needing(POINT_LIGHTS).add("sixteen lights all shine", fixture -> {
            List<String> actors = new ArrayList<>(List.of(FRONT_CAMERA, fixture.wall(matt())));
            for (int i = 0; i < Snapshot.MAX_LIGHTS; i++) {
                int row = i / 4;
                actors.add(pointLight(i % 4 * 2 - 2.95, 2.95 - row * 2, 0.5, 1, 1));
            }
            PictureAssert picture = fixture.render(fixture.scene(actors));
            for (int i = 0; i < Snapshot.MAX_LIGHTS; i++) {
                picture.hasMattGrey(20 + i % 4 * 20, 20 + i / 4 * 20, 0.5 * Math.pow(15 / 16.0, 2) / 1.25);
            }
        });
    }

    private static String pointLight(double x, double y, double z, double intensity, double range) {
        return at(x, y, z, "'type': 'light', 'kind': 'point', 'intensity': " + intensity + ", 'range': " + range);
    }
}
