package dev.detent.render.frame;

import dev.detent.render.Batch;
import dev.detent.render.Light;
import dev.detent.render.Snapshot;
import dev.detent.render.component.CameraComponent;
import dev.detent.render.component.LightComponent;
import dev.detent.render.component.MeshComponent;
import dev.detent.render.component.Stage;
import dev.detent.world.World;
import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/** Takes snapshots of one world. Each reuses the arrays of the one before. */
public final class Photographer {
    private final World world;
    private final Stage stage;
    private final Vector3fc background;
    private final Batcher batcher = new Batcher();

    private record Frame(
            int width,
            int height,
            Vector3fc background,
            Vector3fc eye,
            Matrix4fc viewProjection,
            Vector3fc skyLight,
            Vector3fc groundLight,
            List<Light> lights,
            List<Batch> batches)
            implements Snapshot {}

    /** The background is linear. */
    public Photographer(World world, Stage stage, Vector3fc background) {
        this.world = world;
        this.stage = stage;
        this.background = background;
    }

    /** The world as it is drawn now. */
    public Snapshot snapshot(int width, int height) {
        List<InstanceBatch> batches = batcher.batch(world.components(MeshComponent.class));
        View view = View.of(world.components(CameraComponent.class), batches, (float) width / height);
        Lighting lighting = Lighting.of(world.components(LightComponent.class), stage, view, batches);
        return new Frame(
                width,
                height,
                background,
                view.eye(),
                view.viewProjection(),
                lighting.sky(),
                lighting.ground(),
                lighting.lights(),
                List.copyOf(batches));
    }
}
