package dev.detent.state.recording;

import dev.detent.plugin.Data;
import dev.detent.state.walk.StateDigest;
import dev.detent.world.input.InputChannels;
import dev.detent.world.input.InputCommand;
import dev.detent.world.input.InputSample;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Reads a recording's blocks in order; see {@link RecordingFormat}. A block that the end of the file cuts off counts as
 * the end. A damaged one throws {@link IllegalArgumentException} or {@link BufferUnderflowException}.
 */
public final class RecordingCursor {
    /** The input of the frame that was read last. */
    public final InputSample input = new InputSample();

    final Data setup;

    /** The reason for the first gap so far. */
    @Nullable
    String gap;

    final Map<String, String> backends = new TreeMap<>();
    final RecordedLoads loads = new RecordedLoads();

    private static final int MAX_BACKENDS = 64;
    private static final int MAX_ACTION_CHANNELS = 16_384;
    private static final int MAX_ACTION_NAME = 256;

    private final ByteBuffer file;
    private final CRC32C checksum = new CRC32C();
    private final List<String> channelNames = InputChannels.names();
    private final List<String> actionNames = new ArrayList<>();
    private final Set<String> named = new HashSet<>();

    /** By number in the file. Those of actions count on from the fixed ones. */
    private final List<Integer> channels = new ArrayList<>();

    /** The block after the current frame's, which starts with that frame's digest. */
    private @Nullable ByteBuffer next;

    private long frame = -1;
    private long deltaNanos;
    private boolean closed;

    /** A block is checked, and its channels are named, only when it is first read. */
    private int checkedBytes;

    private long furthestFrame = -1;

    /** A place at which a cursor has stood. */
    public static final class Mark {
        private final InputSample input = new InputSample();
        private final int position;
        private final @Nullable ByteBuffer next;
        private final long frame;
        private final long deltaNanos;
        private final boolean closed;

        private Mark(RecordingCursor cursor) {
            input.set(cursor.input);
            input.actionValues = input.actionValues.clone();
            position = cursor.file.position();
            next = cursor.next;
            frame = cursor.frame;
            deltaNanos = cursor.deltaNanos;
            closed = cursor.closed;
        }
    }

    /** The buffer holds the blocks, and nothing else. */
    RecordingCursor(ByteBuffer file) {
        this.file = file;
        ByteBuffer first = readBlock();
        if (first == null) {
            throw new IllegalArgumentException("it ends before its first frame");
        }
        if (first.limit() > RecordingFormat.MAX_BLOCK_BYTES) {
            throw new IllegalArgumentException("a block has an impossible length");
        }
        setup = new BlockDecoder(first).value();
        next = readFrameBlock(RecordedLoads.START);
    }

    /** Moves on to the next frame, from frame 0, and returns whether there is one. */
    public boolean nextFrame() {
        if (next == null) {
            return false;
        }
        // A mark may share the block.
        ByteBuffer block = next.duplicate();
        block.position(block.position() + Integer.BYTES);
        deltaNanos = -1;
        input.text = "";
        input.commands = List.of();
        readEntries(block);
        next = closed ? null : readFrameBlock(frame + 1);
        frame += closed ? 0 : 1;
        furthestFrame = Math.max(furthestFrame, closed ? frame + 1 : frame);
        return !closed;
    }

    public Mark mark() {
        return new Mark(this);
    }

    /** Goes to a mark of any cursor of this file, at a frame that this one has read before. */
    public void reset(Mark mark) {
        double[] actionValues = Arrays.copyOf(
                mark.input.actionValues, Math.max(mark.input.actionValues.length, input.actionValues.length));
        input.set(mark.input);
        input.actionNames = actionNames;
        input.actionValues = actionValues;
        file.position(mark.position);
        next = mark.next;
        frame = mark.frame;
        deltaNanos = mark.deltaNanos;
        closed = mark.closed;
    }

    /** The number of the frame that was read last. */
    public long frame() {
        return frame;
    }

    /** That frame's delta; negative if the set-up's rate gives it. */
    public long deltaNanos() {
        return deltaNanos;
    }

    /**
     * Whether a digest is the one that was recorded after that frame. A crash leaves the last frame without one, and
     * then any digest matches.
     */
    public boolean matches(StateDigest digest, boolean withOrder) {
        int compared = withOrder ? -1 : ~RecordingFormat.ORDER_BITS;
        return next == null || ((next.getInt(next.position()) ^ RecordingFormat.digestBits(digest)) & compared) == 0;
    }

    /** Whether it has read the closing block, with nothing after it. */
    boolean hasClosed() {
        return closed && !file.hasRemaining();
    }

