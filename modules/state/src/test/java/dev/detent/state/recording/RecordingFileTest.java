package dev.detent.state.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.state.walk.StateDigest;
import dev.detent.world.input.InputCommand;
import dev.detent.world.input.InputSample;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingFileTest {
    private static final int FRAMES = 12;
    private static final int HEADER = 12;
    private static final Data SETUP =
            Data.object().put("scene", Data.of("caf\u00e9")).build();

    /** The size of the file as each frame started, from frame 0. */
    private final List<Long> sizes = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void everyChannelComesBackBitForBit() throws IOException {
        double[] hard = {0, -0.0, 1, -1, 0.1f, Float.MIN_VALUE, Float.MAX_VALUE, -Float.MAX_VALUE, (1L << 40) + 1};
        Random random = new Random(1);
        List<double[]> written = new ArrayList<>();
        try (RecordingWriter writer = new RecordingWriter(file(), SETUP)) {
            for (int frame = 0; frame < 50; frame++) {
                InputSample input = new InputSample();
                // Only a button's count passes a float's precision, and that channel holds nothing else.
                Arrays.setAll(input.values, channel -> hard[random.nextInt(hard.length - 1)]);
                input.values[0] = frame * hard[hard.length - 1];
                written.add(input.values);
                writer.startFrame(input, -1);
            }
        }

        RecordingCursor cursor = RecordingFile.read(file()).newCursor();
        for (double[] values : written) {
            assertThat(cursor.nextFrame()).isTrue();
            assertThat(Arrays.toString(cursor.input.values)).isEqualTo(Arrays.toString(values));
        }
        assertThat(cursor.nextFrame()).isFalse();
    }

    @Test
    void aFileThatEndsInZerosOpensUpToThem() throws IOException {
        byte[] whole = sample();
        int kept = sizes.get(2).intValue() + 1;
        Files.write(file(), Arrays.copyOf(Arrays.copyOf(whole, kept), 4096));

        assertThat(RecordingFile.read(file()).frames()).isEqualTo(2);
    }

    @Test
    void aFileThatIsCutAtAnyLengthOpensUpToItsLastWholeFrameOrIsRefused() throws IOException {
        byte[] whole = sample();

        for (int length = 0; length < whole.length; length++) {
            Files.write(file(), Arrays.copyOf(whole, length));
            int kept = length;
            long lastFrame = sizes.stream().filter(size -> size <= kept).count() - 1;
            if (lastFrame < 0) {
                assertRefused(length < HEADER ? "this is not a recording" : "it ends before its first frame");
            } else {
                RecordingFile cut = RecordingFile.read(file());
                assertThat(cut.frames()).as("cut at %d", length).isEqualTo(lastFrame);
                assertThat(cut.isCutShort()).isTrue();
                RecordingCursor cursor = cut.newCursor();
                while (cursor.nextFrame()) {
                    assertThat(cursor.matches(digestOf(cursor.frame()), true)).isTrue();
                }
            }
        }
    }

    @Test
    void aChangeToAnyByteBeforeTheTrailerIsRefused() throws IOException {
        byte[] whole = sample();
        Random random = new Random(2);

        for (int at = 0; at < whole.length - RecordingFormat.TRAILER.length(); at++) {
            byte[] damaged = whole.clone();
            damaged[at] ^= (byte) (1 << random.nextInt(Byte.SIZE));
            Files.write(file(), damaged);
            assertRefused("recording");
        }
    }

    /** The checksums are right, so that the damage reaches the decoder. */
    @Test
    void nonsenseInsideABlockGivesNothingButAnInputException() throws IOException {
        byte[] whole = sample();
        Random random = new Random(3);
        int refused = 0;

        for (int round = 0; round < 2000; round++) {
            ByteBuffer bytes = ByteBuffer.wrap(whole.clone()).position(HEADER);
            CRC32C checksum = new CRC32C();
            while (bytes.remaining() > RecordingFormat.TRAILER.length()) {
                int length = (int) new BlockDecoder(bytes).unsigned();
                int start = bytes.position();
                if (random.nextInt(8) == 0) {
                    int from = start + random.nextInt(length);
                    int to = Math.min(start + length, from + 1 + random.nextInt(10));
                    Arrays.fill(bytes.array(), from, to, (byte) random.nextInt(random.nextBoolean() ? 20 : 256));
                }
                checksum.update(bytes.array(), start, length);
                bytes.position(start + length).putShort((short) checksum.getValue());
            }
            Files.write(file(), bytes.array());
            Throwable failure = catchThrowable(() -> RecordingFile.read(file()));
            if (failure != null) {
                assertThat(failure).isInstanceOf(InputException.class).hasMessageNotContaining("checksum");
                refused++;
            }
        }
        assertThat(refused).isBetween(500, 1999);
    }

    @Test
    void foreignLaterAndOversizedFilesAreRefusedByName() throws IOException {
        assertRefused("there is no such recording");

        byte[] later = sample();
        try (RandomAccessFile sparse = new RandomAccessFile(file().toFile(), "rw")) {
            sparse.setLength(RecordingFormat.MAX_FILE_BYTES + 1);
        }
        assertRefused("larger than the limit of 64 MiB");

        later[HEADER - 1] = 2;
        Files.write(file(), later);
        assertRefused("has format 2, but this version of Detent reads only format 1");

        Files.writeString(file(), "{ \"format\": 1, \"actors\": [] }");
        assertRefused("this is not a recording");

        Files.delete(file());
        Files.createDirectory(file());
        assertRefused("cannot be read");
    }

    @Test
    void settingsThatAreTooLargeLeaveAnEarlierFileAlone() throws IOException {
        Files.writeString(file(), "earlier");

        assertThatThrownBy(() -> new RecordingWriter(file(), Data.of("x".repeat(RecordingFormat.MAX_BLOCK_BYTES))))
                .hasMessageContaining("too large");
        assertThat(file()).hasContent("earlier");
    }

    private byte[] sample() throws IOException {
        try (RecordingWriter writer = new RecordingWriter(file(), SETUP)) {
            writer.addBackend("physics", "ode");
            InputSample input = new InputSample();
            for (int frame = 0; frame <= FRAMES; frame++) {
                input.values[frame] = frame / 2.0;
                input.text = frame % 3 == 0 ? "\u00e9" : "";
                input.commands = frame % 4 == 0
                        ? List.of(new InputCommand(0, "buy", Data.list(List.of(SETUP, Data.of(0.5)))))
                        : List.of();
                if (frame == 5) {
                    writer.addGap("a reason");
                }
                writer.startFrame(input, frame % 2 == 0 ? -1 : frame * 1000L);
                sizes.add(Files.size(file()));
                writer.endFrame(digestOf(frame));
            }
        }
        return Files.readAllBytes(file());
    }

    private static StateDigest digestOf(long frame) {
        return new StateDigest(frame + 1, frame << Integer.SIZE);
    }

    private void assertRefused(String why) {
        assertThatThrownBy(() -> RecordingFile.read(file()))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("a.rec", why);
    }

    private Path file() {
        return folder.resolve("a.rec");
    }
}
