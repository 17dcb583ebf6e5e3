package com.example.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.engine.GameSnapshot;
import dev.detent.engine.Recording;
import dev.detent.engine.SavedGame;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.state.save.file.SaveContent;
import dev.detent.state.save.file.SaveFiles;
import dev.detent.state.save.file.SaveHeader;
import dev.detent.state.save.file.SaveSection;
import dev.detent.tick.TickFailedException;
import dev.detent.world.InputFeed;
import dev.detent.world.Saves;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Gives the readers of saves and recordings damaged files whose checksums are right, in a JVM with a heap of 256 MB.
 */
class ReaderFuzzIT {
    private static final int ROUNDS = 100 * Integer.getInteger("detent.seeds", 3);

    /** The magic word and the format. */
    private static final int START = 12;

    @TempDir
    Path folder;

    @Test
    void aDamagedFileIsRefusedOrLoadsAndNothingElseHappens() throws IOException, InterruptedException {
        // The child loads this, so it is also a load in a new process.
        try (Engine engine = SavePropertyTest.builder(4).build()) {
            engine.runFrames(80, 60);
            engine.save().write(folder.resolve("parent.save"));
            engine.runFrames(40, 60);
            Process child = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-Xmx256m",
                            "-XX:+UseSerialGC",
                            "-XX:TieredStopAtLevel=1",
                            "-XX:+ExitOnOutOfMemoryError",
                            "--class-path=" + System.getProperty("java.class.path"),
                            ReaderFuzzIT.class.getName(),
                            folder.toString(),
                            Integer.toString(ROUNDS))
                    .redirectErrorStream(true)
                    .start();

            String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

            assertThat(child.waitFor()).as(output).isZero();
            assertThat(output).contains("digest " + engine.digest());
        }
    }

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        int rounds = Integer.parseInt(arguments[1]);
        try (Engine engine = SavePropertyTest.builder(4)
                .load(SavedGame.read(folder.resolve("parent.save")))
                .build()) {
            engine.runFrames(40, 60);
            System.out.println("digest " + engine.digest());
        }
        Path file = folder.resolve("fuzzed");
        fuzzSaves(() -> SavePropertyTest.builder(4).build(), 80, file, rounds);
        fuzzSaves(Games.withComponent(Hoard.class, Hoard::new), 5, file, rounds);
        fuzzSaves(
                () -> Games.builder(SavedWorldTest.SPAWNING, new SavedWorldTest.Spawning())
                        .build(),
                7,
                file,
                rounds / 2);
        fuzzSaves(Games.withComponent(SavedWorldTest.Mourner.class, SavedWorldTest.Mourner::new), 2, file, rounds / 2);
        fuzzRecordings(file, rounds);
        readOversizedSaves(file);
    }

    private static void fuzzSaves(Supplier<Engine> game, int frames, Path file, int rounds) throws IOException {
        Random random = new Random(frames);
        int refused = 0;
        try (Engine engine = game.get()) {
            engine.runFrames(frames, 60);
            engine.save().write(file);
            SaveContent content = SaveFiles.read(file);
            byte[] bytes = Files.readAllBytes(file);
            engine.runFrames(3, 60);
            GameSnapshot running = engine.snapshot();
            String digest = engine.digest();
            for (int round = 0; round < rounds; round++) {
                if (round % 4 == 0) {
                    Files.write(file, withDamagedBody(bytes, random));
                } else {
                    SaveFiles.write(SaveEdits.mutated(content, random), file);
                }
                try {
                    engine.load(SavedGame.read(file));
                    runLoaded(engine);
                    restore(engine, running);
                } catch (InputException e) {
                    assertThat(e).hasMessageStartingWith(file.toString());
                    refused++;
                }
                assertThat(engine.digest()).as("round %d", round).isEqualTo(digest);
            }
        }
        assertThat(refused).isBetween(rounds / 4, rounds - 1);
    }

    /** The game's own code may fail on odd values, as on a null field, but the engine's may not. */
    private static void runLoaded(Engine engine) {
        for (int frame = 0; frame < 3; frame++) {
            try {
                engine.runFrames(1, 60);
            } catch (TickFailedException ofGame) {
                assertThat(ofGame.getCause()).isInstanceOf(RuntimeException.class);
            }
            assertThat(engine.digest()).isNotEmpty();
        }
    }

    private static void restore(Engine engine, GameSnapshot snapshot) {
        try {
            engine.restore(snapshot);
        } catch (IllegalStateException ofGame) {
            assertThat(ofGame).hasMessageContaining("failed to end");
        }
    }

    private static byte[] withDamagedBody(byte[] whole, Random random) {
        ByteBuffer bytes = ByteBuffer.wrap(whole.clone());
        int body = START + 3 * Integer.BYTES + bytes.getInt(START);
        int length = whole.length - body - Integer.BYTES;
        bytes.put(body + random.nextInt(length), (byte) random.nextInt(random.nextBoolean() ? 16 : 256));
        CRC32C checksum = new CRC32C();
        checksum.update(bytes.array(), body, length);
        return bytes.putInt(body + length, (int) checksum.getValue()).array();
    }

    private static void fuzzRecordings(Path file, int rounds) throws IOException {
        try (Engine engine =
                SavePropertyTest.builder(2).randomInput(1).record(file).build()) {
            engine.service(InputFeed.class)
                    .send(
                            "say",
                            Data.object().put("words", Data.numbers(1, 2.5)).build());
            engine.service(Saves.class).load("missing");
            engine.runFrames(8, 60);
        }
        byte[] whole = Files.readAllBytes(file);
        Random random = new Random(5);
        int refused = 0;
        for (int round = 0; round < rounds; round++) {
            Files.write(file, withDamagedBlocks(whole, random));
            try (Engine engine = SavePropertyTest.builder(2)
                    .replay(Recording.read(file))
                    .onReplayMismatch(mismatch -> {})
                    .onWarning(warning -> {})
                    .build()) {
                engine.replayToEnd();
            } catch (InputException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(rounds / 10, rounds - 1);
    }

    private static byte[] withDamagedBlocks(byte[] whole, Random random) {
        ByteBuffer bytes = ByteBuffer.wrap(whole.clone()).position(START);
        CRC32C checksum = new CRC32C();
        while (bytes.remaining() > "DETENTEND".length()) {
            int length = bytes.get();
            length = length >= 0 ? length : (length & 0x7F) | bytes.get() << 7;
            if (random.nextInt(5) == 0) {
                bytes.put(bytes.position() + random.nextInt(length), (byte)
                        random.nextInt(random.nextBoolean() ? 24 : 256));
            }
            checksum.update(bytes.array(), bytes.position(), length);
            bytes.position(bytes.position() + length).putShort((short) checksum.getValue());
        }
        return bytes.array();
    }

    /** A few bytes for each value, of which memory would take far more. */
    private static void readOversizedSaves(Path file) throws IOException {
        SaveHeader header = new SaveHeader("", "scene.json", 0, 0, "");
        for (Object item : Arrays.asList(null, new SaveSection(), List.of(), new int[0])) {
            SaveFiles.write(
                    new SaveContent(
                            header, new SaveSection().put("many", Collections.nCopies(5_000_000, item)), List.of()),
                    file);
            assertThatThrownBy(() -> SavedGame.read(file)).hasMessageContaining("too large for the JVM's heap");
        }
    }
}
