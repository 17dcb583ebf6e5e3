package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.DETAIL_TEXTURES;
import static dev.detent.render.RenderCapability.METALLIC_ROUGHNESS;
import static dev.detent.render.RenderCapability.TEXTURES;
import static dev.detent.testkit.render.PictureAssert.grey;
import static dev.detent.testkit.render.PictureAssert.srgb;
import static dev.detent.testkit.render.RenderCase.expect;
import static dev.detent.testkit.render.SceneSnippets.atOrigin;
import static dev.detent.testkit.render.SceneSnippets.matt;
import static dev.detent.testkit.render.SceneSnippets.sun;
import static dev.detent.testkit.render.SceneSnippets.texture;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Texture;
import dev.detent.render.RenderCapability;
import dev.detent.render.Srgb;
import org.joml.Vector3d;

/** Checks highlights, metals and emitted light against the textbook form of the manual's formula. */
final class PbrMaterialCases {
    private PbrMaterialCases() {}

    static void addTo(RenderCaseList cases) {
        RenderCaseList pbr = cases.needing(METALLIC_ROUGHNESS);
        RenderCaseList texturedPbr = cases.needing(METALLIC_ROUGHNESS, DETAIL_TEXTURES);
        RenderCaseList normalMapped = cases.needing(DETAIL_TEXTURES);
        pbr.add("a highlight follows the GGX formula", fixture -> {
            for (float[] values : new float[][] {{0, 0.35f}, {1, 0.7f}, {0.5f, 0.55f}}) {
                checkHighlight(fixture, matt().metallic(values[0]).roughness(values[1]), 0.5, values[0], values[1]);
            }
        });
        pbr.add("a polished metal is not black in the default light", fixture -> {
            PictureAssert picture =
                    fixture.render(fixture.wall(Material.builder().metallic(1).roughness(0)));
            expect(
                    picture.linearGreen(50, 50) > 0.1,
                    "Expected the metal to mirror the ambient light, but it is dark.");
        });
        pbr.add("emitted light shows in the dark", fixture -> {
            fixture.fromFront(fixture.wall(matt().emissive(0.5f, 0.25f, 0))).hasColor(50, 40, srgb(0.5, 0.25, 0), 1);
        });
        pbr.add("bright light bends towards white", fixture -> {
            fixture.fromFront(fixture.wall(matt().emissive(1, 0.8f, 100)))
                    .hasColor(50, 40, srgb(1 - 0.2 / Math.E, 0.8, 1), 1);
        });
        texturedPbr.add("green is roughness and blue is metal, both linear", fixture -> {
            Material.Builder material = matt().metallic(0.8f).metallicRoughnessTexture(texture(1, 0x1090e0ff));
            checkHighlight(fixture, material, 0.5, 0.8 * 0xe0 / 255, 0x90 / 255.0);
        });
        texturedPbr.add("an emissive texture is sRGB, and multiplies its factor", fixture -> {
            fixture.fromFront(fixture.wall(matt().emissive(0.5f, 0.5f, 0).emissiveTexture(texture(1, 0x80ffffff))))
                    .hasColor(50, 40, srgb(0.5 * Srgb.toLinear(0x80), 0.5, 0), 2);
        });
        // The texel is the normal (0.6, 0, 0.8) or (0, 0.6, 0.8). The suns stand in that direction, or opposite.
        normalMapped.add("a normal texture needs no tangents: red is right and green is up", fixture -> {
            String right = fixture.wall(matt().normalTexture(texture(1, 0xcc80e6ff)));
            String up = fixture.wall(matt().normalTexture(texture(1, 0x80cce6ff)));
            fixture.fromFront(right, sun(-0.6, 0, -0.8, false)).hasMattGrey(50, 40, 0.5);
            fixture.fromFront(right, sun(0.6, 0, -0.8, false)).hasMattGrey(50, 40, 0.5 * 0.28);
            fixture.fromFront(up, sun(0, -0.6, -0.8, false)).hasMattGrey(50, 40, 0.5);
        });
        // The texel is the normal (0.48, 0.6, 0.64).
        normalMapped.add("a normal texture is mirrored with its mesh, and scaled", fixture -> {
            Material.Builder material = matt().normalTexture(texture(1, 0xbdccd1ff));
            fixture.fromFront("'scale': [-1, 1, 1], " + fixture.wall(material), sun(0.48, -0.6, -0.64, false))
                    .hasMattGrey(50, 40, 0.5);
            fixture.fromFront(fixture.wall(material.normalScale(0)), sun(0, 0, -1, false))
                    .hasMattGrey(50, 40, 0.5);
        });
        cases.needing(METALLIC_ROUGHNESS, TEXTURES, DETAIL_TEXTURES)
                .add("one image can be both a colour and data", fixture -> {
                    Texture both = texture(1, 0xa0a0a0ff);
                    Material.Builder material =
                            matt().metallic(1).baseColorTexture(both).metallicRoughnessTexture(both);
                    checkHighlight(fixture, material, 0.5 * Srgb.toLinear(0xa0), 0xa0 / 255.0, 0xa0 / 255.0);
                });
        addOcclusion(cases.needing(RenderCapability.OCCLUSION_TEXTURES));
    }

