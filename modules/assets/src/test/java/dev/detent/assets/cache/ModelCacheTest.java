package dev.detent.assets.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.assets.AssetLoader;
import dev.detent.assets.Assets;
import dev.detent.assets.Lease;
import dev.detent.assets.LoadContext;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.Provider;
import dev.detent.tick.api.loader.ContextLoader;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ModelCacheTest {
    private static final Path FILE = Path.of("a.model");
    private static final long MODEL_BYTES = model().byteSize();
    private static final long BOUND = 7 * MODEL_BYTES / 2;

    private final Assets assets = new ModelCache((file, dependencies) -> model(), BOUND);
    private final CompletableFuture<Model> gate = new CompletableFuture<>();

    @Test
    void aFileIsLoadedOnceHoweverManyAskAtOnce() {
        Assets slow = new ModelCache((file, dependencies) -> gate.join(), 0);

        List<CompletableFuture<Model>> answers = askAtOnce(slow, 4);
        gate.complete(model());

        assertThat(answers).allSatisfy(answer -> assertThat(answer.join()).isSameAs(gate.join()));
        assertThat(slow.statistics()).isEqualTo(new ModelCache.CacheStatistics(1, 3, 0, MODEL_BYTES, 0, 0));
    }

    @Test
    void allWhoWaitForALoadThatFailsGetItsError() {
        AtomicInteger attempts = new AtomicInteger();
        Assets slow = new ModelCache(
                (file, dependencies) -> {
                    attempts.incrementAndGet();
                    gate.join();
                    throw new InputException(Location.of(file), "broken");
                },
                0);

        List<CompletableFuture<Model>> answers = askAtOnce(slow, 4);
        gate.complete(model());

        assertThat(answers)
                .allSatisfy(answer -> assertThatThrownBy(answer::join)
                        .cause()
                        .isInstanceOf(InputException.class)
                        .hasMessage("a.model: broken"));
        assertThat(attempts).hasValue(1);
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aSlowLoadDelaysNoOtherFile() {
        Assets slow = new ModelCache((file, dependencies) -> file.equals(FILE) ? gate.join() : model(), 0);
        askAtOnce(slow, 2);

        for (int i = 0; i < 200; i++) {
            slow.acquireModel(Path.of(i + ".model")).close();
        }

        assertThat(slow.statistics().loads()).isEqualTo(200);
        gate.complete(model());
    }

    @Test
    void aThousandModelsThroughASmallCacheLeaveOnlyWhatFitsAndTheLeasedOne() {
        Model held = assets.acquireModel(FILE).get();
        List<WeakReference<Model>> dropped = new ArrayList<>();

        for (int i = 0; i < 1000; i++) {
            try (Lease<Model> lease = assets.acquireModel(Path.of(i + ".model"))) {
                dropped.add(new WeakReference<>(lease.get()));
            }
        }
        System.gc();

        assertThat(dropped).filteredOn(model -> !model.refersTo(null)).hasSize(2);
        assertThat(assets.statistics())
                .isEqualTo(new ModelCache.CacheStatistics(1001, 0, 998, MODEL_BYTES, 2 * MODEL_BYTES, BOUND));
        assertThat(assets.acquireModel(FILE).get()).isSameAs(held);
    }

    @Test
    void leasedModelsPushIdleOnesOutAndMayExceedTheLimit() {
        assets.acquireModel(FILE).close();

        for (int i = 0; i < 5; i++) {
            assets.acquireModel(Path.of(i + ".model"));
        }

        assertThat(assets.statistics()).isEqualTo(new ModelCache.CacheStatistics(6, 0, 1, 5 * MODEL_BYTES, 0, BOUND));
    }

    @Test
    void theDirectCopiesOfAModelCountTowardsTheLimit() {
        try (Lease<Model> lease = assets.acquireModel(FILE)) {
            copyAll(lease.get());
        }
        assertThat(assets.statistics()).isEqualTo(new ModelCache.CacheStatistics(1, 0, 0, 0, 2 * MODEL_BYTES, BOUND));

        copyAll(assets.acquireModel(Path.of("b.model")).get());

        assertThat(assets.statistics()).isEqualTo(new ModelCache.CacheStatistics(2, 0, 1, 2 * MODEL_BYTES, 0, BOUND));
    }

    @Test
    void aFileThatHasChangedIsReadAgainAndItsOldLeaseStaysGood(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.model"), "old");
        Lease<Model> old = assets.acquireModel(file);

        Files.writeString(file, "newer");

        assertThat(assets.acquireModel(file).get()).isNotSameAs(old.get());
    }

    @Test
    void aModelIsReadAgainWhenAFileThatItDependsOnHasChanged(@TempDir Path folder) throws IOException {
        Path texture = Files.writeString(folder.resolve("a.png"), "old");
        Assets textured = new ModelCache(
                (file, dependencies) -> {
                    dependencies.accept(texture);
                    return model();
                },
                BOUND);
        Lease<Model> old = textured.acquireModel(FILE);

        Files.writeString(texture, "newer");
        Lease<Model> newer = textured.acquireModel(FILE);
        Model model = newer.get();

        assertThat(model).isNotSameAs(old.get());
        newer.close();
        old.close();
        assertThat(textured.statistics()).isEqualTo(new ModelCache.CacheStatistics(2, 0, 0, 0, MODEL_BYTES, BOUND));
        assertThat(textured.acquireModel(FILE).get()).isSameAs(model);
    }

    @Test
    void anIdleModelIsFoundAgainUnderAnotherSpellingOfItsPath() {
        assets.acquireModel(FILE).close();
        assets.acquireModel(Path.of("folder", "..", "a.model")).close();

        assertThat(assets.statistics().loads()).isEqualTo(1);
    }

    @Test
    void closingALeaseTwiceDoesNotEndAnotherOne() {
        Lease<Model> first = assets.acquireModel(FILE);
        assets.acquireModel(FILE);

        first.close();
        first.close();

        assertThat(assets.statistics().bytesInUse()).isEqualTo(MODEL_BYTES);
        assertThatIllegalStateException().isThrownBy(first::get);
    }

    @Test
    void aFailedLoadIsTriedAgain(@TempDir Path folder) throws IOException {
        Assets real =
                new ModelCache(new AssetLoaderRegistry(List.of(), warning -> {}, LoadEnvironment.empty())::load, 0);
        Path file = folder.resolve("ship.obj");

        assertThatThrownBy(() -> real.acquireModel(file)).hasMessage(file + ": no such file");
        Files.createFile(file);
        assertThatThrownBy(() -> real.acquireModel(file))
                .hasMessageStartingWith(file + ": no plugin reads this kind of file")
                .hasMessageEndingWith("add the plugin \"assets.gltf\"");
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aCheckedExceptionThatALoaderDoesNotDeclareLeavesNobodyWaiting(@TempDir Path folder) throws IOException {
        Path file = Files.createFile(folder.resolve("a.model"));
        Assets real = new ModelCache(
                new AssetLoaderRegistry(List.of(new KotlinLoader()), warning -> {}, LoadEnvironment.empty())::load, 0);

        for (int attempt = 0; attempt < 2; attempt++) {
            assertThatThrownBy(() -> real.acquireModel(file))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("its loader failed: java.util.concurrent.TimeoutException");
        }
    }

    @Test
    void anOutsideLoaderRunsWithItsPluginsClassLoader(@TempDir Path folder) throws IOException {
        ClassLoader own = new PluginLoader();
        List<ClassLoader> seen = new ArrayList<>();
        InvocationHandler calls = (proxy, method, arguments) -> {
            seen.add(Thread.currentThread().getContextClassLoader());
            return method.getName().equals("extensions") ? Set.of("model") : model();
        };
        AssetLoader outside = (AssetLoader) Proxy.newProxyInstance(own, new Class<?>[] {AssetLoader.class}, calls);
        AssetLoaderRegistry loaders = new AssetLoaderRegistry(
                List.of(new Supplied(outside, "outside")), warning -> {}, LoadEnvironment.empty());

        loaders.load(Files.createFile(folder.resolve("a.model")), other -> {});

        assertThat(seen).containsExactly(own, own);
    }

    /** Returns once all but the first are waiting for its load. */
    private static List<CompletableFuture<Model>> askAtOnce(Assets assets, int askers) {
        List<CompletableFuture<Model>> answers = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> assets.acquireModel(FILE).get(), task -> new Thread(task).start()))
                .limit(askers)
                .toList();
        while (assets.statistics().hits() < askers - 1 && answers.stream().noneMatch(CompletableFuture::isDone)) {
            Thread.yield();
        }
        return answers;
    }

    private static void copyAll(Model model) {
        Mesh mesh = model.parts().get(0).mesh();
        mesh.positions();
        mesh.normals();
        mesh.indices();
    }

    private static Model model() {
        return Model.builder()
                .add(Mesh.builder(new float[900]).build(), Material.builder().build(), new Matrix4f())
                .build();
    }

    private record Supplied(AssetLoader get, String pluginId) implements Provider<AssetLoader> {}

    private static final class PluginLoader extends ClassLoader implements ContextLoader.OfPlugin {}

    private static final class KotlinLoader implements AssetLoader, Provider<AssetLoader> {
        @Override
        public AssetLoader get() {
            return this;
        }

        @Override
        public String pluginId() {
            return "kotlin";
        }

        @Override
        public Set<String> extensions() {
            return Set.of("model");
        }

        @Override
        public Model loadModel(LoadContext context) {
            return KotlinLoader.<RuntimeException>fail();
        }

        @SuppressWarnings("unchecked") // The cast is what hides the exception from the compiler.
        private static <T extends Exception> Model fail() throws T {
            throw (T) new TimeoutException();
        }
    }
}
