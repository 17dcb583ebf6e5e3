package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.DETAIL_TEXTURES;
import static dev.detent.render.RenderCapability.METALLIC_ROUGHNESS;
import static dev.detent.render.RenderCapability.TEXTURES;
import static dev.detent.testkit.render.Props.FRONT;
import static dev.detent.testkit.render.Props.at;
import static dev.detent.testkit.render.Props.matt;
import static dev.detent.testkit.render.Props.pixels;
import static dev.detent.testkit.render.Props.square;
import static dev.detent.testkit.render.Props.sun;

import dev.detent.assets.Material;
import dev.detent.assets.Texture;
import dev.detent.render.Srgb;
import java.util.List;
import org.joml.Vector3d;

/** Highlights, metals and emitted light, against the textbook form of the manual's formula. */
final class MaterialRules {
    private MaterialRules() {}

    static List<Rule> all() {
        return List.of(
                Rule.of("a highlight follows the GGX formula", MaterialRules::highlights, METALLIC_ROUGHNESS),
                Rule.of("a polished metal is not black in the default light", MaterialRules::metal, METALLIC_ROUGHNESS),
                Rule.of("emitted light shows in the dark", MaterialRules::glow, METALLIC_ROUGHNESS),
                Rule.of("bright light bends towards white", MaterialRules::shoulder, METALLIC_ROUGHNESS),
                Rule.of(
                        "green is roughness and blue is metal, both linear",
                        MaterialRules::channels,
                        METALLIC_ROUGHNESS,
                        DETAIL_TEXTURES),
                Rule.of(
                        "an emissive texture is sRGB, and multiplies its factor",
                        MaterialRules::glowTexture,
                        METALLIC_ROUGHNESS,
                        DETAIL_TEXTURES),
                Rule.of(
                        "a normal texture needs no tangents: red is right and green is up",
                        MaterialRules::bumps,
                        DETAIL_TEXTURES),
                Rule.of(
                        "a normal texture is mirrored with its mesh, and scaled",
                        MaterialRules::mirroredBumps,
                        DETAIL_TEXTURES),
                Rule.of(
                        "one image can be both a colour and data",
                        MaterialRules::sharedImage,
                        METALLIC_ROUGHNESS,
                        TEXTURES,
                        DETAIL_TEXTURES));
    }

    private static void highlights(Studio studio) {
        for (float[] values : new float[][] {{0, 0.35f}, {1, 0.7f}, {0.5f, 0.55f}}) {
            checkHighlight(studio, matt().metallic(values[0]).roughness(values[1]), 0.5, values[0], values[1]);
        }
    }

    private static void metal(Studio studio) {
        Shot shot = studio.shoot(wall(studio, Material.builder().metallic(1).roughness(0)));
        Rule.expect(shot.light(50, 50) > 0.1, "Expected the metal to mirror the ambient light, but it is dark.");
    }

    private static void glow(Studio studio) {
        studio.shoot(FRONT, wall(studio, matt().emissive(0.5f, 0.25f, 0))).shows(50, 40, Shot.rgb(0.5, 0.25, 0), 1);
    }

    private static void shoulder(Studio studio) {
        studio.shoot(FRONT, wall(studio, matt().emissive(1, 0.8f, 100)))
                .shows(50, 40, Shot.rgb(1 - 0.2 / Math.E, 0.8, 1), 1);
    }

    private static void channels(Studio studio) {
        Material.Builder material = matt().metallic(0.8f).metallicRoughnessTexture(pixels(1, 0x1090e0ff));
        checkHighlight(studio, material, 0.5, 0.8 * 0xe0 / 255, 0x90 / 255.0);
    }

    private static void glowTexture(Studio studio) {
        studio.shoot(FRONT, wall(studio, matt().emissive(0.5f, 0.5f, 0).emissiveTexture(pixels(1, 0x80ffffff))))
                .shows(50, 40, Shot.rgb(0.5 * Srgb.toLinear(0x80), 0.5, 0), 2);
    }

    /** The texel is the normal (0.6, 0, 0.8) or (0, 0.6, 0.8). The suns stand in that direction, or opposite. */
    private static void bumps(Studio studio) {
        String right = wall(studio, matt().normalTexture(pixels(1, 0xcc80e6ff)));
        String up = wall(studio, matt().normalTexture(pixels(1, 0x80cce6ff)));
        studio.shoot(FRONT, right, sun(-0.6, 0, -0.8, false)).showsMatt(50, 40, 0.5);
        studio.shoot(FRONT, right, sun(0.6, 0, -0.8, false)).showsMatt(50, 40, 0.5 * 0.28);
        studio.shoot(FRONT, up, sun(0, -0.6, -0.8, false)).showsMatt(50, 40, 0.5);
    }

    /** The texel is the normal (0.48, 0.6, 0.64). */
    private static void mirroredBumps(Studio studio) {
        Material.Builder material = matt().normalTexture(pixels(1, 0xbdccd1ff));
        studio.shoot(FRONT, "'scale': [-1, 1, 1], " + wall(studio, material), sun(0.48, -0.6, -0.64, false))
                .showsMatt(50, 40, 0.5);
        studio.shoot(FRONT, wall(studio, material.normalScale(0)), sun(0, 0, -1, false))
                .showsMatt(50, 40, 0.5);
    }

    private static void sharedImage(Studio studio) {
        Texture both = pixels(1, 0xa0a0a0ff);
        Material.Builder material = matt().metallic(1).baseColorTexture(both).metallicRoughnessTexture(both);
        checkHighlight(studio, material, 0.5 * Srgb.toLinear(0xa0), 0xa0 / 255.0, 0xa0 / 255.0);
    }

    private static void checkHighlight(
            Studio studio, Material.Builder material, double base, double metallic, double roughness) {
        Vector3d toSun = new Vector3d(1, 0, 2).normalize();
        String sun = sun(-1, 0, -2, false).replace("'intensity': 1", "'intensity': 0.5");
        Shot shot = studio.shoot(FRONT, sun, wall(studio, material));
        for (int x = 15; x < 90; x += 10) {
            Vector3d toEye = new Vector3d(4.95 - x / 10.0, 0.05, 5).normalize();
            Vector3d half = toSun.add(toEye, new Vector3d()).normalize();
            double alpha = roughness * roughness;
            double distribution = Math.pow(alpha / (half.z * half.z * (alpha * alpha - 1) + 1), 2) / Math.PI;
            double masking = 1 / (1 + lambda(alpha, toSun.z) + lambda(alpha, toEye.z));
            double headOn = 0.04 + (base - 0.04) * metallic;
            double fresnel = headOn + (1 - headOn) * Math.pow(1 - half.dot(toEye), 5);
            double brdf = base * (1 - metallic) / Math.PI + distribution * masking * fresnel / (4 * toSun.z * toEye.z);
            shot.shows(x, 50, Shot.grey(0.5 * Math.PI * brdf * toSun.z), 2);
        }
    }

    /** Smith's ratio of hidden to visible microfacets. */
    private static double lambda(double alpha, double cosine) {
        return (Math.sqrt(1 + alpha * alpha * (1 / (cosine * cosine) - 1)) - 1) / 2;
    }

    private static String wall(Studio studio, Material.Builder material) {
        return at(0, 0, 0, studio.model(square(), material));
    }
}
