package dev.detent.plugin.render.opengl;

import static dev.detent.plugin.render.opengl.Scenes.BACKGROUND;
import static dev.detent.plugin.render.opengl.Scenes.SIZE;
import static dev.detent.plugin.render.opengl.Scenes.at;
import static dev.detent.plugin.render.opengl.Scenes.rgb;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.engine.Engine;
import dev.detent.render.Picture;
import dev.detent.render.Rendering;
import dev.detent.render.Srgb;
import dev.detent.world.Actor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The facts that hold in every backend's pictures. The software backend is held to them here too. */
@ParameterizedClass
@ValueSource(strings = {"opengl", "software"})
class PictureRulesTest {
    /** Both see ten pixels to the metre at the origin. */
    private static final String FROM_FRONT = at(0, 0, 5, "'type': 'camera', 'fov': 90");

    private static final String FROM_ABOVE = at(0, 5, 0, "'type': 'camera', 'fov': 90, 'lookAt': [0, 0, 0]");
    private static final String NO_AMBIENT = at(0, 0, 0, "'type': 'light', 'kind': 'ambient', 'intensity': 0");
    private static final String FLOOR = at(0, -0.5, 0, "'type': 'mesh', 'box': [2000, 1, 2000]");

    @Parameter
    String backend;

    @TempDir
    Path folder;

    @Test
    void theBackgroundAndEveryUnlitLevelShowExactlyTheirColour() {
        List<String> actors = new ArrayList<>(List.of(FROM_FRONT));
        for (int level = 0; level < 256; level++) {
            actors.add(at(
                    level % 16 * 0.5 - 3.75,
                    3.75 - level / 16 * 0.5,
                    0,
                    unlit("[0.5, 0.5, 0.001]", "#%02x%02x07".formatted(level, 255 - level))));
        }

        Picture picture = draw(actors.toArray(String[]::new));

        assertThat(picture.argb(0, 0)).isEqualTo(0xff000000 | BACKGROUND);
        for (int level = 0; level < 256; level++) {
            assertThat(rgb(picture, 12 + level % 16 * 5, 12 + level / 16 * 5))
                    .isEqualTo(level << 16 | (255 - level) << 8 | 7);
        }
    }

    @Test
    void nearHidesFarInEitherOrder() {
        String near = at(0, 0, 1, unlit("[1, 1, 1]", "#ff0000"));
        String far = at(0, 0, -1, unlit("[6, 6, 1]", "#0000ff"));

        for (Picture picture : List.of(draw(FROM_FRONT, near, far), draw(FROM_FRONT, far, near))) {
            assertThat(List.of(rgb(picture, 50, 50), rgb(picture, 30, 50))).containsExactly(0xff0000, 0x0000ff);
        }
    }

    @Test
    void roundShapesHaveTheirSize() {
        Picture picture = draw(
                at(0, 0, 573, "'type': 'camera', 'fov': 1"),
                at(-2, 0, 0, "'type': 'mesh', 'sphere': 2, 'unlit': true, 'color': '#fff'"),
                at(3, 0, 0, "'type': 'mesh', 'capsule': {'radius': 1, 'height': 6}, 'unlit': true, 'color': '#fff'"));

        assertThat(IntStream.range(0, SIZE)
                        .filter(y -> green(picture, 30, y) > 188)
                        .count())
                .isEqualTo(40);
        assertThat(IntStream.range(0, SIZE)
                        .filter(y -> green(picture, 80, y) > 188)
                        .count())
                .isEqualTo(60);
        assertThat(IntStream.range(60, SIZE)
                        .filter(x -> green(picture, x, 35) > 188)
                        .count())
                .isEqualTo(20);
    }

    @Test
    void aHalfCoveredPixelIsBlendedInLinearLight() {
        Picture picture = draw(
                FROM_FRONT,
                at(0, 0, -1, unlit("[30, 30, 0.001]", "#000")),
                at(0, 0, 0, unlit("[2.09, 2, 0.001]", "#fff")));

        assertThat(green(picture, 60, 50)).isBetween(Srgb.fromLinear(0.3f), Srgb.fromLinear(0.6f));
    }

