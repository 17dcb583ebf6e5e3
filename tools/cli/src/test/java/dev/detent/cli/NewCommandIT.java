package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.cli.sdk.SdkFiles;
import dev.detent.distribution.FileTrees;
import dev.detent.json.JsonReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code new} and {@code update}, on the SDK files that the build has assembled. */
class NewCommandIT {
    @TempDir
    Path folder;

    @Test
    void aFolderThatHasAnyFileIsLeftAsItIs() throws IOException {
        Path file = Files.writeString(folder.resolve(".notes"), "mine");

        assertRefused(Outcome.here("new", folder.toString()), "this folder has files");
        assertRefused(Outcome.here("new", file.toString()), "this is a file");
        assertRefused(Outcome.here("new", file.resolve("below").toString()), "cannot be written");
        assertThat(FileTrees.read(folder)).containsOnlyKeys(".notes");
        assertThat(file).hasContent("mine");
    }

    @Test
    void badUsageWritesNothing() {
        String project = folder.resolve("doors").toString();

        assertRefused(Outcome.here("new", project, "--kind", "sound"), "sound");
        assertRefused(Outcome.here("new", project, "--id", "<b>"), "--id: ");
        assertRefused(Outcome.here("new", project, "--id", "software"), "is taken");
        assertRefused(Outcome.here("new", project, "--package", "com.new"), "--package: ");
        assertRefused(Outcome.here("new", project, "--package", "dev.detent.doors"), "a package of your own");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({
        "Sliding Doors, sliding-doors, slidingdoors",
        "Caf\u00e9 & $1 {{id}}, cafe-1-id, cafe1id",
        "physics, my-physics, myphysics",
        "3D, my-3d, my3d",
        "class, class, classplugin",
        "level2, level2, level2plugin",
        "\u6249, my-plugin, myplugin"
    })
    void anyFolderNameGivesValidNames(String name, String id, String lastOfPackage) {
        Path project = folder.resolve("not yet there").resolve(name);

        Outcome.here("new", project.toString()).success();

        assertThat(project.resolve("src/main/resources/META-INF/detent/plugin.properties"))
                .content()
                .startsWith("id=" + id + "\n");
        assertThat(project.resolve("src/main/java/com/example/" + lastOfPackage + "/Bob.java"))
                .content()
                .startsWith("package com.example." + lastOfPackage + ";");
    }

    @Test
    void aNewProjectSuitsThisVersionAndEveryLaterOne() {
        Path project = folder.resolve("doors");
        String version = System.getProperty("detent.version").replace("-SNAPSHOT", "");

        Outcome.here("new", project.toString()).success();

        assertThat(project.resolve("src/main/resources/META-INF/detent/plugin.properties"))
                .content()
                .contains("\nsdk=[" + version + ",)\n");
    }

    @Test
    void theSceneNamesASchemaThatIsThereAndThePrintedCommandFindsTheLibraries() {
        String printed = Outcome.here("new", folder.toString(), "--id", "doors").success();

        assertThat(JsonReader.read(folder.resolve("scene.json")).get("$schema").asPath())
                .hasSameBinaryContentAs(Outcome.ROOT.resolve("schemas/scene.schema.json"));
        assertThat(printed).contains("detent run scene.json --plugins target --screenshot");
    }

    @Test
    void updateSwapsTheSdkAndTouchesNothingElse() throws IOException {
        String version = SdkFiles.installed().version();
        Outcome.here("new", folder.toString(), "--id", "doors").success();
        Path pom = folder.resolve("pom.xml");
        String edited = Files.readString(pom).replace("\n", "\r\n") + "<!-- \u00e9 -->";
        Files.writeString(pom, edited);
        Files.writeString(folder.resolve("sdk/mine.txt"), "mine");
        Set<String> files = FileTrees.read(folder).keySet();
        Files.writeString(pom, edited.replace(version, "0.0.1"));
        FileTrees.delete(folder.resolve("sdk/dev"));
        FileTrees.write(folder, Map.of("sdk/dev/detent/detent-world/0.0.1/old.jar", new byte[1]));

        assertThat(Outcome.here("update", folder.toString()).success()).contains("from 0.0.1 to SDK " + version);

        assertThat(Files.readString(pom)).isEqualTo(edited);
        assertThat(FileTrees.read(folder).keySet()).isEqualTo(files);
        assertThat(Outcome.here("update", folder.toString()).success()).contains("already has");
    }

    @Test
    void updateSetsTheVersionOfAGradleProject() throws IOException {
        String text = "# detentVersion=0\r\ndetentVersion = %s\r\nother=1";
        Path properties = Files.writeString(folder.resolve("gradle.properties"), text.formatted("unset"));

        Outcome.here("update", folder.toString()).success();

        assertThat(Files.readString(properties))
                .isEqualTo(text.formatted(SdkFiles.installed().version()));
        assertThat(folder.resolve("sdk/dev/detent/detent-bom")).isDirectory();
    }

    @Test
    void updateRefusesAnyOtherFolder() {
        assertRefused(Outcome.here("update", folder.toString()), "no project from \"detent new\"");
        assertThat(folder).isEmptyDirectory();
    }

    private static void assertRefused(Outcome outcome, String message) {
        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains(message).doesNotContain("\tat ");
    }
}
