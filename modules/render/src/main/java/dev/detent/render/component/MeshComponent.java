package dev.detent.render.component;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.Lease;
import dev.detent.assets.Model;
import dev.detent.assets.pose.ModelFileSource;
import dev.detent.plugin.Data;
import dev.detent.render.Appearance;
import dev.detent.render.batch.MeshBatcher;
import dev.detent.render.batch.MeshInstance;
import dev.detent.render.batch.MeshRenderOptions;
import dev.detent.tick.TickControl;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SelfSaving;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * The {@code mesh} component: shows a model at its actor's drawn pose. A restore puts back its colour and visibility,
 * and it then makes the batches agree.
 */
@Rewound
final class MeshComponent implements Component, Appearance, ModelFileSource, SelfSaving {
    private static final int OWN_COLOR = -1;
    private static final int HIDDEN = -2;
    private static final int RGB_BITS = 0xffffff;

    /** Null for one that had ended when the game was saved. */
    private final transient @Nullable ComponentContext context;

    private final transient MeshSettings settings;
    private transient List<MeshInstance> instances = List.of();
    private transient @Nullable Lease<Model> lease;

    /** The {@link #rgb} that its instances have, or else {@link #HIDDEN}. */
    private transient int shown = HIDDEN;

    /** The colour from {@link #setColor}, or else {@link #OWN_COLOR}. */
    private int rgb = OWN_COLOR;

    private boolean visible = true;

    /** Set from its removal or its actor's destruction, which may be a whole frame before {@link #end}. */
    private boolean stopped;

    /** The values of one {@code mesh} entry in a scene file. All components made from that entry share them. */
    record MeshSettings(
            TickControl control,
            MeshBatcher batcher,
            Supplier<Lease<Model>> source,
            MeshRenderOptions options,
            Vector4fc color,
            Data modelFile)
            implements ComponentFactory, ModelFileSource {
        @Override
        public Component create(ComponentContext context) {
            return new MeshComponent(context, this);
        }
    }

    MeshComponent(@Nullable ComponentContext context, MeshSettings settings) {
        this.context = context;
        this.settings = settings;
    }

    @Override
    public void begin() {
        lease = settings.source().get();
        show();
        if (!lease.get().parts().isEmpty()) {
            requireNonNull(context).onDestroyed(this::stop);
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
    public void afterRestore() {
        if (lease == null) {
            lease = settings.source().get();
        }
        show();
    }

    @Override
    public void saveState(SaveWriter out) {
        if (!visible) {
            out.flag("visible", false);
        }
        if (rgb != OWN_COLOR) {
            out.number("color", rgb);
        }
    }

    @Override
    public void loadState(SaveReader in) {
        visible = !in.has("visible") || in.flag("visible");
        rgb = in.has("color") ? in.integer("color", 0, RGB_BITS) : OWN_COLOR;
        if (context != null) {
            begin();
        }
    }

    @Override
    public Data modelFile() {
        return settings.modelFile();
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    @Override
    public void setVisible(boolean wanted) {
        settings.control().requireWrite(Appearance.class, "Appearance.setVisible");
        visible = wanted;
        show();
    }

    @Override
    public boolean isVisible() {
        return visible;
    }

    @Override
    public void setColor(int wanted) {
        settings.control().requireWrite(Appearance.class, "Appearance.setColor");
        rgb = wanted & RGB_BITS;
        show();
    }

    /** Makes its instances agree with its state. */
    private void show() {
        if (shown == (visible && !stopped ? rgb : HIDDEN)) {
            return;
        }
        hide();
        if (lease == null
                || context == null
                || !visible
                || stopped
                || !context.actor().isAlive()) {
            return;
        }
        shown = rgb;
        Vector4fc color = rgb == OWN_COLOR
                ? settings.color()
                : new Vector4f(HexColors.linear(rgb), settings.color().w());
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
        shown = HIDDEN;
    }
}
