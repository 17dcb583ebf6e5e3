package dev.detent.plugin.assets.ktx;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxTexture;
import org.lwjgl.util.ktx.ktxTexture2;

/**
 * The child JVM. A request on its standard input is the size of the pixels, the size of a file, and the file. The reply
 * on its standard output is the reason for a refusal, or else an empty string and the pixels.
 */
final class TranscoderMain {
    /** The first byte of the output, once the library has loaded. */
    static final int READY = 1;

    private final DataOutputStream replies =
            new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));

    private TranscoderMain() {}

    public static void main(String[] args) {
        TranscoderMain main = new TranscoderMain();
        System.setOut(System.err);
        try {
            KTX.getLibrary();
            main.replies.write(READY);
            main.replies.flush();
            main.serve(new DataInputStream(System.in));
        } catch (IOException | RuntimeException | Error e) {
            System.err.println(e);
        }
        Runtime.getRuntime().halt(0);
    }

    /** This thread only reads, so that it sees the parent end even while the library is stuck. */
    private void serve(DataInputStream requests) throws IOException {
        Executor worker = Executors.newSingleThreadExecutor();
        ReadableByteChannel channel = Channels.newChannel(requests);
        while (true) {
            int pixelBytes = requests.readInt();
            ByteBuffer file = MemoryUtil.memAlloc(requests.readInt());
            while (file.hasRemaining()) {
                if (channel.read(file) < 0) {
                    return;
                }
            }
            worker.execute(() -> {
                try {
                    transcode(file.flip(), pixelBytes);
                    MemoryUtil.memFree(file);
                    replies.flush();
                } catch (IOException | RuntimeException | Error e) {
                    Runtime.getRuntime().halt(1);
                }
            });
        }
    }

    private void transcode(ByteBuffer file, int pixelBytes) throws IOException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.mallocPointer(1);
            int flags = KTX.KTX_TEXTURE_CREATE_LOAD_IMAGE_DATA_BIT | KTX.KTX_TEXTURE_CREATE_SKIP_KVDATA_BIT;
            if (refuses(KTX.ktxTexture2_CreateFromMemory(file, flags, result))) {
                return;
            }
            ktxTexture2 texture = ktxTexture2.create(result.get(0));
            if (!refuses(KTX.ktxTexture2_TranscodeBasis(texture, KTX.KTX_TTF_RGBA32, 0))
                    && !refuses(KTX.ktxTexture2_GetImageOffset(texture, 0, 0, 0, result))) {
                ByteBuffer levels = requireNonNull(KTX.ktxTexture_GetData(ktxTexture.create(texture.address())));
                ByteBuffer pixels = levels.slice((int) result.get(0), pixelBytes);
                replies.writeUTF("");
                Channels.newChannel(replies).write(pixels);
            }
            KTX.ktxTexture2_Destroy(texture);
        }
    }

    private boolean refuses(int status) throws IOException {
        if (status != KTX.KTX_SUCCESS) {
            replies.writeUTF("its data is damaged (" + KTX.ktxErrorString(status) + ")");
        }
        return status != KTX.KTX_SUCCESS;
    }
}
