package dev.detent.engine.plugins;

import static dev.detent.fixture.PluginJar.plugin;
import static dev.detent.fixture.PluginJar.rise;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.detent.engine.Engine;
import dev.detent.fixture.PluginJar;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.world.Actor;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Outside plugins at the start of an engine, with the SDK on the class path. */
@Tag("jdk")
class PluginStartupTest {
    private static final String SCENE = """
            { "format": 1, "sky": "blue", "plugins": { "rise": { "spawn": true } }, "actors": [
              { "name": "a", "components": [
                { "type": "rise" },
                { "type": "probe", "tick": { "after": "./rise" } } ] } ] }""";

    @TempDir
    Path folder;

    private final List<String> log = new ArrayList<>();
    private final Map<String, String> broken = new TreeMap<>();

    private Engine.Builder builder(String scene) {
        return Engine.builder()
                .workers(0)
                .sceneText(scene, Path.of("s.json"))
                .pluginPath(folder)
                .onWarning(log::add);
    }

    private Engine keepGoing(String scene) {
        return builder(scene)
                .skipBrokenPlugins((id, failure) -> broken.put(id, failure.getMessage()))
                .build();
    }

    static Stream<Arguments> faults() throws IOException {
        byte[] whole = rise(1).bytes();
        return Stream.of(
                arguments("this is no jar", Arrays.copyOf(whole, whole.length / 2)),
                arguments(
                        "Rise.class is no class file",
                        rise(1).with("acme/rise/Rise.class", "junk").bytes()),
                arguments("is damaged", withAFlippedBit(whole, "acme/rise/Rise.class")),
                arguments("compiled for Java 99", rise(1).forJava(99).bytes()),
                arguments(
                        "compiled for Java 99",
                        rise(1).without("module-info.class").forJava(99).bytes()),
                arguments(
                        "\"sun\", which is missing",
                        plugin("rise", "requires=sun").bytes()),
                arguments(
                        "\"weather\" in [90,)",
                        plugin("rise", "requires=weather [90,)").bytes()),
                arguments("is for Detent [90,)", plugin("rise", "sdk=[90,)").bytes()),
                arguments(
                        "cycle: gauge -> rise -> gauge",
                        plugin("rise", "requires=gauge").bytes()),
                arguments(
                        "has no such class",
                        rise(1).without("acme/rise/RiseType.class").bytes()),
                arguments(
                        "planted in constructor",
                        rise(1).failingAt("constructor").bytes()),
                arguments("planted in install", rise(1).failingAt("install").bytes()));
    }

