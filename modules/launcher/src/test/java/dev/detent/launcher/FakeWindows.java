package dev.detent.launcher;

import dev.detent.render.Picture;
import dev.detent.render.PlatformWindow;
import dev.detent.render.WindowSettings;
import dev.detent.render.WindowSystem;
import dev.detent.world.Key;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** A window system whose user follows a script, one step a presentation. The script is the window's title. */
public final class FakeWindows implements WindowSystem {
    static final List<String> LOG = new ArrayList<>();

    @Override
    public String id() {
        return "fake";
    }

    @Override
    public PlatformWindow open(WindowSettings settings) {
        LOG.add("open window");
        Iterator<String> script = List.of(settings.title().split(",")).iterator();
        return new PlatformWindow() {
            private int width = settings.width();
            private boolean closeRequested;

            @Override
            public void pollEvents() {
                switch (script.hasNext() ? script.next() : "wait") {
                    case "minimise" -> width = 0;
                    case "widen" -> width = 2 * settings.width();
                    case "close" -> closeRequested = true;
                    case "crash" -> throw new IllegalStateException("the display went away");
                    case "space" -> tap(Key.SPACE);
                    case "period" -> tap(Key.PERIOD);
                    default -> {}
                }
            }

            private void tap(Key key) {
                settings.input().press(key);
                settings.input().release(key);
            }

            @Override
            public boolean isCloseRequested() {
                return closeRequested;
            }

            @Override
            public int width() {
                return width;
            }

            @Override
            public int height() {
                return width == 0 ? 0 : settings.height();
            }

            @Override
            public Consumer<Picture> pictures() {
                return picture -> LOG.add("show " + picture.width() + "x" + picture.height());
            }

            @Override
            public void close() {
                LOG.add("close window");
            }
        };
    }
}
