package dev.detent.engine;

import static dev.detent.fixture.PluginJar.rise;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.state.recording.RecordingWriter;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.World;
import dev.detent.world.input.InputSample;
import dev.detent.world.replay.BackendUser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a replay takes from its recording's set-up, and what it says when the two runs differ. */
class ReplaySetupTest {
    private static final TickSpec TICK = TickSpec.in(TickGroup.PRE_PHYSICS);
    private static final String SCENE = "{ \"format\": 1, \"actors\": [ { \"name\": \"a\" } ] }";

    private final List<String> warnings = new ArrayList<>();
    private final List<String> log = new ArrayList<>();

    @TempDir
    Path folder;

    /** It shows its settings, has a function for clients only, and one that fails if it is told to. */
    private final class Game implements Plugin, BackendUser {
        private final long strayFrame;
        private String backend = "";

        Game(long strayFrame) {
            this.strayFrame = strayFrame;
        }

        @Override
        public void install(PluginContext context) {
            Data settings = context.settings();
            backend =
                    settings.get("backend").or(strayFrame < 0 ? "ode" : "other").asString();
            log.add(backend + " at level " + settings.get("level"));
            context.ticks().register(TICK.named("client").notOnServers(), tick -> log.add("client"));
            for (String name : List.of("a", "b", "c", "d")) {
                context.ticks().register(TICK.named(name), tick -> log.add(name + tick.deltaNanos()));
            }
            context.ticks().register(TICK.named("stray"), tick -> {
                if (tick.frame() == strayFrame) {
                    context.service(World.class).findActor("a").orElseThrow().setPosition(new Vector3f(1, 0, 0));
                }
                if (settings.get("fails").or(false).asBoolean()) {
                    throw new IllegalStateException("as told");
                }
            });
        }

        @Override
        public Optional<String> backendId() {
            return Optional.of(backend);
        }
    }

    @Test
    void theOptionsTheSettingsAndTheBackendComeFromTheRecording() {
        Recording recording = record(game(-1).rate(25)
                .shuffle(3)
                .dedicatedServer(true)
                .keepGoing(failure -> {})
                .setting("game", "level", Data.of(4))
                .setting("game", "fails", Data.of(true)));
        List<String> played = List.copyOf(log);
        log.clear();

        // This game would choose another backend by itself.
        try (Engine engine = game(99).replay(recording).build()) {
            engine.replayToEnd();
            assertThat(engine.rate()).hasValue(25);
        }

        assertThat(log)
                .isEqualTo(played)
                .contains("ode at level 4", "a40000000")
                .doesNotContain("client");
        assertThat(warnings).singleElement().asString().contains("as told");
    }

    @Test
    void whatTheBuilderSetsWinsAndIsNamedAtADifference() {
        Recording recording = record(game(-1).dedicatedServer(true).setting("game", "level", Data.of(4)));
        log.clear();

        ReplayMismatchException mismatch = mismatch(game(2).replay(recording)
                .rate(50)
                .shuffle(3)
                .dedicatedServer(false)
                .keepGoing(failure -> {})
                .setting("game", "level", Data.of(5))
                .setting("game", "backend", Data.of("jolt")));

        assertThat(log).contains("jolt at level 5", "a20000000", "client");
        assertThat(mismatch.setupDifferences())
                .contains(
                        "the backend of \"game\" is \"jolt\" here, and \"ode\" in the recording",
                        "the option \"rate\" is 50 here, and 60 in the recording",
                        "the option \"dedicatedServer\" is false here, and true in the recording",
                        "the option \"keepGoing\" is true here, and false in the recording",
                        "the setting \"game.level\" is 5 here, and 4 in the recording")
                .anyMatch(line -> line.startsWith("the option \"shuffle\" is 3 here"))
                .hasSize(6);
    }

    @Test
    void theFirstFrameThatDiffersIsNamedOnceAndTheSameSetUpPointsToVerify() {
        ReplayMismatchException mismatch = mismatch(game(4).replay(record(game(-1))));

        assertThat(mismatch.frame()).isEqualTo(4);
        assertThat(mismatch).hasMessageContainingAll("frame 4", "The set-up is the same", "detent verify");
    }

    @Test
    void anotherSceneDiffersAsItLoads() {
        Engine.Builder replay = game(-1).replay(record(game(-1)))
                .sceneText(SCENE.replace("\"a\"", "\"b\""), folder.resolve("other.json"));

        assertThatThrownBy(replay::build)
                .isInstanceOf(ReplayMismatchException.class)
                .hasMessageContainingAll(
                        "frame 0, as the scene loads", "name is \"other.json\" here", "the scene's checksum");
    }

