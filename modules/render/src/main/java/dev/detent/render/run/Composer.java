package dev.detent.render.run;

import dev.detent.assets.Assets;
import dev.detent.plugin.PluginContext;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderStatistics;
import dev.detent.render.Renderer;
import dev.detent.render.Snapshot;
import dev.detent.render.figures.Counts;
import dev.detent.render.figures.Figures;
import dev.detent.render.frame.Photographer;
import dev.detent.render.overlay.Sketch;
import dev.detent.world.DebugView;
import dev.detent.world.Input;
import dev.detent.world.Key;
import org.jspecify.annotations.Nullable;

/** Puts one frame together for a renderer: the snapshot, and over it the HUD, debug drawing and statistics. */
final class Composer {
    private static final int MARGIN = 4;
    private static final int WHITE = 0xffffff;

    private final Photographer photographer;
    private final HudBoard hud;
    private final DebugView debug;
    private final Figures figures;
    private final Sketch sketch = new Sketch();
    private final String backendId;
    private final boolean hasOverlay;
    private Counts counts = Counts.NONE;
    private boolean statisticsShown;

    Composer(PluginContext context, @Nullable RenderBackend backend, Photographer photographer, HudBoard hud) {
        this.hud = hud;
        this.photographer = photographer;
        debug = context.service(DebugView.class);
        figures = new Figures(context.service(Assets.class));
        backendId = backend == null ? "none" : backend.id();
        hasOverlay = hud.isEnabled();
        if (hasOverlay) {
            Input input = context.service(Input.class);
            debug.setEnabled(true);
            context.onFrameStart(figures::frameStarted);
            context.onFrameEnd(() -> {
                figures.ticksEnded();
                statisticsShown ^= input.wasPressed(Key.F3);
            });
        }
    }

    void draw(Renderer renderer, int width, int height) {
        figures.drawStarted();
        sketch.start(width, height);
        Snapshot snapshot = photographer.snapshot(width, height, sketch);
        counts = counts.with(snapshot, photographer.instances());
        if (hasOverlay) {
            hud.drawInto(sketch);
            debug.visit(sketch);
        }
        if (hasOverlay && statisticsShown) {
            sketch.text(MARGIN, MARGIN, figures.text(backendId, counts), WHITE);
        }
        long uploaded = renderer.uploadedBytes();
        renderer.draw(snapshot);
        counts = counts.withDevice(renderer.residentObjects(), renderer.uploadedBytes() - uploaded);
        figures.drawEnded();
    }

    RenderStatistics statistics() {
        return counts;
    }

    void setStatisticsShown(boolean shown) {
        statisticsShown = shown;
    }

    boolean isStatisticsShown() {
        return statisticsShown;
    }
}
