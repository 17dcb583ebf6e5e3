package dev.detent.cli;

import static dev.detent.cli.Outcome.ROOT;
import static dev.detent.cli.Outcome.detent;
import static dev.detent.fixture.PluginJar.plugin;
import static dev.detent.fixture.PluginJar.rise;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.fixture.PluginJar;
import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** How the commands "plugins" and "run" deal with broken outside plugins. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OutsidePluginsIT {
    private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
    private static final Path TARGET = ROOT.resolve("tools/cli/target");

    @TempDir
    Path folder;

    private Path plugins;

    @BeforeEach
    void makeTheFolder() throws IOException {
        plugins = Files.createDirectory(folder.resolve("my plugins"));
    }

    private static Process start(Object... words) throws IOException {
        return new ProcessBuilder(Arrays.stream(words)
                        .flatMap(word -> word instanceof Object[] more ? Arrays.stream(more) : Stream.of(word))
                        .map(String::valueOf)
                        .toList())
                .redirectErrorStream(true)
                .start();
    }

    private static String sdk() throws IOException {
        return Files.readString(TARGET.resolve("module-path.txt"));
    }

    /** Starts the command line, with a folder's jars on its module path. */
    private Process commandLine(Object... words) throws IOException {
        String modules =
                String.join(File.pathSeparator, TARGET.resolve("detent-cli.jar").toString(), folder.toString(), sdk());
        return start(
                JAVA_HOME.resolve("bin/java"),
                "@" + ROOT.resolve("tools/cli/src/main/jvm.options"),
                "-XX:TieredStopAtLevel=1",
                "-p",
                modules,
                "-m",
                "dev.detent.cli/dev.detent.cli.Main",
                words);
    }

    private static String output(Process process) throws Exception {
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output).doesNotContain("WARNING");
        return output;
    }

    private static void await(BufferedReader messages, String text) {
        List<String> seen = new ArrayList<>();
        boolean found = messages.lines().peek(seen::add).anyMatch(line -> line.contains(text));
        assertThat(found).as("%s among %s", text, seen).isTrue();
    }

    @Test
    void theListShowsWhatOnlyInstallingRevealsAndWhoseAFactorysProviderIs() throws Exception {
        rise(1).failingAt("install").writeTo(plugins.resolve("rise.jar"));
        plugin("gauge", "requires=rise").writeTo(plugins.resolve("gauge.jar"));
        Files.writeString(plugins.resolve("half.jar"), "half a download");
        PluginJar.writeWeather(plugins.resolve("weather"), "weather\nresident=true", 1);
        plugin("toy").writeTo(folder.resolve("toy.jar"));

        assertThat(output(commandLine("plugins", "--plugins", plugins)))
                .containsPattern("rise.jar\\R  unavailable: .*failed to install.*planted in install")
                .containsPattern("gauge.jar\\R  unavailable: .*requires plugin \"rise\", which is unavailable")
                .containsPattern("half.jar\\R  unavailable: .*this is no jar")
                .containsPattern("noise.jar\\R  resident")
                .containsPattern("toy +physics +toy\\R")
                .doesNotContainPattern("\\Rrise +rise");
    }

    @Test
    void aRunGoesOnWithoutABrokenPluginAndTakesItInWhenItIsMended() throws Exception {
        Path jar = rise(1).failingAt("install").writeTo(plugins.resolve("rise.jar"));
        Path scene = Files.writeString(folder.resolve("s.json"), """
                { "format": 1, "actors": [ { "name": "a", "components": [ { "type": "rise" } ] } ] }""");
        Outcome refused = detent(folder, "run", "s.json", "--plugins", "my plugins");
        assertThat(refused.err()).contains("rise.jar", "planted in install");
        assertThat(refused.code()).isOne();

        Path state = folder.resolve("state.json");
        Process run = commandLine(
                "run", scene, "--plugins", plugins, "--state", state, "--realtime", "--watch", "--keep-going");
        try (BufferedReader messages = run.inputReader(StandardCharsets.UTF_8)) {
            await(messages, "its components do nothing");
            rise(2).writeTo(jar);
            await(messages, "reloaded rise");
            rise(3).failingAt("begin").writeTo(jar);
            await(messages, "not reloaded");
            run.toHandle().destroy();
            await(messages, "state hash");
        } finally {
            run.destroyForcibly().waitFor();
        }

        Data actor = JsonReader.read(state).get("actors").get("a");
        long ticks = actor.get("components").get("rise").get("ticks").asLong();
        assertThat(ticks).isPositive();
        assertThat(actor.get("position").asFloats(3)).containsExactly(0, 2 * ticks, 0);
    }
}
