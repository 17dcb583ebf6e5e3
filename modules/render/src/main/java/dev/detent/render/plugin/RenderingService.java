package dev.detent.render.plugin;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.Assets;
import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.PluginContext;
import dev.detent.plugin.RunControl;
import dev.detent.render.Camera;
import dev.detent.render.CameraSpec;
import dev.detent.render.LightSpec;
import dev.detent.render.MeshSpec;
import dev.detent.render.Picture;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderCapability;
import dev.detent.render.RenderSettings;
import dev.detent.render.RenderStatistics;
import dev.detent.render.Renderer;
import dev.detent.render.Rendering;
import dev.detent.render.ScreenRay;
import dev.detent.render.Snapshot;
import dev.detent.render.Window;
import dev.detent.render.component.ComponentsFromCode;
import dev.detent.render.component.RenderScene;
import dev.detent.render.overlay.HudService;
import dev.detent.render.overlay.OverlayBuilder;
import dev.detent.render.snapshot.SnapshotBuilder;
import dev.detent.render.statistics.DrawStatistics;
import dev.detent.render.statistics.StatisticsOverlay;
import dev.detent.tick.TickControl;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.api.state.FrameCheck;
import dev.detent.world.ComponentSpec;
import dev.detent.world.DebugView;
import dev.detent.world.Input;
import dev.detent.world.Key;
import dev.detent.world.Presentation;
import dev.detent.world.display.Display;
import dev.detent.world.display.Screen;
import dev.detent.world.display.ScreenFeed;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Draws a frame when it is asked to: builds the snapshot, adds the HUD, debug drawing and statistics, and gives it all
 * to the renderer. With no window, the renderer is opened for the first picture, so a run that takes none opens none.
 */
final class RenderingService implements Rendering, Display, AutoCloseable {
    private static final int STATISTICS_MARGIN = 4;
    private static final int WHITE = 0xffffff;

    private final TickControl control;
    private final FrameCheck frames;
    private final RunControl run;
    private final Input input;
    private final ScreenFeed screens;
    private final Presentation presentation;
    private final DebugView debug;
    private final @Nullable BackendChoice<RenderBackend> choice;
    private final RenderScene scene;
    private final RenderSettings settings;
    private final @Nullable RenderWindow window;
    private final SnapshotBuilder snapshots;
    private final ComponentsFromCode components;
    private final HudService hud;
    private final boolean hasOverlay;
    private final Runnable drawing = this::draw;
    private final OverlayBuilder overlay = new OverlayBuilder();
    private final StatisticsOverlay statisticsOverlay;

    private @Nullable Renderer renderer;
    private DrawStatistics statistics = DrawStatistics.NONE;
    private long presentedFrame = -1;
    private boolean statisticsShown;
    private boolean closed;

    RenderingService(
            PluginContext context,
            @Nullable BackendChoice<RenderBackend> choice,
            RenderScene scene,
            RenderSettings settings,
            @Nullable RenderWindow window,
            SnapshotBuilder snapshots) {
        this.choice = choice;
        this.scene = scene;
        this.settings = settings;
        this.window = window;
        this.snapshots = snapshots;
        components = new ComponentsFromCode(scene, context.id());
        control = context.service(TickControl.class);
        frames = context.service(FrameCheck.class);
        debug = context.service(DebugView.class);
        statisticsOverlay = new StatisticsOverlay(context.service(Assets.class));
        renderer = window == null ? null : window.renderer();
        run = context.service(RunControl.class);
        input = context.service(Input.class);
        screens = context.service(ScreenFeed.class);
        presentation = context.service(Presentation.class);
        hasOverlay = choice != null && scene.supports(RenderCapability.OVERLAY);
        reportScreen();
        hud = new HudService(context, hasOverlay);
        if (screens.screen().hasOverlay()) {
            debug.setEnabled(true);
        }
        if (hasOverlay) {
            context.onFrameStart(statisticsOverlay::frameStarted);
            context.onFrameEnd(statisticsOverlay::ticksEnded);
        }
    }

    HudService hud() {
        return hud;
    }

    @Override
    public Optional<BackendChoice<RenderBackend>> backend() {
        return Optional.ofNullable(choice);
    }

    @Override
    public Picture capture() {
        openRenderer();
        scene.backgroundModels().awaitAll();
        draw();
        return openRenderer().read();
    }

    @Override
    public void draw() {
        Renderer target = openRenderer();
        statisticsOverlay.drawStarted();
        if (frames.isCalledInFrame()) {
            scene.backgroundModels().awaitAll();
        } else {
            scene.backgroundModels().showArrived();
        }
        overlay.start(pictureWidth(), pictureHeight());
        Snapshot snapshot = snapshots.build(pictureWidth(), pictureHeight(), blend(), overlay);
        statistics = statistics.withSnapshot(snapshot, snapshots.instanceCount(), snapshots.visibleCount());
        if (hasOverlay) {
            hud.drawInto(overlay);
            debug.visit(overlay);
            if (statisticsShown) {
                String text = statisticsOverlay.text(backendId(), statistics);
                overlay.text(STATISTICS_MARGIN, STATISTICS_MARGIN, text, WHITE);
            }
        }
        long uploadedBefore = target.uploadedBytes();
        target.draw(snapshot);
        statistics = statistics.withRenderer(target.residentObjects(), target.uploadedBytes() - uploadedBefore);
        statisticsOverlay.drawEnded();
    }