    private static void addOcclusion(RenderCaseList cases) {
        String sky =
                atOrigin("'type': 'light', 'kind': 'ambient', 'intensity': 1, 'color': '#fff', 'groundColor': '#fff'");
        // The open wall reflects from 0.5 to 0.54 of the sky, and 0.3 of the sun. The texel's red is a quarter.
        cases.add("the linear red of an occlusion texture dims only ambient light, by its strength", fixture -> {
            Material.Builder material = matt().occlusionTexture(texture(1, 0x40c0ffff));
            fixture.fromFront(sky, fixture.wall(material)).hasColor(50, 50, grey(0.52 / 4), 4);
            fixture.fromFront(sky, sun(0.8, 0, -0.6, false), fixture.wall(material))
                    .hasColor(50, 50, grey(0.52 / 4 + 0.305), 4);
            fixture.fromFront(sky, fixture.wall(material.occlusionStrength(0.5f)))
                    .hasColor(50, 50, grey(0.52 * 0.625), 4);
            fixture.fromFront(sky, fixture.wall(material.unlit(true))).hasColor(50, 50, grey(0.5), 1);
        });
        cases.add("an occlusion texture can use either set of coordinates", fixture -> {
            Mesh.Builder mesh = SceneSnippets.square().texCoordSet(1, new float[] {1, 0, 0, 0, 0, 1, 1, 1});
            Texture halves = texture(2, 0x000000ff, 0xff0000ff).withSmoothing(false);
            for (int set = 0; set < 2; set++) {
                String wall = fixture.model(mesh, matt().occlusionTexture(halves.withTexCoordSet(set)));
                fixture.fromFront(sky, atOrigin(wall))
                        .hasColor(40 + 20 * set, 50, 0)
                        .hasColor(60 - 20 * set, 50, grey(0.52), 4);
            }
        });
    }

    private static void checkHighlight(
            RenderFixture fixture, Material.Builder material, double base, double metallic, double roughness) {
        Vector3d toSun = new Vector3d(1, 0, 2).normalize();
        String sun = sun(-1, 0, -2, false).replace("'intensity': 1", "'intensity': 0.5");
        PictureAssert picture = fixture.fromFront(sun, fixture.wall(material));
        for (int x = 15; x < 90; x += 10) {
            Vector3d toEye = new Vector3d(4.95 - x / 10.0, 0.05, 5).normalize();
            Vector3d half = toSun.add(toEye, new Vector3d()).normalize();
            double alpha = roughness * roughness;
            double distribution = Math.pow(alpha / (half.z * half.z * (alpha * alpha - 1) + 1), 2) / Math.PI;
            double masking = 1 / (1 + lambda(alpha, toSun.z) + lambda(alpha, toEye.z));
            double headOn = 0.04 + (base - 0.04) * metallic;
            double fresnel = headOn + (1 - headOn) * Math.pow(1 - half.dot(toEye), 5);
            double brdf = base * (1 - metallic) / Math.PI + distribution * masking * fresnel / (4 * toSun.z * toEye.z);
            picture.hasColor(x, 50, grey(0.5 * Math.PI * brdf * toSun.z), 2);
        }
    }

    /** Smith's ratio of hidden to visible microfacets. */
    private static double lambda(double alpha, double cosine) {
        return (Math.sqrt(1 + alpha * alpha * (1 / (cosine * cosine) - 1)) - 1) / 2;
    }
}
