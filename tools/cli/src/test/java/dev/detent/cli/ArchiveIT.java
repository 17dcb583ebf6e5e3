package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.cli.sdk.SdkFiles;
import dev.detent.cli.sdk.Trees;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive as a user meets it, unpacked far from the checkout, and the sample projects in it. */
class ArchiveIT {
    private static final boolean WINDOWS = File.separatorChar == '\\';

    private static Path folder;
    private static Path home;
    private static Path localRepository;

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
        localRepository = MavenProject.withCachedLibraries(Files.createDirectory(folder.resolve("cache")));
    }

    @AfterAll
    static void unlink() throws IOException {
        MavenProject.unlinkBelow(folder);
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

        Set<String> copied = Trees.read(folder.resolve("doors/sdk")).keySet();
        assertThat(copied)
                .isEqualTo(Trees.read(sdk.repository()).keySet())
                .anyMatch(path -> path.endsWith("-sources.jar"));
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
        sample("own-loop");
        Path both = Files.writeString(folder.resolve("both.xml"), """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>a</groupId><artifactId>both</artifactId><version>1</version><packaging>pom</packaging>
                  <modules><module>my embed</module><module>my own-loop</module></modules>
                </project>""");

        String log = maven(embed, "-f", both.toString(), "-pl", ":embed,:own-loop", "compile", "exec:java");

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

        maven(home, "-f", "repository/publish.xml", "deploy", "-DrepositoryId=studio", "-Durl=" + studio.toUri());

        Map<String, byte[]> artifacts = Trees.read(home.resolve("repository/dev"));
        assertThat(Trees.read(studio.resolve("dev"))).containsAllEntriesOf(artifacts);
    }

    private static String maven(Path in, String... words) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                home.resolve(WINDOWS ? "templates/common/mvnw.cmd" : "templates/common/mvnw")
                        .toString(),
                "-B",
                "-q",
                "-Dmaven.repo.local=" + localRepository));
        command.addAll(List.of(words));
        Outcome outcome = Outcome.of(in, command);
        assertThat(outcome.code()).as("%s%s", outcome.out(), outcome.err()).isZero();
        return outcome.success();
    }

    /** Copies a sample out of the SDK, and gives it the SDK as the manual says. */
    private static Path sample(String name) throws IOException {
        Path copy = folder.resolve("my " + name);
        Trees.write(copy, Trees.read(home.resolve("examples").resolve(name)));
        Outcome.here("update", copy.toString()).success();
        return copy;
    }

    private static Path script() {
        return home.resolve(WINDOWS ? "detent.cmd" : "detent");
    }

    private static String detent(Path in, String... words) throws Exception {
        List<String> command = new ArrayList<>(List.of(script().toString()));
        command.addAll(List.of(words));
        return Outcome.of(in, command).success();
    }
}
