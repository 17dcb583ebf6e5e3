package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.ANTI_ALIASING;
import static dev.detent.render.RenderCapability.FINE_DEPTH;
import static dev.detent.testkit.render.Props.FRONT;
import static dev.detent.testkit.render.Props.at;
import static dev.detent.testkit.render.Props.square;
import static dev.detent.testkit.render.Props.unlitBox;
import static dev.detent.testkit.render.Studio.BACKGROUND;
import static dev.detent.testkit.render.Studio.SIZE;

import dev.detent.assets.Material;
import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.render.Srgb;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.joml.Matrix4f;

/** Where triangles land, which of them show, and in what colour when they are unlit. */
final class ShapeRules {
    private static final String TURNED = "'rotation': [0, 180, 0], ";

    private ShapeRules() {}

    static List<Rule> all() {
        return List.of(
                Rule.of("an empty scene is the opaque background", ShapeRules::empty),
                Rule.of("every unlit level shows exactly its colour", ShapeRules::levels),
                Rule.of("up is up and right is right, in a picture that is not square", ShapeRules::upright),
                Rule.of("near hides far, in either order", ShapeRules::depth),
                Rule.of("a sign 2 cm before a distant wall is clean", ShapeRules::distantSign, FINE_DEPTH),
                Rule.of("surfaces that cross hide each other in part", ShapeRules::crossing),
                Rule.of("twice as far is half as big", ShapeRules::perspective),
                Rule.of("a floor that passes behind the camera fills the lower half", ShapeRules::clipping),
                Rule.of("only a double-sided surface has a back", ShapeRules::backs),
                Rule.of("a mirrored node or actor keeps its faces", ShapeRules::mirrors),
                Rule.of("material, vertex and instance colours multiply", ShapeRules::product),
                Rule.of("vertex colours blend in linear light and in perspective", ShapeRules::gradient),
                Rule.of("a half-covered pixel is blended in linear light", ShapeRules::smoothEdge, ANTI_ALIASING),
                Rule.of("one sample a pixel gives hard edges", ShapeRules::hardEdge));
    }

    private static void empty(Studio studio) {
        Shot shot = studio.shoot().shows(0, 0, BACKGROUND).shows(SIZE - 1, SIZE - 1, BACKGROUND);
        Rule.expect(shot.picture().argb(0, 0) >>> 24 == 0xff, "Expected the picture to be opaque.");
    }

    private static void levels(Studio studio) {
        IntUnaryOperator color = level -> level << 16 | (255 - level) << 8 | 7;
        List<String> actors = new ArrayList<>(List.of(FRONT));
        for (int level = 0; level < 256; level++) {
            int row = level / 16;
            actors.add(at(level % 16 * 0.5 - 3.75, 3.75 - row * 0.5, 0, unlitBox(0.5, 0.5, color.applyAsInt(level))));
        }
        Shot shot = studio.shoot(studio.scene(actors));
        for (int level = 0; level < 256; level++) {
            shot.shows(12 + level % 16 * 5, 12 + level / 16 * 5, color.applyAsInt(level));
        }
    }

    private static void upright(Studio studio) {
        Shot shot = studio.shoot(studio.scene(List.of(FRONT, at(3, 2, 0, unlitBox(2, 2, 0xff0000))))
                .setting("render", "width", Data.of(151)));
        Rule.expect(
                shot.picture().width() == 151 && shot.picture().height() == SIZE,
                "Expected a picture of the snapshot's size.");
        shot.shows(97, 21, 0xff0000)
                .shows(113, 38, 0xff0000)
                .shows(93, 30, BACKGROUND)
                .shows(105, 42, BACKGROUND);
    }

    private static void depth(Studio studio) {
        String near = at(0, 0, 1, unlitBox(1, 1, 0xff0000));
        String farBox = at(0, 0, -1, unlitBox(6, 6, 0x0000ff));
        String farBall = at(0, 0, -4, "'type': 'mesh', 'sphere': 4.5, 'unlit': true, 'color': '#00f'");
        for (String far : List.of(farBox, farBall)) {
            studio.shoot(FRONT, near, far).shows(50, 50, 0xff0000).shows(30, 50, 0x0000ff);
            studio.shoot(FRONT, far, near).shows(50, 50, 0xff0000).shows(30, 50, 0x0000ff);
        }
    }

    /** A post near the camera keeps the near plane close, as the ground does in a game. */
    private static void distantSign(Studio studio) {
        for (double distance : new double[] {200, 800, 2000}) {
            signAt(studio, distance, 2);
            signAt(studio, distance, 0.1);
        }
    }

