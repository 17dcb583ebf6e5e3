package dev.detent.cli;

import static dev.detent.fixture.PluginJar.rise;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.distribution.FileTrees;
import dev.detent.engine.Recording;
import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The archive's detent.cmd and the images for Windows, under Wine, in a folder with a space and an accent. */
class WindowsIT {
    private static final String SCENE = "sc\u00e8ne.json";

    @TempDir
    static Path temporary;

    private static Path studio;
    private static String script;
    private static Wine wine;

    /** The first test does it, so that each is reported as skipped where there is no Wine. */
    @BeforeEach
    void unpackAndStartWine() throws Exception {
        Wine.assumeInstalled();
        if (wine != null) {
            return;
        }
        studio = Files.createDirectory(temporary.resolve("mon caf\u00e9 (x86)"));
        String name = "detent-" + System.getProperty("detent.version");
        unzip(Outcome.ROOT.resolve("tools/cli/target/" + name + ".zip"));
        script = name + "\\detent.cmd";
        Files.writeString(studio.resolve(SCENE), """
                { "format": 1, "actors": [
                  { "name": "floor", "position": [0, -0.5, 0], "components": [
                    { "type": "body", "motion": "static", "box": [40, 1, 40] },
                    { "type": "mesh", "box": [40, 1, 40] } ] },
                  { "name": "crate", "position": [0, 1, 0], "rotation": [10, 20, 30],
                    "repeat": { "count": [2, 2, 1], "step": [1.6, 1.7, 0] },
                    "components": [ { "type": "body", "box": [1, 1, 1] } ] } ] }""");
        Files.writeString(studio.resolve("rise.json"), """
                { "format": 1, "actors": [ { "name": "a", "components": [ { "type": "rise" } ] } ] }""");
        rise(3).writeTo(studio.resolve("rise.jar"));
        Files.writeString(studio.resolve("runtime.json"), """
                { "format": 1, "name": "arena", "with": ["physx", "jolt", "ode", "software"], "plugins": ["rise.jar"],
                  "scene": "%s", "scenes": ["rise.json"], "runFlags": ["--frames", "90"],
                  "jvmOptions": ["-Xmx256m", "-XX:+UseSerialGC"] }""".formatted(SCENE));
        wine = new Wine(Files.createDirectory(temporary.resolve("wine")), studio);
    }

    @AfterAll
    static void stopWine() throws Exception {
        if (wine != null) {
            wine.close();
        }
    }

