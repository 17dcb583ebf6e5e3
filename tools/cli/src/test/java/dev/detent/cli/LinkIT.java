package dev.detent.cli;

import static dev.detent.fixture.PluginJar.plugin;
import static dev.detent.fixture.PluginJar.rise;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.cli.link.image.ImageStagingFolder;
import dev.detent.cli.sdk.SdkFiles;
import dev.detent.distribution.FileTrees;
import dev.detent.fixture.PluginJar;
import dev.detent.plugin.BundledLibrary;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real images. Each is linked once, by the first test that needs it. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The images are started through env.")
class LinkIT {
    private static final String SCENE = "sc\u00e8ne.json";
    private static final Map<String, LinkedImage> IMAGES = new HashMap<>();
    private static final Map<String, String> HASHES = new HashMap<>();

    @TempDir
    static Path temporary;

    private static Path studio;

    @TempDir
    Path elsewhere;

    @BeforeAll
    static void writeTheStudiosFiles() throws IOException {
        studio = Files.createDirectory(temporary.resolve("a caf\u00e9"));
        Files.writeString(studio.resolve(SCENE), """
                { "format": 1, "actors": [
                  { "name": "floor", "position": [0, -0.5, 0], "components": [
                    { "type": "body", "motion": "static", "box": [40, 1, 40] },
                    { "type": "mesh", "box": [40, 1, 40] } ] },
                  { "name": "ball", "position": [0, 1, 0], "repeat": { "count": [2, 2, 1], "step": [0.7, 1.1, 0] },
                    "components": [ { "type": "body", "sphere": 0.5 }, { "type": "mesh", "sphere": 0.5 } ] } ] }""");
        Files.writeString(studio.resolve("match.json"), """
                { "format": 1, "actors": [ { "name": "a", "components": [
                  { "type": "rise" }, { "type": "spin", "degreesPerSecond": 90 } ] } ] }""");
        rise(3).writeTo(studio.resolve("plugins/rise.jar"));
        plugin("gauge", "requires=rise").writeTo(studio.resolve("plugins/gauge.jar"));
        PluginJar.writeWeather(studio.resolve("plugins/weather"), "weather", 2);
        Files.writeString(studio.resolve("server.json"), """
                { "format": 1, "name": "arena", "version": "1.4", "with": ["physx", "gameplay"], "plugins": ["plugins"],
                  "scene": "match.json", "runFlags": ["--hz", "30", "--frames", "9"],
                  "jvmOptions": ["-Dmotto=\\"C:\\\\a b\\" # $HOME"] }""");

        Files.writeString(studio.resolve("model.json"), """
                { "format": 1, "actors": [ { "name": "a", "components": [
                  { "type": "mesh", "file": "a.gltf" } ] } ] }""");
        Files.writeString(studio.resolve("a.gltf"), """
                { "asset": { "version": "2.0" }, "scene": 0, "scenes": [ { "nodes": [0] } ], "nodes": [ { "mesh": 0 } ],
                  "meshes": [ { "primitives": [ { "attributes": { "POSITION": 0 }, "material": 0 } ] } ],
                  "materials": [ { "emissiveTexture": { "index": 0 } } ], "images": [ { "uri": "a.ktx2" } ],
                  "textures": [ { "extensions": { "KHR_texture_basisu": { "source": 0 } } } ],
                  "accessors": [ { "bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3",
                                   "min": [0, 0, 0], "max": [1, 1, 0] } ],
                  "bufferViews": [ { "buffer": 0, "byteLength": 36 } ],
                  "buffers": [ { "uri": "a.bin", "byteLength": 36 } ] }""");
        ByteBuffer corners = ByteBuffer.allocate(36).order(ByteOrder.LITTLE_ENDIAN);
        Files.write(
                studio.resolve("a.bin"), corners.putFloat(12, 1).putFloat(28, 1).array());
        // One black block of UASTC, for which the image has to start a second JVM.
        Files.write(studio.resolve("a.ktx2"), Base64.getMimeDecoder().decode("""
                q0tUWCAyMLsNChoKAAAAAAEAAAAEAAAABAAAAAAAAAAAAAAAAQAAAAEAAAAAAAAAaAAAACwAAACUAAAAOAAAAAAAAAAAAAAA
                AAAAAAAAAADQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAsAAAAAAAAAAIAKACmAQIAAwMAABAAAAAAAAAAAAB/AAAAAAAAAAAA
                /////zEAAABLVFh3cml0ZXIAVW5pZGVudGlmaWVkIGFwcCAvIGxpYmt0eCB2NS4wLjAtcmMyfjEAAAAAAAAAABcAAOAfAAAA
                AAAAAAAAAAA="""));
        Files.writeString(studio.resolve("client.json"), """
                { "format": 1, "name": "view", "with": ["opengl", "physx", "gltf"], "scenes": ["model.json"] }""");
    }

