package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The {@code detent} script, in a checkout whose Maven and Java only say what they were asked. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has detent.cmd instead")
class ScriptTest {
    private static final String BUILDING = "detent: building";

    private Path root;

    @BeforeEach
    void makeCheckout(@TempDir Path folder) throws IOException {
        root = Files.createDirectories(folder.resolve("my checkout")).toRealPath();
        Files.copy(Outcome.ROOT.resolve("detent"), root.resolve("detent"));
        write("modules/a/src/main/A.java", "");
        write("modules/a/src/test/ATest.java", "");
        write("jdk/bin/java", "#!/bin/sh\nfor word; do echo \"<$word>\"; done")
                .toFile()
                .setExecutable(true);
        write("mvnw", """
                if [ -f broken ]; then echo '[ERROR] A.java is wrong'; exit 1; fi
                touch tools/cli/target/detent-cli.jar modules/a/a.jar
                printf %s "$(pwd -P)/modules/a/a.jar" > tools/cli/target/module-path.txt
                """);
    }

    @Test
    void itBuildsOnceAndPassesWordsOnAsTheyAre() throws Exception {
        assertThat(run("run", "a b*.json")).contains(BUILDING, "<run>\n<a b*.json>", "<-Xmx1g>\n<-Da=*>");
        assertThat(run("plugins")).doesNotContain(BUILDING);
    }

    @Test
    void aChangedSourceOrAMissingJarBuildsAgainButAChangedTestDoesNot() throws Exception {
        run();

        edit("modules/a/src/test/ATest.java");
        assertThat(run()).doesNotContain(BUILDING);

        Files.delete(root.resolve("modules/a/a.jar"));
        assertThat(run()).contains(BUILDING);

        edit("modules/a/src/main/A.java");
        assertThat(run()).contains(BUILDING);
    }

    @Test
    void onlyCheckGetsArchUnitOnItsModulePath() throws Exception {
        assertThat(run("check", "a.jar")).contains("/target/sdk/check>");
        assertThat(run("run", "check")).doesNotContain("/target/sdk/check");
    }

    @Test
    void aFailedBuildSaysWhyAndRunsNothing() throws Exception {
        write("broken", "");

        assertThat(run("plugins")).contains("A.java is wrong", "exit 1").doesNotContain("<plugins>");
    }

    @Test
    void onlyAWindowOnMacOsStartsJavaOnTheFirstThread() throws Exception {
        write("jdk/bin/uname", "#!/bin/sh\necho Linux").toFile().setExecutable(true);
        assertThat(run("run", "a.json", "--window")).doesNotContain("FirstThread");

        write("jdk/bin/uname", "#!/bin/sh\necho Darwin");
        assertThat(run("run", "a.json", "--window")).containsSubsequence("<-XstartOnFirstThread>", "<--module>");
        assertThat(run("run", "a.json")).doesNotContain("FirstThread");
    }

    private Path write(String name, String text) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private void edit(String name) throws IOException {
        Files.setLastModifiedTime(
                root.resolve(name), FileTime.from(Instant.now().plusSeconds(60)));
    }

    private String run(String... words) throws Exception {
        List<String> command =
                new ArrayList<>(List.of("sh", root.resolve("detent").toString()));
        command.addAll(List.of(words));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", root.resolve("jdk").toString());
        builder.environment().put("PATH", root.resolve("jdk/bin") + ":" + System.getenv("PATH"));
        builder.environment().put("DETENT_JAVA_OPTS", "-Xmx1g -Da=*");
        Process script = builder.start();
        return new String(script.getInputStream().readAllBytes(), StandardCharsets.UTF_8) + "exit " + script.waitFor();
    }
}