    @Test
    void aFloorThatPassesBehindTheCameraFillsTheLowerHalf() {
        Picture picture = draw(FROM_FRONT, at(0, -1, 0, unlit("[2000, 1, 2000]", "#00ff00")));

        for (int y = 0; y < SIZE; y++) {
            assertThat(y == 50 || rgb(picture, 3, y) == (y < 50 ? BACKGROUND : 0x00ff00))
                    .as("row " + y)
                    .isTrue();
        }
    }

    @Test
    void aSurfaceIsLitByTheCosineOfTheSunsAngle() {
        String matt = FLOOR.replace("'mesh'", "'mesh', 'roughness': 1");
        Picture picture = draw(FROM_ABOVE, NO_AMBIENT, matt, sun("1.732, -1, 0"));

        assertThat(green(picture, 50, 50)).isCloseTo(Srgb.fromLinear(Srgb.toLinear(0xc8) * 0.5f), within(2));
    }

    @Test
    void aShadowFallsAlongTheSunsRaysWithASharpEdgeOnAHugeFloor() {
        // The plate's shadow runs from x = 1 to 3, and from z = -3 to -1.
        Picture picture = draw(
                FROM_ABOVE, NO_AMBIENT, FLOOR, sun("2, -1, -2"), at(0, 1, 0, "'type': 'mesh', 'box': [2, 0.001, 2]"));

        assertThat(List.of(green(picture, 61, 21), green(picture, 78, 21), green(picture, 78, 38)))
                .containsOnly(0);
        assertThat(List.of(
                        green(picture, 58, 21), green(picture, 81, 21), green(picture, 70, 18), green(picture, 70, 41)))
                .allMatch(level -> level > 100);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0, -1, 0", "1, -1, 0.3", "6, -1, 4"})
    void noSurfaceShadowsItself(String direction) {
        String[] scene = {FROM_ABOVE, FLOOR, at(0, 0, 0, "'type': 'mesh', 'box': [40, 0.2, 40]"), sun(direction)};
        Picture shadowed = draw(scene);
        scene[3] = scene[3].replace("'light'", "'light', 'shadows': false");
        Picture plain = draw(scene);

        assertThat(IntStream.range(0, SIZE * SIZE))
                .allMatch(i -> shadowed.argb(i % SIZE, i / SIZE) == plain.argb(i % SIZE, i / SIZE));
    }

    @Test
    void ambientLightComesFromTheSkyAboveAndTheGroundBelow() {
        Picture picture = draw(
                FROM_FRONT,
                at(0, 0, 0, "'type': 'mesh', 'sphere': 2"),
                at(0, 0, 0, "'type': 'light', 'kind': 'ambient', 'color': '#0f0', 'groundColor': '#000'"));

        assertThat(green(picture, 50, 32)).isGreaterThan(green(picture, 50, 68) + 30);
        assertThat(rgb(picture, 50, 32) & 0xff00ff).isZero();
    }

    @Test
    void aPointLightFadesToNothingAtItsRange() {
        Picture picture = draw(
                FROM_ABOVE,
                NO_AMBIENT,
                FLOOR,
                at(0, 1, 0, "'type': 'light', 'kind': 'point', 'intensity': 2, 'range': 4"));

        float highlight = 0.04f / (4 * (float) Math.pow(0.6, 4));
        assertThat(green(picture, 50, 50)).isCloseTo(Srgb.fromLinear(Srgb.toLinear(0xc8) + highlight), within(3));
        assertThat(green(picture, 70, 50)).isBetween(60, 90);
        assertThat(green(picture, 90, 50)).isZero();
    }

    @Test
    void aTextureIsUprightAndAMaskCutsHoles() throws IOException {
        assertThat(quarters(draw(FROM_FRONT, square("textured", true))))
                .containsExactly(0xff0000, 0x00ff00, 0x0000ff, 0xffffff);
        assertThat(quarters(draw(FROM_FRONT, square("masked", true))))
                .containsExactly(0xff0000, 0x00ff00, 0x0000ff, BACKGROUND);
    }

    @Test
    void lightPassesThroughTheHolesOfAMask() throws IOException {
        Picture picture = draw(
                FROM_FRONT,
                NO_AMBIENT,
                sun("3, 0, -1"),
                square("masked", false),
                at(0, 0, -1.5, "'type': 'mesh', 'box': [30, 30, 1]"));

        assertThat(green(picture, 79, 46)).isZero();
        assertThat(green(picture, 79, 54)).isGreaterThan(80);
    }

    @Test
    void vertexColoursBlendInLinearLight() throws IOException {
        assertThat(rgb(draw(FROM_FRONT, square("painted", true)), 50, 50) >> 16)
                .isCloseTo(Srgb.fromLinear(0.525f), within(1));
    }

    @Test
    void onlyADoubleSidedSurfaceHasABackAndItIsLitLikeItsFront() throws IOException {
        String turned = "'rotation': [0, 180, 0], ";
        int front = green(draw(FROM_FRONT, square("plain", false)), 50, 50);

        assertThat(rgb(draw(FROM_FRONT, turned + square("plain", false)), 50, 50))
                .isEqualTo(BACKGROUND);
        assertThat(green(draw(FROM_FRONT, turned + square("twoSided", false)), 50, 50))
                .isCloseTo(front, within(1));
    }

    @Test
    void aMirroredNodeOrActorKeepsItsFaces() throws IOException {
        int front = green(draw(FROM_FRONT, square("plain", false)), 50, 50);

        assertThat(green(draw(FROM_FRONT, square("mirrored", false)), 50, 50)).isCloseTo(front, within(1));
        assertThat(green(draw(FROM_FRONT, "'scale': [1, -1, 1], " + square("plain", false)), 50, 50))
                .isCloseTo(front, within(1));
    }

    @Test
    void aPolishedMetalIsNotBlackInTheDefaultLight() throws IOException {
        assertThat(green(draw(square("metal", false)), 50, 50)).isGreaterThan(90);
    }

    @Test
    void twoEnginesShareAThreadAndOneOutlivesTheOther() {
        try (Engine red = Scenes.start(backend, folder, at(0, 0, 0, unlit("[1, 1, 1]", "#f00")))) {
            Rendering rendering = red.service(Rendering.class);
            assertThat(rgb(rendering.capture(), 50, 50)).isEqualTo(0xff0000);

            assertThat(rgb(draw(at(0, 0, 0, unlit("[1, 1, 1]", "#00f"))), 50, 50))
                    .isEqualTo(0x0000ff);

            assertThat(rgb(rendering.capture(), 50, 50)).isEqualTo(0xff0000);
            red.world().actors().forEach(Actor::destroy);
            assertThat(rgb(rendering.capture(), 50, 50)).isEqualTo(BACKGROUND);
        }
    }

    private Picture draw(String... actors) {
        return Scenes.draw(backend, folder, actors);
    }

    private String square(String kind, boolean unlit) throws IOException {
        Files.writeString(folder.resolve(kind + ".square"), "");
        return at(0, 0, 0, "'type': 'mesh', 'file': '" + kind + ".square', 'unlit': " + unlit);
    }

    private static String unlit(String box, String color) {
        return "'type': 'mesh', 'unlit': true, 'box': " + box + ", 'color': '" + color + "'";
    }

    private static String sun(String direction) {
        return at(0, 0, 0, "'type': 'light', 'color': '#fff', 'intensity': 1, 'direction': [" + direction + "]");
    }

    private static List<Integer> quarters(Picture picture) {
        return List.of(rgb(picture, 45, 45), rgb(picture, 55, 45), rgb(picture, 45, 55), rgb(picture, 55, 55));
    }

    private static int green(Picture picture, int x, int y) {
        return picture.argb(x, y) >> 8 & 0xff;
    }
}
