package dev.detent.state.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.plugin.Data;
import dev.detent.world.input.InputSample;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordedLoadsTest {
    @TempDir
    Path folder;

    @Test
    void aSavePastTheLimitIsLeftOutAndTheRecordingGoesOn() throws IOException {
        Path file = folder.resolve("a.rec");
        byte[] small = {1, 2, 3};
        try (RecordingWriter writer = new RecordingWriter(file, Data.of("set-up"))) {
            assertThat(writer.addLoad(small)).isTrue();
            writer.startFrame(new InputSample(), -1);
            assertThat(writer.addLoad(new byte[RecordingFormat.MAX_SAVE_BYTES])).isFalse();
            writer.startFrame(new InputSample(), -1);
            assertThat(writer.addLoad(small)).isTrue();
        }

        RecordedLoads loads = RecordingFile.read(file).loads();

        assertThat(loads.saveAfter(RecordedLoads.START).orElseThrow()).hasBinaryContent(small);
        assertThat(loads.has(0)).isFalse();
        assertThat(loads.saveAfter(1).orElseThrow()).hasBinaryContent(small);
    }
}
