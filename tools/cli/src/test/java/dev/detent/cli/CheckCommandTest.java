package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.fixture.Javac;
import dev.detent.fixture.PluginJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest {
    @TempDir
    static Path folder;

    private static String jar;

    @BeforeAll
    static void buildAPluginThatReadsTheClock() throws IOException {
        Path classes = folder.resolve("classes");
        Path source = Files.writeString(folder.resolve("Clock.java"), """
                package acme;
                class Clock {
                    long now = System.nanoTime();
                    dev.detent.physics.Body body;
                }""");
        Javac.compile(classes, "--class-path", System.getProperty("java.class.path"), source);
        Files.writeString(
                Files.createDirectories(classes.resolve("META-INF/detent")).resolve("plugin.properties"), "id=clock");
        Path plugins = Files.createDirectory(folder.resolve("my plugins"));
        Files.writeString(plugins.resolve("README.md"), "");
        jar = plugins.resolve("clock.jar").toString();
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", jar, "-C", classes.toString(), ".");
    }

    @Test
    void aWarningPassesUntilAFlagMakesItAnError() {
        assertThat(Outcome.here("check", jar).success()).startsWith("Clock.java:3: warning: acme.Clock calls");
        assertThat(Outcome.here("check", jar, "--strict").code()).isEqualTo(1);
        assertThat(Outcome.here("check", jar, "--error", "mutable-static,wall-clock")
                        .code())
                .isEqualTo(1);
        assertThat(Outcome.here("check", jar, "--strict", "--off", "wall-clock").success())
                .contains("0 warnings");
    }

    @Test
    void aFolderOfPluginsStandsForItsPlugins() {
        assertThat(Outcome.here("check", folder.resolve("my plugins").toString())
                        .success())
                .contains(jar + ": 0 errors and 1 warning");
    }

    @Test
    void aFailedCheckWritesItsReportAndUnreadableInputLeavesThatAlone() throws IOException {
        Path xml = folder.resolve("report.xml");
        Outcome.here("check", jar, "--strict", "--junit", xml.toString());
        String report = Files.readString(xml);

        Outcome missing = Outcome.here("check", jar, "absent.jar", "--junit", xml.toString());

        assertThat(report).contains("<failure type=\"wall-clock\"");
        assertThat(missing)
                .isEqualTo(new Outcome(2, "", "absent.jar: there is no such jar or folder" + System.lineSeparator()));
        assertThat(xml).hasContent(report);
        assertThat(Outcome.here("check", "--junit", jar, jar).err()).contains("name an .xml file");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            require=physics      | unknown key "require"
            requires=physics 0.1 | "0.1" is no version range
            id=again             | the key "id" is given twice
            """)
    void aDescriptorThatNoRunWouldAcceptIsRefused(String line, String message, @TempDir Path own) throws IOException {
        Path plugin = PluginJar.plugin("rise", line).writeTo(own.resolve("rise.jar"));
        Path xml = own.resolve("report.xml");

        for (Path input : List.of(plugin, own)) {
            Outcome outcome = Outcome.here("check", input.toString(), "--junit", xml.toString());

            assertThat(outcome.code()).isEqualTo(2);
            assertThat(outcome.err()).startsWith(plugin + ": META-INF/detent/plugin.properties:2:1: " + message);
        }
        assertThat(xml).doesNotExist();
    }

    @Test
    void aJarIsCheckedWithoutADescriptorOrWithoutWhatItRequires(@TempDir Path own) throws IOException {
        Path library = PluginJar.library("noise").writeTo(own.resolve("noise.jar"));
        Path plugin =
                PluginJar.library("noise").describedAs("requires=sun [1,2)").writeTo(own.resolve("lonely.jar"));

        assertThat(Outcome.here("check", library.toString(), plugin.toString()).success())
                .contains("noise.jar: 0 errors", "lonely.jar: 0 errors");
    }

    @Test
    void aRulesFileHasLayersSeveritiesAndExemptions() throws IOException {
        Outcome outcome = checkWith("""
                \uFEFF{ "format": 1, // ours\r
                  "layers": { "core": { "packages": ["acme"], "uses": ["world", "listed later"] },\r
                              "listed later": { "packages": ["other"] } },\r
                  "rules": { "layer": "warning", "wall-clock": "error" },\r
                  "exempt": { "wall-clock": ["acme.Clock"] }, }""");

        assertThat(outcome.success())
                .contains("warning: acme.Clock uses dev.detent.physics.Body of module \"physics\"", "1 warning");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "rules": { "wallclock": "off" }                             | 2:12: unknown rule "wallclock"; did you mean
            "rules": { "layer": "fatal" }                               | 2:21: unknown severity "fatal"
            "rules": [ "layer" ]                                        | 2:10: "rules" must be an object
            "layer": {}                                                 | 2:1: unknown key "layer"
            "layers": { "a": { "packages": ["a"], "uses": ["wrold"] } } | 2:48: unknown layer or module "wrold"
            "layers": { "a": { "packages": ["a"], "uses": ["a"] } }     | 2:48: layers cannot form a cycle: a -> a
            "layers": { "a": { "packages": ["a..b"] } }                 | 2:13: layer "a" cannot have "a..b"
            """)
    void aWrongRulesFileIsALocatedError(String member, String message) throws IOException {
        Outcome outcome = checkWith("{ \"format\": 1,\n" + member + " }");

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains("rules.json:" + message);
    }

    private static Outcome checkWith(String rules) throws IOException {
        return Outcome.here(
                "check",
                jar,
                "--rules",
                Files.writeString(folder.resolve("rules.json"), rules).toString());
    }
}