    private static LinkedImage image(String name, String... flags) throws IOException, InterruptedException {
        if (!IMAGES.containsKey(name)) {
            // An image runs from wherever it is put.
            LinkedImage linked = LinkedImage.link(temporary.resolve(name), flags);
            IMAGES.put(name, new LinkedImage(Files.move(linked.home(), studio.resolve(name)), linked.summary()));
        }
        return IMAGES.get(name);
    }

    private static LinkedImage server() throws IOException, InterruptedException {
        return image(
                "server", "--manifest", studio.resolve("server.json").toString(), "--plugins", Lantern.JAR.toString());
    }

    private static LinkedImage pure() throws IOException, InterruptedException {
        return image("pure", "--with", "ode", "--with", "software");
    }

    /** Runs the shared scene, whose path has accents. */
    private Outcome runScene(LinkedImage image, String jvmOptions, String... flags) throws Exception {
        List<String> words =
                new ArrayList<>(List.of("run", studio.resolve(SCENE).toString(), "--frames", "90"));
        words.addAll(List.of(flags));
        return image.run(elsewhere, jvmOptions, "detent", words.toArray(String[]::new));
    }

    /** The line with the hash, from the checkout's script in the C locale. */
    private static String hashOfTheSdk(String physics) throws Exception {
        if (!HASHES.containsKey(physics)) {
            String out = Outcome.detent(studio, "run", SCENE, "--frames", "90", "--physics", physics)
                    .success();
            HASHES.put(
                    physics,
                    out.lines()
                            .filter(line -> line.startsWith("state hash"))
                            .findFirst()
                            .orElseThrow());
        }
        return HASHES.get(physics);
    }

    @Test
    @Tag("jdk")
    void theServerHasOnlyWhatItNeedsSharesItsClassesAndSimulatesAsTheSdkDoes() throws Exception {
        String out = runScene(server(), "-Xshare:on -Xlog:class+load:file=classes.log")
                .success();

        assertThat(out).contains("physx", hashOfTheSdk("physx"));
        assertThat(elsewhere.resolve("classes.log"))
                .content()
                .contains("engine.Engine source: shared objects file", "RisePlugin source: shared objects file");
        assertThat(server().modules())
                .contains("acme.rise", "acme.gauge", "java.management", "jdk.jfr")
                .noneMatch(name -> name.matches(".*(desktop|lwjgl|picocli|archunit|plugin\\.render).*"));
        assertThat(server().home().resolve("THIRD-PARTY.txt"))
                .content()
                .contains("NVIDIA PhysX: BSD-3-Clause", "JOML: MIT", "acme-plain-2.jar")
                .doesNotContain("LWJGL");
    }

    @Test
    void theNamedLauncherRunsTheBundledSceneWithTheManifestsPluginsFlagsAndOptions() throws Exception {
        Path link =
                Files.createSymbolicLink(studio.resolve("play"), server().home().resolve("bin/arena"));

        Outcome outcome = server().run(elsewhere, "-XshowSettings:properties", link.toString(), "--frames", "4");

        assertThat(outcome.success()).contains("4 at 30 Hz");
        assertThat(outcome.err())
                .contains("reads 3", "noise-2 and plain-2 in acme.weather", "motto = \"C:\\a b\" # $HOME");
        assertThat(server().summary()).contains("weather, since acme-plain-2.jar is no module");
        assertThat(server().run(elsewhere, "", "arena", "--version").success()).startsWith("arena 1.4 (detent ");
    }

