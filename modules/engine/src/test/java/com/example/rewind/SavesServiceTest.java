package com.example.rewind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.engine.Engine;
import dev.detent.engine.Recording;
import dev.detent.engine.ReplayTimeline;
import dev.detent.engine.SavedGame;
import dev.detent.engine.user.UserFolder;
import dev.detent.plugin.Data;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Input;
import dev.detent.world.InputFeed;
import dev.detent.world.Key;
import dev.detent.world.Presentation;
import dev.detent.world.SaveInfo;
import dev.detent.world.SaveOutcome;
import dev.detent.world.Saves;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavesServiceTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private final List<SaveOutcome> outcomes = new ArrayList<>();
    private Game game;
    private Engine engine;
    private Saves saves;

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void aLoadSeesTheSaveOfTheFrameBeforeAndALaterRunFindsItsFile() {
        start(builder().userFolder(folder));
        step(9);
        saves.save("one", "at ten");
        assertThat(saves.list()).isEmpty();
        step(1);
        String digest = engine.digest();
        saves.load("one");
        step(1);

        assertThat(engine.digest()).isEqualTo(digest);
        assertThat(outcomes).map(SaveOutcome::kind).containsExactly(SaveOutcome.Kind.SAVE, SaveOutcome.Kind.LOAD);

        start(builder().userFolder(folder));
        assertThat(saves.list())
                .map(SaveInfo::name, SaveInfo::label, save -> save.gameTime().toMillis())
                .containsExactly(tuple("one", "at ten", 166L));
        saves.load("one");
        step(1);
        assertThat(engine.digest()).isEqualTo(digest);
        assertThat(warnings).isEmpty();
    }

    @Test
    void closingWaitsForEverySaveAlsoOneThatNoFrameHasFollowed() {
        start(builder().userFolder(folder));
        for (int i = 0; i < 8; i++) {
            saves.save("s" + i);
        }
        step(1);
        saves.save("last");
        engine.close();

        assertThat(folder.resolve("saves").toFile().list()).hasSize(9).allMatch(name -> name.endsWith(".save"));
    }

    @Test
    void anyNameIsTextAndGetsAFileOfItsOwnInTheFolder() throws IOException {
        List<String> names =
                List.of("../up", "/root", "C:\\x", "a", "A", "%41", "con", ".", "é +", "a\0b", "名".repeat(26));
        start(builder().userFolder(folder));
        names.forEach(saves::save);
        saves.save("");
        saves.save("x".repeat(81));
        step(1);

        assertThat(saves.list()).map(SaveInfo::name).containsExactlyInAnyOrderElementsOf(names);
        assertThat(warnings).hasSize(2).allMatch(warning -> warning.contains("1 to 80 bytes"));
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile))
                    .hasSize(names.size())
                    .allMatch(file -> file.getParent().equals(folder.resolve("saves")))
                    .allMatch(file -> file.getFileName().toString().matches("(?!con\\.)[a-z0-9%]+\\.save"));
        }

        saves.delete("e\u0301 +");
        step(1);
        assertThat(saves.list()).hasSize(names.size() - 1);
    }

    @Test
    void aFileThatTheUserHasCopiedInIsListedAndLoadedAndADamagedOneChangesNothing() throws IOException {
        start(builder().userFolder(folder));
        step(5);
        Files.createDirectories(folder.resolve("saves"));
        engine.save().write(folder.resolve("saves/From Ann 100%.save"));
        Files.writeString(folder.resolve("saves/bad.save"), "no");
        step(5);

        assertThat(saves.list())
                .map(SaveInfo::name, save -> save.damage().isPresent())
                .containsExactlyInAnyOrder(tuple("From Ann 100%", false), tuple("bad", true));
        for (String name : List.of("bad", "missing")) {
            saves.load(name);
            step(1);
        }
        assertThat(game.frames).isEqualTo(12);
        assertThat(outcomes).hasSize(2).allMatch(outcome -> outcome.failure().isPresent());
        assertThat(warnings.get(0)).contains("could not load \"bad\"", "bad.save", "not a save");

        saves.load("From Ann 100%");
        step(1);
        assertThat(game.frames).isEqualTo(5);
    }

    @Test
    void aFileWithALongerNameThanASaveMayHaveIsLoadedAndDeletedAllTheSame() throws IOException {
        String name = "Long ".repeat(40) + "name";
        start(builder().userFolder(folder));
        engine.save().write(Files.createDirectory(folder.resolve("saves")).resolve(name + ".save"));
        saves.load(saves.list().get(0).name());
        step(1);
        assertThat(game.frames).isZero();

        saves.delete(name);
        step(1);
        assertThat(saves.list()).isEmpty();
    }

    @Test
    void aSaveRemovesWhatAKilledRunHasLeftButNotWhatAnotherIsWriting() throws IOException {
        Path files = Files.createDirectory(folder.resolve("saves"));
        for (String old : List.of(".detent-1-1.tmp", "notes.tmp")) {
            Files.setLastModifiedTime(Files.createFile(files.resolve(old)), FileTime.fromMillis(1000));
        }
        Files.createFile(files.resolve(".detent-2-2.tmp"));
        start(builder().userFolder(folder));
        tap(Key.F5);
        engine.close();

        assertThat(files.toFile().list()).containsExactlyInAnyOrder("quick.save", "notes.tmp", ".detent-2-2.tmp");
    }

    @Test
    void aFrameThatFailsLeavesTheEarlierSave() {
        start(builder().userFolder(folder));
        saves.save("one", "good");
        step(1);
        engine.service(TickControl.class).executor().execute(() -> {
            saves.save("one", "half done");
            throw new ArithmeticException();
        });

        assertThatThrownBy(() -> step(1)).hasRootCauseInstanceOf(ArithmeticException.class);
        assertThat(saves.list()).map(SaveInfo::label).containsExactly("good");
        assertThat(warnings).containsExactly("the game could not save \"one\": a function has failed in this frame");
    }

    @Test
    void aHeadlessEngineUsesTheUsersOwnFolderOnlyIfItIsAskedTo() throws IOException {
        Path saved = UserFolder.of(Optional.of("saves-test"), Optional.empty()).resolve("saves/quick.save");
        start(builder());
        assumeTrue(saved.startsWith(Path.of("target").toAbsolutePath()), "XDG_CONFIG_HOME is not the build's");
        Files.deleteIfExists(saved);

        for (boolean asked : List.of(false, true)) {
            Engine.Builder builder =
                    builder().sceneText("{\"format\": 1, \"gameId\": \"saves-test\"}", Path.of("scene.json"));
            start(asked ? builder.defaultUserFolder() : builder);
            tap(Key.F5);
            engine.close();
            assertThat(Files.exists(saved)).isEqualTo(asked);
        }
    }

    @Test
    void aSaveThatCannotBeWrittenIsReportedAndTheFramesStayTheSame() throws IOException {
        start(builder());
        saves.save("one");
        step(3);
        String expected = engine.digest();
        Files.writeString(folder.resolve("saves"), "a file in the folder's place");

        start(builder().userFolder(folder));
        saves.save("one");
        step(1);
        assertThat(saves.list()).isEmpty();
        step(2);

        assertThat(engine.digest()).isEqualTo(expected);
        assertThat(outcomes)
                .singleElement()
                .satisfies(
                        outcome -> assertThat(outcome.failure().orElseThrow()).contains("one.save: cannot be written"));
    }

    @Test
    void stateThatCannotBeCapturedIsReportedOnceAndLeavesTheEarlierSave() {
        start(builder().userFolder(folder));
        saves.save("one", "good");
        step(1);
        game.held = new SplittableRandom();
        saves.save("one", "bad");
        saves.checkpoint("here");
        saves.keepHistory(Duration.ofSeconds(1), Duration.ZERO);
        step(5);

        assertThat(saves.list()).map(SaveInfo::label).containsExactly("good");
        assertThat(warnings.stream().filter(warning -> warning.startsWith("the game could not")))
                .hasSize(3)
                .allMatch(warning -> warning.contains("held"));
    }

    @Test
    void aKeyThatIsHeldThroughALoadDoesNotLoadAgain() {
        start(builder());
        tap(Key.F5);
        step(4);
        engine.service(InputFeed.class).press(Key.F9);
        step(4);

        assertThat(game.frames).isEqualTo(4);
        assertThat(engine.service(Input.class).isDown(Key.F9)).isTrue();
    }

    @Test
    void aCheckpointOutlivesRewindsButNotALoad() {
        start(builder());
        step(2);
        saves.checkpoint("here");
        saves.save("one");
        step(1);
        String digest = engine.digest();
        for (int i = 0; i < 2; i++) {
            step(4);
            saves.rewindTo("here");
            step(1);
            assertThat(engine.digest()).isEqualTo(digest);
        }

        saves.load("one");
        step(1);
        saves.rewindTo("here");
        step(1);
        assertThat(warnings).containsExactly("the game could not rewind to \"here\": there is no such checkpoint");
    }

    @Test
    void theHistoryReachesAsFarAsItWasToldAndItsSettingIsSaved() {
        start(builder());
        saves.keepHistory(Duration.ofSeconds(1), Duration.ZERO);
        step(199);

        saves.rewind(Duration.ofMillis(50));
        step(1);
        assertThat(game.frames).isEqualTo(197);
        saves.rewind(Duration.ofDays(400_000));
        step(1);
        assertThat(game.frames).isEqualTo(139);

        saves.keepHistory(Duration.ofSeconds(2), Duration.ofMillis(500));
        start(builder().load(engine.save()));
        step(70);
        saves.rewind(Duration.ofMillis(600));
        step(1);
        assertThat(game.frames).isEqualTo(139 + 30);
    }

    @Test
    void framesCannotSeeWhatDependsOnTheMachineAndPresentationsCannotAsk() {
        start(builder());
        TickControl control = engine.service(TickControl.class);
        for (Runnable query : List.<Runnable>of(saves::list, saves::outcomes)) {
            control.executor().execute(query);
            assertThatThrownBy(() -> step(1)).hasStackTraceContaining("is for presentations");
        }

        engine.service(Presentation.class).register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> saves.load("one"));
        assertThatThrownBy(() -> step(1)).hasStackTraceContaining("Saves.load would change the game");
    }

    @Test
    void aReplayRepeatsTheRunsOwnSavesInMemoryWhateverLiesInTheFolder() throws IOException {
        start(builder().userFolder(folder).record(recording()));
        List.of(Key.F9, Key.F5, Key.A, Key.F9, Key.A).forEach(this::tap);
        Path saved = folder.resolve("saves/quick.save");
        FileTime written = Files.getLastModifiedTime(saved);

        assertThat(framesAfterReplay(builder().userFolder(folder))).isEqualTo(3);
        assertThat(Files.getLastModifiedTime(saved)).isEqualTo(written);
        assertThat(savesInRecording()).isZero();
    }

    @Test
    void aRecordingHoldsEachEarlierSaveThatTheGameLoadsOnceAndSoDoesARecordingOfItsReplay() throws IOException {
        start(builder().userFolder(folder));
        game.held = new Random(1).longs(200_000).toArray();
        step(9);
        tap(Key.F5);

        start(builder().userFolder(folder).record(recording()));
        List.of(Key.A, Key.F9, Key.A, Key.F9, Key.A, Key.F5, Key.F9).forEach(this::tap);

        assertThat(framesAfterReplay(builder().record(recording()))).isEqualTo(12);
        assertThat(framesAfterReplay(builder())).isEqualTo(12);
        assertThat(savesInRecording()).isOne();

        start(builder().replay(Recording.read(recording())));
        ReplayTimeline timeline = engine.timeline();
        assertThat(Stream.of(5, 1, 2, 7).map(frame -> {
                    timeline.seek(frame);
                    return game.frames;
                }))
                .containsExactly(11, 1, 10, 12);
    }

    @Test
    void aReplayFindsWhatTheRunFoundAfterAnotherProcessHasReplacedOrDamagedItsSave() throws IOException {
        Path saved = folder.resolve("saves/quick.save");
        start(builder().userFolder(folder).record(recording()));
        SavedGame other = engine.save();
        tap(Key.F5);
        saves.list();
        Files.writeString(saved, "no");
        tap(Key.F9);
        other.write(saved);
        List.of(Key.F9, Key.A).forEach(this::tap);

        assertThat(framesAfterReplay(builder())).isOne();
    }

    @Test
    void aRecordingThatIsCutOffInASaveHasTheFramesBeforeIt() throws IOException {
        start(builder().userFolder(folder));
        game.held = new Random(1).longs(200_000).toArray();
        tap(Key.F5);
        start(builder().userFolder(folder).record(recording()));
        List.of(Key.A, Key.F9, Key.A).forEach(this::tap);
        engine.close();
        byte[] whole = Files.readAllBytes(recording());
        int save = new String(whole, StandardCharsets.ISO_8859_1).indexOf("DETENTSV");

        for (int length = save - 9; length < save + 9; length++) {
            Files.write(recording(), Arrays.copyOf(whole, length));
            assertThat(Recording.read(recording()).frames()).isEqualTo(2);
        }
    }

    @Test
    void aRunWithRandomInputWritesNoFiles() {
        start(builder().userFolder(folder).randomInput(1));
        saves.save("one");
        step(1);

        assertThat(saves.list()).hasSize(1);
        assertThat(folder).isEmptyDirectory();
    }

    private Path recording() {
        return folder.resolve("a.rec");
    }

    /** Ends the recorded run, and replays it. A replay throws at the first frame that differs. */
    private int framesAfterReplay(Engine.Builder builder) {
        engine.close();
        Recording recording = Recording.read(recording());
        assertThat(recording.gap()).isEmpty();
        start(builder.replay(recording));
        engine.replayToEnd();
        engine.close();
        return game.frames;
    }

    private int savesInRecording() throws IOException {
        return Files.readString(recording(), StandardCharsets.ISO_8859_1).split("DETENTSV").length - 1;
    }

    private Engine.Builder builder() {
        game = new Game();
        return Engine.builder().workers(0).onWarning(warnings::add).plugin("game", game);
    }

    private void start(Engine.Builder builder) {
        if (engine != null) {
            engine.close();
        }
        engine = builder.build();
        saves = engine.service(Saves.class);
        outcomes.clear();
    }

    private void step(int frames) {
        for (int i = 0; i < frames; i++) {
            engine.runFrames(1, 60);
            outcomes.addAll(saves.outcomes());
        }
    }

    private void tap(Key key) {
        engine.service(InputFeed.class).press(key);
        engine.service(InputFeed.class).release(key);
        step(1);
    }

    private static final class Game implements Plugin {
        private int frames;
        private Object held = Data.absent();

        @Override
        public void install(PluginContext context) {
            Input input = context.service(Input.class);
            Saves saves = context.service(Saves.class);
            context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> {
                frames++;
                if (input.wasPressed(Key.F5)) {
                    saves.save("quick");
                }
                if (input.wasPressed(Key.F9)) {
                    saves.load("quick");
                }
            });
        }
    }
}