    private void readEntries(ByteBuffer block) {
        BlockDecoder entries = new BlockDecoder(block);
        List<InputCommand> commands = new ArrayList<>();
        while (block.hasRemaining()) {
            long tag = entries.unsigned();
            switch ((int) Math.min(tag & Long.MAX_VALUE, RecordingFormat.FIRST_CHANNEL)) {
                case RecordingFormat.END -> closed = true;
                case RecordingFormat.DELTA -> deltaNanos = entries.unsigned() & Long.MAX_VALUE;
                case RecordingFormat.TEXT -> input.text = entries.text();
                case RecordingFormat.COMMAND ->
                    commands.add(new InputCommand(InputCommand.NO_SLOT, entries.text(), entries.value()));
                case RecordingFormat.PLAYER_COMMAND ->
                    commands.add(new InputCommand(Byte.toUnsignedInt(block.get()), entries.text(), entries.value()));
                case RecordingFormat.CHANNEL_NAME -> addChannel(entries.text());
                case RecordingFormat.GAP -> {
                    String reason = entries.text();
                    gap = gap == null ? reason : gap;
                }
                case RecordingFormat.BACKEND -> addBackend(entries.text(), entries.text());
                default -> readChannel(tag - RecordingFormat.FIRST_CHANNEL, block, entries);
            }
        }
        input.commands = List.copyOf(commands);
    }

    private void addChannel(String name) {
        if (frame < furthestFrame) {
            return;
        }
        int channel = channelNames.indexOf(name);
        boolean isAction = name.startsWith(InputChannels.ACTION_PREFIX)
                && name.length() <= MAX_ACTION_NAME
                && actionNames.size() < MAX_ACTION_CHANNELS;
        if ((channel < 0 && !isAction) || !named.add(name)) {
            throw new IllegalArgumentException("the input " + Data.of(name) + " is unknown or repeated");
        }
        channels.add(isAction ? InputChannels.COUNT + actionNames.size() : channel);
        if (isAction) {
            actionNames.add(name);
            input.actionNames = actionNames;
            if (input.actionValues.length < actionNames.size()) {
                input.actionValues = Arrays.copyOf(input.actionValues, 2 * actionNames.size());
            }
        }
    }

    private void addBackend(String plugin, String backend) {
        backends.put(plugin, backend);
        if (backends.size() > MAX_BACKENDS) {
            throw new IllegalArgumentException("it names too many backends");
        }
    }

    private void readChannel(long tag, ByteBuffer block, BlockDecoder entries) {
        if (tag < 0 || tag / 2 >= channels.size()) {
            throw new IllegalArgumentException("an entry is of no known kind");
        }
        int number = channels.get((int) (tag / 2));
        double[] values = number < InputChannels.COUNT ? input.values : input.actionValues;
        int channel = number < InputChannels.COUNT ? number : number - InputChannels.COUNT;
        double value = tag % 2 == 0 ? values[channel] + (double) entries.signed() : block.getFloat();
        if (!Float.isFinite((float) value)) {
            throw new IllegalArgumentException("an input is not finite");
        }
        values[channel] = value;
    }

    /** Reads the block of the frame after a given one, and any load between the two. */
    private @Nullable ByteBuffer readFrameBlock(long previousFrame) {
        boolean firstTime = file.position() >= checkedBytes;
        ByteBuffer block = readBlock();
        while (block != null && block.limit() > Integer.BYTES && block.get(Integer.BYTES) == RecordingFormat.LOAD) {
            if (firstTime) {
                loads.add(previousFrame, block.position(Integer.BYTES + 1));
            }
            block = readBlock();
        }
        return block;
    }

    private @Nullable ByteBuffer readBlock() {
        long length;
        try {
            length = new BlockDecoder(file).unsigned();
        } catch (BufferUnderflowException cutOff) {
            return null;
        }
        boolean mayBeLoad =
                file.remaining() <= Integer.BYTES || file.get(file.position() + Integer.BYTES) == RecordingFormat.LOAD;
        int limit = mayBeLoad ? RecordingFormat.MAX_FILE_BYTES : RecordingFormat.MAX_BLOCK_BYTES;
        if (length < Integer.BYTES || length > limit) {
            throw new IllegalArgumentException("a block has an impossible length");
        }
        if (length + Short.BYTES > file.remaining()) {
            return null;
        }
        ByteBuffer block = file.slice(file.position(), (int) length);
        file.position(file.position() + (int) length);
        short expected = file.getShort();
        if (file.position() > checkedBytes) {
            checkedBytes = file.position();
            checksum.update(block.duplicate());
            if (expected != (short) checksum.getValue()) {
                throw new IllegalArgumentException("a checksum is wrong");
            }
        }
        return block;
    }
}
