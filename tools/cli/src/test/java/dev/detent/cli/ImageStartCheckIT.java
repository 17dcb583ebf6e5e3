package dev.detent.cli;

import static dev.detent.fixture.PluginJar.plugin;
import static dev.detent.fixture.PluginJar.rise;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.detent.cli.link.Plans;
import dev.detent.cli.link.image.ImageStartCheck;
import dev.detent.cli.link.plan.InstalledJdk;
import dev.detent.cli.link.plan.LinkPlan;
import dev.detent.plugin.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An image that could not start is refused before it is linked. A check starts a JVM, so each takes many scenes. */
class ImageStartCheckIT {
    private static final String OUTSIDE = "'plugins': ['plugins'], ";

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @TempDir
    Path work;

    /** Writes 0.json and so on, and returns the manifest's key for them, with each on a line of its own from line 3. */
    private String scenes(String... keys) throws IOException {
        StringJoiner list = new StringJoiner(",\n", "'scenes': [\n", "]");
        for (int i = 0; i < keys.length; i++) {
            Files.writeString(folder.resolve(i + ".json"), ("{ 'format': 1,\n" + keys[i] + " }").replace('\'', '"'));
            list.add("'" + i + ".json'");
        }
        return list.toString();
    }

    private static String actor(String component) {
        return "'actors': [{ 'name': 'a', 'components': [" + component + "] }]";
    }

    private void check(String keys, InstalledJdk jdk) throws IOException {
        LinkPlan plan = Plans.of(folder, keys.replace('\'', '"'), jdk);
        ImageStartCheck.run(plan, Plans.STOCK, Files.createTempDirectory(work, ""), warnings::add);
    }

    /** What is said of each scene that is refused, with single quotes and without the folder. */
    private List<String> refusals(String keys, InstalledJdk jdk) {
        InputException refusal = catchThrowableOfType(InputException.class, () -> check(keys, jdk));
        assertThat(refusal).isNotNull();
        String text = refusal.getMessage().replace(folder + File.separator, "").replace('"', '\'');
        return List.of(text.split("\n(?=runtime.json)"));
    }

    private InstalledJdk otherPlatform(String jvmLibrary) throws IOException {
        String system = InstalledJdk.running().platform().isMac() ? "Linux" : "Darwin";
        InstalledJdk jdk = Plans.jdk(
                work.resolve("jdk"), system, "aarch64", InstalledJdk.running().feature());
        Files.createDirectories(jdk.jvmLibrary().getParent());
        Files.writeString(jdk.jvmLibrary(), jvmLibrary);
        return jdk;
    }

    @Test
    @Tag("jdk")
    void aSceneThatNeedsWhatIsNotLinkedIsRefusedWithItsPlaceAndWhatToAdd() throws IOException {
        String spin = "{ 'type': 'spin' }";
        List<String> refusals = refusals(
                scenes(
                        actor(spin),
                        "'templates': { 'top': { 'components': [" + spin + "] } }",
                        "'levels': { 'later': { 'loaded': false, " + actor(spin) + " } }",
                        "'plugins': { 'gameplay': {} }",
                        "'physics': { 'backend': 'ode' }",
                        actor("{ 'type': 'body', 'sphere': 1 }"),
                        "'plugins': { 'render': { 'backend': 'vulkan' } }",
                        actor("{ 'type': 'rise' }"),
                        actor("{ 'type': 'mesh', 'sphere': 1 }"),
                        actor("{ 'type': 'mesh', 'spehre': 1 }")),
                InstalledJdk.running());

        assertThat(refusals).hasSize(9);
        assertThat(refusals.get(0))
                .startsWith("runtime.json:3:1: the image could not start '0.json':\n  0.json:2:52: unknown component");
        assertThat(refusals.subList(0, 4)).allMatch(text -> text.contains("Add 'gameplay' to 'with'"));
        assertThat(refusals.get(4)).contains("4.json:2:25: ", "Add 'ode' to 'with'");
        assertThat(refusals.get(5)).contains("5.json:2:42: ", "Add 'jolt' or 'ode' or 'physx' to 'with'");
        assertThat(refusals.get(6)).contains("Add 'vulkan' to 'with'");
        assertThat(refusals.get(7)).contains("'rise'", "add that to 'plugins'");
        assertThat(refusals.get(8))
                .contains("9.json:2:", "did you mean 'sphere'?")
                .doesNotContain("add that");
    }

    @Test
    void outsidePluginsJudgeTheirOwnKeysForAnotherPlatformTooAndChangeNoFile() throws IOException {
        rise(1).writeTo(folder.resolve("plugins/rise.jar"));
        plugin("almanac").without("module-info.class").writeTo(folder.resolve("plugins/almanac.jar"));
        plugin("toy").writeTo(folder.resolve("plugins/toy.jar"));
        for (String name : List.of("tides.csv", "moons.csv", "rock.gltf")) {
            Files.writeString(folder.resolve(name), "{}");
        }

        List<String> refusals = refusals(
                OUTSIDE + "'assets': ['moons.csv'], "
                        + scenes(
                                "'sky': 1, 'plugins': { 'almanac': { 'table': 'moons.csv' } }, "
                                        + actor("{ 'type': 'rise' }"),
                                actor("{ 'type': 'body', 'sphere': 1 }"),
                                actor("{ 'type': 'rise', 'step': 0 }"),
                                "'plugins': { 'almanac': { 'table': 'tides.csv' } }",
                                actor("{ 'type': 'body', 'hull': 'rock.gltf' }"),
                                "'plugins': { 'toy': { 'fail': true } }",
                                "'plugins': { 'almanac': { 'halt': true } }"),
                otherPlatform(""));

        assertThat(warnings).singleElement().asString().contains("\"1.json\" cannot be checked", "it is a toy");
        assertThat(refusals).hasSize(5);
        assertThat(refusals.get(0)).contains("2.json:2:", "from 1 to 100");
        assertThat(refusals.get(1)).contains("tides.csv is not bundled; add it to 'assets'");
        assertThat(refusals.get(2)).contains("Add 'gltf' to 'with'");
        assertThat(refusals.get(3)).contains("planted in install");
        assertThat(refusals.get(4)).contains("'6.json'", "the JVM ended", "--no-check");
        assertThat(folder.resolve("moons.csv")).hasContent("{}");
    }

