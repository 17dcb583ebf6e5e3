package dev.detent.plugin.assets.ktx;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.lwjgl.system.Library;

/** The parent's end of a child JVM that runs {@link TranscoderMain}. One thread at a time uses it. */
final class TranscoderProcess {
    /** The largest texture takes a few seconds. The rest is for a machine that is very busy. */
    private static final int TIMEOUT_SECONDS = 120;

    private static final int SHOWN_ERROR_BYTES = 500;

    private final Process process;
    private final DataOutputStream requests;
    private final DataInputStream replies;

    private TranscoderProcess(Process process) {
        this.process = process;
        requests = new DataOutputStream(process.getOutputStream());
        replies = new DataInputStream(process.getInputStream());
    }

    /**
     * LWJGL unpacks its libraries into a shared folder on their first use, and a JVM crashes if it loads one that
     * another is still writing. So this JVM unpacks the core library first, and children start one at a time.
     */
    static synchronized TranscoderProcess start() throws IOException {
        Library.initialize();
        TranscoderProcess child =
                new TranscoderProcess(TranscoderCommand.builder().start());
        CompletableFuture<Void> watchdog = child.startWatchdog();
        try {
            int first = child.replies.read();
            if (first == TranscoderMain.READY) {
                return child;
            }
            throw new IOException("the transcoder's JVM did not start: " + child.stopAndExplain(first));
        } finally {
            watchdog.complete(null);
        }
    }

    /**
     * Fills the pixels, and returns an empty string. If the library refuses the file, this returns the reason.
     *
     * @throws IOException if the child crashes or hangs
     */
    String transcode(byte[] file, byte[] rgba) throws IOException {
        CompletableFuture<Void> watchdog = startWatchdog();
        try {
            requests.writeInt(rgba.length);
            requests.writeInt(file.length);
            requests.write(file);
            requests.flush();
            String refusal = replies.readUTF();
            if (refusal.isEmpty()) {
                replies.readFully(rgba);
            }
            return refusal;
        } catch (IOException e) {
            throw new IOException(
                    watchdog.isDone()
                            ? "the transcoder did not finish in " + TIMEOUT_SECONDS + " seconds"
                            : "its data is damaged, and stopped the transcoder",
                    e);
        } finally {
            watchdog.complete(null);
        }
    }

    /** What a child that failed to start has printed. Java reports a faulty module path on standard output. */
    private String stopAndExplain(int firstByte) throws IOException {
        try {
            process.getOutputStream().close();
            String output = firstByte < 0 ? "" : (char) firstByte + readText(replies);
            String printed = (output + " " + readText(process.getErrorStream())).strip();
            return printed.isEmpty() ? "it ended without a message" : printed.replaceAll("\\s+", " ");
        } finally {
            stop();
        }
    }

    private static String readText(InputStream printed) throws IOException {
        return new String(printed.readNBytes(SHOWN_ERROR_BYTES), StandardCharsets.UTF_8);
    }

    void stop() {
        process.destroyForcibly();
    }

    /** Stops the child unless the result is completed in time. A read from the child then fails. */
    @SuppressWarnings("FutureReturnValueIgnored") // The stage that stops the child has no result.
    private CompletableFuture<Void> startWatchdog() {
        CompletableFuture<Void> watchdog = new CompletableFuture<>();
        watchdog.orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS).exceptionally(timeout -> {
            process.toHandle().destroyForcibly();
            return null;
        });
        return watchdog;
    }
}
