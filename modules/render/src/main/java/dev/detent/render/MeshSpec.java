package dev.detent.render;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.Mesh;
import dev.detent.plugin.Data;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Describes a {@code mesh} component, for {@link Rendering#mesh}, which checks the values. The defaults and limits are
 * those of scene files. Immutable, and safe on any thread: each method that sets something returns a new spec.
 */
public final class MeshSpec {
    private final Data entry;
    private final @Nullable Mesh generated;

    private MeshSpec(Data entry, @Nullable Mesh generated) {
        this.entry = entry;
        this.generated = generated;
    }

    /** A box with a full size along each axis. */
    public static MeshSpec box(float x, float y, float z) {
        return shape("box", Data.numbers(x, y, z));
    }

    /** A sphere. */
    public static MeshSpec sphere(float radius) {
        return shape("sphere", Data.of(radius));
    }

    /** A capsule along Y, whose height includes the caps. */
    public static MeshSpec capsule(float radius, float height) {
        return shape("capsule", radiusAndHeight(radius, height).build());
    }

    /** A cylinder along Y. */
    public static MeshSpec cylinder(float radius, float height) {
        return shape("cylinder", radiusAndHeight(radius, height).build());
    }

    /** A tapered cylinder, a cone or a prism along Y. */
    public static MeshSpec cylinder(float radius, float topRadius, float height, int sides) {
        return shape(
                "cylinder",
                radiusAndHeight(radius, height)
                        .put("topRadius", Data.of(topRadius))
                        .put("sides", Data.of(sides))
                        .build());
    }

    /** Terrain centred on the actor in X and Z, with {@code heights[z][x]} in metres. It copies the heights. */
    public static MeshSpec heightField(float sizeX, float sizeZ, float[][] heights) {
        List<Data> rows = new ArrayList<>();
        for (float[] row : heights) {
            rows.add(Data.numbers(
                    IntStream.range(0, row.length).mapToDouble(x -> row[x]).toArray()));
        }
        return shape(
                "heightField",
                Data.object()
                        .put("size", Data.numbers(sizeX, sizeZ))
                        .put("heights", Data.list(rows))
                        .build());
    }

    /** A model file. A relative path starts from the working directory. */
    public static MeshSpec file(Path model) {
        return shape("file", Data.of(model.toAbsolutePath().toString()));
    }

    /** Generated vertices. Its colour is white by default, and multiplies their own. */
    public static MeshSpec of(Mesh mesh) {
        return new MeshSpec(SpecEntries.EMPTY, requireNonNull(mesh, "mesh"));
    }

    /** Rounds a box's edges. */
    public MeshSpec withBevel(float radius) {
        return with("bevel", Data.of(radius));
    }

    /** Sets the colour, an sRGB {@code 0xRRGGBB}. */
    public MeshSpec withColor(int rgb) {
        return with("color", SpecEntries.color(rgb));
    }

    /** Sets the opacity, from 0 to 1. */
    public MeshSpec withOpacity(float opacity) {
        return with("opacity", Data.of(opacity));
    }

    /** Sets how metallic it is, from 0 to 1. */
    public MeshSpec withMetallic(float metallic) {
        return with("metallic", Data.of(metallic));
    }

    /** Sets the roughness, from 0 to 1. */
    public MeshSpec withRoughness(float roughness) {
        return with("roughness", Data.of(roughness));
    }

    /** Sets the colour that it gives off. */
    public MeshSpec withEmissive(int rgb) {
        return with("emissive", SpecEntries.color(rgb));
    }

    /** Sets whether it ignores lights. */
    public MeshSpec withUnlit(boolean unlit) {
        return with("unlit", Data.of(unlit));
    }

    /** Sets whether back faces are drawn. */
    public MeshSpec withDoubleSided(boolean doubleSided) {
        return with("doubleSided", Data.of(doubleSided));
    }

    /** Sets whether it casts shadows. */
    public MeshSpec withShadows(boolean shadows) {
        return with("shadows", Data.of(shadows));
    }

    /** Sets the nodes of a model file that are hidden at first; see {@link Appearance#setPartVisible}. */
    public MeshSpec withHidden(String... nodes) {
        return with("hide", Data.list(Stream.of(nodes).map(Data::of).toList()));
    }

    /** Sets whether the lights in a model file shine. */
    public MeshSpec withLights(boolean lights) {
        return with("lights", Data.of(lights));
    }

    /** Sets whether a model file is loaded on another thread, and appears once it has arrived. */
    public MeshSpec withBackground(boolean background) {
        return with("background", Data.of(background));
    }

    /** The mesh from {@link #of}; empty for any other shape. */
    public Optional<Mesh> generated() {
        return Optional.ofNullable(generated);
    }

    /** Its values, under the keys that a scene file has for them. */
    public Data entry() {
        return entry;
    }

    private MeshSpec with(String key, Data value) {
        return new MeshSpec(SpecEntries.with(entry, key, value), generated);
    }

    private static MeshSpec shape(String key, Data value) {
        return new MeshSpec(SpecEntries.EMPTY, null).with(key, value);
    }

    private static Data.ObjectBuilder radiusAndHeight(float radius, float height) {
        return Data.object().put("radius", Data.of(radius)).put("height", Data.of(height));
    }
}
