package dev.detent.render.plugin;

import dev.detent.render.Window;
import dev.detent.tick.TickControl;
import dev.detent.world.Presentation;
import dev.detent.world.display.Screen;
import dev.detent.world.display.ScreenFeed;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Window} that plugins see. Its size is that of the {@link Screen}, so a replay gives gameplay the recorded
 * answers, with or without a real window.
 */
record WindowService(
        TickControl control,
        ScreenFeed screens,
        Presentation presentation,
        @Nullable Window real) implements Window {
    @Override
    public int width() {
        return screens.screen().windowWidth();
    }

    @Override
    public int height() {
        return screens.screen().windowHeight();
    }

    @Override
    public float contentScale() {
        return screens.screen().contentScale();
    }

    @Override
    public void setTitle(String title) {
        control.requireGameThread("Window.setTitle");
        if (real != null) {
            real.setTitle(title);
        }
    }

    @Override
    public void setCursorCaptured(boolean captured) {
        control.requireGameThread("Window.setCursorCaptured");
        // The cursor belongs to whoever watches the replay.
        if (real != null && !screens.isReplayed()) {
            real.setCursorCaptured(captured);
        }
    }

    @Override
    public void setFullscreen(boolean fullscreen) {
        control.requireGameThread("Window.setFullscreen");
        if (real != null && (!screens.isReplayed() || presentation.isRunning())) {
            real.setFullscreen(fullscreen);
        }
    }

    @Override
    public boolean isFullscreen() {
        control.requireGameThread("Window.isFullscreen");
        screens.requireOutsideFrame("Window.isFullscreen");
        return real != null && real.isFullscreen();
    }
}
