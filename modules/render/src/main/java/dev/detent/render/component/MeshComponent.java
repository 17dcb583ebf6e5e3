package dev.detent.render.component;

import dev.detent.assets.Lease;
import dev.detent.assets.Model;
import dev.detent.render.Appearance;
import dev.detent.render.batch.MeshBatcher;
import dev.detent.render.batch.MeshInstance;
import dev.detent.render.batch.MeshRenderOptions;
import dev.detent.tick.TickControl;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** The {@code mesh} component: shows a model at its actor's drawn pose. */
final class MeshComponent implements Component, Appearance {
    private final ComponentContext context;
    private final MeshSettings settings;
    private List<MeshInstance> instances = List.of();
    private @Nullable Lease<Model> lease;
    private Vector4fc color;
    private boolean visible = true;

    /** Set from its removal or its actor's destruction, which may be a whole frame before {@link #end}. */
    private boolean stopped;

    /** The values of one {@code mesh} entry in a scene file. All components made from that entry share them. */
    record MeshSettings(
            TickControl control,
            MeshBatcher batcher,
            Supplier<Lease<Model>> source,
            MeshRenderOptions options,
            Vector4fc color) {}

    MeshComponent(ComponentContext context, MeshSettings settings) {
        this.context = context;
        this.settings = settings;
        color = settings.color();
    }

    @Override
    public void begin() {
        lease = settings.source().get();
        show();
        if (!lease.get().parts().isEmpty()) {
            context.onDestroyed(this::stop);
        }
    }

    @Override
    public void end() {
        hide();
        if (lease != null) {
            lease.close();
            lease = null;
        }
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    @Override
    public void setVisible(boolean shown) {
        settings.control().requireWrite(Appearance.class, "Appearance.setVisible");
        if (shown != visible) {
            visible = shown;
            hide();
            show();
        }
    }

    @Override
    public boolean isVisible() {
        return visible;
    }

    @Override
    public void setColor(int rgb) {
        settings.control().requireWrite(Appearance.class, "Appearance.setColor");
        Vector4f wanted = new Vector4f(HexColors.linear(rgb), color.w());
        if (!wanted.equals(color, 0)) {
            color = wanted;
            hide();
            show();
        }
    }

    private void show() {
        if (lease == null || !visible || stopped || !context.actor().isAlive()) {
            return;
        }
        List<Model.Part> parts = lease.get().parts();
        instances = new ArrayList<>(parts.size());
        for (Model.Part part : parts) {
            if (part.mesh().triangleCount() > 0) {
                instances.add(settings.batcher().add(context.actor(), part, settings.options(), color));
            }
        }
    }

    private void stop() {
        stopped = true;
        hide();
    }

    private void hide() {
        instances.forEach(settings.batcher()::remove);
        instances = List.of();
    }
}
