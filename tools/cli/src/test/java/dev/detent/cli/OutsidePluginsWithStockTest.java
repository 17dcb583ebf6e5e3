package dev.detent.cli;

import static dev.detent.fixture.PluginJar.plugin;
import static dev.detent.fixture.PluginJar.rise;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.assets.Assets;
import dev.detent.assets.Lease;
import dev.detent.assets.Model;
import dev.detent.cli.trial.PluginTrialStart;
import dev.detent.engine.Engine;
import dev.detent.engine.Reload;
import dev.detent.fixture.PluginJar;
import dev.detent.plugin.Data;
import dev.detent.render.Rendering;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Outside plugins together with physics, rendering and assets, which only this module has all in one place. */
@Tag("jdk")
class OutsidePluginsWithStockTest {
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

    @Test
    void theBackendOfAPluginThatFailsToInstallIsTakenBack() throws IOException {
        plugin("toy", "requires=physics").writeTo(folder.resolve("toy.jar"));
        String scene = """
                { "format": 1, "plugins": { "toy": { "fail": %s } }, "physics": { "backend": "toy" },
                  "actors": [ { "name": "a", "components": [ { "type": "body", "sphere": 1 } ] } ] }""";

        assertThatThrownBy(() -> keepGoing(scene.formatted(false))).hasMessageContaining("it is a toy");
        assertThatThrownBy(() -> keepGoing(scene.formatted(true))).hasMessageContaining("unknown physics backend");
    }

    @Test
    void anOutsideAssetLoaderReadsItsKindOfFile() throws IOException {
        plugin("toy").writeTo(folder.resolve("toy.jar"));
        Path file = Files.writeString(folder.resolve("kite.toy"), "123");

        try (Engine engine = builder("{\"format\": 1}").build();
                Lease<Model> model = engine.service(Assets.class).acquireModel(file)) {
            assertThat(model.get().triangleCount()).isEqualTo(3);
        }
    }

    @Test
    void theListDoesNotBlameAPluginThatOnlyNeedsASetting() throws IOException {
        plugin("toy").replacing("optional", "required").writeTo(folder.resolve("toy.jar"));
        rise(1).describedAs("id=rise\nrequires=toy").writeTo(folder.resolve("rise.jar"));
        plugin("gauge").writeTo(folder.resolve("gauge.jar"));

        keepGoing("{\"format\": 1}").close();

        assertThat(broken).containsOnlyKeys("gauge", "rise", "toy");
        assertThat(PluginTrialStart.of(List.of(folder)).failures()).containsOnlyKeys("gauge");
    }

    @Test
    void backendsAndLoadersAreCalledWithTheirPluginsContextClassLoader() throws IOException {
        PluginJar.plugin("backends").writeTo(folder.resolve("backends.jar"));
        Files.createFile(folder.resolve("statue.picky"));
        try (Engine engine = Engine.builder()
                .workers(2)
                .sceneText("""
                        { "format": 1,
                          "plugins": { "physics": { "backend": "picky" }, "render": { "backend": "picky" } },
                          "actors": [ { "name": "statue", "components": [
                            { "type": "body", "sphere": 1 },
                            { "type": "mesh", "file": "statue.picky" } ] } ] }""", folder.resolve("s.json"))
                .pluginPath(folder.resolve("backends.jar"))
                .onWarning(log::add)
                .build()) {
            engine.runFrames(3, 60);

            assertThat(engine.service(Rendering.class).capture().argb(0, 0)).isEqualTo(-1);
        }
        assertThat(log).isEmpty();
    }

    @Test
    void aPluginWithABackendOrALoaderAsksForARestart() throws IOException {
        plugin("toy", "requires=physics").writeTo(folder.resolve("toy.jar"));
        try (Engine engine = builder("{\"format\": 1}").build()) {
            engine.runFrames(3, 60);

            plugin("toy", "requires=physics", "version=2").writeTo(folder.resolve("toy.jar"));

            assertThat(engine.reloadPlugins())
                    .singleElement()
                    .asString()
                    .contains("toy.jar", "plugin \"assets\" holds the dev.detent.assets.AssetLoader", "restart");
        }
    }

    @ParameterizedTest(name = "{0} workers")
    @ValueSource(ints = {0, 2})
    void aContactListenerIsCalledWithItsPluginsLoaderAndIsLetGoAfterAReload(int workers) throws IOException {
        plugin("bumper").describedAs("id=a").writeTo(folder.resolve("a.jar"));
        plugin("bumper").describedAs("id=b").replacing("bumper-a", "bumper-b").writeTo(folder.resolve("b.jar"));
        String scene = """
                { "format": 1, "physics": { "backend": "ode" }, "actors": [
                  { "name": "floor", "components": [ { "type": "body", "box": [4, 1, 4], "motion": "static" } ] },
                  { "name": "ball", "position": [0, 0.9, 0], "components": [
                    { "type": "body", "sphere": 0.5 }, { "type": "bumper-a" }, { "type": "bumper-b" } ] } ] }""";
        try (Engine engine = builder(scene).workers(workers).build()) {
            engine.runFrames(3, 60);
            assertThat(log).containsOnly("a: contact in a", "b: contact in b");
            WeakReference<ClassLoader> old = new WeakReference<>(
                    engine.world().actor("ball").components().get(1).getClass().getClassLoader());

            plugin("bumper").describedAs("id=a\nversion=22").writeTo(folder.resolve("a.jar"));
            assertThat(engine.reloadPlugins()).map(Reload::toString).containsExactly("reloaded a");
            engine.runFrames(2, 60);

            PluginJar.assertCollected(old);
        }
    }

    @Test
    void aComponentThatBecomesAContactListenerInAReloadHearsOfContacts() throws IOException {
        PluginJar.rise(1).describedAs("id=a").writeTo(folder.resolve("a.jar"));
        try (Engine engine = Engine.builder()
                .workers(0)
                .sceneText("""
                        { "format": 1, "actors": [
                          { "name": "floor", "components": [
                            { "type": "body", "box": [4, 1, 4], "motion": "static" } ] },
                          { "name": "ball", "position": [0, 1.2, 0], "components": [
                            { "type": "body", "sphere": 0.5 }, { "type": "rise" } ] } ] }""", Path.of("s.json"))
                .setting("physics", "backend", Data.of("ode"))
                .pluginPath(folder)
                .onWarning(log::add)
                .build()) {
            PluginJar.library("bumper")
                    .describedAs("id=a")
                    .replacing("bumper-a", "rise")
                    .writeTo(folder.resolve("a.jar"));
            assertThat(engine.reloadPlugins()).map(Reload::toString).containsExactly("reloaded a");

            engine.runFrames(30, 60);
        }
        assertThat(log).contains("a: contact in a");
    }
}
