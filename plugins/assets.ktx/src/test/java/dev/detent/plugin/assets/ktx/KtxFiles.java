package dev.detent.plugin.assets.ktx;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxBasisParams;
import org.lwjgl.util.ktx.ktxTexture;
import org.lwjgl.util.ktx.ktxTexture2;
import org.lwjgl.util.ktx.ktxTextureCreateInfo;

/** Encodes a small gradient with the library's own encoder. Its sides are no multiples of a block's four pixels. */
final class KtxFiles {
    static final int WIDTH = 22;
    static final int HEIGHT = 13;

    private static final int LEVELS = 3;

    /** Vulkan's formats of one to four channels of 8 bits. */
    private static final int[] FORMATS = {9, 16, 23, 37};

    enum Codec {
        ETC1S,
        UASTC,
        UASTC_ZSTD
    }

    private KtxFiles() {}

    static int channelAt(int x, int y, int channel) {
        return new int[] {200 + 2 * x, 40 + 3 * y, 120, 90 + 2 * x}[channel];
    }

    static ByteBuffer encode(Codec codec, int channels) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.mallocPointer(1);
            ktxTextureCreateInfo info = ktxTextureCreateInfo
                    .calloc(stack)
                    .vkFormat(FORMATS[channels - 1])
                    .baseWidth(WIDTH)
                    .baseHeight(HEIGHT)
                    .baseDepth(1)
                    .numDimensions(2)
                    .numLevels(LEVELS)
                    .numLayers(1)
                    .numFaces(1);
            check(KTX.ktxTexture2_Create(info, KTX.KTX_TEXTURE_CREATE_ALLOC_STORAGE, result));
            ktxTexture2 texture = ktxTexture2.create(result.get(0));
            for (int level = 0; level < LEVELS; level++) {
                check(KTX.ktxTexture_SetImageFromMemory(
                        ktxTexture.create(texture.address()), level, 0, 0, pixels(level, channels)));
            }
            ktxBasisParams params = ktxBasisParams
                    .calloc(stack)
                    .structSize(ktxBasisParams.SIZEOF)
                    .threadCount(1)
                    .qualityLevel(255)
                    .codec(codec == Codec.ETC1S ? KTX.KTX_BASIS_CODEC_ETC1S : KTX.KTX_BASIS_CODEC_UASTC_LDR_4x4);
            check(KTX.ktxTexture2_CompressBasisEx(texture, params));
            if (codec == Codec.UASTC_ZSTD) {
                check(KTX.ktxTexture2_DeflateZstd(texture, 5));
            }
            PointerBuffer size = stack.mallocPointer(1);
            check(KTX.ktxTexture2_WriteToMemory(texture, result, size));
            ByteBuffer written = MemoryUtil.memByteBuffer(result.get(0), (int) size.get(0));
            KTX.ktxTexture2_Destroy(texture);
            return ByteBuffer.allocate(written.limit()).put(written).flip().order(ByteOrder.LITTLE_ENDIAN);
        }
    }

    private static ByteBuffer pixels(int level, int channels) {
        int width = WIDTH >> level;
        ByteBuffer pixels = BufferUtils.createByteBuffer(width * (HEIGHT >> level) * channels);
        for (int at = 0; at < pixels.limit(); at++) {
            pixels.put(at, (byte) channelAt(at / channels % width, at / channels / width, at % channels));
        }
        return pixels;
    }

    private static void check(int status) {
        assertThat(status).as(KTX.ktxErrorString(status)).isEqualTo(KTX.KTX_SUCCESS);
    }
}
