package dev.detent.render.snapshot;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.Material;
import dev.detent.render.Batch;
import dev.detent.render.Draw;
import dev.detent.render.Fog;
import dev.detent.render.Light;
import dev.detent.render.Overlay;
import dev.detent.render.PoseBuffer;
import dev.detent.render.RenderCapability;
import dev.detent.render.Rendering;
import dev.detent.render.ShadowMap;
import dev.detent.render.Snapshot;
import dev.detent.render.batch.BoundingBox;
import dev.detent.render.batch.InstanceBatch;
import dev.detent.render.component.CameraComponent;
import dev.detent.render.component.OneTimeWarning;
import dev.detent.render.component.RenderScene;
import dev.detent.render.pose.PoseSampler;
import dev.detent.render.pose.PosedMeshes;
import dev.detent.render.transparency.TransparencySorter;
import dev.detent.render.transparency.ViewExtent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Builds the {@link Snapshot} of each frame: it updates the batches, culls them, selects the lights and orders the draw
 * calls. Each snapshot reuses the arrays of the one before, and allocates only a few small objects.
 */
public final class SnapshotBuilder {
    /** At twelve bytes a sample, this limits a renderer's framebuffer to 800 MB. */
    private static final long MAX_TOTAL_SAMPLES = 1 << 26;

    private static final Predicate<BoundingBox> EVERYTHING = box -> true;

    private final RenderScene renderScene;
    private final PoseSampler poses;

    /** Null if the backend deforms meshes itself. */
    private final @Nullable PosedMeshes posedMeshes;

    private final BackgroundAndFog background;
    private final int samples;
    private final LightSelector lightSelector;
    private final OneTimeWarning fewerSamples;
    private final TransparencySorter transparencySorter = new TransparencySorter();
    private final DrawList draws = new DrawList();
    private final DrawList shadowDraws = new DrawList();
    private final List<Batch> snapshotBatches = new ArrayList<>();
    private final Matrix4f worldToView = new Matrix4f();
    private @Nullable Matrix4fc viewOverride;
    private int instanceCount;
    private int visibleCount;

    private record FrameSnapshot(
            int width,
            int height,
            int samples,
            Vector3fc background,
            Optional<Fog> fog,
            Vector3fc eye,
            Optional<Vector3fc> orthographicDirection,
            Matrix4fc viewProjection,
            Vector3fc skyLight,
            Vector3fc groundLight,
            List<Light> lights,
            List<ShadowMap> shadowMaps,
            List<Batch> batches,
            List<Draw> draws,
            List<Draw> shadowDraws,
            PoseBuffer poses,
            Overlay overlay)
            implements Snapshot {}

    /** Its snapshots will show one scene, with at most this many samples a pixel. */
    public SnapshotBuilder(
            RenderScene renderScene, BackgroundAndFog background, int samples, Consumer<String> warnings) {
        this.renderScene = renderScene;
        this.background = background;
        poses = renderScene.poses();
        posedMeshes =
                renderScene.supports(RenderCapability.DEFORMATION) ? null : new PosedMeshes(renderScene.workers());
        this.samples = samples;
        lightSelector = new LightSelector(renderScene, warnings);
        fewerSamples = new OneTimeWarning(warnings);
    }

    /** Builds a snapshot of the world at its current drawn poses, with its models posed at a presentation's blend. */
    public Snapshot build(int width, int height, float blend, Overlay overlay) {
        CameraComponent camera = renderScene.cameras().active();
        List<InstanceBatch> batches = camera == null ? update(blend, EVERYTHING) : List.of();
        CameraView view = view(width, height, camera, batches);
        worldToView.set(view.worldToView());
        FrustumCuller culler = new FrustumCuller(view);
        if (camera != null) {
            batches = update(blend, culler::maySee);
        }
        culler.cull(batches);
        List<Light> lights = lightSelector.select(culler, batches);
        poses.sampleShadowCasters(batches);
        if (posedMeshes != null) {
            posedMeshes.update(batches);
        }
        List<ShadowMap> maps = lights.isEmpty() ? List.of() : lights.get(0).shadowMaps();
        listDraws(batches, culler);
        publish(batches, !maps.isEmpty());
        SkyDome sky = background.sky();
        float far = sky == null ? culler.far() : sky.fitAround(view, culler.far());
        return new FrameSnapshot(
                width,
                height,
                limitSamples(width, height),
                background.color(),
                Optional.ofNullable(background.fog()),
                view.eye(),
                view.orthographic() ? Optional.of(view.forward()) : Optional.empty(),
                view.viewProjection(culler.near(), far),
                lightSelector.sky,
                lightSelector.ground,
                lights,
                maps,
                Collections.unmodifiableList(snapshotBatches),
                draws,
                shadowDraws,
                poses,
                overlay);
    }

