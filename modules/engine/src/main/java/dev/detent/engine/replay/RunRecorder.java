package dev.detent.engine.replay;

import dev.detent.state.file.AtomicFile;
import dev.detent.state.recording.RecordingWriter;
import dev.detent.state.save.file.SaveContent;
import dev.detent.state.save.file.SaveFiles;
import dev.detent.state.walk.StateDigest;
import dev.detent.world.input.InputSample;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Records an engine's frames. If the file cannot be written, the game goes on, and {@link #close} throws. */
public final class RunRecorder implements AutoCloseable {
    private final Path path;
    private final RunOptions options;
    private final long firstFrame;
    private final Consumer<String> warnings;
    private final Set<String> pluginsWithBackend = new HashSet<>();

    /** Null once the recording has stopped. */
    private @Nullable RecordingWriter writer;

    private @Nullable UncheckedIOException failure;
    private boolean inFrame;
    private boolean hasGap;
    private long framesStarted;

    /** Replaces the file. */
    public RunRecorder(Path path, RunSetup setup, Consumer<String> warnings) {
        this.path = path;
        this.warnings = warnings;
        options = setup.options();
        firstFrame = setup.savedFrame().orElse(0);
        try {
            writer = new RecordingWriter(path, setup.toData());
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    public boolean isRecording() {
        return writer != null;
    }

    /** Writes the input of a frame before its functions run, given its number in the game. Frame 0 comes first. */
    public void frameStarted(long frame, InputSample input, long deltaNanos) {
        if (writer == null) {
            return;
        }
        long number = firstFrame + framesStarted++;
        boolean atRate = frame == 0 || deltaNanos == options.deltaNanos(frame);
        try {
            inFrame = writer.startFrame(input, atRate ? -1 : deltaNanos);
        } catch (IOException e) {
            stopAfter(e, number);
            return;
        }
        if (!inFrame) {
            hasGap = false;
            noteGap("it ends before frame " + number
                    + ", which would pass the limit on the size of a frame's input or of the file");
            stop();
        }
    }

    /**
     * Writes the save of the load after the latest frame or, before frame 0, the one that the run starts from.
     *
     * @param save null if none could be read
     * @return false if it would pass a limit
     */
    public boolean addLoad(@Nullable SaveContent save) {
        if (writer == null) {
            return true;
        }
        byte[] bytes;
        try {
            bytes = save == null ? new byte[0] : SaveFiles.toBytes(save);
        } catch (IOException | OutOfMemoryError tooLarge) {
            return false;
        }
        try {
            return writer.addLoad(bytes);
        } catch (IOException e) {
            stopAfter(e, firstFrame + framesStarted);
            return true;
        }
    }

    public void frameEnded(StateDigest digest) {
        if (writer != null) {
            writer.endFrame(digest);
            inFrame = false;
        }
    }

    /** Notes the backend of a plugin, unless it has been noted. */
    public void noteBackend(String plugin, String backend) {
        if (writer != null && pluginsWithBackend.add(plugin)) {
            writer.addBackend(plugin, backend);
        }
    }

    /** Notes that the run has done something that a replay will not. Only the first reason is kept. */
    public void noteGap(String reason) {
        if (writer != null && !hasGap) {
            hasGap = true;
            writer.addGap(reason);
            warnings.accept("the recording is incomplete: " + reason);
        }
    }

    @Override
    public void close() {
        stop();
        if (failure != null) {
            throw failure;
        }
    }

    /** Half a block may have been written, so the file must end here. */
    private void stopAfter(IOException cause, long nextFrame) {
        inFrame = true;
        failure = cannotWrite(cause);
        warnings.accept(failure.getMessage() + "; the recording ends before frame " + nextFrame);
        stop();
    }

    private void stop() {
        RecordingWriter open = writer;
        writer = null;
        try {
            if (open != null && inFrame) {
                open.abandon();
            } else if (open != null) {
                open.close();
            }
        } catch (IOException e) {
            failure = failure == null ? cannotWrite(e) : failure;
        }
    }

    private UncheckedIOException cannotWrite(IOException cause) {
        return new UncheckedIOException(path + ": cannot be written: " + AtomicFile.cause(cause), cause);
    }
}