    /** The image has Lantern and two plugins as modules, and one as jars. The SDK has each in a layer of its own. */
    @Test
    @Tag("jdk")
    void anImageAndTheSdkReplayEachOthersRecordingsWithAllOfTheGamesFields() throws Exception {
        String scene = Lantern.SCENE.toString();

        Outcome played = server().run(
                        elsewhere,
                        "-Xshare:on",
                        "detent",
                        "run",
                        scene,
                        "--frames=200",
                        "--random-input=1",
                        "--fps=45",
                        "--record=image.rec");
        Outcome inSdk = Outcome.detent(
                elsewhere,
                "run",
                scene,
                "--plugins=" + Lantern.JAR,
                "--plugins=" + studio.resolve("plugins"),
                "--replay=image.rec",
                "--record=sdk.rec");
        Outcome inImage = server().run(elsewhere, "", "detent", "run", scene, "--replay=sdk.rec", "--report=a.html");

        assertThat(played.success()).contains("image.rec");
        assertThat(inSdk.success()).contains("200 of 200 frames");
        assertThat(inImage.success()).contains("200 of 200 frames");
        assertThat(played.err() + inSdk.err() + inImage.err()).doesNotContain("digest", "recording");
    }

    @Test
    void thePureJavaImageDrawsAndSimulatesAsTheSdkDoes() throws Exception {
        String out =
                runScene(pure(), "", "--screenshot", "a.png", "--size", "64x48").success();

        assertThat(out).contains("ode", "software", hashOfTheSdk("ode"));
        assertThat(elsewhere.resolve("a.png")).isNotEmptyFile();
        assertThat(pure().home().resolve("lib/natives")).doesNotExist();
    }

    @Test
    void anImageWithJoltNeedsNoTemporaryFolderAndSimulatesAsTheSdkDoes() throws Exception {
        assumeTrue(
                List.of("linux-x64", "windows-x64").contains(BundledLibrary.platform()),
                "Jolt has no build for this system");
        LinkedImage image = image("jolt", "--with", "jolt", "--no-cds");

        assertThat(runScene(image, "-Djava.io.tmpdir=missing").success()).contains("jolt", hashOfTheSdk("jolt"));
        assertThat(image.home().resolve("lib/natives/modules/dev.detent.plugin.physics.jolt"))
                .isDirectoryContaining("glob:**joltjni*");
    }

    @Test
    void anImageHasTheVeryClassesOfTheMavenRepository() throws Exception {
        Path artifacts = SdkFiles.artifactsIn(SdkFiles.installed().repository());
        String version = SdkFiles.installed().version();
        try (FileSystem image = FileSystems.newFileSystem(
                URI.create("jrt:/"), Map.of("java.home", pure().home().toString()))) {
            for (String module : List.of("tick.scheduler", "world", "launcher", "plugin.render.software")) {
                String artifact = "detent-" + module.replace('.', '-');
                Path jar = artifacts.resolve(artifact).resolve(version).resolve(artifact + "-" + version + ".jar");
                Predicate<String> classes = path -> path.matches("dev/.*\\.class");
                Map<String, byte[]> published = FileTrees.read(jar, classes);

                assertThat(FileTrees.read(image.getPath("/modules/dev.detent." + module), classes))
                        .isNotEmpty()
                        .containsExactlyEntriesOf(published);
            }
        }
    }

    @Test
    void theClientDrawsBundledModelsAndSimulatesAsTheSdkDoesWithNoTemporaryFolder() throws Exception {
        LinkedImage client = image(
                "client",
                "--no-cds",
                "--manifest",
                studio.resolve("client.json").toString());
        assertThat(client.summary()).contains("assets.ktx").doesNotContain("assets.draco");
        Files.delete(studio.resolve("a.bin"));
        String options = "-Djava.io.tmpdir=" + Files.createFile(elsewhere.resolve("no-folder"));

        Outcome outcome = runScene(client, options, "--screenshot", "a.png", "--size", "64x48");
        assumeFalse(outcome.err().contains("apt install"), outcome.err());

        assertThat(outcome.success()).contains("opengl", hashOfTheSdk("physx"));
        assertThat(client.run(
                                elsewhere,
                                options,
                                "detent",
                                "run",
                                "model.json",
                                "--frames=1",
                                "--screenshot=b.png",
                                "--size=64x48")
                        .success())
                .contains("b.png");
    }

    @Test
    void anImageLoadsAPluginsFolderAndNamesTheModuleThatAPluginLacks() throws Exception {
        rise(1).writeTo(elsewhere.resolve("mods/rise.jar"));
        plugin("ledger").writeTo(elsewhere.resolve("mods/ledger.jar"));

        Outcome outcome = runScene(pure(), "", "--plugins", "mods", "--keep-going");

        assertThat(outcome.code()).isOne();
        assertThat(outcome.err()).contains("install 1", "needs the module java.sql, which this Java runtime lacks");
    }