    private static void signAt(Studio studio, double distance, double postDistance) {
        String turn = "'rotation': [5, 20, 0], ";
        Shot shot = studio.shoot(
                at(0, 0, 0, "'type': 'camera', 'fov': " + Math.max(1, 800 / distance)),
                at(0, 0, -postDistance, unlitBox(0.001, 0.001, 0xff0000)),
                turn + at(0, 0, -distance, unlitBox(40, 40, 0x0000ff)),
                turn + at(0, 0, 0.02 - distance, unlitBox(24, 24, 0xff0000)));
        for (int y = 25; y < 75; y++) {
            for (int x = 25; x < 75; x++) {
                shot.shows(x, y, 0xff0000);
            }
        }
    }

    private static void crossing(Studio studio) {
        studio.shoot(
                        FRONT,
                        "'rotation': [0, 30, 0], " + at(0, 0, 0, unlitBox(4, 4, 0xff0000)),
                        "'rotation': [0, -30, 0], " + at(0, 0, 0, unlitBox(4, 4, 0x0000ff)))
                .shows(47, 50, 0xff0000)
                .shows(52, 50, 0x0000ff);
    }

    private static void perspective(Studio studio) {
        studio.shoot(
                        FRONT,
                        at(0, 0, -6, unlitBox(30, 30, 0)),
                        at(-2, 0, 0, unlitBox(2, 2, 0xffffff)),
                        at(4, 0, -5, unlitBox(2, 2, 0xffffff)))
                .sumsTo(0, 0, 50, SIZE, 400, 4)
                .sumsTo(50, 0, SIZE, SIZE, 100, 2);
    }

    private static void clipping(Studio studio) {
        Shot shot = studio.shoot(
                FRONT, at(0, -1, 0, "'type': 'mesh', 'unlit': true, 'box': [2000, 1, 2000], 'color': '#0f0'"));
        for (int y = 0; y < 50; y++) {
            shot.shows(3, y, BACKGROUND).shows(3, Math.max(51, SIZE - 1 - y), 0x00ff00);
        }
    }

    private static void backs(Studio studio) {
        String oneSided = studio.model(square(), white());
        studio.shoot(FRONT, at(0, 0, 0, oneSided)).shows(50, 40, 0xffffff);
        studio.shoot(FRONT, TURNED + at(0, 0, 0, oneSided)).shows(50, 40, BACKGROUND);
        studio.shoot(FRONT, TURNED + at(0, 0, 0, studio.model(square(), white().doubleSided(true))))
                .shows(50, 40, 0xffffff);
    }

    private static void mirrors(Studio studio) {
        String node = at(0, 0, 0, studio.model(square(), white(), new Matrix4f().scaling(-1, 1, 1)));
        String actor = "'scale': [1, -1, 1], " + at(0, 0, 0, studio.model(square(), white()));
        for (String mirrored : List.of(node, actor, "'scale': [1, -1, 1], " + node)) {
            studio.shoot(FRONT, mirrored).shows(50, 40, 0xffffff);
            studio.shoot(FRONT, TURNED + mirrored).shows(50, 40, BACKGROUND);
        }
    }

    private static void product(Studio studio) {
        String model = studio.model(
                square().colors(1, 0.25f, 0.5f, 1, 1, 0.25f, 0.5f, 1, 1, 0.25f, 0.5f, 1, 1, 0.25f, 0.5f, 1),
                white().baseColor(0.5f, 1, 0.5f, 1));
        studio.shoot(FRONT, at(0, 0, 0, model + ", 'color': '#ffff80'"))
                .shows(50, 40, Shot.rgb(0.5, 0.25, 0.25 * Srgb.toLinear(0x80)), 1);
    }

    /** The square's middle stays in the middle of the picture as it turns, though its near half looks larger. */
    private static void gradient(Studio studio) {
        String model = studio.model(square().colors(0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 1), white());
        studio.shoot(FRONT, at(0, 0, 0, model)).shows(30, 50, Shot.grey(20.5 / 80), 2);
        studio.shoot(FRONT, "'rotation': [0, 40, 0], " + at(0.05, 0, 0, model)).shows(50, 50, Shot.grey(0.5), 2);
    }

    private static void smoothEdge(Studio studio) {
        studio.shoot(edge(studio))
                .sumsTo(60, 45, 61, 55, 4.5, 1.5)
                .shows(59, 50, 0xffffff)
                .shows(61, 50, 0);
    }

    private static void hardEdge(Studio studio) {
        studio.shoot(edge(studio).setting("render", "samples", Data.of(1)))
                .shows(59, 50, 0xffffff)
                .shows(60, 50, 0);
    }

    /** White covers 45% of the pixels in column 60. */
    private static Engine.Builder edge(Studio studio) {
        return studio.scene(
                List.of(FRONT, at(0, 0, -1, unlitBox(30, 30, 0)), at(0, 0, 0, unlitBox(2.09, 2, 0xffffff))));
    }

    private static Material.Builder white() {
        return Material.builder().unlit(true);
    }
}
