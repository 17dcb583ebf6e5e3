package dev.detent.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.Data;
import dev.detent.plugin.Plugin;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Buttons;
import dev.detent.world.Gamepad;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import dev.detent.world.Input;
import dev.detent.world.InputFeed;
import dev.detent.world.Key;
import dev.detent.world.MouseButton;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a recording holds, and when it says that it does not. */
class RecordingTest {
    private static final TickSpec TICK = TickSpec.in(TickGroup.PRE_PHYSICS).named("play");
    private static final long FRAME = 16_666_667;

    private static final List<Data> PAYLOADS = List.of(
            Data.absent(),
            Data.ofNull(),
            Data.of(true),
            Data.of(false),
            Data.of(Long.MIN_VALUE),
            Data.of(Long.MAX_VALUE),
            Data.of(-0.0),
            Data.of(1e300),
            Data.of(Double.NaN),
            Data.of("\u00e9\ud83d\ude00 and half a pair \ud83d"),
            Data.numbers(1, 2.5),
            Data.object()
                    .put("z", Data.list(List.of()))
                    .put("a", Data.object().build())
                    .build());

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void aReplayGivesEachFrameTheInputAndTheDeltaThatItHad() {
        List<String> played = new ArrayList<>();
        List<String> digests = new ArrayList<>();
        Random random = new Random(1);
        try (Engine engine = logging(played).record(file()).build()) {
            for (int frame = 0; frame < 60; frame++) {
                feed(engine.service(InputFeed.class), random, PAYLOADS.get(frame % PAYLOADS.size()));
                engine.runFrame(frame % 3 == 0 ? FRAME : random.nextInt(3) * random.nextLong(FRAME));
                digests.add(engine.digest());
            }
        }

        List<String> replayed = new ArrayList<>();
        try (Engine engine = logging(replayed).replay(Recording.read(file())).build()) {
            for (String digest : digests) {
                // Whoever watches has input too, which no frame may see.
                feed(engine.service(InputFeed.class), random, Data.of("live"));
                engine.runFrame(1);
                assertThat(engine.digest()).isEqualTo(digest);
            }
            assertThat(engine.hasEnded()).isTrue();
            assertThatThrownBy(() -> engine.runFrame(1)).hasMessageContaining("no frame after frame 60");
        }
        assertThat(replayed).isEqualTo(played).doesNotHaveDuplicates().hasSize(60);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aFailingFrameIsInTheRecordingAndFailsAgainInTheReplay() {
        Plugin game = context -> context.ticks().register(TICK, tick -> {
            if (context.service(Input.class).wasPressed(Key.K)) {
                throw new IllegalStateException("no key");
            }
        });
        try (Engine engine = builder().plugin("game", game).record(file()).build()) {
            engine.runFrames(4, 60);
            engine.service(InputFeed.class).press(Key.K);
            assertThatThrownBy(() -> engine.runFrames(9, 60)).hasRootCauseMessage("no key");
        }

        try (Engine engine =
                builder().plugin("game", game).replay(Recording.read(file())).build()) {
            assertThatThrownBy(engine::replayToEnd)
                    .isInstanceOf(TickFailedException.class)
                    .hasRootCauseMessage("no key")
                    .hasNoSuppressedExceptions();
            assertThat(engine.frameCount()).isEqualTo(5);
        }
    }

    @Test
    void aFramesInputIsInTheFileBeforeItsFunctionsRun() {
        List<Recording> seen = new ArrayList<>();
        Plugin reader = context -> context.ticks().register(TICK, tick -> seen.add(Recording.read(file())));
        try (Engine engine = builder().plugin("game", reader).record(file()).build()) {
            engine.runFrames(3, 60);
        }

        assertThat(seen).allMatch(Recording::isCutShort).map(Recording::frames).containsExactly(1L, 2L, 3L);
        assertThat(Recording.read(file()).isCutShort()).isFalse();
        try (Engine engine =
                builder().plugin("game", reader).replay(seen.get(1)).build()) {
            engine.replayToEnd();
        }
        assertThat(warnings).singleElement().asString().contains("did not end in order; it has 2 frames");
    }

    @Test
    void workFromAnotherThreadMakesItIncompleteButACommandOrTheGamesOwnWorkDoesNot() throws InterruptedException {
        Plugin game = context -> context.ticks()
                .register(
                        TICK,
                        tick -> context.service(TickControl.class).executor().execute(() -> {}));
        try (Engine engine = builder().plugin("game", game).record(file()).build()) {
            InputFeed feed = engine.service(InputFeed.class);
            Executor executor = engine.service(TickControl.class).executor();
            onAnotherThread(() -> feed.send("loaded", Data.of(1)));
            engine.runFrames(3, 60);
            assertThat(Recording.read(file()).gap()).isEmpty();

            for (int i = 0; i < 2; i++) {
                onAnotherThread(() -> executor.execute(() -> {}));
                engine.runFrames(1, 60);
            }
        }

        assertThat(Recording.read(file()).gap().orElseThrow()).contains("frame 4 ran the task", "InputFeed.send");
        assertThat(warnings).singleElement().asString().startsWith("the recording is incomplete: frame 4");
    }

    @Test
    void aFrameWithTooMuchInputEndsTheRecordingAndNotTheGame() {
        try (Engine engine = builder().record(file()).build()) {
            engine.runFrames(2, 60);
            engine.service(InputFeed.class).type("x".repeat(1 << 20));
            engine.runFrames(2, 60);
        }

        Recording recording = Recording.read(file());
        assertThat(recording.frames()).isEqualTo(2);
        assertThat(recording.gap().orElseThrow()).contains("it ends before frame 3");
        try (Engine engine = builder().replay(recording).build()) {
            engine.replayToEnd();
        }
    }

    @Test
    void aFileThatCannotBeMadeStopsTheStart() {
        Path lost = folder.resolve("no/a.rec");

        assertThatThrownBy(builder().record(lost)::build)
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageStartingWith(lost + ": cannot be written");
    }

    /** A pipe whose reader has gone fails as a full disk does. */
    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has no mkfifo")
    void afterAWriteFailsTheGameGoesOnAndClosingThrows() throws Exception {
        assertThat(new ProcessBuilder("mkfifo", file().toString()).start().waitFor())
                .isZero();
        Engine engine;
        try (RandomAccessFile reader = new RandomAccessFile(file().toFile(), "rw")) {
            engine = builder().record(file()).build();
            engine.runFrames(2, 60);
            assertThat(reader.read()).isEqualTo('D');
        }

        engine.runFrames(3, 60);

        assertThat(engine.frameCount()).isEqualTo(5);
        assertThat(warnings).singleElement().asString().contains("a.rec: cannot be written", "ends before frame 3");
        assertThatThrownBy(engine::close).isInstanceOf(UncheckedIOException.class);
    }

    @Test
    void aStoredRecordingOfFormatOneOpens() throws URISyntaxException {
        Recording stored =
                Recording.read(Path.of(getClass().getResource("format-1.rec").toURI()));

        assertThat(stored.frames()).isEqualTo(3);
        assertThat(stored.isCutShort()).isFalse();
        assertThat(stored.setup().get("sceneName").asString()).isEqualTo("stored.json");
        assertThat(stored.setup().get("options").get("shuffle").asLong()).isEqualTo(7);
        List<Object> seen = new ArrayList<>();
        Plugin game = context -> context.ticks().register(TICK, tick -> {
            Input input = context.service(Input.class);
            seen.add(List.of(
                    tick.deltaNanos(),
                    input.isDown(Key.W),
                    input.typedText(),
                    input.gamepad(1).axis(GamepadAxis.LEFT_X),
                    input.commands("buy")));
        });
        // Its digests may be those of another version.
        try (Engine engine = builder()
                .plugin("game", game)
                .replay(stored)
                .onReplayMismatch(mismatch -> {})
                .build()) {
            engine.replayToEnd();
        }
        assertThat(seen)
                .containsExactly(
                        List.of(20_000_000L, true, "\u00e9", 0f, List.of()),
                        List.of(5_000_000L, true, "", 0.25f, List.of()),
                        List.of(20_000_000L, false, "", 0.25f, List.of(Data.numbers(2, 0.5))));
    }

    private static void feed(InputFeed feed, Random random, Data payload) {
        int slot = random.nextInt(Input.GAMEPADS);
        feed.press(any(Key.values(), random));
        feed.press(any(MouseButton.values(), random));
        feed.release(any(MouseButton.values(), random));
        feed.placeCursor(random.nextInt(900), random.nextFloat());
        feed.moveMouse(random.nextFloat(), -random.nextInt(9));
        feed.scroll(random.nextInt(2), -random.nextFloat());
        feed.type(random.nextBoolean() ? "" : "\u00e9\ud83d");
        feed.press(slot, any(GamepadButton.values(), random));
        feed.moveAxis(slot, any(GamepadAxis.values(), random), random.nextFloat(-1, 1));
        feed.send("order", payload);
        feed.send("order", Data.of(slot));
        if (random.nextInt(8) == 0) {
            feed.releaseAll();
            feed.disconnect(slot);
        }
    }

    private Engine.Builder logging(List<String> log) {
        return builder()
                .plugin(
                        "game",
                        context -> context.ticks()
                                .register(
                                        TICK,
                                        tick -> log.add(tick.deltaNanos() + describe(context.service(Input.class)))));
    }

    private static String describe(Input input) {
        List<Object> all = new ArrayList<>(List.of(input.typedText()));
        input.commands("order").forEach(payload -> all.add(List.of(payload.kind(), payload, payload.hashCode())));
        Stream.of(input.cursor(new Vector2f()), input.mouseMotion(new Vector2f()), input.scroll(new Vector2f()))
                .forEach(pair -> all.add(pair.x + "," + pair.y));
        Stream.of(Key.values()).forEach(key -> all.add(describe(input, key)));
        Stream.of(MouseButton.values()).forEach(button -> all.add(describe(input, button)));
        for (int slot = 0; slot < Input.GAMEPADS; slot++) {
            Gamepad gamepad = input.gamepad(slot);
            all.add(gamepad.isConnected());
            Stream.of(GamepadButton.values()).forEach(button -> all.add(describe(gamepad, button)));
            Stream.of(GamepadAxis.values()).forEach(axis -> all.add(gamepad.axis(axis)));
        }
        return all.toString();
    }

    private static <B> List<Object> describe(Buttons<B> buttons, B one) {
        return List.of(buttons.isDown(one), buttons.wasPressed(one), buttons.wasReleased(one), buttons.pressCount(one));
    }

    private static <T> T any(T[] values, Random random) {
        return values[random.nextInt(values.length)];
    }

    private static void onAnotherThread(Runnable work) throws InterruptedException {
        Thread thread = new Thread(work);
        thread.start();
        thread.join();
    }

    private Engine.Builder builder() {
        return Engine.builder().workers(0).onWarning(warnings::add);
    }

    private Path file() {
        return folder.resolve("a.rec");
    }
}
