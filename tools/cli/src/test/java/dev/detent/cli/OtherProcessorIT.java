package dev.detent.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A recording and a save go on with the same digests on another processor, which QEMU emulates. */
class OtherProcessorIT {
    private static final String QEMU = "qemu-x86_64";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "ode"})
    void lanternGoesOnWithTheSameDigests(String backend) throws Exception {
        assumeTrue(
                Desktop.isOnPath(QEMU) && System.getProperty("os.arch").equals("amd64"),
                "this needs x64 Linux with " + QEMU + "; apt install qemu-user");
        RecordedSave run = RecordedSave.ofLantern(backend, folder);

        run.assertReplayed(emulate(run.replay(Path::toString)));
        run.assertReplayedFromSave(emulate(run.replayFromSave(Path::toString)));
    }

    /** Westmere has neither AVX nor fused multiply-add, unlike any recent processor. */
    private Outcome emulate(List<String> words) throws IOException, InterruptedException {
        Path lib = Outcome.ROOT.resolve("tools/cli/target/sdk/lib");
        List<String> command = new ArrayList<>(List.of(
                QEMU,
                "-cpu",
                "Westmere",
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "@" + lib.resolve("jvm.options"),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "--module-path",
                lib.resolve("modules") + ":" + lib.resolve("natives/linux-x64"),
                "--module",
                "dev.detent.cli/dev.detent.cli.Main"));
        command.addAll(words);
        return Outcome.of(folder, command);
    }
}