    @ParameterizedTest
    @CsvSource({"sdk, the SDK's version", "system, the system", "processor, the processor", "java, Java's version"})
    void anotherSdkOrMachineIsNamedOnlyAtADifference(String key, String what) throws IOException {
        Recording foreign = rewrite(record(game(-1).setting("game", "backend", Data.of("physx"))), key, Data.of("old"));

        List<String> differences = mismatch(game(-1).replay(foreign)).setupDifferences();

        assertThat(differences).anyMatch(line -> line.startsWith(what) && line.endsWith("\"old\" in the recording"));
        assertThat(differences.stream().anyMatch(line -> line.startsWith("PhysX gives other results")))
                .isEqualTo(key.equals("system") || key.equals("processor"));
        assertThat(warnings).isEmpty();
    }

    @Test
    void pluginsThatDifferAreNamedButNotTheStockOnesThatARuntimeLeavesOut() throws IOException {
        Recording recording = record(game(-1));
        Data plugins = Data.object()
                .put("game", version(Data.of("0.9")))
                .put("mod", version(Data.of("2")))
                .put("render.vulkan", version(recording.setup().get("sdk")))
                .build();
        Path jar = rise(1).writeTo(folder.resolve("rise.jar"));

        assertThat(mismatch(game(-1).pluginPath(jar).replay(rewrite(recording, "plugins", plugins)))
                        .setupDifferences())
                .contains("plugin \"mod\" is missing here", "plugin \"rise\" is not in the recording")
                .anyMatch(line -> line.startsWith("the version of plugin \"game\""))
                .hasSize(3);
    }

    @Test
    void anotherBuildOfAPluginIsNamedAndAReloadMakesARecordingIncomplete() throws IOException {
        Path jar = rise(1).writeTo(folder.resolve("rise.jar"));
        try (Engine engine = game(-1).pluginPath(jar).record(file()).build()) {
            engine.runFrames(2, 60);
            assertThat(engine.reloadPlugins()).isEmpty();
            rise(1).with("more.txt", "so that its size changes").writeTo(jar);
            assertThat(engine.reloadPlugins()).hasSize(1);
        }
        String reason = "the recording is incomplete: plugins were reloaded before frame 3";
        assertThat(warnings).contains(reason);

        assertThat(mismatch(game(1).pluginPath(jar).replay(Recording.read(file())))
                        .setupDifferences())
                .contains(reason)
                .anyMatch(line -> line.startsWith("the build of plugin \"rise\""));
    }

    @Test
    void theDigestsOfAnotherVersionAreNotCompared() throws IOException {
        try (Engine engine = game(-1).replay(rewrite(record(game(-1)), "digestVersion", Data.of(0)))
                .build()) {
            engine.replayToEnd();
        }

        assertThat(warnings).singleElement().asString().contains("the replay is not compared");
    }

    @Test
    void aSetUpWithAValueOfTheWrongKindIsRefused() {
        Recording recording = record(game(-1));

        for (String key : recording.run.setup().toData().keys()) {
            assertThatThrownBy(() -> rewrite(recording, key, Data.numbers(1)), key)
                    .isInstanceOf(InputException.class)
                    .hasMessageContainingAll("a.rec", "set-up is damaged");
        }
    }

    private Engine.Builder game(long strayFrame) {
        return Engine.builder()
                .workers(0)
                .onWarning(warnings::add)
                .sceneText(SCENE, folder.resolve("scene.json"))
                .plugin("game", new Game(strayFrame));
    }

    private Recording record(Engine.Builder builder) {
        try (Engine engine = builder.record(file()).build()) {
            engine.runFrames(6, engine.rate().orElseThrow());
        }
        return Recording.read(file());
    }

    /** A recording with one other value in its set-up, and with a digest that no run has. */
    private Recording rewrite(Recording recording, String key, Data value) throws IOException {
        Data setup = Data.object()
                .putAll(recording.run.setup().toData())
                .put(key, value)
                .build();
        try (RecordingWriter writer = new RecordingWriter(file(), setup)) {
            recording.run.file().backends().forEach(writer::addBackend);
            writer.startFrame(new InputSample(), -1);
        }
        return Recording.read(file());
    }

    private static Data version(Data version) {
        return Data.object().put("version", version).build();
    }

    private static ReplayMismatchException mismatch(Engine.Builder replay) {
        List<ReplayMismatchException> found = new ArrayList<>();
        try (Engine engine = replay.onReplayMismatch(found::add).build()) {
            engine.replayToEnd();
        }
        assertThat(found).hasSize(1);
        return found.get(0);
    }

    private Path file() {
        return folder.resolve("a.rec");
    }
}
