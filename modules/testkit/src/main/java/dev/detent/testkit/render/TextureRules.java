package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.MIN_FILTERS;
import static dev.detent.render.RenderCapability.MIPMAPS;
import static dev.detent.render.RenderCapability.TEXTURES;
import static dev.detent.testkit.render.Props.FRONT;
import static dev.detent.testkit.render.Props.at;
import static dev.detent.testkit.render.Props.pixels;
import static dev.detent.testkit.render.Props.quarters;
import static dev.detent.testkit.render.Props.square;
import static dev.detent.testkit.render.Props.unlitBox;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Texture;
import dev.detent.render.Srgb;
import java.util.List;
import java.util.stream.IntStream;

/** How an image is laid on a mesh and sampled. */
final class TextureRules {
    private static final int BLACK = 0x000000ff;
    private static final int WHITE = 0xffffffff;

    private TextureRules() {}

    static List<Rule> all() {
        return List.of(
                Rule.of("a texture is upright, and an opaque one ignores alpha", TextureRules::upright, TEXTURES),
                Rule.of("a mask cuts holes below its cutoff, which hide nothing", TextureRules::mask, TEXTURES),
                Rule.of("a texture is sRGB, and multiplies the base colour", TextureRules::decoding, TEXTURES),
                Rule.of("enlarged pixels blend in linear light", TextureRules::enlarging, TEXTURES),
                Rule.of("each axis repeats, mirrors or clamps", TextureRules::wrapping, TEXTURES),
                Rule.of("a texture can use the second set of coordinates", TextureRules::secondSet, TEXTURES),
                Rule.of("a distant pattern fades to its mean", TextureRules::shrinking, TEXTURES, MIPMAPS),
                Rule.of("enlarging and shrinking are smoothed apart", TextureRules::minFilter, TEXTURES, MIN_FILTERS),
                Rule.of(
                        "mipmaps are smoothed and blended only if asked",
                        TextureRules::mipmapFilters,
                        TEXTURES,
                        MIPMAPS,
                        MIN_FILTERS));
    }

    private static void upright(Studio studio) {
        shoot(studio, square(), unlit(quarters()))
                .shows(30, 30, 0xff0000)
                .shows(70, 30, 0x00ff00)
                .shows(30, 70, 0x0000ff)
                .shows(70, 70, 0xffffff);
    }

    private static void mask(Studio studio) {
        Material.Builder material = unlit(pixels(2, 0xff000060, 0x00ff0040).withSmoothing(false))
                .alphaMode(Material.AlphaMode.MASK)
                .alphaCutoff(0.3f);
        studio.shoot(FRONT, at(0, 0, 0, studio.model(square(), material)), at(0, 0, -1, unlitBox(9, 9, 0x0000ff)))
                .shows(30, 50, 0xff0000)
                .shows(70, 50, 0x0000ff);
    }

    private static void decoding(Studio studio) {
        shoot(studio, square(), unlit(pixels(1, 0x4080c0ff)).baseColor(1, 0.5f, 1, 1))
                .shows(50, 40, Shot.rgb(Srgb.toLinear(0x40), Srgb.toLinear(0x80) / 2, Srgb.toLinear(0xc0)), 1);
    }

    private static void enlarging(Studio studio) {
        shoot(studio, square(), unlit(pixels(2, BLACK, WHITE))).shows(50, 40, Shot.grey(20.5 / 40), 2);
    }

    /** Across the square, each coordinate runs from 0 to 4: a texel is ten pixels wide. */
    private static void wrapping(Studio studio) {
        Mesh.Builder tiled = square().texCoords(0, 4, 4, 4, 4, 0, 0, 0);
        shoot(studio, tiled, unlit(quarters().withWrap(Texture.Wrap.REPEAT, Texture.Wrap.MIRROR)))
                .shows(35, 35, 0x0000ff)
                .shows(45, 45, 0x00ff00);
        shoot(studio, tiled, unlit(quarters().withWrap(Texture.Wrap.CLAMP, Texture.Wrap.REPEAT)))
                .shows(35, 35, 0x00ff00)
                .shows(55, 45, 0xffffff);
    }

    private static void secondSet(Studio studio) {
        Mesh.Builder mesh = square().texCoordSet(1, new float[] {1, 0, 0, 0, 0, 1, 1, 1});
        shoot(studio, mesh, unlit(quarters())).shows(30, 30, 0xff0000);
        shoot(studio, mesh, unlit(quarters().withTexCoordSet(1))).shows(70, 70, 0xff0000);
    }

    /** Stripes a texel wide, at 6.4 texels to the pixel. */
    private static void shrinking(Studio studio) {
        int[] stripes =
                IntStream.range(0, 512 * 4).map(i -> i % 2 == 0 ? BLACK : WHITE).toArray();
        Shot shot = shoot(studio, square(), unlit(pixels(512, stripes)));
        for (int x = 20; x < 80; x++) {
            shot.shows(x, 40, Shot.grey(0.5), 2);
        }
    }

    private static void minFilter(Studio studio) {
        Texture halves = pixels(2, BLACK, WHITE);
        shoot(studio, square(), unlit(halves.withSmoothing(true, false))).shows(50, 40, Shot.grey(20.5 / 40), 2);
        shoot(studio, square(), unlit(halves.withSmoothing(false, true))).shows(50, 40, 0xffffff);
        Texture whole = thinStripes().withMipmaps(false);
        showsRun(studio, whole.withSmoothing(true, false), 0, 0, 0, 1);
        showsRun(studio, whole.withSmoothing(false, true), 0.25, 0.25, 0, 0.75);
    }

    /** Mipmap 1 alternates between 0.5 and 0. Mipmap 2 is 0.25 all over, and gets a share of log2(2.5) - 1 = 0.32. */
    private static void mipmapFilters(Studio studio) {
        Texture sharp = thinStripes().withSmoothing(true, false);
        Texture smooth = thinStripes().withSmoothing(false, true);
        showsRun(studio, sharp.withMipmapBlending(false), 0.5, 0, 0, 0.5);
        showsRun(studio, smooth.withMipmapBlending(false), 0.44, 0.19, 0.19, 0.44);
        showsRun(studio, sharp, 0.42, 0.08, 0.08, 0.42);
        showsRun(studio, smooth, 0.38, 0.21, 0.21, 0.38);
    }

    /** Every fourth texel is white, at 2.5 texels to the pixel. */
    private static Texture thinStripes() {
        return pixels(
                200,
                IntStream.range(0, 200).map(i -> i % 4 == 0 ? WHITE : BLACK).toArray());
    }

    /** Checks the light of four pixels, whose centres lie 1.25, 3.75, 6.25 and 8.75 texels after a stripe's start. */
    private static void showsRun(Studio studio, Texture stripes, double... light) {
        Shot shot = shoot(studio, square(), unlit(stripes));
        for (int i = 0; i < light.length; i++) {
            shot.sumsTo(50 + i, 20, 51 + i, 40, 20 * light[i], 0.6);
        }
    }

    private static Shot shoot(Studio studio, Mesh.Builder mesh, Material.Builder material) {
        return studio.shoot(FRONT, at(0, 0, 0, studio.model(mesh, material)));
    }

    private static Material.Builder unlit(Texture texture) {
        return Material.builder().unlit(true).baseColorTexture(texture);
    }
}
