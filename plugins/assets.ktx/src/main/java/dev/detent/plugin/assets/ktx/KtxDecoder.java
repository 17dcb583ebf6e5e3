package dev.detent.plugin.assets.ktx;

import dev.detent.assets.Image;
import dev.detent.assets.ImageDecoder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;

/** Decodes the largest level of a KTX2 file to RGBA. Each thread that decodes at once has a child JVM of its own. */
public final class KtxDecoder implements ImageDecoder {
    /** A scene's textures come in quick succession, and so need only one child. */
    private static final int IDLE_SECONDS = 3;

    private final Deque<IdleChild> idle = new ConcurrentLinkedDeque<>();

    /** One wait of a child. It is compared by identity, so that the timer of an earlier wait does not end this one. */
    private static final class IdleChild {
        final TranscoderProcess process;

        IdleChild(TranscoderProcess process) {
            this.process = process;
        }
    }

    @Override
    public String mediaType() {
        return "image/ktx2";
    }

    @Override
    public PixelSize size(ByteBuffer file) {
        KtxHeader header = KtxHeader.read(file);
        return new PixelSize(header.width(), header.height());
    }

    @Override
    public Image decode(ByteBuffer file) {
        KtxHeader header = KtxHeader.read(file);
        byte[] bytes = new byte[file.limit()];
        file.get(0, bytes);
        byte[] rgba = new byte[4 * header.width() * header.height()];
        try {
            transcode(bytes, rgba);
        } catch (IOException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
        header.arrangeChannels(rgba);
        return Image.ofRgba(header.width(), header.height(), ByteBuffer.wrap(rgba));
    }

    private void transcode(byte[] file, byte[] rgba) throws IOException {
        IdleChild waiting = idle.poll();
        if (waiting == null) {
            transcodeIn(TranscoderProcess.start(), file, rgba);
            return;
        }
        try {
            transcodeIn(waiting.process, file, rgba);
        } catch (IOException e) {
            // An earlier file may have damaged the child's memory, and this one must not be blamed for that.
            transcodeIn(TranscoderProcess.start(), file, rgba);
        }
    }

    private void transcodeIn(TranscoderProcess child, byte[] file, byte[] rgba) throws IOException {
        String refusal;
        try {
            refusal = child.transcode(file, rgba);
        } catch (IOException | RuntimeException | Error e) {
            child.stop();
            throw e;
        }
        IdleChild waiting = new IdleChild(child);
        idle.push(waiting);
        CompletableFuture.delayedExecutor(IDLE_SECONDS, TimeUnit.SECONDS, Runnable::run)
                .execute(() -> {
                    if (idle.remove(waiting)) {
                        child.stop();
                    }
                });
        if (!refusal.isEmpty()) {
            throw new IllegalArgumentException(refusal);
        }
    }
}
