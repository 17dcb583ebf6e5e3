package dev.detent.render.frame;

import dev.detent.assets.Material;
import dev.detent.render.Batch;
import dev.detent.render.Draw;
import dev.detent.render.Fog;
import dev.detent.render.Light;
import dev.detent.render.Overlay;
import dev.detent.render.ShadowMap;
import dev.detent.render.Snapshot;
import dev.detent.render.batch.InstanceBatch;
import dev.detent.render.blend.BlendOrder;
import dev.detent.render.component.OneTimeWarning;
import dev.detent.render.component.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/** Takes snapshots of one world. Each reuses the arrays of the one before, and allocates only a few small objects. */
public final class Photographer {
    /** At twelve bytes a sample, this bounds a renderer's target to 800 MB. */
    private static final long MAX_TOTAL_SAMPLES = 1 << 26;

    private final Stage stage;
    private final Backdrop backdrop;
    private final int samples;
    private final Lighting lighting;
    private final OneTimeWarning fewerSamples;
    private final BlendOrder blendOrder = new BlendOrder();
    private final DrawList draws = new DrawList();
    private final DrawList shadowDraws = new DrawList();
    private final List<Batch> shown = new ArrayList<>();
    private int instances;

    private record Frame(
            int width,
            int height,
            int samples,
            Vector3fc background,
            Optional<Fog> fog,
            Vector3fc eye,
            Matrix4fc viewProjection,
            Vector3fc skyLight,
            Vector3fc groundLight,
            List<Light> lights,
            List<ShadowMap> shadowMaps,
            List<Batch> batches,
            List<Draw> draws,
            List<Draw> shadowDraws,
            Overlay overlay)
            implements Snapshot {}

    /** It looks at one stage. */
    public Photographer(Stage stage, Backdrop backdrop, int samples, Consumer<String> warnings) {
        this.stage = stage;
        this.backdrop = backdrop;
        this.samples = samples;
        lighting = new Lighting(stage, warnings);
        fewerSamples = new OneTimeWarning(warnings);
    }

    /** The world as it is drawn now. */
    public Snapshot snapshot(int width, int height, Overlay overlay) {
        List<InstanceBatch> batches = stage.batcher().update();
        View view = View.of(stage.cameras(), batches, (float) width / height);
        Culler culler = new Culler(view, batches);
        List<Light> lights = lighting.choose(culler, batches);
        List<ShadowMap> maps = lights.isEmpty() ? List.of() : lights.get(0).shadowMaps();
        listDraws(batches, culler);
        publish(batches, !maps.isEmpty());
        Sky sky = backdrop.sky();
        float far = sky == null ? culler.far() : sky.enclose(view, culler.far());
        return new Frame(
                width,
                height,
                affordableSamples(width, height),
                backdrop.color(),
                Optional.ofNullable(backdrop.fog()),
                view.eye(),
                view.viewProjection(culler.near(), far),
                lighting.sky,
                lighting.ground,
                lights,
                maps,
                Collections.unmodifiableList(shown),
                draws,
                shadowDraws,
                overlay);
    }

    /** How many instances the last snapshot chose from. */
    public int instances() {
        return instances;
    }

    private int affordableSamples(int width, int height) {
        long most = Math.max(1, MAX_TOTAL_SAMPLES / ((long) width * height));
        int affordable = Integer.highestOneBit((int) Math.min(samples, most));
        if (affordable < samples) {
            fewerSamples.warn("a picture of " + width + "x" + height + " is too large for " + samples
                    + " samples a pixel, and gets " + affordable);
        }
        return affordable;
    }

    private void listDraws(List<InstanceBatch> batches, Culler culler) {
        View view = culler.view();
        draws.restart();
        blendOrder.start(view.worldToView(), view.eye(), view.slope() * view.aspect(), view.slope());
        for (InstanceBatch batch : batches) {
            if (batch.material().alphaMode() == Material.AlphaMode.BLEND) {
                blendOrder.add(batch);
            } else {
                draws.append(batch, 0, batch.visible());
            }
        }
        // After what is opaque, which spares the pixels behind that.
        if (backdrop.sky() != null) {
            draws.append(backdrop.sky(), 0, 1);
        }
        blendOrder.drainTo((batch, slot) -> draws.append(batch, slot, 1));
        draws.finish();
    }

    private void publish(List<InstanceBatch> batches, boolean shadows) {
        instances = 0;
        shown.clear();
        if (backdrop.sky() != null) {
            shown.add(backdrop.sky());
        }
        shadowDraws.restart();
        for (InstanceBatch batch : batches) {
            batch.publish();
            shown.add(batch);
            for (int i = 0; i < batch.views().size(); i++) {
                shown.add(batch.views().get(i));
            }
            instances += batch.size();
            if (shadows && batch.finish().castsShadows()) {
                shadowDraws.append(batch, 0, batch.count());
            }
        }
        shadowDraws.finish();
    }
}
