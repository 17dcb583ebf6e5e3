package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.MIN_FILTERS;
import static dev.detent.render.RenderCapability.MIPMAPS;
import static dev.detent.render.RenderCapability.TEXTURES;
import static dev.detent.testkit.render.PictureAssert.grey;
import static dev.detent.testkit.render.PictureAssert.srgb;
import static dev.detent.testkit.render.SceneSnippets.at;
import static dev.detent.testkit.render.SceneSnippets.atOrigin;
import static dev.detent.testkit.render.SceneSnippets.fourColorTexture;
import static dev.detent.testkit.render.SceneSnippets.square;
import static dev.detent.testkit.render.SceneSnippets.texture;
import static dev.detent.testkit.render.SceneSnippets.unlitBox;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Texture;
import dev.detent.render.Srgb;
import java.util.stream.IntStream;

/** Checks how a texture is mapped onto a mesh and sampled. */
final class TextureCases {
    private static final int BLACK = 0x000000ff;
    private static final int WHITE = 0xffffffff;

    private TextureCases() {}

    static void addTo(RenderCaseList cases) {
        cases.needing(TEXTURES).add("a texture is upright, and an opaque one ignores alpha", fixture -> {
            render(fixture, square(), unlit(fourColorTexture()))
                    .hasColor(30, 30, 0xff0000)
                    .hasColor(70, 30, 0x00ff00)
                    .hasColor(30, 70, 0x0000ff)
                    .hasColor(70, 70, 0xffffff);
        });
        cases.needing(TEXTURES).add("a mask cuts holes below its cutoff, which hide nothing", fixture -> {
            Material.Builder material = unlit(texture(2, 0xff000060, 0x00ff0040).withSmoothing(false))
                    .alphaMode(Material.AlphaMode.MASK)
                    .alphaCutoff(0.3f);
            fixture.fromFront(fixture.wall(material), at(0, 0, -1, unlitBox(9, 9, 0x0000ff)))
                    .hasColor(30, 50, 0xff0000)
                    .hasColor(70, 50, 0x0000ff);
        });
        cases.needing(TEXTURES).add("a texture is sRGB, and multiplies the base colour", fixture -> {
            render(fixture, square(), unlit(texture(1, 0x4080c0ff)).baseColor(1, 0.5f, 1, 1))
                    .hasColor(50, 40, srgb(Srgb.toLinear(0x40), Srgb.toLinear(0x80) / 2, Srgb.toLinear(0xc0)), 1);
        });
        cases.needing(TEXTURES).add("enlarged pixels blend in linear light", fixture -> {
            render(fixture, square(), unlit(texture(2, BLACK, WHITE))).hasColor(50, 40, grey(20.5 / 40), 2);
        });
        // Across the square, each coordinate runs from 0 to 4: a texel is ten pixels wide.
        cases.needing(TEXTURES).add("each axis repeats, mirrors or clamps", fixture -> {
            Mesh.Builder tiled = square().texCoords(0, 4, 4, 4, 4, 0, 0, 0);
            render(fixture, tiled, unlit(fourColorTexture().withWrap(Texture.Wrap.REPEAT, Texture.Wrap.MIRROR)))
                    .hasColor(35, 35, 0x0000ff)
                    .hasColor(45, 45, 0x00ff00);
            render(fixture, tiled, unlit(fourColorTexture().withWrap(Texture.Wrap.CLAMP, Texture.Wrap.REPEAT)))
                    .hasColor(35, 35, 0x00ff00)
                    .hasColor(55, 45, 0xffffff);
        });
        cases.needing(TEXTURES).add("a texture can use the second set of coordinates", fixture -> {
            Mesh.Builder mesh = square().texCoordSet(1, new float[] {1, 0, 0, 0, 0, 1, 1, 1});
            render(fixture, mesh, unlit(fourColorTexture())).hasColor(30, 30, 0xff0000);
            render(fixture, mesh, unlit(fourColorTexture().withTexCoordSet(1))).hasColor(70, 70, 0xff0000);
        });
        // Stripes a texel wide, at 6.4 texels to the pixel.
        cases.needing(TEXTURES, MIPMAPS).add("a distant pattern fades to its mean", fixture -> {
            int[] stripes = IntStream.range(0, 512 * 4)
                    .map(i -> i % 2 == 0 ? BLACK : WHITE)
                    .toArray();
            PictureAssert picture = render(fixture, square(), unlit(texture(512, stripes)));
            for (int x = 20; x < 80; x++) {
                picture.hasColor(x, 40, grey(0.5), 2);
            }
        });
        cases.needing(TEXTURES, MIN_FILTERS).add("enlarging and shrinking are smoothed apart", fixture -> {
            Texture halves = texture(2, BLACK, WHITE);
            render(fixture, square(), unlit(halves.withSmoothing(true, false))).hasColor(50, 40, grey(20.5 / 40), 2);
            render(fixture, square(), unlit(halves.withSmoothing(false, true))).hasColor(50, 40, 0xffffff);
            Texture whole = thinStripes().withMipmaps(false);
            checkFourColumns(fixture, whole.withSmoothing(true, false), 0, 0, 0, 1);
            checkFourColumns(fixture, whole.withSmoothing(false, true), 0.25, 0.25, 0, 0.75);
        });
        // Mipmap 1 alternates between 0.5 and 0. Mipmap 2 is 0.25 all over, and gets a share of log2(2.5) - 1 = 0.32.
        cases.needing(TEXTURES, MIPMAPS, MIN_FILTERS).add("mipmaps are smoothed and blended only if asked", fixture -> {
            Texture sharp = thinStripes().withSmoothing(true, false);
            Texture smooth = thinStripes().withSmoothing(false, true);
            checkFourColumns(fixture, sharp.withMipmapBlending(false), 0.5, 0, 0, 0.5);
            checkFourColumns(fixture, smooth.withMipmapBlending(false), 0.44, 0.19, 0.19, 0.44);
            checkFourColumns(fixture, sharp, 0.42, 0.08, 0.08, 0.42);
            checkFourColumns(fixture, smooth, 0.38, 0.21, 0.21, 0.38);
        });
    }

    /** Every fourth texel is white, at 2.5 texels to the pixel. */
    private static Texture thinStripes() {
        return texture(
                200,
                IntStream.range(0, 200).map(i -> i % 4 == 0 ? WHITE : BLACK).toArray());
    }

    /** Checks the light of four pixels, whose centres lie 1.25, 3.75, 6.25 and 8.75 texels after a stripe's start. */
    private static void checkFourColumns(RenderFixture fixture, Texture stripes, double... light) {
        PictureAssert picture = render(fixture, square(), unlit(stripes));
        for (int i = 0; i < light.length; i++) {
            picture.hasGreenSum(50 + i, 20, 51 + i, 40, 20 * light[i], 0.6);
        }
    }

    private static PictureAssert render(RenderFixture fixture, Mesh.Builder mesh, Material.Builder material) {
        return fixture.fromFront(atOrigin(fixture.model(mesh, material)));
    }

    private static Material.Builder unlit(Texture texture) {
        return Material.builder().unlit(true).baseColorTexture(texture);
    }
}
