package dev.detent.render.component;

import dev.detent.assets.Lease;
import dev.detent.assets.Model;
import dev.detent.render.batch.Batcher;
import dev.detent.render.batch.Finish;
import dev.detent.render.batch.Instance;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** Shows a model at its actor's drawn pose. */
final class MeshComponent implements Component {
    private final ComponentContext context;
    private final Look look;
    private List<Instance> instances = List.of();
    private @Nullable Lease<Model> lease;

    /** What the components of one scene entry share. */
    record Look(Batcher batcher, Supplier<Lease<Model>> source, Finish finish, Vector4fc color) {}

    MeshComponent(ComponentContext context, Look look) {
        this.context = context;
        this.look = look;
    }

    @Override
    public void begin() {
        lease = look.source().get();
        List<Model.Part> parts = lease.get().parts();
        if (parts.isEmpty()) {
            return;
        }
        instances = new ArrayList<>(parts.size());
        for (Model.Part part : parts) {
            if (part.mesh().triangleCount() > 0) {
                instances.add(look.batcher().add(context.actor(), part, look.finish(), look.color()));
            }
        }
        context.onDestroyed(this::hide);
    }

    @Override
    public void end() {
        hide();
        if (lease != null) {
            lease.close();
            lease = null;
        }
    }

    private void hide() {
        instances.forEach(look.batcher()::remove);
        instances = List.of();
    }
}
