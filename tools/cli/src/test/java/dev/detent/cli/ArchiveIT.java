package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.cli.sdk.SdkFiles;
import dev.detent.distribution.FileTrees;
import dev.detent.distribution.TargetPlatform;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive as a user meets it, unpacked far from the checkout, and the sample projects in it. */
class ArchiveIT {
    private static final boolean WINDOWS = File.separatorChar == '\\';

    private static Path folder;
    private static Path home;
    private static Maven maven;
    private static @Nullable String gradleLog;

    @BeforeAll
    static void unpack(@TempDir Path temporary) throws IOException {
        folder = Files.createDirectory(temporary.resolve("my tools")).toRealPath();
        String name = "detent-" + System.getProperty("detent.version");
        try (ZipFile zip = ZipFile.builder()
                .setPath(Outcome.ROOT.resolve("tools/cli/target/" + name + ".zip"))
                .get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                Path file = folder.resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(zip.getInputStream(entry), file);
                file.toFile().setExecutable((entry.getUnixMode() & 0100) != 0);
            }
        }
        home = folder.resolve(name);
        maven = Maven.cachingIn(folder.resolve("cache"));
    }

    @AfterAll
    static void unlink() throws IOException {
        Maven.unlinkBelow(folder);
    }

    @Test
    void itRunsTheFirstCommandOfItsReadme() throws Exception {
        Matcher first =
                Pattern.compile("(?m)^\\./detent (run [^#\\n]*)").matcher(Files.readString(home.resolve("README.md")));
        assertThat(first.find()).isTrue();

        String summary = detent(home, (first.group(1).strip() + " --frames 2 --size 160x90").split(" +"));

        assertThat(summary).containsPattern("hash +\\w{16}");
        assertThat(home).isDirectoryContaining("glob:**.png");
    }

    @Test
    void itsGameIsReadyToRun() throws Exception {
        String command = "run examples/lantern/scene.json --plugins examples/lantern/target/lantern.jar --frames 2";

        assertThat(detent(home, command.split(" "))).containsPattern("hash +\\w{16}");
    }

    @Test
    void itNamesItsVersionAndWritesProjectsWithItsOwnRepository() throws Exception {
        SdkFiles sdk = new SdkFiles(home);

        assertThat(detent(folder, "--version"))
                .startsWith("detent " + System.getProperty("detent.version"))
                .contains("Maven version " + sdk.version() + ", in " + sdk.repository());
        detent(folder, "new", "doors");

        Set<String> copied = FileTrees.read(folder.resolve("doors/sdk")).keySet();
        assertThat(copied)
                .isEqualTo(FileTrees.read(sdk.repository()).keySet())
                .anyMatch(path -> path.endsWith("-sources.jar"));
    }

    @Test
    void itsLaunchersRunTheVeryJarsOfItsMavenRepository() throws IOException {
        SdkFiles sdk = new SdkFiles(home);
        Map<String, byte[]> published = FileTrees.read(SdkFiles.artifactsIn(sdk.repository()));
        // The command line itself is not published.
        Map<String, byte[]> launched =
                FileTrees.read(home.resolve("lib"), path -> path.matches("\\w+/detent-(?!cli|distribution).*"));
        String version = sdk.version();

        assertThat(launched).hasSizeGreaterThan(15).allSatisfy((path, bytes) -> {
            String artifact = path.replaceAll("^\\w+/|-\\d.*", "");
            assertThat(bytes).as(path).isEqualTo(published.get("%1$s/%2$s/%1$s-%2$s.jar".formatted(artifact, version)));
        });
    }

    @Test
    void itHoldsTheNativesOfEveryPlatformTheSchemasAndTheLicences() throws IOException {
        for (TargetPlatform platform : TargetPlatform.values()) {
            assertThat(new SdkFiles(home).natives(platform)).isDirectoryContaining("glob:**lwjgl-glfw-*.jar");
        }
        assertThat(home.resolve("schemas/scene.schema.json")).isRegularFile();
        assertThat(home.resolve("THIRD-PARTY.txt")).content().contains("NVIDIA PhysX", "picocli", "ode4j");
    }

    @Test
    void everyLinkInItsManualLeadsToAFileInIt() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(home.resolve("README.md")));
        try (DirectoryStream<Path> manual = Files.newDirectoryStream(home.resolve("sdk-docs"), "*.md")) {
            manual.forEach(pages::add);
        }
        for (Path page : pages) {
            Pattern.compile("]\\(([\\w./-]+)[#)]")
                    .matcher(Files.readString(page))
                    .results()
                    .forEach(link -> assertThat(page.resolveSibling(link.group(1)))
                            .as("a link in %s", page.getFileName())
                            .exists());
        }
    }

    @Test
    void theMavenSamplesBuildFromTheBomAndRun() throws Exception {
        Path embed = sample("embed");
        String both = Maven.reactor(folder, embed, sample("own-loop"));

        String log = maven.run(embed, "-f", both, "-pl", ":embed,:own-loop", "compile", "exec:java");

        Matcher hash = Pattern.compile("hash is (\\w{16})").matcher(log);
        assertThat(hash.find()).as(log).isTrue();
        assertThat(detent(embed, "run", "drop.json", "--frames", "300")).contains(hash.group(1));
        assertThat(log).contains("The ball rests at 50 cm.", "aim is demoted by", "aim in frame 31, POST_UPDATE_WORK");
        assertThat(Files.readAllLines(embed.resolve("src/main/java/Embed.java")))
                .hasSizeLessThanOrEqualTo(15);
    }

    @Test
    void mavenDeploysItsRepositoryToAnotherByteForByte() throws Exception {
        Path studio = folder.resolve("studio");

        maven.run(home, "-f", "repository/publish.xml", "deploy", "-DrepositoryId=studio", "-Durl=" + studio.toUri());

        Map<String, byte[]> artifacts = FileTrees.read(home.resolve("repository/dev"));
        assertThat(FileTrees.read(studio.resolve("dev"))).containsAllEntriesOf(artifacts);
    }

    /** With Gradle at hand, its sample calls {@code link}, so that this costly step is taken once. */
    @Test
    void itLinksAnImageThatRuns() throws Exception {
        Path project = folder.resolve("my gradle-plugin");
        if (gradleLog() == null) {
            detent(folder, "link", "--output", project.resolve("build/runtime").toString());
        }
        Path scene = Files.writeString(folder.resolve("empty.json"), "{ \"format\": 1, \"actors\": [] }");

        assertThat(launch(project, "detent", "run", scene.toString(), "--frames", "2"))
                .containsPattern("hash +\\w{16}");
    }

    @Test
    void theGradleSampleBuildsChecksAndLinksItsPlugin() throws Exception {
        assumeTrue(gradleLog() != null, "gradle is not on the PATH");

        assertThat(gradleLog()).contains("match-timer.jar: 0 errors and 0 warnings");
        // The scene gives the match two seconds.
        assertThat(launch(folder.resolve("my gradle-plugin"), "match")).containsPattern("\\b120 frames|frames +120\\b");
    }

    @Test
    void gradleTakesTheNativesOfThePlatformThatItNames() throws Exception {
        assumeTrue(gradleLog() != null, "gradle is not on the PATH");

        assertThat(gradleLog())
                .containsPattern("lwjgl-opengl-[\\d.]+\\.jar")
                .containsPattern("lwjgl-opengl-[\\d.]+-natives-windows\\.jar")
                .contains("junit-jupiter-api")
                .doesNotContain("natives-linux", "natives-macos", "assertj");
    }

    /** Runs the Gradle sample, once. Null if there is no Gradle. */
    private static @Nullable String gradleLog() throws Exception {
        Optional<Gradle> gradle = Gradle.onPath();
        if (gradleLog == null && gradle.isPresent()) {
            gradleLog =
                    gradle.get().run(sample("gradle-plugin"), """
                    configurations { client }
                    dependencies {
                        client platform("dev.detent:detent-bom:$detentVersion")
                        client 'dev.detent:detent-plugin-render-opengl'
                        client 'dev.detent:detent-testkit'
                        client 'dev.detent:detent-natives-windows-x64'
                    }
                    tasks.register('client') { doLast { println configurations.client.files*.name } }
                    """, "-Pdetent=" + script(), "check", "link", "client");
        }
        return gradleLog;
    }

    private static String launch(Path project, String launcher, String... words) throws Exception {
        return run(project.resolve("build/runtime/bin/" + launcher + (WINDOWS ? ".cmd" : "")), folder, words);
    }

    /** Copies a sample out of the SDK, and gives it the SDK as the manual says. */
    private static Path sample(String name) throws IOException {
        Path copy = folder.resolve("my " + name);
        FileTrees.write(copy, FileTrees.read(home.resolve("examples").resolve(name)));
        Outcome.here("update", copy.toString()).success();
        return copy;
    }

    private static Path script() {
        return home.resolve(WINDOWS ? "detent.cmd" : "detent");
    }

    private static String detent(Path in, String... words) throws Exception {
        return run(script(), in, words);
    }

    private static String run(Path program, Path in, String... words) throws Exception {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(List.of(words));
        return Outcome.of(in, command).success();
    }
}