    /** The view from which a picture of this size would be drawn now. */
    public CameraView view(int width, int height, float blend) {
        CameraComponent camera = renderScene.cameras().active();
        return view(width, height, camera, camera == null ? update(blend, EVERYTHING) : List.of());
    }

    /** With no camera, the view frames the batches. */
    private CameraView view(int width, int height, @Nullable CameraComponent camera, List<InstanceBatch> batches) {
        float aspect = (float) width / height;
        CameraView view =
                camera == null ? CameraView.framingScene(batches, aspect) : CameraView.fromCamera(camera, aspect);
        return viewOverride == null ? view : view.movedTo(viewOverride);
    }

    /** See {@link Rendering#viewPose}. */
    public Matrix4f viewPose(Matrix4f dest) {
        return worldToView.invertAffine(dest);
    }

    /** See {@link Rendering#overrideViewPose}. */
    public void overrideViewPose(@Nullable Matrix4fc pose) {
        viewOverride = pose == null ? null : new Matrix4f(pose);
    }

    /** The number of instances that the last snapshot had before culling. */
    public int instanceCount() {
        return instanceCount;
    }

    /** The number of those that were in view. */
    public int visibleCount() {
        return visibleCount;
    }

    private List<InstanceBatch> update(float blend, Predicate<BoundingBox> maySee) {
        renderScene.findPoseSources();
        poses.sampleInView(blend, maySee);
        return renderScene.batcher().update();
    }

    private int limitSamples(int width, int height) {
        long most = Math.max(1, MAX_TOTAL_SAMPLES / ((long) width * height));
        int affordable = Integer.highestOneBit((int) Math.min(samples, most));
        if (affordable < samples) {
            fewerSamples.warn("a picture of " + width + "x" + height + " is too large for " + samples
                    + " samples a pixel, and gets " + affordable);
        }
        return affordable;
    }

    private void listDraws(List<InstanceBatch> batches, FrustumCuller culler) {
        CameraView view = culler.view();
        draws.restart();
        transparencySorter.start(
                view.worldToView(),
                view.eye(),
                new ViewExtent(view.halfWidth(), view.halfHeight(), view.orthographic()));
        for (InstanceBatch batch : batches) {
            if (batch.material().alphaMode() == Material.AlphaMode.BLEND) {
                transparencySorter.add(batch);
            } else if (posedMeshes != null && batch.isDeformed()) {
                appendOwnBatches(batch, batch.visibleCount(), draws);
            } else {
                draws.append(batch, 0, batch.visibleCount());
            }
        }
        // The sky comes after the opaque meshes, so that the depth test skips the pixels behind them.
        if (background.sky() != null) {
            draws.append(background.sky(), 0, 1);
        }
        transparencySorter.sortInto((batch, slot) -> draws.append(batch, slot, 1));
        draws.releaseUnused();
    }

    private void publish(List<InstanceBatch> batches, boolean shadows) {
        instanceCount = 0;
        visibleCount = 0;
        snapshotBatches.clear();
        if (background.sky() != null) {
            snapshotBatches.add(background.sky());
        }
        shadowDraws.restart();
        for (InstanceBatch batch : batches) {
            batch.publish();
            instanceCount += batch.size();
            visibleCount += batch.visibleCount();
            boolean casts = shadows && batch.options().castsShadows();
            if (posedMeshes != null && batch.isDeformed()) {
                appendOwnBatches(batch, casts ? batch.count() : 0, shadowDraws);
                continue;
            }
            snapshotBatches.add(batch);
            for (int i = 0; i < batch.subBatches().size(); i++) {
                snapshotBatches.add(batch.subBatches().get(i));
            }
            if (casts) {
                shadowDraws.append(batch, 0, batch.count());
            }
        }
        if (posedMeshes != null) {
            posedMeshes.addBatchesTo(snapshotBatches);
        }
        shadowDraws.releaseUnused();
    }

    private static void appendOwnBatches(InstanceBatch batch, int count, DrawList list) {
        for (int slot = 0; slot < count; slot++) {
            list.append(requireNonNull(batch.instance(slot).ownBatch()), 0, 1);
        }
    }
}
