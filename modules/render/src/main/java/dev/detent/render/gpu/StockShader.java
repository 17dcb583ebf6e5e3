package dev.detent.render.gpu;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.render.Batch;
import dev.detent.render.Light;
import dev.detent.render.Overlay;
import dev.detent.render.PoseBuffer;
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
 *
 * <p>The shaders declare the following inputs only in the variants that a backend asks for. In Vulkan, those variants
 * need {@link #vulkanSource(Stage, int)}.
 *
 * <table>
 *   <caption>The optional inputs</caption>
 *   <tr><th>Variant<th>Name<th>In Vulkan<th>Is
 *   <tr><td>{@link #withOcclusion}<td>{@code occlusionTexture}<td>set 1, binding 5
 *       <td>A linear texture, uploaded like that of {@link TextureSlot#NORMAL}
 *   <tr><td>{@link #withDeformation}<td>{@code poses}<td>set 2, binding 0
 *       <td>{@link PoseBuffer#copyRows}, in a storage buffer or in OpenGL an RGBA32F buffer texture
 *   <tr><td>{@link #withDeformation}<td>{@code deformation}<td>set 3, binding 0
 *       <td>{@link DeformationInputs#writeMesh}, in a storage buffer or in OpenGL an RGBA32I buffer texture
 *   <tr><td>{@link #withDeformation}<td>{@code poseOffsets}<td>the location after the instance data, as in OpenGL
 *       <td>{@link Batch#copyPoseOffsets}, as an attribute of two ints for each instance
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
    private static final int OCCLUDED = 512;
    private static final int OCCLUSION_IN_SECOND_SET = 1024;
    private static final int FOUR_JOINTS = 2048;
    private static final int EIGHT_JOINTS = 4096;
    private static final int MORPHED = 8192;
    private static final int MIRRORING_JOINTS = 16384;
    private static final int CULLS_BACK_FACES = 32768;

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

    /**
     * A variant of {@link #SURFACE} that draws a material's {@link Material#occlusionTexture}. It is the given variant
     * if the material has none, or is unlit.
     */
    public static int withOcclusion(int surfaceVariant, Material material) {
        return surfaceVariant
                | material.occlusionTexture()
                        .filter(texture -> !material.isUnlit())
                        .map(texture -> texture.texCoordSet() == 0 ? OCCLUDED : OCCLUDED | OCCLUSION_IN_SECOND_SET)
                        .orElse(0);
    }

    /**
     * A variant of {@link #SURFACE} or {@link #SHADOW} that morphs and skins a mesh. It is the given variant unless the
     * mesh {@link DeformationInputs#isDeformed}.
     */
    public static int withDeformation(int variant, Mesh mesh) {
        int joints = switch (mesh.jointsPerVertex()) {
            case 0 -> 0;
            case 4 -> FOUR_JOINTS;
            default -> EIGHT_JOINTS;
        };
        return variant | joints | (mesh.morphTargets().isEmpty() ? 0 : MORPHED);
    }

    /**
     * A variant of {@link #SURFACE} for a mesh with joints, in a picture whose poses {@link
     * PoseBuffer#hasMirroringJoints}. It tells the front of a triangle from its back itself, which is slower. Draw it
     * with face culling turned off.
     */
    public static int withMirroringJoints(int deformedVariant, Material material) {
        return deformedVariant | MIRRORING_JOINTS | (material.isDoubleSided() ? 0 : CULLS_BACK_FACES);
    }

    /** The GLSL 3.30 source of one variant. Pass 0 for a program that has no variants. */
    public String openGlSource(Stage stage, int variant) {
        return source("#version 330 core\n#define VARIANT " + variant + "\n", stage, variant);
    }

    /**
     * GLSL 4.50 for Vulkan, with no optional inputs. The variant is the int specialization constant 0, of both stages.
     */
    public String vulkanSource(Stage stage) {
        return vulkanSource(stage, 0);
    }

    /**
     * Like {@link #vulkanSource(Stage)}, but with the optional inputs that a variant reads. The variant must still be
     * set as the specialization constant. Variants with the same inputs have equal sources, and can share a module.
     */
    public String vulkanSource(Stage stage, int variant) {
        return source("#version 450\nlayout(constant_id = 0) const int VARIANT = 0;\n", stage, variant);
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

    /** Vulkan wants a descriptor even for an input that a constant turns off, so the preprocessor removes those. */
    private static String optionalInputs(Stage stage, int variant) {
        if (stage == Stage.VERTEX) {
            return (variant & (FOUR_JOINTS | EIGHT_JOINTS | MORPHED)) == 0 ? "" : "#define DEFORMED\n";
        }
        return (variant & OCCLUDED) == 0 ? "" : "#define OCCLUDED\n";
    }

    private String source(String head, Stage stage, int variant) {
        return head
                + optionalInputs(stage, variant)
                + ((variant & MIRRORING_JOINTS) == 0 ? "" : "#define MIRRORING_JOINTS\n")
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
