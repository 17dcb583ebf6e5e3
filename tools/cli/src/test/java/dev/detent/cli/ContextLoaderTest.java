package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.engine.Reload;
import dev.detent.plugin.Data;
import dev.detent.render.Rendering;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two plugins hold two versions of a library that finds its providers through the context class loader. */
@Tag("jdk")
class ContextLoaderTest {
    private static final String SCENE = """
            { "format": 1, "actors": [
              { "name": "floor", "components": [ { "type": "body", "box": [4, 1, 4], "motion": "static" } ] },
              { "name": "ball", "position": [0, 0.9, 0], "components": [
                { "type": "body", "sphere": 0.5 }, { "type": "codec-a" }, { "type": "codec-b" } ] } ] }""";

    private static final List<String> PLACES = List.of("""
            constructor install anyThread deferred timer startHook endHook executor future stop \
            name keys read check create begin tick onMoved onDestroyed contact save end""".split(" "));

    @TempDir
    Path folder;

    private final List<String> log = new ArrayList<>();

    @ParameterizedTest(name = "{0} workers")
    @ValueSource(ints = {0, 2})
    void eachPluginFindsItsOwnProvidersWhereverItIsCalledAndIsLetGoAfterAReload(int workers) throws IOException {
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        CompletableFuture<Void> download = new CompletableFuture<>();
        write("a", 1);
        write("b", 1);
        try (Engine engine = Engine.builder()
                .workers(workers)
                .sceneText(SCENE, Path.of("s.json"))
                .setting("physics", "backend", Data.of("ode"))
                .plugin("downloads", context -> context.publish(CompletableFuture.class, download))
                .pluginPath(folder)
                .onWarning(log::add)
                .build()) {
            download.complete(null);
            engine.runFrames(3, 60);
            engine.world().actor("ball").setPosition(new Vector3f(0, 0.9f, 0));
            engine.stateHash();
            WeakReference<ClassLoader> old = new WeakReference<>(
                    engine.world().actor("ball").components().get(1).getClass().getClassLoader());

            write("a", 22);
            assertThat(engine.reloadPlugins()).map(Reload::toString).containsExactly("reloaded a");
            engine.runFrames(2, 60);
            for (int i = 0; i < 20 && !old.refersTo(null); i++) {
                System.gc();
            }
            assertThat(old.refersTo(null)).as("the old loader is collected").isTrue();
        }

        assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(usual);
        assertThat(log).allMatch(line -> line.matches("(.): \\w+=codec-\\1"));
        assertThat(log).contains("a: pluginSave=codec-a", "a: restore=codec-a");
        assertThat(log)
                .containsAll(PLACES.stream().map("a: %s=codec-a"::formatted).toList());
        assertThat(log)
                .containsAll(PLACES.stream().map("b: %s=codec-b"::formatted).toList());
    }

    @Test
    void soDoBackendsAndLoaders() throws IOException {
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
                .plugin("downloads", context -> context.publish(CompletableFuture.class, new CompletableFuture<>()))
                .pluginPath(folder)
                .onWarning(log::add)
                .build()) {
            PluginJar.library("lookup")
                    .describedAs("id=a")
                    .replacing("codec-a", "rise")
                    .writeTo(folder.resolve("a.jar"));
            assertThat(engine.reloadPlugins()).map(Reload::toString).containsExactly("reloaded a");

            engine.runFrames(30, 60);
        }
        assertThat(log).contains("a: contact=rise");
    }

    private void write(String id, int version) throws IOException {
        PluginJar.library("lookup")
                .describedAs("id=" + id + "\nversion=" + version + "\nrequires=downloads")
                .replacing("codec-a", "codec-" + id)
                .writeTo(folder.resolve(id + ".jar"));
    }
}
