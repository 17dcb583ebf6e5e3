package dev.detent.render.component;

import dev.detent.assets.Model;
import dev.detent.assets.pose.PoseSource;
import dev.detent.render.batch.MeshInstance;
import dev.detent.render.component.MeshComponent.MeshSettings;
import dev.detent.render.pose.PoseSampler;
import dev.detent.render.pose.PosedModel;
import dev.detent.world.ComponentContext;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** The instances and lights that one mesh component has in the scene. Any change to the component replaces it. */
final class ShownModel {
    /** Stands for the {@code color} of the component's entry. */
    static final int OWN_COLOR = -1;

    private final int rgb;
    private final HiddenNodes hidden;
    private final @Nullable PoseSource poseSource;

    /** One for each part of the model, with null for a part that is posed or not drawn. */
    private final @Nullable MeshInstance[] instances;

    private final @Nullable PosedModel posed;
    private final @Nullable ModelLights lights;

    /** Adds them to the scene. */
    ShownModel(
            ComponentContext context,
            MeshSettings settings,
            Model model,
            int rgb,
            HiddenNodes hidden,
            @Nullable PoseSource poseSource) {
        this.rgb = rgb;
        this.hidden = hidden;
        this.poseSource = poseSource;
        RenderScene scene = settings.scene();
        Vector4fc color = rgb == OWN_COLOR
                ? settings.color()
                : new Vector4f(HexColors.linear(rgb), settings.color().w());
        BitSet hiddenNodes = hidden.in(model);
        List<Model.Part> moving = poseSource == null ? List.of() : new ArrayList<>();
        instances = new MeshInstance[model.parts().size()];
        for (int i = 0; i < instances.length; i++) {
            Model.Part part = model.parts().get(i);
            if (part.mesh().triangleCount() == 0 || (part.node() >= 0 && hiddenNodes.get(part.node()))) {
                continue;
            }
            if (poseSource != null && PoseSampler.canMove(part)) {
                moving.add(part);
            } else {
                instances[i] = scene.batcher().add(context.actor(), part, settings.options(), color);
            }
        }
        ModelFile file = settings.file();
        lights = file != null && file.lights()
                ? new ModelLights(context, model, hiddenNodes, poseSource != null, scene)
                : null;
        if (lights != null) {
            scene.modelLights().add(lights);
        }
        posed = poseSource == null
                ? null
                : scene.poses()
                        .add(
                                context.actor(),
                                model,
                                poseSource,
                                moving,
                                lights == null ? List.of() : lights.nodes(),
                                settings.options(),
                                color);
    }

    @SuppressWarnings("ReferenceEquality") // A component is known by its identity.
    boolean matches(int otherRgb, HiddenNodes otherHidden, @Nullable PoseSource otherSource) {
        return rgb == otherRgb && poseSource == otherSource && (hidden == otherHidden || hidden.equals(otherHidden));
    }

    void forgetPose() {
        if (posed != null) {
            posed.forgetPose();
        }
    }

    /** Call it only once. */
    void removeFrom(RenderScene scene) {
        for (MeshInstance instance : instances) {
            if (instance != null) {
                scene.batcher().remove(instance);
            }
        }
        if (posed != null) {
            scene.poses().remove(posed);
        }
        if (lights != null) {
            scene.modelLights().remove(lights);
        }
    }
}