    @Override
    public void pollEvents() {
        if (window != null) {
            if (window.pollEvents()) {
                run.quit(0);
            }
            reportScreen();
        }
    }

    @Override
    public void presentationStarted() {
        presentedFrame = control.frame();
        if (hasOverlay) {
            hud.presentationStarted();
            statisticsOverlay.presentationStarted();
            statisticsShown ^= input.wasPressed(Key.F3);
        }
    }

    @Override
    public void showPresentation() {
        if (window != null) {
            window.show(drawing);
        }
    }

    @Override
    public Matrix4f viewPose(Matrix4f dest) {
        control.requireGameThread("Rendering");
        if (!presentation.isRunning()) {
            throw new IllegalStateException(
                    "Rendering.viewPose works only in a presentation, since the game must not depend on the display.");
        }
        return snapshots.viewPose(dest);
    }

    @Override
    public void overrideViewPose(@Nullable Matrix4fc pose) {
        control.requireGameThread("Rendering");
        snapshots.overrideViewPose(pose);
    }

    @Override
    public ComponentSpec mesh(MeshSpec spec) {
        control.requireGameThread("Rendering");
        return components.mesh(spec);
    }

    @Override
    public ComponentSpec light(LightSpec spec) {
        control.requireGameThread("Rendering");
        return components.light(spec);
    }

    @Override
    public ComponentSpec camera(CameraSpec spec) {
        control.requireGameThread("Rendering");
        return components.camera(spec);
    }

    @Override
    public Optional<Camera> activeCamera() {
        control.requireGameThread("Rendering");
        return Optional.ofNullable(scene.cameras().active());
    }

    @Override
    public ScreenRay screenRay(Vector2fc pixel) {
        control.requireGameThread("Rendering");
        screens.requireOutsideFrame("Rendering.screenRay");
        Screen screen = screens.screen();
        return snapshots
                .view(screen.pictureWidth(), screen.pictureHeight(), blend())
                .rayThrough(2 * pixel.x() / screen.pictureWidth() - 1, 1 - 2 * pixel.y() / screen.pictureHeight());
    }

    @Override
    public Optional<Vector2f> screenPoint(Vector3fc point) {
        control.requireGameThread("Rendering");
        screens.requireOutsideFrame("Rendering.screenPoint");
        Screen screen = screens.screen();
        return snapshots
                .view(screen.pictureWidth(), screen.pictureHeight(), blend())
                .project(point)
                .map(at -> at.set((1 + at.x) * screen.pictureWidth() / 2, (1 - at.y) * screen.pictureHeight() / 2));
    }

    @Override
    public void finish() {
        control.requireGameThread("Rendering");
        if (renderer != null) {
            renderer.finish();
        }
    }

    @Override
    public RenderStatistics statistics() {
        control.requireGameThread("Rendering");
        return statistics;
    }

    @Override
    public void setStatisticsShown(boolean shown) {
        control.requireGameThread("Rendering");
        if (shown && !scene.supports(RenderCapability.OVERLAY)) {
            throw new IllegalStateException(
                    "Cannot show the statistics: render backend \"" + backendId() + "\" lacks the capability OVERLAY.");
        }
        statisticsShown = shown;
    }

    @Override
    public boolean isStatisticsShown() {
        control.requireGameThread("Rendering");
        return statisticsShown;
    }

    @Override
    public void close() {
        closed = true;
        // A window closes its own renderer.
        if (renderer != null && window == null) {
            renderer.close();
        }
        renderer = null;
    }

    private void reportScreen() {
        Window real = window == null ? null : window.window();
        screens.setScreen(
                real == null
                        ? new Screen(pictureWidth(), pictureHeight(), hasOverlay, false, 0, 0, 1)
                        : new Screen(
                                pictureWidth(),
                                pictureHeight(),
                                hasOverlay,
                                true,
                                real.width(),
                                real.height(),
                                real.contentScale()));
    }

    private Renderer openRenderer() {
        control.requireGameThread("Rendering");
        if (closed) {
            throw new IllegalStateException("Cannot draw: the engine is closed.");
        }
        RenderBackend backend = scene.backend();
        if (backend == null) {
            throw new IllegalStateException(
                    "Cannot draw with no renderer. Set \"backend\" of plugin \"render\" to \"auto\".");
        }
        if (renderer == null) {
            renderer = ContextLoader.wrap(Renderer.class, backend.open(settings));
        }
        return renderer;
    }

    /** Actors are drawn where the last frame left them, unless a presentation has followed it. */
    private float blend() {
        return presentedFrame == control.frame() ? presentation.blend() : 1;
    }

    private String backendId() {
        return requireNonNull(scene.backend()).id();
    }

    private int pictureWidth() {
        return window == null ? settings.width() : window.pictureWidth();
    }

    private int pictureHeight() {
        return window == null ? settings.height() : window.pictureHeight();
    }
}
