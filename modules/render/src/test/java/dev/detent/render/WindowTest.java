package dev.detent.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.engine.Recording;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Plugin;
import dev.detent.tick.TickFailedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WindowTest {
    private final RecordingBackend backend = new RecordingBackend("plain", Set.of());
    private final List<String> windowCalls = new ArrayList<>();
    private Runnable onPoll = () -> {};
    private int width = 4;

    @ParameterizedTest
    @ValueSource(strings = {"'background': 'red'", "'fog': {'color': '#fff', 'distance': [1, 2]}"})
    void aSceneThatIsRefusedOnceTheWindowIsOpenLeavesNothingOpen(String key) {
        assertThatThrownBy(() -> windowed(key).build()).isInstanceOf(InputException.class);

        assertThat(List.of(backend.opened, backend.closed)).containsExactly(1, 1);
        assertThat(windowCalls).containsExactly("close");
    }

    @Test
    void onlyTheGameThreadReachesTheWindowSystem() {
        try (Engine engine = windowed("'actors': []").build()) {
            Window window = engine.service(Window.class);
            for (Runnable call :
                    List.<Runnable>of(() -> window.setTitle("new"), () -> window.setCursorCaptured(true))) {
                assertThatThrownBy(CompletableFuture.runAsync(call)::join)
                        .hasCauseInstanceOf(IllegalStateException.class);
                call.run();
            }
        }

        assertThat(windowCalls).containsExactly("title new", "captured true", "close");
    }

    @Test
    void aWindowThatFailsToPollIsTheFailureOfAFrameThatStillRuns() {
        onPoll = () -> {
            throw new IllegalStateException("no events");
        };
        try (Engine engine = windowed("'actors': []").build()) {
            assertThatThrownBy(() -> engine.runFrames(1, 60))
                    .isInstanceOf(TickFailedException.class)
                    .hasMessageContainingAll("render", "no events");
            assertThat(engine.frameCount()).isOne();
        }

        List<TickFailedException> failures = new ArrayList<>();
        try (Engine engine = windowed("'actors': []").keepGoing(failures::add).build()) {
            engine.runFrames(3, 60);
        }
        assertThat(failures).hasSize(1);
    }

    @Test
    void aFrameCannotAskForTheModeThatNoRecordingCarries() {
        Plugin game = context ->
                context.onFrameEnd(() -> context.service(Window.class).isFullscreen());
        try (Engine engine = windowed("'actors': []").plugin("game", game).build()) {
            assertThatThrownBy(() -> engine.runFrames(1, 60))
                    .hasStackTraceContaining("Window.isFullscreen cannot be used in a frame");
        }
    }

    @Test
    void fullScreenModeStartsFromASettingAndCanBeSwitched() {
        try (Engine engine =
                windowed("'plugins': {'render': {'fullscreen': true}}").build()) {
            engine.service(Window.class).setFullscreen(false);
        }

        assertThat(windowCalls).containsExactly("fullscreen true", "fullscreen false", "close");
    }

    @Test
    void aFrameStartHookSeesTheSameSizesInAReplayThoughTheWindowOpensAtAnother(@TempDir Path folder) {
        Path file = folder.resolve("a.rec");
        List<Integer> seen = new ArrayList<>();
        Plugin game = context -> context.onFrameStart(
                () -> seen.add(context.service(Window.class).width()));
        onPoll = () -> width = 8;
        try (Engine engine =
                windowed("'actors': []").plugin("game", game).record(file).build()) {
            engine.runFrames(2, 60);
        }
        List<Integer> played = List.copyOf(seen);
        seen.clear();

        try (Engine engine = windowed("'actors': []")
                .plugin("game", game)
                .replay(Recording.read(file))
                .build()) {
            engine.replayToEnd();
        }

        assertThat(seen).isEqualTo(played).endsWith(8);
    }

    @Test
    void aFrameCannotAskFromWhereTheLastPictureWasDrawn() {
        Plugin game = context ->
                context.onFrameEnd(() -> context.service(Rendering.class).viewPose(new Matrix4f()));
        try (Engine engine = windowed("'actors': []").plugin("game", game).build()) {
            assertThatThrownBy(() -> engine.runFrames(1, 60)).hasMessageContaining("only in a presentation");
        }
    }

    private Engine.Builder windowed(String key) {
        return Engine.builder()
                .sceneText(("{'format': 1, " + key + "}").replace('\'', '"'), Path.of("scene.json"))
                .provider(RenderBackend.class, backend)
                .provider(WindowSystem.class, new RecordingWindow())
                .setting("render", "backend", Data.of("plain"))
                .setting("render", "window", Data.of(true))
                .workers(0);
    }

    private final class RecordingWindow implements WindowSystem, PlatformWindow {
        @Override
        public String id() {
            return "recording";
        }

        @Override
        public PlatformWindow open(WindowSettings settings) {
            return this;
        }

        @Override
        public Consumer<Picture> pictures() {
            return picture -> {};
        }

        @Override
        public int width() {
            return width;
        }

        @Override
        public int height() {
            return 3;
        }

        @Override
        public void setFullscreen(boolean fullscreen) {
            windowCalls.add("fullscreen " + fullscreen);
        }

        @Override
        public void setTitle(String title) {
            windowCalls.add("title " + title);
        }

        @Override
        public void setCursorCaptured(boolean captured) {
            windowCalls.add("captured " + captured);
        }

        @Override
        public void pollEvents() {
            onPoll.run();
        }

        @Override
        public boolean isCloseRequested() {
            return false;
        }

        @Override
        public void close() {
            windowCalls.add("close");
        }
    }
}
