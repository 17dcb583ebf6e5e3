package dev.detent.render.plugin;

import dev.detent.assets.Assets;
import dev.detent.plugin.PluginContext;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderStatistics;
import dev.detent.render.Renderer;
import dev.detent.render.Snapshot;
import dev.detent.render.overlay.OverlayBuilder;
import dev.detent.render.snapshot.SnapshotBuilder;
import dev.detent.render.statistics.DrawStatistics;
import dev.detent.render.statistics.StatisticsOverlay;
import dev.detent.world.DebugView;
import dev.detent.world.Input;
import dev.detent.world.Key;
import org.jspecify.annotations.Nullable;

/** Puts one frame together for a renderer: the snapshot, and over it the HUD, debug drawing and statistics. */
final class Composer {
    private static final int MARGIN = 4;
    private static final int WHITE = 0xffffff;

    private final SnapshotBuilder snapshots;
    private final HudService hud;
    private final DebugView debug;
    private final StatisticsOverlay statisticsOverlay;
    private final OverlayBuilder overlay = new OverlayBuilder();
    private final String backendId;
    private final boolean hasOverlay;
    private DrawStatistics counts = DrawStatistics.NONE;
    private boolean statisticsShown;

    Composer(PluginContext context, @Nullable RenderBackend backend, SnapshotBuilder snapshots, HudService hud) {
        this.hud = hud;
        this.snapshots = snapshots;
        debug = context.service(DebugView.class);
        statisticsOverlay = new StatisticsOverlay(context.service(Assets.class));
        backendId = backend == null ? "none" : backend.id();
        hasOverlay = hud.isEnabled();
        if (hasOverlay) {
            Input input = context.service(Input.class);
            debug.setEnabled(true);
            context.onFrameStart(statisticsOverlay::frameStarted);
            context.onFrameEnd(() -> {
                statisticsOverlay.ticksEnded();
                statisticsShown ^= input.wasPressed(Key.F3);
            });
        }
    }

    void draw(Renderer renderer, int width, int height) {
        statisticsOverlay.drawStarted();
        overlay.start(width, height);
        Snapshot snapshot = snapshots.build(width, height, overlay);
        counts = counts.withSnapshot(snapshot, snapshots.instanceCount());
        if (hasOverlay) {
            hud.drawInto(overlay);
            debug.visit(overlay);
        }
        if (hasOverlay && statisticsShown) {
            overlay.text(MARGIN, MARGIN, statisticsOverlay.text(backendId, counts), WHITE);
        }
        long uploaded = renderer.uploadedBytes();
        renderer.draw(snapshot);
        counts = counts.withRenderer(renderer.residentObjects(), renderer.uploadedBytes() - uploaded);
        statisticsOverlay.drawEnded();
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
