package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.BLENDING;
import static dev.detent.testkit.render.PictureAssert.srgb;
import static dev.detent.testkit.render.SceneSnippets.at;
import static dev.detent.testkit.render.SceneSnippets.atOrigin;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.render.Srgb;
import java.util.stream.IntStream;
import org.joml.Matrix4f;

/** Checks the order of transparent surfaces where sorting by their centres would be wrong. Each is half opaque. */
final class TransparencyOrderCases {
    private static final int RED = 0xff0000;
    private static final int GREEN = 0x00ff00;
    private static final int BLUE = 0x0000ff;

    private TransparencyOrderCases() {}

    static void addTo(RenderCaseList cases) {
        // Each camera faces a pane, which is either nearer or further than the water's centre.
        cases.needing(BLENDING).add("a pane and wide water blend in order, from above and below", fixture -> {
            String water = atOrigin(glass("'box': [40, 0.02, 40]", BLUE));
            for (int side = -1; side <= 1; side += 2) {
                for (int z = -6; z <= 6; z += 12) {
                    String eye = at(0, 7 * side, 14, "'type': 'camera', 'lookAt': [0, 0, " + z + "]");
                    String pane = glass("'box': [8, 4, 0.02]", RED);
                    fixture.render(eye, water, at(0, 2.01 * side, z, pane))
                            .hasColor(50, 47 + 3 * (1 - side), over(RED, BLUE), 1);
                    fixture.render(eye, water, at(0, -2.01 * side, z, pane))
                            .hasColor(50, 50 + 3 * side, over(BLUE, RED), 1);
                }
            }
        });
        // The sheet slopes away to the right. The pane is in front of it there, but further away than its centre.
        cases.needing(BLENDING).add("a pane blends over a turned and stretched sheet behind it", fixture -> {
            String sheet = fixture.model(
                    SceneSnippets.square(),
                    blended(),
                    new Matrix4f().rotationY(1).scale(3, 1, 1));
            fixture.fromFront(atOrigin(sheet + ", 'color': '#00f'"), at(3, 0, -2, glass("'box': [1, 1, 0.01]", RED)))
                    .hasColor(69, 50, over(RED, BLUE), 1);
        });
        cases.needing(BLENDING).add("a see-through shape blends over one inside it", fixture -> {
            fixture.fromFront(
                            atOrigin(glass("'sphere': 3", RED)),
                            at(0, 0, 1, glass("'box': [2, 2, 2]", GREEN)),
                            at(0, 0, 1.5, glass("'sphere': 0.4", BLUE)))
                    .hasColor(50, 50, over(RED, GREEN, BLUE), 1);
        });
        cases.needing(BLENDING).add("a double-sided shape has what is in it between its sides", fixture -> {
            fixture.fromFront(
                            atOrigin(glass("'doubleSided': true, 'box': [4, 4, 4]", RED)),
                            at(0, 0, 1, glass("'sphere': 0.5", GREEN)))
                    .hasColor(50, 50, over(RED, GREEN, RED), 1);
        });
        cases.needing(BLENDING).add("from inside a shape, its wall is behind what is in it", fixture -> {
            fixture.fromFront(
                            at(0, 0, 4, glass("'doubleSided': true, 'sphere': 6", RED)),
                            atOrigin(glass("'sphere': 0.5", GREEN)),
                            at(0, 0, -4, glass("'sphere': 1", BLUE)))
                    .hasColor(50, 50, over(GREEN, RED, BLUE), 1);
        });
        // The mesh lists its three triangles in an order that is wrong from either side.
        cases.needing(BLENDING).add("the layers of one mesh blend in order, from both sides", fixture -> {
            float[] depths = {1, -1, 0.5f};
            float[] positions = new float[27];
            float[] colors = new float[36];
            IntStream.range(0, 9).forEach(vertex -> {
                positions[3 * vertex] = vertex % 3 == 2 ? 0 : 6 * (vertex % 3) - 3;
                positions[3 * vertex + 1] = vertex % 3 == 2 ? 3 : -3;
                positions[3 * vertex + 2] = depths[vertex / 3];
                colors[4 * vertex + vertex / 3] = 1;
                colors[4 * vertex + 3] = 1;
            });
            String model = atOrigin(fixture.model(
                    Mesh.builder(positions).colors(colors), blended().doubleSided(true)));
            fixture.fromFront(model).hasColor(50, 50, over(RED, BLUE, GREEN), 1);
            fixture.fromFront("'rotation': [0, 180, 0], " + model).hasColor(50, 50, over(GREEN, BLUE, RED), 1);
        });
        cases.needing(BLENDING).add("a pane and water that are one mesh blend in order", fixture -> {
            Mesh.Builder mesh = Mesh.builder(-2, -1, -3, 2, -1, -3, 0, 1, -3, -20, -2, 9, 20, -2, 9, 0, -2, -30)
                    .colors(1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1);
            fixture.fromFront(atOrigin(fixture.model(mesh, blended()))).hasColor(50, 54, over(RED, BLUE), 1);
        });
        // The camera is inside the box, and sees only the back of its far wall, which faces the sun.
        cases.needing(BLENDING).add("the back of a see-through shape is lit as a back", fixture -> {
            String room =
                    "'type': 'mesh', 'box': [20, 20, 20], 'color': '#bcbcbc', 'doubleSided': true, 'opacity': 0.999";
            fixture.fromFront(SceneSnippets.sun(0, -1, -1, false), atOrigin(room))
                    .hasMattGrey(50, 50, 0.5 * Math.sqrt(0.5));
        });
    }

    private static String glass(String shape, int rgb) {
        return "'type': 'mesh', 'unlit': true, 'opacity': 0.5, " + shape + ", 'color': " + "'#%06x'".formatted(rgb);
    }

    private static Material.Builder blended() {
        return Material.builder().unlit(true).baseColor(1, 1, 1, 0.5f).alphaMode(Material.AlphaMode.BLEND);
    }

    /** The colour of half-opaque layers, the nearest first, over the background. */
    private static int over(int... layers) {
        return srgb(channel(layers, 16), channel(layers, 8), channel(layers, 0));
    }

    private static double channel(int[] layers, int shift) {
        double light = Srgb.toLinear((RenderFixture.BACKGROUND >> shift) & 0xff);
        for (int i = layers.length - 1; i >= 0; i--) {
            light = (light + Srgb.toLinear((layers[i] >> shift) & 0xff)) / 2;
        }
        return light;
    }
}