    private static void unzip(Path archive) throws IOException {
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                Files.createDirectories(studio.resolve(entry.getName()).getParent());
                Files.copy(zip.getInputStream(entry), studio.resolve(entry.getName()));
            }
        }
    }

    private static String[] words(String command, String words) {
        List<String> all = new ArrayList<>(List.of(command));
        all.addAll(List.of(words.split(" ")));
        return all.toArray(String[]::new);
    }

    private static Outcome detent(String words) throws Exception {
        return wine.cmd(words(script, words));
    }

    private static Outcome detent(List<String> words) throws Exception {
        return wine.cmd(Stream.concat(Stream.of(script), words.stream()).toArray(String[]::new));
    }

    private static String hashOnLinux(String backend) {
        return Outcome.runHere(studio.resolve(SCENE).toString(), "--frames=90", "--physics=" + backend)
                .success()
                .replaceFirst("(?s).*(state hash +\\w{16}).*", "$1");
    }

    @Test
    void odeGivesTheHashThatItGivesOnLinux() throws Exception {
        Outcome outcome = detent("run " + SCENE + " --frames 90 --physics ode");

        assertThat(outcome.success()).contains(hashOnLinux("ode"));
        assertThat(outcome.out() + outcome.err()).as("redirected output").doesNotContain("frame 1 of");
    }

    /** The JDK under Wine is always 17, so on a later one this crosses Java's versions too. */
    @Test
    @Tag("jdk")
    void aRecordingOfLanternOnOdeReplaysOnLinux() throws Exception {
        String lantern = script.replace("detent.cmd", "examples\\lantern\\");
        detent("run " + lantern + "scene.json --plugins " + lantern + "target\\lantern.jar --physics ode"
                        + " --frames 300 --random-input 1 --record \u00e9t\u00e9.rec")
                .success();
        Path recording = studio.resolve("\u00e9t\u00e9.rec");

        Outcome replay = Lantern.replay(recording);

        assertThat(Recording.read(recording).setup().get("system").asString()).startsWith("Windows");
        assertThat(replay.success()).containsPattern("physics +ode").contains("300 of 300 frames");
        assertThat(replay.err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "ode"})
    void aRecordingAndASaveFromLinuxGoOnWithTheSameDigests(String backend) throws Exception {
        RecordedSave run = RecordedSave.ofLantern(backend, studio);
        Function<Path, String> path =
                file -> file.startsWith(studio) ? file.getFileName().toString() : Wine.pathOf(file);

        run.assertReplayed(detent(run.replay(path)));
        run.assertReplayedFromSave(detent(run.replayFromSave(path)));
    }

    /** The plugin mends the contacts at seams through PhysX's memory layout, which each compiler decides. */
    @Test
    void physxSlidesABoxOverFlushTilesAndItsStateReplacesAnEarlierFile() throws Exception {
        Files.writeString(studio.resolve("tiles.json"), """
                { "format": 1, "actors": [
                  { "name": "tile", "position": [0, -0.5, 0], "repeat": { "count": [10, 1, 2], "step": [1, 0, 1] },
                    "components": [ { "type": "body", "motion": "static", "box": [1, 1, 1] } ] },
                  { "name": "box", "position": [0, 0.5, 0.3],
                    "components": [ { "type": "body", "box": [1, 1, 1], "velocity": [8, 0, 0] } ] } ] }""");
        Path state = Files.writeString(studio.resolve("\u00e9tat.json"), "earlier");

        String summary = detent("run tiles.json --frames 150 --physics physx --state \u00e9tat.json")
                .success();

        assertThat(summary).containsPattern("physics +physx");
        List<Data> position =
                JsonReader.read(state).get("actors").get("box").get("position").items();
        // With a friction of 0.5, a box stops after its speed squared over gravity.
        assertThat(position.get(0).asDouble()).isCloseTo(8 * 8 / 9.81, within(0.2));
        assertThat(position.get(1).asDouble()).isCloseTo(0.5, within(0.01));
    }

    @Test
    void aConsoleShowsProgress() throws Exception {
        assertThat(wine.inConsole(words(script, "run " + SCENE + " --frames 30 --physics ode --realtime")))
                .containsPattern("of.{1,5}30");
    }

    @Test
    void badInputHasItsExitCodeAlsoWithQuotesInJavaHome() throws Exception {
        Outcome outcome = wine.cmdWith(
                        Map.of("JAVA_HOME", '"' + Wine.pathOf(Wine.jdk()) + '"'), script, "run", "perdu\u00e9.json")
                .outcome();
        Outcome noJava = wine.cmdWith(Map.of("JAVA_HOME", "C:\\none"), script, "--version")
                .outcome();

        assertThat(outcome.err()).contains("perdu\u00e9.json: there is no such file");
        assertThat(outcome.code()).isEqualTo(2);
        assertThat(noJava.err()).contains("install JDK 17 or later, or set JAVA_HOME");
        assertThat(noJava.code()).isOne();
    }

    /** Only a Windows program meets the locks of another, so cmd.exe changes the files. */
    @Test
    void aRunningPluginsJarCanBeOverwrittenAndReplacedAndIsReloaded() throws Exception {
        rise(1).writeTo(studio.resolve("mods/rise.jar"));
        rise(2).writeTo(studio.resolve("next.jar"));
        Wine.Started run = wine.cmdWith(Map.of(), words(script, "run rise.json --plugins mods --watch --realtime"));
        try {
            run.await("install 1");
            wine.cmd(words("copy", "/y rise.jar mods\\rise.jar")).success();
            run.await("install 2");
            wine.cmd(words("move", "/y next.jar mods\\rise.jar")).success();
            run.await("install 3");
        } finally {
            wine.cmd(words("taskkill", "/f /im java.exe"));
        }

        assertThat(run.outcome().err()).contains("reloaded rise").doesNotContain("not reloaded");
    }

    @Test
    void aSecondLinkReplacesTheImageWithItsReadOnlyArchiveAndItsLauncherRuns() throws Exception {
        Path image = studio.resolve("jeux/\u00e9t\u00e9");
        detent("link --output jeux\\\u00e9t\u00e9").success();
        assertThat(Files.getPosixFilePermissions(image.resolve("bin/server/classes.jsa")))
                .noneMatch(permission -> permission.name().endsWith("WRITE"));

        detent("link --output jeux\\\u00e9t\u00e9 --manifest runtime.json").success();

        assertThat(image.getParent().toFile().list()).hasSize(1);
        assertThat(image).isDirectoryNotContaining("glob:**/.detent*");
        String launcher = "jeux\\\u00e9t\u00e9\\bin\\arena.cmd";
        Map<String, String> noJava = Map.of("JAVA_HOME", "", "DETENT_JAVA_OPTS", "-Xshare:on -XX:TieredStopAtLevel=1");
        assertThat(wine.cmdWith(noJava, words(launcher, "--size 64x48 --screenshot a.png"))
                        .outcome()
                        .success())
                .containsPattern("physics +physx")
                .containsPattern("renderer +software");
        assertThat(studio.resolve("a.png")).isNotEmptyFile();
        assertThat(wine.inConsole(words(launcher, "rise.json --frames 30 --realtime")))
                .containsPattern("install.{1,5}1")
                .containsPattern("of.{1,5}30");
    }

    @Test
    void anImageThatLinuxLinksForWindowsRuns() throws Exception {
        Outcome link = Outcome.detent(
                studio, "link", "--manifest=runtime.json", "--output=crois\u00e9", "--jdk=" + Wine.jdk());

        if (Runtime.version().feature() == 17) {
            assertThat(link.success()).contains("windows-x64");
            assertThat(wine.cmd("crois\u00e9\\bin\\arena.cmd", "--physics", "ode")
                            .success())
                    .contains(hashOnLinux("ode"));
            assertThat(studio.resolve("crois\u00e9/lib/natives/modules/dev.detent.plugin.physics.jolt/joltjni.dll"))
                    .isNotEmptyFile();
            assertThat(wine.cmd("crois\u00e9\\bin\\arena.cmd", "--physics", "jolt")
                            .success())
                    .contains(hashOnLinux("jolt"));
        } else {
            assertThat(link.err()).contains("jlink links only its own version");
        }
    }

    @Test
    void anUpdateReplacesAndDeletesReadOnlyFiles() throws Exception {
        Path project = studio.resolve("doors");
        Path old = project.resolve("sdk/dev/detent/detent-engine/0.0.1");
        FileTrees.write(old, Map.of("detent-engine-0.0.1.jar", new byte[1]));
        FileTrees.write(project, Map.of("sdk/publish.xml", new byte[1]));
        try (Stream<Path> files = Files.walk(project)) {
            files.filter(Files::isRegularFile).forEach(file -> file.toFile().setReadOnly());
        }
        Files.writeString(project.resolve("gradle.properties"), "detentVersion=0.0.1\r\n");

        assertThat(detent("update doors").success()).contains("moved from 0.0.1");

        assertThat(old).doesNotExist();
        assertThat(project.resolve("sdk/publish.xml")).content().contains("<project");
    }
}
