package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.POINT_LIGHTS;
import static dev.detent.testkit.render.Props.FRONT;
import static dev.detent.testkit.render.Props.at;
import static dev.detent.testkit.render.Props.matt;
import static dev.detent.testkit.render.Props.square;
import static dev.detent.testkit.render.Props.sun;

import dev.detent.assets.Mesh;
import dev.detent.render.Snapshot;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;

/** How much of each kind of light a matt surface gives back. */
final class LightRules {
    private static final String HEAD_ON = sun(0, 0, -1, false);

    private LightRules() {}

    static List<Rule> all() {
        return List.of(
                Rule.of("a surface without normals is lit by the cosine of the sun's angle", LightRules::cosine),
                Rule.of("a sun behind a surface does not light it", LightRules::behind),
                Rule.of("lights add up, each in its colour", LightRules::sum),
                Rule.of("ambient light comes from the sky above and the ground below", LightRules::ambient),
                Rule.of("normals are blended over a triangle", LightRules::smooth),
                Rule.of("normals stay square to a surface that is stretched", LightRules::stretched),
                Rule.of("a back or a mirrored face is lit like a front", LightRules::sides),
                Rule.of("a point light fades with distance, to nothing at its range", LightRules::fade, POINT_LIGHTS),
                Rule.of("sixteen lights all shine", LightRules::many, POINT_LIGHTS));
    }

    private static void cosine(Studio studio) {
        studio.shoot(FRONT, wall(studio), HEAD_ON).showsMatt(50, 40, 0.5);
        studio.shoot(FRONT, wall(studio), sun(Math.sqrt(3), 0, -1, false)).showsMatt(50, 40, 0.25);
    }

    private static void behind(Studio studio) {
        studio.shoot(FRONT, wall(studio), sun(1, 0, 1, false)).shows(50, 40, 0);
        studio.shoot(FRONT, wall(studio), sun(1, 0, 1, false), HEAD_ON).showsMatt(50, 40, 0.5);
    }

    private static void sum(Studio studio) {
        String slanting = sun(0, Math.sqrt(3), -1, false);
        studio.shoot(FRONT, wall(studio), HEAD_ON.replace("#fff", "#f00"), slanting.replace("#fff", "#ff0"))
                .shows(50, 40, Shot.rgb(0.76, 0.255, 0), 3);
    }

    private static void ambient(Studio studio) {
        String sky = at(
                0,
                0,
                0,
                "'type': 'light', 'kind': 'ambient', 'intensity': 1, 'color': '#fff'," + " 'groundColor': '#000'");
        studio.shoot(FRONT, sky, wall(studio)).shows(50, 50, Shot.grey(0.26), 4);
        studio.shoot(FRONT, sky, "'rotation': [-30, 0, 0], " + wall(studio)).shows(50, 50, Shot.grey(0.39), 4);
        studio.shoot(FRONT, sky, "'rotation': [30, 0, 0], " + wall(studio)).shows(50, 50, Shot.grey(0.13), 4);
    }

    private static void smooth(Studio studio) {
        Mesh.Builder bent = square().normals(-0.8f, 0, 0.6f, 0.8f, 0, 0.6f, 0.8f, 0, 0.6f, -0.8f, 0, 0.6f);
        studio.shoot(FRONT, HEAD_ON, at(0, 0, 0, studio.model(bent, matt())))
                .showsMatt(50, 40, 0.5)
                .showsMatt(19, 40, 0.5 * 0.6 / Math.hypot(0.6, 0.8 * 30.5 / 40));
    }

    /** A slope of 45 degrees, made three times as deep. */
    private static void stretched(Studio studio) {
        String slope =
                studio.model(square(), matt(), new Matrix4f().scaling(0.25f).rotateY((float) Math.PI / 4));
        studio.shoot(FRONT, sun(-3, 0, -1, false), "'scale': [1, 1, 3], " + at(0, 0, 0, slope))
                .showsMatt(50, 50, 0.5);
    }

    private static void sides(Studio studio) {
        String twoSided = at(0, 0, 0, studio.model(square(), matt().doubleSided(true)));
        for (String pose : List.of("'rotation': [0, 180, 0], ", "'scale': [-1, 1, 1], ", "'scale': [1, 1, -1], ")) {
            studio.shoot(FRONT, HEAD_ON, pose + twoSided).showsMatt(50, 40, 0.5);
        }
    }

    private static void fade(Studio studio) {
        Shot shot = studio.shoot(FRONT, wall(studio), lamp(0, 0, 1, 2, 3.5));
        for (int x = 50; x < 90; x += 6) {
            double distance = Math.sqrt(Math.pow((x - 49.5) / 10, 2) + 0.05 * 0.05 + 1);
            double window = Math.max(0, 1 - Math.pow(distance / 3.5, 4));
            shot.showsMatt(x, 50, 0.5 / distance * 2 * window * window / (1 + distance * distance));
        }
    }

    private static void many(Studio studio) {
        List<String> actors = new ArrayList<>(List.of(FRONT, wall(studio)));
        for (int i = 0; i < Snapshot.MAX_LIGHTS; i++) {
            int row = i / 4;
            actors.add(lamp(i % 4 * 2 - 2.95, 2.95 - row * 2, 0.5, 1, 1));
        }
        Shot shot = studio.shoot(studio.scene(actors));
        for (int i = 0; i < Snapshot.MAX_LIGHTS; i++) {
            shot.showsMatt(20 + i % 4 * 20, 20 + i / 4 * 20, 0.5 * Math.pow(15 / 16.0, 2) / 1.25);
        }
    }

    private static String wall(Studio studio) {
        return at(0, 0, 0, studio.model(square(), matt()));
    }

    private static String lamp(double x, double y, double z, double intensity, double range) {
        return at(x, y, z, "'type': 'light', 'kind': 'point', 'intensity': " + intensity + ", 'range': " + range);
    }
}
