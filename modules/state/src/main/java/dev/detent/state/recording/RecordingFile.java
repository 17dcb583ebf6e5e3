package dev.detent.state.recording;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A recording that has been read into memory, and checked from end to end. Immutable, and safe on any thread. */
public final class RecordingFile {
    private static final int START = RecordingFormat.MAGIC.length() + Integer.BYTES;

    /** A block can end in a few zeros, but not in this many. */
    private static final int LEAST_ZEROED_BYTES = 16;

    private final ByteBuffer blocks;
    private final RecordingCursor whole;
    private final boolean cutShort;

    private RecordingFile(byte[] bytes, Location place) {
        cutShort = !endsWith(bytes, RecordingFormat.TRAILER);
        blocks = ByteBuffer.wrap(
                bytes, 0, cutShort ? withoutZeroedEnd(bytes) : bytes.length - RecordingFormat.TRAILER.length());
        RecordingCursor cursor = null;
        try {
            cursor = newCursor();
            boolean more = true;
            while (more) {
                more = cursor.nextFrame();
            }
            if (cursor.frame() < 0) {
                throw new IllegalArgumentException("it ends before its first frame");
            }
            if (!cutShort && !cursor.hasClosed()) {
                throw new IllegalArgumentException("its end is not where its blocks end");
            }
        } catch (IllegalArgumentException | BufferUnderflowException e) {
            String where = cursor == null ? "at its start" : "after frame " + Math.max(0, cursor.frame());
            throw new InputException(
                    place,
                    "the recording is damaged " + where + ": "
                            + Objects.requireNonNullElse(e.getMessage(), "a block ends too early"),
                    e);
        }
        whole = cursor;
    }

    /** @throws InputException if the file is missing, damaged, too large or no recording */
    public static RecordingFile read(Path file) {
        Location place = Location.of(file);
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(START);
            checkStart(start, place);
            // The size of a pipe is not known beforehand.
            byte[] rest = Files.size(file) > RecordingFormat.MAX_FILE_BYTES
                    ? null
                    : in.readNBytes(RecordingFormat.MAX_FILE_BYTES);
            if (rest == null || rest.length > RecordingFormat.MAX_FILE_BYTES - START) {
                throw new InputException(
                        place,
                        "this is larger than the limit of " + (RecordingFormat.MAX_FILE_BYTES >> 20)
                                + " MiB for a recording");
            }
            return new RecordingFile(rest, place);
        } catch (NoSuchFileException e) {
            throw new InputException(place, "there is no such recording", e);
        } catch (IOException e) {
            throw new InputException(place, "the recording cannot be read: " + e.getMessage(), e);
        }
    }

    /** What made it. */
    public Data setup() {
        return whole.setup;
    }

    /** The backend of each plugin that chose one. */
    public Map<String, String> backends() {
        return Collections.unmodifiableMap(whole.backends);
    }

    /** The saves that its run has loaded. */
    public RecordedLoads loads() {
        return whole.loads;
    }

    /** The number of its last frame. */
    public long frames() {
        return whole.frame();
    }

    /** Why a replay may differ, if the run did something that a recording cannot hold. */
    public Optional<String> gap() {
        return Optional.ofNullable(whole.gap);
    }

    /** Whether the run ended without closing it. */
    public boolean isCutShort() {
        return cutShort;
    }

    /** A cursor that stands before frame 0. */
    public RecordingCursor newCursor() {
        return new RecordingCursor(blocks.duplicate());
    }

    private static void checkStart(byte[] start, Location place) {
        if (start.length < START || !new String(start, StandardCharsets.ISO_8859_1).startsWith(RecordingFormat.MAGIC)) {
            throw new InputException(place, "this is not a recording; make one with --record");
        }
        int format = ByteBuffer.wrap(start).getInt(RecordingFormat.MAGIC.length());
        if (format != RecordingFormat.VERSION) {
            throw new InputException(
                    place,
                    "this recording has format " + format + ", but this version of Detent reads only format "
                            + RecordingFormat.VERSION);
        }
    }

    /** After a power cut, a file system may leave zeros where the last writes should be. */
    private static int withoutZeroedEnd(byte[] bytes) {
        int length = bytes.length;
        while (length > 0 && bytes[length - 1] == 0) {
            length--;
        }
        return bytes.length - length < LEAST_ZEROED_BYTES ? bytes.length : length;
    }

    private static boolean endsWith(byte[] bytes, String text) {
        int from = Math.max(0, bytes.length - text.length());
        return new String(bytes, from, bytes.length - from, StandardCharsets.ISO_8859_1).equals(text);
    }
}
