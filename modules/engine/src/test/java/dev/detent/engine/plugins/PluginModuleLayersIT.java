package dev.detent.engine.plugins;

import static dev.detent.fixture.PluginJar.plugin;
import static dev.detent.fixture.PluginJar.rise;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.embedded.ReloadSoak;
import dev.detent.embedded.TwoEngines;
import dev.detent.fixture.PluginJar;
import dev.detent.plugin.BundledLibrary;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Outside plugins with the SDK on the module path, where each has a layer. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PluginModuleLayersIT {
    private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));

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

    /** Runs a program with an engine in it, on a JVM that has no modules but the engine's and some others. */
    private String embedded(String others, Class<?> program, Object... arguments) throws Exception {
        String modules = "dev.detent.engine," + others;
        return output(start(
                JAVA_HOME.resolve("bin/java"),
                "-XX:TieredStopAtLevel=1",
                "-XX:+IgnoreUnrecognizedVMOptions",
                "--sun-misc-unsafe-memory-access=allow",
                "--enable-native-access=dev.detent.plugin.host",
                "-p",
                PluginJar.sdkModulePath(),
                "--limit-modules",
                modules,
                "--add-modules",
                modules,
                "-cp",
                copyOfPrograms(),
                program.getName(),
                arguments));
    }

    /** The other test classes share their packages with the engine's module, so they cannot be on the class path. */
    private Path copyOfPrograms() throws Exception {
        Path compiled = Path.of(TwoEngines.class.getResource("TwoEngines.class").toURI())
                .getParent();
        Path copy = Files.createDirectories(folder.resolve("programs/dev/detent/embedded"));
        try (Stream<Path> classes = Files.list(compiled)) {
            for (Path file : classes.toList()) {
                Files.copy(file, copy.resolve(file.getFileName()));
            }
        }
        return folder.resolve("programs");
    }

    private static String output(Process process) throws Exception {
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output).doesNotContain("WARNING");
        return output;
    }

    @Test
    void twoHundredReloadsLeaveNoLoaderFileOrThreadBehind() throws Exception {
        rise(1).writeTo(plugins.resolve("rise.jar"));
        plugin("gauge", "requires=rise").writeTo(plugins.resolve("gauge.jar"));
        for (int i = 0; i < 10; i++) {
            rise(i).failingAt(i == 5 ? "begin" : "none").writeTo(folder.resolve(i + ".jar"));
        }

        assertThat(embedded("jdk.management", ReloadSoak.class, plugins, folder, 222)
                        .lines())
                .containsExactly("failed 22, more files 0, more threads 0, named true", "loaders alive 0, ticks 444");
    }

    @Test
    @Tag("jdk")
    void aPluginWithAJniLibraryIsLoadedOnceForAllEngines() throws Exception {
        Path library = folder.resolve("libwind.so");
        Path headers = JAVA_HOME.resolve("include");
        Path gcc = Path.of("/usr/bin/gcc");
        assumeTrue(Files.isDirectory(headers.resolve("linux")) && Files.isExecutable(gcc), "needs gcc on Linux");
        output(start(
                gcc,
                "-shared",
                "-fPIC",
                "-nostdlib",
                "-I" + headers,
                "-I" + headers.resolve("linux"),
                "-o",
                library,
                PluginJar.SOURCES.resolve("acme.wind/wind.c")));
        plugin("wind", "requires=rise")
                .with(
                        "META-INF/detent/natives/" + BundledLibrary.platform() + "/libwind.so",
                        Files.readAllBytes(library))
                .with("META-INF/detent/natives/windows-x64/wind.dll", "another platform's")
                .writeTo(plugins.resolve("wind.jar"));
        rise(1).writeTo(plugins.resolve("rise.jar"));

        assertThat(embedded("java.base", TwoEngines.class, plugins).lines())
                .filteredOn(line -> line.contains("wind"))
                .containsExactlyInAnyOrderElementsOf(IntStream.rangeClosed(1, 6)
                        .mapToObj(n -> "wind: gust " + n)
                        .toList());
    }

    @Test
    @Tag("jdk")
    void layersKeepLibrariesApartAndNameTheModulesThatASmallRuntimeLacks() throws Exception {
        PluginJar.writeWeather(plugins.resolve("north"), "north", 1);
        PluginJar.writeWeather(plugins.resolve("south"), "south", 2);
        PluginJar.writeWeather(plugins.resolve("east"), "east\nrequires=north, south", 3);
        PluginJar.library("weather").describedAs("id=west").writeTo(plugins.resolve("west.jar"));
        rise(4).without("module-info.class").writeTo(plugins.resolve("rise.jar"));
        plugin("gauge", "requires=rise").writeTo(plugins.resolve("gauge.jar"));
        plugin("ledger").writeTo(plugins.resolve("ledger.jar"));
        PluginJar.library("ledger").without("module-info.class").writeTo(plugins.resolve("plain-ledger.jar"));

        assertThat(embedded("java.base", TwoEngines.class, plugins))
                .contains(
                        "north: noise-1 and plain-1 in acme.weather",
                        "south: noise-2 and plain-2 in acme.weather",
                        "east: noise-3 and plain-3",
                        "west.jar) needs the module acme.noise: put its jar",
                        "gauge: reads 4",
                        "ledger.jar) needs the module java.sql, which this Java runtime lacks",
                        "java.sql.JDBCType is in the module java.sql, which this Java runtime lacks");
    }
}
