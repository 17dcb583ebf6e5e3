package dev.detent.assets.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.assets.Assets;
import dev.detent.assets.Lease;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {
    private static final Path FILE = Path.of("a.model");
    private static final long MODEL_BYTES = model().byteSize();

    private final Assets assets = new LazyAssets(file -> model(), 3 * MODEL_BYTES);

    @Test
    void aFileIsLoadedOnceHoweverManyAskAtOnce() throws InterruptedException {
        CountDownLatch allAsked = new CountDownLatch(4);
        Assets slow = new LazyAssets(
                file -> {
                    while (allAsked.getCount() > 0) {
                        Thread.yield();
                    }
                    return model();
                },
                0);
        Set<Model> models = ConcurrentHashMap.newKeySet();
        List<Thread> threads = Stream.generate(() -> new Thread(() -> {
                    allAsked.countDown();
                    models.add(slow.acquireModel(FILE).get());
                }))
                .limit(4)
                .toList();

        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }

        assertThat(models).hasSize(1);
        assertThat(slow.statistics().loads()).isEqualTo(1);
    }

    @Test
    void idleModelsStayWithinTheBoundAndALeasedOneIsNeverFreed() {
        Model held = assets.acquireModel(FILE).get();

        for (int i = 0; i < 1000; i++) {
            assets.acquireModel(Path.of(i + ".model")).close();
        }

        assertThat(assets.statistics().bytesIdle()).isBetween(MODEL_BYTES, 3 * MODEL_BYTES);
        assertThat(assets.statistics().bytesInUse()).isEqualTo(MODEL_BYTES);
        assertThat(assets.acquireModel(FILE).get()).isSameAs(held);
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
        Assets real = new LazyAssets(new Loaders(List.of(), warning -> {})::load, 0);
        Path file = folder.resolve("ship.obj");

        assertThatThrownBy(() -> real.acquireModel(file)).hasMessage(file + ": no such file");
        Files.createFile(file);
        assertThatThrownBy(() -> real.acquireModel(file))
                .hasMessageStartingWith(file + ": no plugin reads this kind of file");
    }

    private static Model model() {
        return Model.builder()
                .add(Mesh.builder(new float[900]).build(), Material.builder().build(), new Matrix4f())
                .build();
    }
}
