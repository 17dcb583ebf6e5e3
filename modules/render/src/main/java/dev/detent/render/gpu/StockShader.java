package dev.detent.render.gpu;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.Material;
import dev.detent.render.Light;
import dev.detent.render.Overlay;
import dev.detent.render.ShadowMap;
import dev.detent.render.Snapshot;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The GLSL programs of the stock backends, each from one source for OpenGL 3.3 and Vulkan. Safe on any thread.
 *
 * <p>A frame draws {@link #SHADOW} into each layer of a float depth array. It then draws {@link #SURFACE}, {@link
 * #LINE} and {@link #RECTANGLE} into a target of linear half floats, and that into an RGBA8 picture with {@link
 * #RESOLVE} or {@link #ENCODE}. Blending is source alpha and one minus it. The vertex shaders do not flip y for
 * Vulkan, so both APIs give the same images. In Vulkan, use an unflipped viewport; unmirrored front faces are then
 * clockwise.
 *
 * <table>
 *   <caption>The shaders' inputs. OpenGL binds them by name.</caption>
 *   <tr><th>Name<th>In Vulkan<th>Is
 *   <tr><td>{@code Frame}<td>set 0, binding 0<td>{@link ShaderInputs#writeFrame}
 *   <tr><td>{@code shadowDepths}<td>set 0, binding 1<td>The depth array, filtered, compared by less-or-equal
 *   <tr><td>{@code Material}<td>set 1, binding 0<td>{@link ShaderInputs#writeMaterial}
 *   <tr><td>{@link TextureSlot#samplerName}<td>set 1, bindings from 1<td>An empty slot is not sampled
 *   <tr><td>{@code shadowMap}<td>a vertex push constant<td>The int index of the map that is being drawn
 *   <tr><td>{@code scene}<td>set 0, binding 0, alone<td>The half-float target
 * </table>
 */
public enum StockShader {
    /** Draws {@link Snapshot#draws}. Its variant is {@link #surfaceVariant}. */
    SURFACE("surface.vert", "surface.frag"),
    /** Draws {@link Snapshot#shadowDraws}, depths only. Its variant is {@link #shadowVariant}. */
    SHADOW("shadow.vert", "shadow.frag"),
    /** Draws {@link Overlay#copyLines} as a line list, with three floats at each of the locations 0 and 1. */
    LINE("line.vert", "flat.frag"),
    /** Blends {@link Overlay#copyRectangles} as instances of six vertices, with four floats at locations 0 and 1. */
    RECTANGLE("rectangle.vert", "flat.frag"),
    /**
     * Averages a multisampled target into sRGB, top row first. Draw three vertices. Its variant is the sample count.
     */
    RESOLVE("screen.vert", "resolve.frag"),
    /** Does what {@link #RESOLVE} does for a target that is not multisampled. */
    ENCODE("screen.vert", "encode.frag");

    private static final Pattern INCLUDE = Pattern.compile("#include \"(.+)\"");
    private static final int UNLIT = 1;
    private static final int MASKED = 2;
    private static final int BLENDED = 4;
    private static final int SHADOWED = 8;
    private static final int FIRST_TEXTURE = 16;
    private static final int REVERSED_DEPTH = 256;

    private final String vertexFile;
    private final String fragmentFile;

    /** A stage of a program. Safe on any thread. */
    public enum Stage {
        /** The vertex shader. */
        VERTEX,
        /** The fragment shader. */
        FRAGMENT
    }

    StockShader(String vertexFile, String fragmentFile) {
        this.vertexFile = vertexFile;
        this.fragmentFile = fragmentFile;
    }

    /**
     * The variant of {@link #SURFACE} that does only the work that a material needs.
     *
     * @param shadowed whether the snapshot has shadow maps
     */
    public static int surfaceVariant(Material material, boolean shadowed) {
        int variant = switch (material.alphaMode()) {
            case OPAQUE -> 0;
            case MASK -> MASKED;
            case BLEND -> BLENDED;
        };
        if (material.isUnlit()) {
            return variant | UNLIT | textureBit(TextureSlot.BASE_COLOR, material);
        }
        for (TextureSlot slot : TextureSlot.values()) {
            variant |= textureBit(slot, material);
        }
        return variant | (shadowed ? SHADOWED : 0);
    }

    /**
     * A variant of {@link #SURFACE} with reversed depth, which falls from 1 at the near plane to 0 at infinity. In a
     * float depth buffer, the precision is then the same small fraction of the distance everywhere. Clear to 0, and
     * test for greater. OpenGL needs {@code glClipControl} with {@code GL_ZERO_TO_ONE}, for this program only.
     */
    public static int withReversedDepth(int surfaceVariant) {
        return surfaceVariant | REVERSED_DEPTH;
    }

    /** The variant of {@link #SHADOW} for a material. */
    public static int shadowVariant(Material material) {
        boolean opaque = material.alphaMode() == Material.AlphaMode.OPAQUE;
        return opaque ? 0 : MASKED | textureBit(TextureSlot.BASE_COLOR, material);
    }

    /** The GLSL 3.30 source of one variant. Pass 0 for a program that has no variants. */
    public String openGlSource(Stage stage, int variant) {
        return source("#version 330 core\n#define VARIANT " + variant + "\n", stage);
    }

    /** GLSL 4.50 for Vulkan. The variant is the int specialization constant 0, of both stages. */
    public String vulkanSource(Stage stage) {
        return source("#version 450\nlayout(constant_id = 0) const int VARIANT = 0;\n", stage);
    }

    private static int textureBit(TextureSlot slot, Material material) {
        int bit = switch (slot) {
            case BASE_COLOR -> 0;
            case METALLIC_ROUGHNESS -> 1;
            case NORMAL -> 2;
            case EMISSIVE -> 3;
        };
        return slot.of(material).isPresent() ? FIRST_TEXTURE << bit : 0;
    }

    private String source(String head, Stage stage) {
        return head
                + "#define MAX_LIGHTS " + Snapshot.MAX_LIGHTS + "\n"
                + "#define MAX_SHADOW_MAPS " + Light.MAX_SHADOW_MAPS + "\n"
                + "#define SHADOW_BORDER " + ShadowMap.BORDER + ".0\n"
                + read("dialect.glsl")
                + read(stage == Stage.VERTEX ? vertexFile : fragmentFile);
    }

    private static String read(String file) {
        try (InputStream in = requireNonNull(StockShader.class.getResourceAsStream(file), file)) {
            return INCLUDE.matcher(new String(in.readAllBytes(), StandardCharsets.UTF_8))
                    .replaceAll(include -> Matcher.quoteReplacement(read(include.group(1))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
