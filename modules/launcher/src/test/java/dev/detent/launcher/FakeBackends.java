package dev.detent.launcher;

import dev.detent.render.Picture;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderCapability;
import dev.detent.render.RenderSettings;
import dev.detent.render.Renderer;
import dev.detent.render.Snapshot;
import dev.detent.render.Surfaces;
import dev.detent.render.WindowedBackend;
import java.util.Set;

/** Render backends for {@link FakeWindows}. */
public final class FakeBackends {
    private FakeBackends() {}

    /** Wants a surface that the fake windows lack. */
    public static final class Broken implements WindowedBackend {
        @Override
        public String id() {
            return "opengl";
        }

        @Override
        public Renderer open(RenderSettings settings) {
            return new Plain().open(settings);
        }

        @Override
        public Renderer open(RenderSettings settings, Surfaces window) {
            window.gl(3, 3);
            return open(settings);
        }
    }

    /** Claims to draw the HUD. */
    public static final class Overlay implements RenderBackend {
        @Override
        public String id() {
            return "with-hud";
        }

        @Override
        public Set<RenderCapability> capabilities() {
            return Set.of(RenderCapability.OVERLAY);
        }

        @Override
        public Renderer open(RenderSettings settings) {
            return new Plain().open(settings);
        }
    }

    /** Knows nothing of windows. */
    public static final class Plain implements RenderBackend {
        @Override
        public String id() {
            return "plain";
        }

        @Override
        public Renderer open(RenderSettings settings) {
            return new Renderer() {
                private Picture last;

                @Override
                public void draw(Snapshot snapshot) {
                    last = Picture.of(
                            snapshot.width(), snapshot.height(), new int[snapshot.width() * snapshot.height()]);
                }

                @Override
                public Picture read() {
                    return last;
                }

                @Override
                public void close() {
                    FakeWindows.LOG.add("close renderer");
                }
            };
        }
    }
}