    @Test
    void theSameInputsGiveTheSameBytesInAnotherFolder() throws Exception {
        LinkedImage again = LinkedImage.link(elsewhere.resolve("a/b"), "--with", "software,physics.ode", "--no-cds");

        Map<String, byte[]> files = FileTrees.read(again.home());
        // The list of files differs, since only the other image has a class data archive.
        files.remove("lib/detent/files.txt");
        assertThat(files).containsKey("lib/modules");
        for (String name : files.keySet()) {
            assertThat(Files.mismatch(again.home().resolve(name), pure().home().resolve(name)))
                    .as(name)
                    .isEqualTo(-1);
        }
    }

    @Test
    void aLinkThatIsStoppedLeavesNothing() throws Exception {
        Path parent = Files.createDirectory(elsewhere.resolve("images"));
        try (Running link = new Running(elsewhere, Map.of(), "link --output images/a/b")) {
            link.await("jlink's log", () -> holdsJlinksLog(parent.toFile()));

            assertThat(link.terminate().code()).isNotZero();
        }
        assertThat(parent).isEmptyDirectory();
    }

    @Test
    void aSecondLinkFailsWhileOneRunsAndClearsWhatAKilledOneHasLeft() throws Exception {
        Path parent = elsewhere.resolve("images");
        Map<String, byte[]> earlier = Map.of("a/lib/detent/files.txt", "lib/detent/files.txt".getBytes(UTF_8));
        FileTrees.write(parent, earlier);
        try (Running link = new Running(elsewhere, Map.of(), "link --output images/a")) {
            link.await("jlink's log", () -> holdsJlinksLog(parent.toFile()));

            assertThatThrownBy(() -> new ImageStagingFolder(parent.resolve("a")).close())
                    .hasMessageContaining("another link is writing to this folder");
            link.kill();
        }
        assertThat(FileTrees.read(parent.resolve("a"))).containsOnlyKeys("lib/detent/files.txt");

        new ImageStagingFolder(parent.resolve("a")).close();

        assertThat(parent.toFile().list()).containsExactly("a");
        assertThat(FileTrees.read(parent)).containsExactlyEntriesOf(earlier);
    }

    @Test
    void aSceneThatUsesAPluginWhichIsNotLinkedIsRefusedAndNothingIsWritten() throws Exception {
        Files.writeString(elsewhere.resolve("a.json"), """
                { "format": 1, "actors": [ { "name": "a", "components": [ { "type": "spin" } ] } ] }""");
        Files.writeString(elsewhere.resolve("runtime.json"), """
                { "format": 1, "name": "a", "scene": "a.json" }""");

        Outcome outcome = Outcome.detent(elsewhere, "link", "--manifest", "runtime.json", "--output", "out/a");

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains("runtime.json:1:38: ", "\n  a.json:1:69: ", "Add \"gameplay\" to \"with\"");
        assertThat(outcome.err()).doesNotContain("--plugins");
        assertThat(elsewhere.toFile().list()).containsOnly("a.json", "runtime.json");
    }

    private static boolean holdsJlinksLog(File file) {
        File[] entries = file.listFiles();
        return entries == null
                ? file.getName().equals("output.log")
                : Arrays.stream(entries).anyMatch(LinkIT::holdsJlinksLog);
    }

    @Test
    void aProgramThatRequiresABackendAndNotItsNativesIsToldTheModule() throws Exception {
        Path target = Outcome.ROOT.resolve("tools/cli/target");
        String modules = target.resolve("detent-cli.jar") + ":" + Files.readString(target.resolve("module-path.txt"));
        Files.copy(studio.resolve(SCENE), elsewhere.resolve("a.json"));

        Outcome outcome = Outcome.of(
                elsewhere,
                List.of(
                        Path.of(System.getProperty("java.home"), "bin/java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "--module-path",
                        modules,
                        "--add-modules",
                        "dev.detent.plugin.physics.physx",
                        "--module",
                        "dev.detent.cli/dev.detent.cli.Main",
                        "run",
                        "a.json",
                        "--physics",
                        "physx"));

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains("its natives are missing", "--add-modules de.fabmax.physxjni.");
    }
}
