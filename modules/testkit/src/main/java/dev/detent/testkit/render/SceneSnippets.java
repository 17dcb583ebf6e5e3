package dev.detent.testkit.render;

import dev.detent.assets.Image;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Texture;
import java.nio.ByteBuffer;

/**
 * Pieces of scene JSON, and the meshes and textures that the rules share. Both cameras see ten pixels to the metre at
 * the origin. They carry an ambient light of intensity 0, which turns the default lights off.
 */
final class SceneSnippets {
    private static final String NO_AMBIENT_LIGHT =
            "}, {'type': 'light', 'name': 'dark', 'kind': 'ambient', 'intensity': 0";

    static final String FRONT_CAMERA = at(0, 0, 5, "'type': 'camera', 'fov': 90" + NO_AMBIENT_LIGHT);
    static final String TOP_CAMERA = at(0, 5, 0, "'type': 'camera', 'fov': 90, 'lookAt': [0, 0, 0]" + NO_AMBIENT_LIGHT);
    static final String FLOOR = at(0, -0.5, 0, "'type': 'mesh', 'box': [2000, 1, 2000]");

    private SceneSnippets() {}

    /** An actor with one component. */
    static String at(double x, double y, double z, String component) {
        return "'position': [" + x + ", " + y + ", " + z + "], 'components': [{" + component + "}]";
    }

    static String atOrigin(String component) {
        return at(0, 0, 0, component);
    }

    /** A thin box that faces +Z. */
    static String unlitBox(double width, double height, int rgb) {
        return "'type': 'mesh', 'unlit': true, 'box': [" + width + ", " + height + ", 0.001], 'color': "
                + "'#%06x'".formatted(rgb);
    }

    /** A white sun of intensity 1. */
    static String sun(double x, double y, double z, boolean shadows) {
        return atOrigin("'type': 'light', 'color': '#fff', 'intensity': 1, 'shadows': " + shadows + ", 'direction': ["
                + x + ", " + y + ", " + z + "]");
    }

    /** A square from -4 to 4 that faces +Z, with an image upright on it. It has neither normals nor tangents. */
    static Mesh.Builder square() {
        return Mesh.builder(-4, -4, 0, 4, -4, 0, 4, 4, 0, -4, 4, 0)
                .texCoords(0, 1, 1, 1, 1, 0, 0, 0)
                .indices(0, 1, 2, 0, 2, 3);
    }

    /** A rough grey material that reflects half of the light. */
    static Material.Builder matt() {
        return Material.builder().baseColor(0.5f, 0.5f, 0.5f, 1).roughness(1);
    }

    /** A 2 by 2 texture: red and green above, blue and transparent white below. */
    static Texture fourColorTexture() {
        return texture(2, 0xff0000ff, 0x00ff00ff, 0x0000ffff, 0xffffff00).withSmoothing(false);
    }

    /** A texture from rows of {@code 0xRRGGBBAA}. */
    static Texture texture(int width, int... rgba) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * rgba.length);
        bytes.asIntBuffer().put(rgba);
        return Texture.of(Image.ofRgba(width, rgba.length / width, bytes));
    }
}
