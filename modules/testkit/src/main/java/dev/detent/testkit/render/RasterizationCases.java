package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.ANTI_ALIASING;
import static dev.detent.render.RenderCapability.FINE_DEPTH;
import static dev.detent.testkit.render.PictureAssert.grey;
import static dev.detent.testkit.render.PictureAssert.srgb;
import static dev.detent.testkit.render.RenderCase.expect;
import static dev.detent.testkit.render.RenderFixture.BACKGROUND;
import static dev.detent.testkit.render.RenderFixture.SIZE;
import static dev.detent.testkit.render.SceneSnippets.FRONT_CAMERA;
import static dev.detent.testkit.render.SceneSnippets.at;
import static dev.detent.testkit.render.SceneSnippets.atOrigin;
import static dev.detent.testkit.render.SceneSnippets.square;
import static dev.detent.testkit.render.SceneSnippets.unlitBox;

import dev.detent.assets.Material;
import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.render.Srgb;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.joml.Matrix4f;

/** Checks where triangles are drawn, which of them are visible, and their colours when they are unlit. */
final class RasterizationCases {
    private static final String TURNED = "'rotation': [0, 180, 0], ";

    private RasterizationCases() {}

    static void addTo(RenderCaseList cases) {
        cases.add("an empty scene is the opaque background", fixture -> {
            fixture.render()
                    .hasColor(0, 0, BACKGROUND)
                    .hasColor(SIZE - 1, SIZE - 1, BACKGROUND)
                    .isOpaqueAt(0, 0);
        });
        cases.add("every unlit level shows exactly its colour", fixture -> {
            IntUnaryOperator color = level -> level << 16 | (255 - level) << 8 | 7;
            List<String> actors = new ArrayList<>(List.of(FRONT_CAMERA));
            for (int level = 0; level < 256; level++) {
                int row = level / 16;
                actors.add(
                        at(level % 16 * 0.5 - 3.75, 3.75 - row * 0.5, 0, unlitBox(0.5, 0.5, color.applyAsInt(level))));
            }
            PictureAssert picture = fixture.render(fixture.scene(actors));
            for (int level = 0; level < 256; level++) {
                picture.hasColor(12 + level % 16 * 5, 12 + level / 16 * 5, color.applyAsInt(level));
            }
        });
        cases.add("up is up and right is right, in a picture that is not square", fixture -> {
            PictureAssert picture =
                    fixture.render(fixture.scene(List.of(FRONT_CAMERA, at(3, 2, 0, unlitBox(2, 2, 0xff0000))))
                            .setting("render", "width", Data.of(151)));
            expect(
                    picture.picture().width() == 151 && picture.picture().height() == SIZE,
                    "Expected a picture of the snapshot's size.");
            picture.hasColor(97, 21, 0xff0000)
                    .hasColor(113, 38, 0xff0000)
                    .hasColor(93, 30, BACKGROUND)
                    .hasColor(105, 42, BACKGROUND);
        });
        cases.add("near hides far, in either order", fixture -> {
            String near = at(0, 0, 1, unlitBox(1, 1, 0xff0000));
            String farBox = at(0, 0, -1, unlitBox(6, 6, 0x0000ff));
            String farBall = at(0, 0, -4, "'type': 'mesh', 'sphere': 4.5, 'unlit': true, 'color': '#00f'");
            for (String far : List.of(farBox, farBall)) {
                fixture.fromFront(near, far).hasColor(50, 50, 0xff0000).hasColor(30, 50, 0x0000ff);
                fixture.fromFront(far, near).hasColor(50, 50, 0xff0000).hasColor(30, 50, 0x0000ff);
            }
        });
        // A post near the camera keeps the near plane close, as the ground does in a game.
        cases.needing(FINE_DEPTH).add("a sign 2 cm before a distant wall is clean", fixture -> {
            for (double distance : new double[] {200, 800, 2000}) {
                signAt(fixture, distance, 2);
                signAt(fixture, distance, 0.1);
            }
        });
        cases.add("surfaces that cross hide each other in part", fixture -> {
            fixture.fromFront(
                            "'rotation': [0, 30, 0], " + atOrigin(unlitBox(4, 4, 0xff0000)),
                            "'rotation': [0, -30, 0], " + atOrigin(unlitBox(4, 4, 0x0000ff)))
                    .hasColor(47, 50, 0xff0000)
                    .hasColor(52, 50, 0x0000ff);
        });
        cases.add("twice as far is half as big", fixture -> {
            fixture.fromFront(
                            at(0, 0, -6, unlitBox(30, 30, 0)),
                            at(-2, 0, 0, unlitBox(2, 2, 0xffffff)),
                            at(4, 0, -5, unlitBox(2, 2, 0xffffff)))
                    .hasGreenSum(0, 0, 50, SIZE, 400, 4)
                    .hasGreenSum(50, 0, SIZE, SIZE, 100, 2);
        });
        cases.add("a floor that passes behind the camera fills the lower half", fixture -> {
            PictureAssert picture = fixture.fromFront(
                    at(0, -1, 0, "'type': 'mesh', 'unlit': true, 'box': [2000, 1, 2000], 'color': '#0f0'"));
            for (int y = 0; y < 50; y++) {
                picture.hasColor(3, y, BACKGROUND).hasColor(3, Math.max(51, SIZE - 1 - y), 0x00ff00);
            }
        });
        cases.add("only a double-sided surface has a back", fixture -> {
            String oneSided = fixture.model(square(), white());
            fixture.fromFront(atOrigin(oneSided)).hasColor(50, 40, 0xffffff);
            fixture.fromFront(TURNED + atOrigin(oneSided)).hasColor(50, 40, BACKGROUND);
            fixture.fromFront(TURNED + fixture.wall(white().doubleSided(true))).hasColor(50, 40, 0xffffff);
        });
        cases.add("a mirrored node or actor keeps its faces", fixture -> {
            String node = atOrigin(fixture.model(square(), white(), new Matrix4f().scaling(-1, 1, 1)));
            String actor = "'scale': [1, -1, 1], " + fixture.wall(white());
            for (String mirrored : List.of(node, actor, "'scale': [1, -1, 1], " + node)) {
                fixture.fromFront(mirrored).hasColor(50, 40, 0xffffff);
                fixture.fromFront(TURNED + mirrored).hasColor(50, 40, BACKGROUND);
            }
        });
        cases.add("material, vertex and instance colours multiply", fixture -> {
            String model = fixture.model(
                    square().colors(1, 0.25f, 0.5f, 1, 1, 0.25f, 0.5f, 1, 1, 0.25f, 0.5f, 1, 1, 0.25f, 0.5f, 1),
                    white().baseColor(0.5f, 1, 0.5f, 1));
            fixture.fromFront(atOrigin(model + ", 'color': '#ffff80'"))
                    .hasColor(50, 40, srgb(0.5, 0.25, 0.25 * Srgb.toLinear(0x80)), 1);
        });
        // The square's middle stays in the middle of the picture as it turns, though its near half looks larger.
        cases.add("vertex colours blend in linear light and in perspective", fixture -> {
            String model = fixture.model(square().colors(0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 1), white());
            fixture.fromFront(atOrigin(model)).hasColor(30, 50, grey(20.5 / 80), 2);
            fixture.fromFront("'rotation': [0, 40, 0], " + at(0.05, 0, 0, model))
                    .hasColor(50, 50, grey(0.5), 2);
        });
        cases.needing(ANTI_ALIASING).add("a half-covered pixel is blended in linear light", fixture -> {
            fixture.render(edge(fixture))
                    .hasGreenSum(60, 45, 61, 55, 4.5, 1.5)
                    .hasColor(59, 50, 0xffffff)
                    .hasColor(61, 50, 0);
        });
        cases.add("one sample a pixel gives hard edges", fixture -> {
            fixture.render(edge(fixture).setting("render", "samples", Data.of(1)))
                    .hasColor(59, 50, 0xffffff)
                    .hasColor(60, 50, 0);
        });
    }

    private static void signAt(RenderFixture fixture, double distance, double postDistance) {
        String turn = "'rotation': [5, 20, 0], ";
        PictureAssert picture = fixture.render(
                atOrigin("'type': 'camera', 'fov': " + Math.max(1, 800 / distance)),
                at(0, 0, -postDistance, unlitBox(0.001, 0.001, 0xff0000)),
                turn + at(0, 0, -distance, unlitBox(40, 40, 0x0000ff)),
                turn + at(0, 0, 0.02 - distance, unlitBox(24, 24, 0xff0000)));
        for (int y = 25; y < 75; y++) {
            for (int x = 25; x < 75; x++) {
                picture.hasColor(x, y, 0xff0000);
            }
        }
    }

    /** White covers 45% of the pixels in column 60. */
    private static Engine.Builder edge(RenderFixture fixture) {
        return fixture.scene(
                List.of(FRONT_CAMERA, at(0, 0, -1, unlitBox(30, 30, 0)), atOrigin(unlitBox(2.09, 2, 0xffffff))));
    }

    private static Material.Builder white() {
        return Material.builder().unlit(true);
    }
}
