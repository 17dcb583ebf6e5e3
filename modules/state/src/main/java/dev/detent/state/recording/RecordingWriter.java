package dev.detent.state.recording;

import dev.detent.plugin.Data;
import dev.detent.state.file.AtomicFile;
import dev.detent.state.walk.StateDigest;
import dev.detent.world.input.InputChannels;
import dev.detent.world.input.InputCommand;
import dev.detent.world.input.InputSample;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;

/**
 * Writes a recording as a run goes; see {@link RecordingFormat}. Each frame's input goes to the operating system before
 * the frame's functions run, so even a frame that crashes the JVM is in the file.
 */
public final class RecordingWriter implements Closeable {
    /** Room that is kept for the closing block. */
    private static final int RESERVED_BYTES = 4096;

    /** What a load takes beside the bytes of its save. */
    private static final int MAX_LOAD_OVERHEAD = 16;

    private final OutputStream out;
    private final CRC32C checksum = new CRC32C();
    private final BlockEncoder block = new BlockEncoder();
    private final BlockEncoder framed = new BlockEncoder();

    /** The entries that wait for the next block. */
    private final BlockEncoder notes = new BlockEncoder();

    private final List<String> channelNames = InputChannels.names();

    // For the fixed channels, and then for those of the actions: its number in the file plus 1, and its last value.
    private int[] channelNumbers = new int[InputChannels.COUNT];
    private double[] written = new double[InputChannels.COUNT];

    /** The number of each save that has been written. */
    private final Map<ByteBuffer, Integer> saves = new HashMap<>();

    private long saveBytes;
    private int loads;
    private int namedChannels;
    private long size;
    private StateDigest digest = new StateDigest(0, 0);

    /** Replaces a file with the start of a recording. */
    public RecordingWriter(Path file, Data setup) throws IOException {
        framed.writeBytes(RecordingFormat.MAGIC.getBytes(StandardCharsets.US_ASCII));
        framed.fixed(RecordingFormat.VERSION, Integer.BYTES);
        block.value(setup);
        if (!fits()) {
            throw new IOException("the settings are too large for a recording");
        }
        frameBlock();
        // A pipe must be opened only once, so it gets these bytes from the stream below.
        if (!AtomicFile.isStream(file)) {
            AtomicFile.write(file, framed::writeTo);
            size = framed.size();
            framed.reset();
        }
        // Unlike a channel, this stream survives an interrupt that a plugin has left set.
        out = new FileOutputStream(file.toFile(), true);
        try {
            flush();
        } catch (IOException e) {
            out.close();
            throw e;
        }
    }

    /** Notes why a replay may differ from the coming frame on. */
    public void addGap(String reason) {
        notes.unsigned(RecordingFormat.GAP);
        notes.text(reason);
    }

    public void addBackend(String plugin, String backend) {
        notes.unsigned(RecordingFormat.BACKEND);
        notes.text(plugin);
        notes.text(backend);
    }

    /**
     * Writes the save that is about to be loaded, after the latest frame or before frame 0.
     *
     * @param save the bytes of its file; none if it could not be read
     * @return false if that would pass a limit; nothing is then written, and the recording can go on
     */
    public boolean addLoad(byte[] save) throws IOException {
        ByteBuffer key = ByteBuffer.wrap(save);
        int newBytes = saves.containsKey(key) ? 0 : save.length;
        if (loads == RecordingFormat.MAX_LOADS
                || saveBytes + newBytes > RecordingFormat.MAX_SAVE_BYTES
                || size + newBytes + MAX_LOAD_OVERHEAD > RecordingFormat.MAX_FILE_BYTES - RESERVED_BYTES) {
            return false;
        }
        loads++;
        saveBytes += newBytes;
        if (newBytes > 0) {
            saves.put(key, saves.size() + 1);
        }

        block.reset();
        block.fixed(0, Integer.BYTES);
        block.unsigned(RecordingFormat.LOAD);
        block.unsigned(saves.getOrDefault(key, 0));
        block.write(save, 0, newBytes);
        frameBlock();
        flush();
        return true;
    }

