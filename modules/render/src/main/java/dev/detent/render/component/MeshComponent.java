package dev.detent.render.component;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.Lease;
import dev.detent.assets.Model;
import dev.detent.assets.pose.ModelFileSource;
import dev.detent.assets.pose.PoseSource;
import dev.detent.plugin.Data;
import dev.detent.render.Appearance;
import dev.detent.render.batch.MeshRenderOptions;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SelfSaving;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentFactory;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * The {@code mesh} component: shows a model at its actor's drawn pose. A restore puts back its colour and visibility,
 * and it then makes the batches agree.
 */
@Rewound
final class MeshComponent implements Component, Appearance, ModelFileSource, SelfSaving {
    private static final int RGB_BITS = 0xffffff;

    /** Null for one that had ended when the game was saved. */
    private final transient @Nullable ComponentContext context;

    private final transient MeshSettings settings;

    /** Null unless it has begun and its model has arrived. */
    private transient @Nullable Lease<Model> lease;

    private transient @Nullable PoseSource poseSource;
    private transient @Nullable ShownModel shown;

    /** The colour from {@link #setColor}, or else {@link ShownModel#OWN_COLOR}. */
    private int rgb = ShownModel.OWN_COLOR;

    private boolean visible = true;

    /** Null while it hides the nodes that its entry names. */
    private @Nullable HiddenNodes changedHidden;

    /** Set from its removal or its actor's destruction, which may be a whole frame before {@link #end}. */
    private boolean stopped;

    /**
     * The values of one {@code mesh} entry in a scene file. All components made from that entry share them.
     *
     * @param file null for a shape
     */
    record MeshSettings(
            RenderScene scene,
            Supplier<Lease<Model>> source,
            MeshRenderOptions options,
            Vector4fc color,
            @Nullable ModelFile file)
            implements ComponentFactory, ModelFileSource {
        @Override
        public Component create(ComponentContext context) {
            return new MeshComponent(context, this);
        }

        @Override
        public Data modelFile() {
            return file == null ? Data.absent() : file.value();
        }

        HiddenNodes hidden() {
            return file == null ? HiddenNodes.NONE : file.hidden();
        }
    }

    MeshComponent(@Nullable ComponentContext context, MeshSettings settings) {
        this.context = context;
        this.settings = settings;
    }

    @Override
    public void begin() {
        requestModel();
        if (lease == null
                || !lease.get().parts().isEmpty()
                || !lease.get().lights().isEmpty()) {
            requireNonNull(context).onDestroyed(this::stop);
        }
    }

    @Override
    public void end() {
        hide();
        settings.scene().meshesToPose().remove(this);
        poseSource = null;
        if (lease != null) {
            lease.close();
            lease = null;
        } else if (settings.file() != null) {
            settings.scene().backgroundModels().remove(this, settings.file());
        }
    }

    @Override
    public void siblingsChanged() {
        poseSource = null;
        if (mayBePosed()) {
            settings.scene().meshesToPose().add(this);
        } else {
            show();
        }
    }

    @Override
    public void afterRestore() {
        if (lease == null) {
            requestModel();
        } else {
            siblingsChanged();
        }
        if (shown != null) {
            shown.forgetPose();
        }
    }

    @Override
    public void saveState(SaveWriter out) {
        if (!visible) {
            out.flag("visible", false);
        }
        if (rgb != ShownModel.OWN_COLOR) {
            out.number("color", rgb);
        }
        if (changedHidden != null) {
            out.objects("hidden", changedHidden.names());
        }
    }

    @Override
    public void loadState(SaveReader in) {
        visible = !in.has("visible") || in.flag("visible");
        rgb = in.has("color") ? in.integer("color", 0, RGB_BITS) : ShownModel.OWN_COLOR;
        changedHidden = in.has("hidden") ? HiddenNodes.of(in.objects("hidden", String.class)) : null;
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
        settings.scene().control().requireWrite(Appearance.class, "Appearance.setVisible");
        visible = wanted;
        show();
    }

    @Override
    public boolean isVisible() {
        return visible;
    }

    @Override
    public void setPartVisible(String node, boolean wanted) {
        settings.scene().control().requireWrite(Appearance.class, "Appearance.setPartVisible");
        changedHidden = hidden().with(requireNonNull(node, "node"), !wanted);
        if (lease != null) {
            settings.scene().models().warnIfUnknownNode(settings.file(), lease, node);
        }
        show();
    }

    @Override
    public boolean isPartVisible(String node) {
        return !hidden().names().contains(requireNonNull(node, "node"));
    }

    @Override
    public void setColor(int wanted) {
        settings.scene().control().requireWrite(Appearance.class, "Appearance.setColor");
        rgb = wanted & RGB_BITS;
        show();
    }

    /** Takes over a lease on its model, and shows the model. */
    void modelArrived(Lease<Model> model) {
        lease = model;
        List<String> names = hidden().names();
        for (int i = 0; i < names.size(); i++) {
            settings.scene().models().warnIfUnknownNode(settings.file(), model, names.get(i));
        }
        siblingsChanged();
    }

    /**
     * Shows the model as its actor's {@link PoseSource} poses it. This waits for a picture, because an animation that
     * has not begun chooses its model when it is first asked, and on a server nothing would ask.
     */
    void showPosed() {
        if (!stopped && mayBePosed()) {
            poseSource = findPoseSource(
                    requireNonNull(settings.file()), requireNonNull(lease).get());
        }
        show();
    }

    private HiddenNodes hidden() {
        return changedHidden != null ? changedHidden : settings.hidden();
    }

    private void requestModel() {
        ModelFile file = settings.file();
        if (file != null && file.background() && settings.scene().backend() != null) {
            settings.scene().backgroundModels().add(this, file);
        } else {
            modelArrived(settings.source().get());
        }
    }

    private boolean mayBePosed() {
        return settings.file() != null
                && lease != null
                && !lease.get().nodes().isEmpty()
                && context != null
                && context.actor().findComponent(PoseSource.class).isPresent();
    }

    private @Nullable PoseSource findPoseSource(ModelFile file, Model model) {
        for (Component component : requireNonNull(context).actor().components()) {
            if (component instanceof PoseSource source && file.isAt(source.file())) {
                if (settings.scene().poses().fits(model, source.limits())) {
                    return source;
                }
                String why = " is not animated: the file has changed since its clips were loaded";
                settings.scene().models().warnOnce(file.path(), "model " + file.value() + why);
            }
        }
        return null;
    }

    /** Makes what it shows agree with its state. */
    private void show() {
        boolean wanted = visible && !stopped;
        if (shown == null ? !wanted : wanted && shown.matches(rgb, hidden(), poseSource)) {
            return;
        }
        hide();
        if (wanted && lease != null && context != null && context.actor().isAlive()) {
            shown = new ShownModel(context, settings, lease.get(), rgb, hidden(), poseSource);
        }
    }

    private void stop() {
        stopped = true;
        hide();
    }

    private void hide() {
        if (shown != null) {
            shown.removeFrom(settings.scene());
            shown = null;
        }
    }
}
