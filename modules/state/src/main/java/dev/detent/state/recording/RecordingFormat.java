package dev.detent.state.recording;

import dev.detent.state.walk.StateDigest;

/**
 * The layout of a recording, format 1. It is made to be appended to in every frame, and to stay readable if the program
 * is killed.
 *
 * <pre>
 * file      "DETENTRC", the format in 4 bytes, the set-up block, a block for each frame from 0,
 *           and after an orderly end a closing block and "DETENTEND"
 * block     the length of its content, its content, and 2 bytes of the CRC-32C of all contents so far
 * set-up    one value
 * frame     4 bytes of the digest of the frame before, and entries
 * closing   4 bytes of the digest of the last frame, and entries of which the last is END
 * load      4 zero bytes and a LOAD entry. It follows the frame that asked for it, or else the set-up
 * entry     a tag, and what the tag's comment says
 * </pre>
 *
 * Lengths, tags and whole numbers have seven bits in each byte, lowest first. The frame 0 has the input that the scene
 * saw as it loaded. {@link BlockEncoder} has the forms of texts and values.
 */
final class RecordingFormat {
    static final String MAGIC = "DETENTRC";
    static final String TRAILER = "DETENTEND";
    static final int VERSION = 1;

    static final int MAX_FILE_BYTES = 64 << 20;

    /** A load's block may be longer. */
    static final int MAX_BLOCK_BYTES = 1 << 20;

    /** The most bytes of all saves together, which leaves room for the frames. */
    static final int MAX_SAVE_BYTES = MAX_FILE_BYTES / 2;

    static final int MAX_LOADS = 65_536;

    /** The bits of {@link #digestBits} that a shuffle may change. */
    static final int ORDER_BITS = 0xFF;

    /** Nothing follows. */
    static final int END = 0;

    /** The frame's delta in nanoseconds, if the set-up's rate does not give it. */
    static final int DELTA = 1;

    /** The typed text. */
    static final int TEXT = 2;

    /** A command's name and payload. */
    static final int COMMAND = 3;

    /** The name of an input channel, which gets the next number from 0. */
    static final int CHANNEL_NAME = 4;

    /** A text that says why a replay may differ from this frame on. */
    static final int GAP = 5;

    /** The id of a plugin, and that of the backend which it has chosen. */
    static final int BACKEND = 6;

    /** A player's slot, and the name and payload of their command. */
    static final int PLAYER_COMMAND = 7;

    /** The number of a save from 1, or 0 if none could be read. If the number is new, the save's file follows. */
    static final int LOAD = 8;

    /** From here on each channel has two tags: one for a whole change in its value, and one for a float's 4 bytes. */
    static final int FIRST_CHANNEL = 16;

    private RecordingFormat() {}

    /**
     * Three bytes for the content and the lowest for the order. A difference lasts, so a few bits in each frame find
     * it.
     */
    static int digestBits(StateDigest digest) {
        return (int) (digest.content() << Byte.SIZE) | (int) (digest.order() & ORDER_BITS);
    }
}