    /**
     * Writes a frame's input.
     *
     * @param deltaNanos negative if the set-up's rate gives it
     * @return false if the frame would pass a limit on the size, after which only {@link #close} may be called
     */
    public boolean startFrame(InputSample input, long deltaNanos) throws IOException {
        startBlock();
        if (deltaNanos >= 0) {
            block.unsigned(RecordingFormat.DELTA);
            block.unsigned(deltaNanos);
        }
        int channels = InputChannels.COUNT + input.actionNames.size();
        if (channels > written.length) {
            written = Arrays.copyOf(written, channels);
            channelNumbers = Arrays.copyOf(channelNumbers, channels);
        }
        writeChanges(0, channelNames, input.values);
        writeChanges(InputChannels.COUNT, input.actionNames, input.actionValues);
        if (!input.text.isEmpty()) {
            block.unsigned(RecordingFormat.TEXT);
            block.text(input.text);
        }
        for (InputCommand command : input.commands) {
            if (command.slot() == InputCommand.NO_SLOT) {
                block.unsigned(RecordingFormat.COMMAND);
            } else {
                block.unsigned(RecordingFormat.PLAYER_COMMAND);
                block.write(command.slot());
            }
            block.text(command.name());
            block.value(command.payload());
        }
        if (!fits()) {
            return false;
        }
        notes.reset();
        frameBlock();
        flush();
        return true;
    }

    /** Takes the digest after the latest frame, which is written with the next block. */
    public void endFrame(StateDigest after) {
        digest = after;
    }

    /** Ends the file. If the latest frame has had no {@link #endFrame}, call {@link #abandon} instead. */
    @Override
    public void close() throws IOException {
        try (out) {
            startBlock();
            block.unsigned(RecordingFormat.END);
            frameBlock();
            framed.writeBytes(RecordingFormat.TRAILER.getBytes(StandardCharsets.US_ASCII));
            flush();
        }
    }

    /** Closes the file as a crash would leave it. */
    public void abandon() throws IOException {
        out.close();
    }

    private void startBlock() throws IOException {
        block.reset();
        block.fixed(RecordingFormat.digestBits(digest), Integer.BYTES);
        notes.writeTo(block);
    }

    private void writeChanges(int first, List<String> names, double[] values) {
        for (int i = 0; i < names.size(); i++) {
            if (Double.doubleToRawLongBits(values[i]) != Double.doubleToRawLongBits(written[first + i])) {
                writeChannel(first + i, names.get(i), values[i]);
            }
        }
    }

    private void writeChannel(int channel, String name, double value) {
        if (channelNumbers[channel] == 0) {
            channelNumbers[channel] = ++namedChannels;
            block.unsigned(RecordingFormat.CHANNEL_NAME);
            block.text(name);
        }
        int tag = RecordingFormat.FIRST_CHANNEL + 2 * (channelNumbers[channel] - 1);
        long change = (long) (value - written[channel]);
        if (Double.compare(written[channel] + (double) change, value) == 0) {
            block.unsigned(tag);
            block.signed(change);
        } else {
            block.unsigned(tag + 1L);
            block.fixed(Float.floatToRawIntBits((float) value), Float.BYTES);
        }
        written[channel] = value;
    }

    private boolean fits() {
        return block.size() <= RecordingFormat.MAX_BLOCK_BYTES
                && size + block.size() <= RecordingFormat.MAX_FILE_BYTES - RESERVED_BYTES;
    }

    private void frameBlock() throws IOException {
        framed.unsigned(block.size());
        block.writeTo(framed);
        block.update(checksum);
        framed.fixed(checksum.getValue(), Short.BYTES);
    }

    private void flush() throws IOException {
        framed.writeTo(out);
        size += framed.size();
        framed.reset();
    }
}
