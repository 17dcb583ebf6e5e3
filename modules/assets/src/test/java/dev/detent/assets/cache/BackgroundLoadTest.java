package dev.detent.assets.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.assets.Clip;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.assets.ModelLoad;
import dev.detent.assets.ModelNode;
import dev.detent.plugin.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Loads in the background, and loads of animations alone. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BackgroundLoadTest {
    private static final Path FILE = Path.of("a.model");
    private static final Path OTHER = Path.of("b.model");

    private final CompletableFuture<Model> gate = new CompletableFuture<>();
    private final CompletableFuture<Thread> loader = new CompletableFuture<>();
    private final List<Path> read = new CopyOnWriteArrayList<>();
    private final ModelCache cache = new ModelCache(this::read, 0);

    @AfterEach
    void stop() {
        gate.complete(model(true));
        cache.stopLoaderThreads();
    }

    @Test
    void aModelIsReadOnceOnADaemonThreadAndStaysUntilItsLoadIsClosed() {
        ModelLoad load = cache.loadInBackground(FILE);
        assertThat(loader.join().isDaemon()).isTrue();
        assertThat(load.isDone()).isFalse();
        gate.complete(model(true));

        cache.acquireModel(FILE).close();

        assertThat(load.isDone()).isTrue();
        assertThat(read).containsExactly(FILE);
        assertThat(cache.statistics().bytesInUse()).isPositive();
        load.close();
        assertThat(cache.statistics().bytesInUse()).isZero();
    }

    @Test
    void aCallerDoesNotWaitBehindOtherLoadsAndAClosedLoadIsNotBegun() {
        IntStream.range(0, 8).forEach(i -> cache.loadInBackground(Path.of(i + ".slow")));
        cache.loadInBackground(OTHER);
        cache.loadInBackground(FILE).close();

        assertThat(cache.acquireModel(OTHER).get().parts()).hasSize(1);

        gate.complete(model(true));
        awaitDone(cache.loadInBackground(Path.of("last.slow")));
        assertThat(read).containsOnlyOnce(OTHER).doesNotContain(FILE);
    }

    @Test
    void anErrorWaitsForAcquireModel() {
        gate.completeExceptionally(new InputException("broken"));
        ModelLoad load = cache.loadInBackground(FILE);
        awaitDone(load);

        assertThatThrownBy(() -> cache.acquireModel(FILE)).hasMessageContaining("broken");
        load.close();
        assertThat(cache.statistics().bytesInUse()).isZero();
    }

    @Test
    void aLoadThatIsClosedWhileItRunsHoldsNothingAndItsThreadEnds() throws InterruptedException {
        ModelLoad load = cache.loadInBackground(FILE);
        Thread thread = loader.join();
        load.close();

        stop();

        thread.join();
        assertThat(cache.statistics().loads()).isEqualTo(1);
        assertThat(cache.statistics().bytesInUse()).isZero();
    }

    @Test
    void nobodyIsLeftWaitingForALoadThatAClosedEngineWillNeverBegin() {
        stop();

        assertThat(cache.loadInBackground(FILE).isDone()).isTrue();
        assertThat(read).isEmpty();
    }

    @Test
    void animationsHaveNoPartsWhetherOrNotTheWholeModelIsCached() {
        gate.complete(model(true));
        Model alone = cache.acquireAnimations(FILE).get();
        Model whole = cache.acquireModel(OTHER).get();
        Model derived = cache.acquireAnimations(OTHER).get();

        assertThat(List.of(alone, derived))
                .allSatisfy(model -> assertThat(model.parts()).isEmpty());
        assertThat(derived.nodes()).isEqualTo(whole.nodes());
        assertThat(derived.clips()).isEqualTo(whole.clips());
        assertThat(read).containsExactly(FILE, OTHER);
        assertThat(cache.acquireModel(FILE).get().parts()).hasSize(1);
    }

    @Test
    void aWholeModelWithNoClipsDoesNotHideTheLoadersErrorAboutThem() {
        gate.complete(model(false));
        cache.acquireModel(FILE);

        cache.acquireAnimations(FILE);

        assertThat(read).containsExactly(FILE, FILE);
    }

    private Model read(Path file, Consumer<Path> dependencies) {
        read.add(file);
        loader.complete(Thread.currentThread());
        return file.equals(OTHER) ? model(true) : gate.join();
    }

    private static void awaitDone(ModelLoad load) {
        while (!load.isDone()) {
            Thread.yield();
        }
    }

    private static Model model(boolean animated) {
        Model.Builder model = Model.builder()
                .addNode(ModelNode.of("root", -1, new Matrix4f()))
                .addToNode(
                        0,
                        Mesh.builder(new float[9]).build(),
                        Material.builder().build(),
                        new Matrix4f());
        return (animated ? model.addClip(Clip.of("idle", List.of())) : model).build();
    }
}