    private static byte[] withAFlippedBit(byte[] jar, String entry) {
        byte[] damaged = jar.clone();
        damaged[new String(jar, StandardCharsets.ISO_8859_1).indexOf(entry) + 300] ^= 1;
        return damaged;
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void aBrokenPluginStopsTheStartOrIsLeftOutWithItsDependents(String cause, byte[] jar) throws IOException {
        Files.write(folder.resolve("rise.jar"), jar);
        plugin("gauge", "requires=rise").writeTo(folder.resolve("gauge.jar"));
        PluginJar.writeWeather(folder.resolve("weather"), "weather", 1);

        assertThatThrownBy(builder(SCENE)::build).hasMessageContainingAll("rise.jar", cause);
        try (Engine engine = keepGoing(SCENE);
                Engine bare = Engine.builder().workers(0).build()) {
            engine.runFrames(2, 60);
            bare.runFrames(2, 60);

            assertThat(engine.world().actors()).map(Actor::name).containsExactly("a");
            assertThat(engine.tickCount() - bare.tickCount())
                    .as("only the probe has ticked")
                    .isEqualTo(2);
        }
        assertThat(broken.values()).anySatisfy(message -> assertThat(message).contains("rise.jar", cause));
        assertThat(broken.get("gauge")).contains("gauge.jar", "rise");
        assertThat(log)
                .anyMatch(line -> line.startsWith("weather: noise-1"))
                .anyMatch(line -> line.startsWith("s.json:3:15: no running plugin has the component type \"rise\""))
                .noneMatch(line -> line.startsWith("gauge:") || line.startsWith("rise:"));
    }

    @Test
    void twoJarsWithOneIdAreBothNamedAndNeitherWins() throws IOException {
        rise(1).writeTo(folder.resolve("one.jar"));
        rise(2).writeTo(folder.resolve("two.jar"));

        keepGoing(SCENE).close();

        assertThat(broken.get("rise")).contains("one.jar", "two.jar");
        assertThat(log).noneMatch(line -> line.startsWith("rise:"));
    }

    @Test
    void aPlainJarThatUsesAPluginWithoutRequiringItIsToldTheRemedy() throws IOException {
        rise(1).writeTo(folder.resolve("rise.jar"));
        plugin("gauge").without("module-info.class").writeTo(folder.resolve("gauge.jar"));

        assertThatThrownBy(builder(SCENE)::build)
                .hasMessageContainingAll("gauge.jar", "acme.rise.", "list the plugin that has it under \"requires\"");
    }

    @Test
    void theDependentsOfAPluginThatFailsToStartAreToldWhy() throws IOException {
        rise(1).failingAt("install").writeTo(folder.resolve("rise.jar"));
        plugin("gauge", "requires=rise").writeTo(folder.resolve("gauge.jar"));

        keepGoing(SCENE).close();

        assertThat(broken.get("gauge"))
                .contains("requires plugin \"rise\", which is unavailable", "planted in install");
    }

    @Test
    void dependentsInstallLastAndStopFirstAndAllStopThoughOneThrows() throws IOException {
        rise(3).failingAt("stop").describedAs("id=rise\nrequires=zephyr").writeTo(folder.resolve("rise.jar"));
        plugin("gauge", "requires=rise").writeTo(folder.resolve("gauge.jar"));
        Plugin zephyr = new Plugin() {
            @Override
            public void install(PluginContext context) {}

            @Override
            public void stop() {
                log.add("zephyr: stop");
            }
        };

        assertThatThrownBy(builder(SCENE).plugin("zephyr", zephyr).build()::close)
                .hasMessageContainingAll("rise.jar", "failed to stop");
        assertThat(log)
                .containsExactly("rise: install 1", "gauge: reads 3", "gauge: stop", "rise: stop", "zephyr: stop");
    }

    @Test
    void anOutsideComponentTypeAndOutsideSettingsHaveLocatedErrors() throws IOException {
        rise(1).writeTo(folder.resolve("rise.jar"));

        assertThatThrownBy(builder(SCENE.replace("\"type\": \"rise\"", "\"type\": \"rise\", \"stepp\": 1"))::build)
                .hasMessageStartingWith("s.json:3:23: unknown key \"stepp\"")
                .hasMessageEndingWith("did you mean \"step\"?");
        assertThatThrownBy(builder(SCENE.replace("true", "7"))::build)
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("s.json:1:63: \"spawn\" must be true or false", "rise.jar");
    }

    @Test
    void aMistakeInTheSceneIsStillAnErrorWhileNoPluginIsLeftOut() {
        assertThatThrownBy(() -> keepGoing("{\"format\": 1, \"sky\": 1}")).hasMessageContaining("unknown key \"sky\"");
    }

    @Test
    void closingTheEngineUnloadsItsPlugins() throws IOException {
        rise(1).writeTo(folder.resolve("rise.jar"));
        Engine engine = builder(SCENE).build();
        WeakReference<ClassLoader> loader = new WeakReference<>(
                engine.world().actor("a").components().get(0).getClass().getClassLoader());

        engine.close();

        assertThat(loader.get().getResource("acme/rise/Rise.class")).isNull();
        engine = null;
        PluginJar.assertCollected(loader);
    }
}
