package dev.detent.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.detent.engine.Engine;
import dev.detent.engine.Recording;
import dev.detent.engine.SavedGame;
import dev.detent.launcher.output.RunConsole;
import dev.detent.plugin.Data;
import dev.detent.render.Hud;
import dev.detent.render.Window;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Presentation;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayRunTest {
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    private String hash;

    @BeforeEach
    void record() throws IOException {
        writeScene("a");
        assertThat(run("--frames=20 --hz=30 --size=4x3 --random-input=1 --record=@a.rec --state=@a.json"))
                .as(text())
                .isZero();
        hash = text().replaceFirst("(?s).*(state hash +\\w+).*", "$1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--workers=2", "--shuffle=5", "--fps=7", "--fps=144", "--frames=900", "--trace=@trace.json"})
    void aReplayRunsToItsEndAtTheRecordedRateWhateverElseIsAsked(String flag) {
        assertThat(run("--replay=@a.rec " + flag)).as(text()).isZero();

        assertThat(text()).contains(hash, "20 at 30 Hz", "20 of 20 frames").doesNotContain("warning");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--replay=@a.rec", "--frames=12 --random-input=1", "--frames=12 --random-input=1 --fps=7"})
    void aLoadGoesOnAsTheUnbrokenRunDoes(String flags) throws IOException {
        assertThat(run("--replay=@a.rec --frames=8 --save=@a.save")).as(text()).isZero();

        assertThat(run("--load=@a.save --hz=30 --state=@b.json --record=@b.rec " + flags))
                .as(text())
                .isZero();
        assertThat(text()).contains(hash, "12 at 30 Hz").doesNotContain("warning");
        assertThat(Files.readString(folder.resolve("b.json"))).contains("\"frame\": 20");

        assertThat(run("--replay=@b.rec")).as(text()).isZero();
        assertThat(text()).contains("12 of 12 frames");
    }

    @Test
    void onlyASaveMayReplaceTheLoadedSaveAndNotIfARecordingNeedsIt() {
        assertThat(run("--frames=2 --save=@a.save")).isZero();
        assertThat(run("--frames=2 --load=@a.save --save=@a.save")).as(text()).isZero();

        assertThat(Stream.of(
                                "--load=@a.save --state=@a.save",
                                "--load=@a.save --save=@a.save --record=@b.rec",
                                "--load=@a.rec",
                                "--load=@missing.save",
                                "--save=@scene.json",
                                "--save=@no/a.save")
                        .map(this::run))
                .containsOnly(2);
        assertThat(SavedGame.read(folder.resolve("a.save")).summary().frame()).isEqualTo(4);
    }

    @Test
    void aReplayWritesEveryOutputAndCanBeRecordedAgainInPart() {
        assertThat(run("--replay=@a.rec --renderer=plain --screenshot=@b.png --report=@b.html --state=@b.json"))
                .as(text())
                .isZero();
        assertThat(text()).contains("b.png (4x3)");
        assertThat(folder.resolve("b.html")).content().contains("was the slowest");
        assertThat(folder.resolve("b.json")).hasSameBinaryContentAs(folder.resolve("a.json"));

        assertThat(run("--replay=@a.rec --frames=7 --record=@b.rec")).isZero();
        assertThat(text()).contains("7 of 20 frames");
        assertThat(run("--replay=@b.rec")).isZero();
        assertThat(text()).contains("7 at 30 Hz", "7 of 7 frames");
    }

    @Test
    void aDifferenceExitsWithOneAndNamesTheFrameAndTheSetUp() throws IOException {
        assertThat(run("--replay=@a.rec --hz=60 --trace=@b.json")).isOne();
        assertThat(text())
                .contains("in frame 1.", "the option \"rate\" is 60 here, and 30", "the trace up to the failure")
                .doesNotContain("\tat ");

        writeScene("b");
        assertThat(run("--replay=@a.rec")).isOne();
        assertThat(text()).contains("in frame 0,", "the scene's checksum");
    }

    @Test
    void aFailureThatIsAlsoADifferenceNamesBoth() {
        List<Throwable> failures = new ArrayList<>();
        try (Engine engine = Engine.builder()
                .scene(folder.resolve("scene.json"))
                .replay(Recording.read(folder.resolve("a.rec")))
                .rate(60)
                .build()) {
            engine.service(Presentation.class).register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> {
                throw new IllegalStateException("it broke");
            });
            failures.add(catchThrowable(engine::replayToEnd));
        }
        output.reset();
        PrintStream text = new PrintStream(output, true, StandardCharsets.UTF_8);

        RunConsole.of(text, text).fatal(failures.get(0), false);

        assertThat(text()).contains("it broke", "the option \"rate\"").doesNotContain("further failures");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--set=render.sample=1",
                "--physics=lost",
                "--screenshot=@b.png --renderer=none",
                "--replay=@a.rec"
            })
    void aRunThatIsRefusedLeavesAnEarlierRecordingAlone(String flags) throws IOException {
        byte[] earlier = Files.readAllBytes(folder.resolve("a.rec"));

        assertThat(run("--record=@a.rec " + flags)).as(text()).isEqualTo(2);

        assertThat(folder.resolve("a.rec")).hasBinaryContent(earlier);
    }

    @Test
    void aSceneThatFailsToLoadLeavesAnEarlierRecordingAlone() throws IOException {
        byte[] earlier = Files.readAllBytes(folder.resolve("a.rec"));
        Files.writeString(folder.resolve("scene.json"), """
                { "format": 1, "actors": [ { "name": "a", "components": [ { "type": "lost" } ] } ] }""");

        assertThat(run("--record=@a.rec")).isEqualTo(2);

        assertThat(folder.resolve("a.rec")).hasBinaryContent(earlier);
    }

    @Test
    void inspectShowsThePlanAfterSomeFramesOfARecording() {
        PrintStream text = new PrintStream(output, true, StandardCharsets.UTF_8);

        assertThat(Launcher.inspect(words("--replay=@a.rec --frames=99"), text, text))
                .isZero();

        assertThat(text()).contains("The recording ended in frame 20.", "physics.step");
    }

    @Test
    void aHeadlessReplayShowsGameplayTheWindowThatThePlayerHad() {
        List<String> played = new ArrayList<>();
        try (Engine engine = measuring(played)
                .setting("render", "window", Data.of(true))
                .setting("render", "backend", Data.of("with-hud"))
                .setting("render", "title", Data.of("wait,widen,minimise,widen"))
                .setting("render", "width", Data.of(400))
                .setting("render", "height", Data.of(300))
                .record(folder.resolve("b.rec"))
                .build()) {
            engine.runFrames(4, 60);
        }
        FakeWindows.LOG.clear();

        List<String> replayed = new ArrayList<>();
        try (Engine engine = measuring(replayed)
                .replay(Recording.read(folder.resolve("b.rec")))
                .build()) {
            engine.replayToEnd();
        }

        assertThat(played).hasSize(5).contains("400 400 true", "800 800 true", "0 800 true");
        assertThat(replayed).isEqualTo(played);
        assertThat(FakeWindows.LOG).isEmpty();
    }

    private static Engine.Builder measuring(List<String> log) {
        return Engine.builder().workers(0).plugin("game", context -> {
            Window window = context.service(Window.class);
            Hud hud = context.service(Hud.class);
            Runnable measure = () -> log.add(window.width() + " " + hud.width() + " " + hud.isEnabled());
            measure.run();
            context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> measure.run());
        });
    }

    private void writeScene(String actor) throws IOException {
        Files.writeString(folder.resolve("scene.json"), """
                { "format": 1, "actors": [ { "name": "%s", "components": [
                  { "type": "mesh", "sphere": 1 } ] } ] }""".formatted(actor));
    }

    private int run(String flags) {
        output.reset();
        PrintStream text = new PrintStream(output, true, StandardCharsets.UTF_8);
        return Launcher.run(words(flags), text, text);
    }

    /** An {@code @} stands for the test's folder. */
    private List<String> words(String flags) {
        return Stream.of(("@scene.json " + flags).split(" "))
                .map(word -> word.replace("@", folder + File.separator))
                .toList();
    }

    private String text() {
        return output.toString(StandardCharsets.UTF_8);
    }
}