    @Test
    void aPluginWithNativesForTheTargetAloneLeavesItsScenesUnchecked() throws IOException {
        InstalledJdk other = otherPlatform("");
        plugin("wind")
                .with("META-INF/detent/natives/" + other.platform() + "/libwind.so", "")
                .writeTo(folder.resolve("plugins/wind.jar"));

        check(OUTSIDE + scenes(""), other);

        assertThat(warnings).singleElement().asString().contains("cannot be checked on this machine", "\"wind\"");
    }

    @Test
    void aSceneThatNeedsThePluginsOfARunFlagGetsOnlyAWarning() throws IOException {
        scenes(actor("{ 'type': 'rise' }"));

        check("'scene': '0.json', 'runFlags': ['--plugins', '/srv/arena/mods']", InstalledJdk.running());

        assertThat(warnings).singleElement().asString().contains("--plugins", "unknown component type \"rise\"");
    }

    @Test
    void anImageThatKeepsGoingStartsWithoutItsBrokenPlugin() throws IOException {
        plugin("toy").writeTo(folder.resolve("plugins/toy.jar"));
        scenes("'plugins': { 'toy': { 'fail': true } }");

        check(OUTSIDE + "'scene': '0.json', 'runFlags': ['--keep-going']", InstalledJdk.running());

        assertThat(warnings).isEmpty();
    }

    @Test
    void aGameInAWindowIsCheckedWithNoDisplayAndWithTheModelsThatItDraws() throws IOException {
        Files.writeString(folder.resolve("rock.obj"), "");

        List<String> refusals = refusals(
                "'with': ['vulkan'], 'scene': '0.json', 'runFlags': ['--window', '--state', '/srv/arena/last.json', "
                        + "'--record', '/srv/arena/last.rec', '--replay', 'attract.rec'], "
                        + scenes(
                                actor("{ 'type': 'mesh', 'sphere': 1 }"),
                                actor("{ 'type': 'mesh', 'file': 'rock.obj' }")),
                InstalledJdk.running());

        assertThat(warnings).isEmpty();
        assertThat(refusals).singleElement().asString().contains("1.json:2:", "no plugin reads this kind of file");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            '--window'         | Add 'opengl' or 'software' or 'vulkan' to 'with'
            '--hz', '0'        | runtime.json:2:33: the image could not start '0.json':
            '--physics=physx'  | Add 'physx' to 'with'
            """)
    void aRunFlagThatTheImageWouldRefuseIsRefused(String flags, String message) throws IOException {
        scenes("");

        assertThat(refusals("'scene': '0.json', 'runFlags': [" + flags + "]", InstalledJdk.running()))
                .singleElement()
                .asString()
                .contains(message);
    }

    @ParameterizedTest
    @Tag("jdk")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            '-Xmx1g', '-XX:+UseG2GC', '-ea'            | 2:26: | Unrecognized VM option
            '-Xmx1gb'                                  | 2:16: | Invalid maximum heap size
            '-Xlog:gcc:file=a.log'                     | 2:16: | gcc
            '-XX:+UseG1GC', '-XX:+UseSerialGC'         | 2:32: | Multiple garbage collectors
            '-Xmx64m', '-Xms128m'                      | 2:27: | Initial heap size
            '--add-modules=dev.detent.plugin.gameplay' | 2:16: | not found
            """)
    void anOptionThatTheJvmWouldRefuseIsRefused(String options, String place, String reason) {
        assertThat(refusals("'jvmOptions': [" + options + "]", InstalledJdk.running()))
                .singleElement()
                .asString()
                .startsWith("runtime.json:" + place)
                .contains(reason);
    }

    @Test
    @Tag("jdk")
    void optionsForTheMachineThatRunsTheImageTakeNoEffectHereAndBringTheirModules() throws IOException {
        String keys = "'jvmOptions': ['-javaagent:/opt/metrics.jar', '-Xlog:gc:file=/var/arena/gc.log', '-Xms64g',"
                + " '-XX:StartFlightRecording=filename=/var/arena/a.jfr', '--add-modules=java.sql']";

        check(keys, InstalledJdk.running());

        assertThat(Plans.of(folder, keys.replace('\'', '"')).jdkModules()).contains("java.instrument", "java.sql");
    }

    @Test
    void anotherPlatformsJvmDecidesWhichFlagsThereAre() throws IOException {
        InstalledJdk other = otherPlatform("\0UseG1GC\0UseItsOwnFlag\0JVM_IsUseContainerSupport\0");
        InstalledJdk windows = Plans.jdk(work.resolve("windows"), "Windows", "amd64", other.feature());

        check("'jvmOptions': ['-XX:+UseG1GC', '-XX:+UseItsOwnFlag']", other);

        assertThatThrownBy(() -> check("'jvmOptions': ['-XX:+UseContainerSupport']", other))
                .hasMessageContaining("the JVM for " + other.platform() + " has no option");
        assertThatThrownBy(() -> check("'jvmOptions': ['-Dtitle=Caf\u00e9']", windows))
                .hasMessageContaining("keep to ASCII");
    }
}
