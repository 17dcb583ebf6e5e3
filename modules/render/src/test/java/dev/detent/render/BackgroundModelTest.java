package dev.detent.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.assets.Assets;
import dev.detent.engine.GameSnapshot;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Plugin;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class BackgroundModelTest extends FigureFixture {
    private static final String TWO =
            figure("a", "0, 0, 0", ", 'background': true") + "," + figure("b", "3, 0, 0", ", 'background': true");

    private final CompletableFuture<Void> mayLoad = new CompletableFuture<>();

    @BeforeEach
    void holdBackTheModel() {
        loading = () -> {
            mayLoad.join();
            return model;
        };
    }

    @AfterEach
    void release() {
        mayLoad.complete(null);
    }

    @Test
    void aModelAppearsOnceItHasArrivedAsTheGameHasLeftIt() {
        start("able", TWO);
        animate("a");
        actor("a").component(Appearance.class).setPartVisible("sword", false);
        actor("b").destroy();
        engine.runFrames(2, 60);
        assertThat(snapshot().batches()).isEmpty();
        String digest = engine.digest();

        mayLoad.complete(null);
        while (snapshot().batches().isEmpty()) {
            Thread.onSpinWait();
        }

        assertThat(snapshot().batches()).extracting(Batch::mesh).containsExactly(BODY, CAPE, MASK);
        assertThat(rendering().statistics().instances()).isEqualTo(3);
        assertThat(engine.digest()).isEqualTo(digest);
    }

    @Test
    void aScreenshotWaitsAndARewindToBeforeTheArrivalKeepsTheModel() {
        start("able", TWO);
        GameSnapshot waiting = engine.snapshot();
        actor("b").destroy();
        engine.restore(waiting);

        mayLoad.completeAsync(() -> null);
        rendering().capture();

        assertThat(rendering().statistics().instances()).isEqualTo(8);
        engine.restore(waiting);
        snapshot();
        assertThat(rendering().statistics().instances()).isEqualTo(8);
        actor("a").destroy();
        actor("b").destroy();
        assertThat(engine.service(Assets.class).statistics().bytesInUse()).isZero();
    }

    @Test
    void aPictureThatAFrameDrawsWaitsSoTheFrameCannotTellTheDifference() {
        List<Integer> instances = new ArrayList<>();
        Plugin game = context -> context.onFrameEnd(() -> {
            mayLoad.completeAsync(() -> null);
            rendering().draw();
            instances.add(rendering().statistics().instances());
        });
        engine = scene("able", TWO).plugin("game", game).build();

        engine.runFrames(1, 60);

        assertThat(instances).containsExactly(8);
    }

    @Test
    void aFailureIsOneWarningThatNamesTheFile() {
        loading = () -> {
            throw new InputException("not a figure");
        };
        start("able", TWO);

        rendering().capture();
        engine.load(engine.save());
        rendering().capture();

        assertThat(backend().snapshot.batches()).isEmpty();
        assertThat(warnings).singleElement().asString().contains("figure.fake", "not a figure");
    }

    @Test
    void anUnknownNodeIsALocatedWarning() {
        mayLoad.complete(null);
        start("able", figure("a", "0, 0, 0", ", 'background': true, 'hide': ['swrod']"));

        rendering().capture();

        assertThat(warnings).singleElement().asString().contains("scene.json:2:", "\"sword\"");
    }

    @Test
    void aServerLoadsNothingAndHasTheSameState() {
        start("none", TWO);
        String digest = engine.digest();
        assertThat(engine.service(Assets.class).statistics().loads()).isZero();

        start("able", TWO);

        assertThat(engine.digest()).isEqualTo(digest);
        mayLoad.complete(null);
    }
}
