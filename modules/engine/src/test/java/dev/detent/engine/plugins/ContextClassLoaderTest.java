package dev.detent.engine.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.engine.Reload;
import dev.detent.fixture.PluginJar;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two plugins hold two versions of a library that finds its providers through the context class loader. */
@Tag("jdk")
class ContextClassLoaderTest {
    private static final String SCENE = """
            { "format": 1, "actors": [
              { "name": "ball", "components": [ { "type": "codec-a" }, { "type": "codec-b" } ] } ] }""";

    private static final List<String> PLACES = List.of("""
            constructor install anyThread deferred timer startHook endHook executor future stop \
            name keys read check create begin tick onMoved onDestroyed save end""".split(" "));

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
                .plugin("downloads", context -> context.publish(CompletableFuture.class, download))
                .pluginPath(folder)
                .onWarning(log::add)
                .build()) {
            download.complete(null);
            engine.runFrames(3, 60);
            engine.world().actor("ball").setPosition(new Vector3f(0, 0.9f, 0));
            engine.stateHash();
            WeakReference<ClassLoader> old = new WeakReference<>(
                    engine.world().actor("ball").components().get(0).getClass().getClassLoader());

            write("a", 22);
            assertThat(engine.reloadPlugins()).map(Reload::toString).containsExactly("reloaded a");
            engine.runFrames(2, 60);
            PluginJar.assertCollected(old);
        }

        assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(usual);
        assertThat(log).allMatch(line -> line.matches("(.): \\w+=codec-\\1"));
        assertThat(log).contains("a: pluginSave=codec-a", "a: restore=codec-a");
        assertThat(log)
                .containsAll(PLACES.stream().map("a: %s=codec-a"::formatted).toList());
        assertThat(log)
                .containsAll(PLACES.stream().map("b: %s=codec-b"::formatted).toList());
    }

    private void write(String id, int version) throws IOException {
        PluginJar.library("lookup")
                .describedAs("id=" + id + "\nversion=" + version + "\nrequires=downloads")
                .replacing("codec-a", "codec-" + id)
                .writeTo(folder.resolve(id + ".jar"));
    }
}
