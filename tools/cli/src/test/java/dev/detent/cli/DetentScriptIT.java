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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The {@code detent} script, in a checkout whose Maven and Java only say what they were asked. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has detent.cmd instead")
class DetentScriptIT {
    private static final String BUILDING = "detent: building";

    private Path root;

    @BeforeEach
    void makeCheckout(@TempDir Path folder) throws IOException {
        root = Files.createDirectories(folder.resolve("my checkout")).toRealPath();
        Files.copy(Outcome.ROOT.resolve("detent"), root.resolve("detent"));
        write("tools/cli/build.sh", Files.readString(Outcome.ROOT.resolve("tools/cli/build.sh")));
        write("modules/a/src/main/A.java", "");
        write("modules/a/src/test/ATest.java", "");
        program("java", "for word; do echo \"<$word>\"; done");
        program("uname", "echo Linux x86_64");
        program("sleep", "touch waited; exec /bin/sleep 0.01");
        write("mvnw", """
                echo "$*" >> builds
                if [ -f broken ]; then echo '[ERROR] A.java is wrong'; exit 1; fi
                while [ -f slow ] && [ ! -f waited ]; do /bin/sleep 0.01; done
                lib=tools/cli/target/sdk/lib
                mkdir -p $lib/modules $lib/natives/linux-x64 examples/lantern/target examples/courier/target
                case $* in *-Dlean*) ;; *)
                    [ ! -f offline ] || exit 1
                    (cd $lib/natives && mkdir linux-arm64 windows-x64 macos-x64 macos-arm64)
                esac
                touch tools/cli/target/detent-cli.jar $lib/modules/detent-cli.jar modules/a/a.jar
                printf %s "$(pwd -P)/modules/a/a.jar" > tools/cli/target/module-path.txt
                touch examples/lantern/target/lantern.jar examples/courier/target/courier.jar tools/cli/target/built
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
        assertThat(run()).contains(BUILDING).doesNotContain("first build");
    }

    @Test
    void onlyCheckGetsArchUnitOnItsModulePath() throws Exception {
        assertThat(run("check", "a.jar")).contains("/sdk/lib/check>");
        assertThat(run("run", "check")).doesNotContain("/sdk/lib/check");
    }

    @Test
    void aFailedBuildSaysWhyAndRunsNothing() throws Exception {
        write("broken", "");

        assertThat(run("plugins")).contains("A.java is wrong", "exit 1").doesNotContain("<plugins>");
    }

    @Test
    void onlyAWindowOnMacOsStartsJavaOnTheFirstThread() throws Exception {
        assertThat(run("run", "a.json", "--window")).doesNotContain("FirstThread");

        program("uname", "echo Darwin arm64");
        assertThat(run("run", "a.json", "--window")).containsSubsequence("<-XstartOnFirstThread>", "<--module>");
        assertThat(run("run", "a.json")).doesNotContain("FirstThread");
    }

    @Test
    void twoAtOnceBuildOnce() throws Exception {
        write("slow", "");

        Process first = start("one");
        Process second = start("two");

        assertThat(outputOf(first) + outputOf(second)).contains("<one>", "<two>", "waiting for another build");
        assertThat(Files.readAllLines(root.resolve("builds"))).hasSize(1);
        assertThat(root.resolve("tools/cli/target/build.lock")).doesNotExist();
    }

    @Test
    void theLockOfABuildThatWasKilledIsTakenOver() throws Exception {
        Process ended = new ProcessBuilder("true").start();
        ended.waitFor();
        write("tools/cli/target/build.lock", ended.pid() + "\n");

        assertThat(run("plugins")).contains("<plugins>").doesNotContain("waiting");
    }

    @Test
    void onlyALinkWithAnotherJdkFetchesTheNativesOfOtherPlatformsAndItGoesOnWithoutThem() throws Exception {
        assertThat(run("link")).doesNotContain("fetching");

        Path offline = write("offline", "");
        assertThat(run("link", "--jdk", "a")).contains("only this platform can be linked", "<link>");

        Files.delete(offline);
        assertThat(run("link", "--jdk", "a")).contains("fetching", "<link>").doesNotContain("failed");
        assertThat(run("link", "--jdk", "a")).doesNotContain("fetching");
    }

    @ParameterizedTest
    @CsvSource({
        "Linux x86_64, , linux-x64",
        "Linux aarch64, , linux-arm64",
        "Darwin arm64, aarch64, macos-arm64",
        "Darwin arm64, x86_64, macos-x64"
    })
    void theUnpackedSdkBuildsNothingAndPicksTheNativesOfItsJdk(String machine, String jdk, String platform)
            throws Exception {
        Files.delete(root.resolve("tools/cli/build.sh"));
        write("lib/modules/detent-cli.jar", "");
        for (String each : List.of("linux-arm64", "linux-x64", "macos-arm64", "macos-x64")) {
            write("lib/natives/" + each + "/a.jar", "");
        }
        program("uname", "echo " + machine);
        if (jdk != null) {
            write("jdk/release", "JAVA_VERSION=\"17.0.2\"\nOS_ARCH=\"" + jdk + "\"\n");
        }

        assertThat(run("run"))
                .contains("<" + root + "/lib/modules:" + root + "/lib/natives/" + platform + ">")
                .doesNotContain(BUILDING);
    }

    @Test
    void aJdkThatIsTooOldIsNamed() throws Exception {
        write("jdk/release", "JAVA_VERSION=\"11.0.2\"\n");

        assertThat(run("run")).contains("JAVA_HOME is Java 11.0.2", "exit 1").doesNotContain(BUILDING);
    }

    private void program(String name, String text) throws IOException {
        write("jdk/bin/" + name, "#!/bin/sh\n" + text).toFile().setExecutable(true);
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
        return outputOf(start(words));
    }

    private Process start(String... words) throws IOException {
        List<String> command =
                new ArrayList<>(List.of("sh", root.resolve("detent").toString()));
        command.addAll(List.of(words));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", root.resolve("jdk").toString());
        builder.environment().put("PATH", root.resolve("jdk/bin") + ":" + System.getenv("PATH"));
        builder.environment().put("DETENT_JAVA_OPTS", "-Xmx1g -Da=*");
        return builder.start();
    }

    private static String outputOf(Process script) throws Exception {
        return new String(script.getInputStream().readAllBytes(), StandardCharsets.UTF_8) + "exit " + script.waitFor();
    }
}
