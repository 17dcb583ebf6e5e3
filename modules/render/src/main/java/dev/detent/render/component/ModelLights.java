package dev.detent.render.component;

import dev.detent.assets.Model;
import dev.detent.assets.ModelLight;
import dev.detent.render.RenderCapability;
import dev.detent.render.component.LightComponent.LightSource;
import dev.detent.render.component.LightComponent.PointLight;
import dev.detent.render.component.LightComponent.SunLight;
import dev.detent.render.pose.LightNode;
import dev.detent.world.Actor;
import dev.detent.world.ComponentContext;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** The lights of one mesh component's model, converted from glTF's units. */
public final class ModelLights {
    /** Names give the same order after a rewind or a load, and whenever the models have arrived. */
    static final Comparator<ModelLights> BY_NAME =
            Comparator.<ModelLights, String>comparing(lights -> lights.name).thenComparingLong(lights -> lights.serial);

    /**
     * Blender exports a watt as 683 lumens, and shows a white surface as white under pi watts a square metre. Here an
     * intensity of 1 does that.
     */
    private static final float LUX_PER_INTENSITY = (float) (683 * Math.PI);

    /** A light with no range ends where it would add this much to a white surface. */
    private static final float FAINTEST = 1 / 256f;

    private final Actor actor;
    private final String name;
    private final long serial;
    private final List<LightSource> sources = new ArrayList<>();
    private final List<LightNode> nodes = new ArrayList<>();

    /** The lights of a posed model wait at its origin for its first pose. */
    ModelLights(ComponentContext context, Model model, BitSet hiddenNodes, boolean posed, RenderScene scene) {
        actor = context.actor();
        name = actor.name() + "/" + context.name();
        serial = scene.nextModelSerial();
        for (ModelLight light : model.lights()) {
            boolean sun = light.kind() == ModelLight.Kind.DIRECTIONAL;
            if (hiddenNodes.get(light.node()) || !(sun || scene.supports(RenderCapability.POINT_LIGHTS))) {
                continue;
            }
            Vector3f color = light.color().mul(light.intensity() / LUX_PER_INTENSITY, new Vector3f());
            float range = sun ? Float.POSITIVE_INFINITY : range(light, color);
            sources.add(
                    sun
                            ? new SunLight(color, new Vector3f(0, 0, -1), scene.supports(RenderCapability.SHADOWS))
                            : new PointLight(color, range));
            nodes.add(
                    new LightNode(light.node(), range, posed ? new Matrix4f() : defaultTransform(model, light.node())));
        }
    }

    public Actor actor() {
        return actor;
    }

    public int count() {
        return sources.size();
    }

    public LightSource source(int index) {
        return sources.get(index);
    }

    /** The transform from a light's node to its actor's space. */
    public Matrix4fc transform(int index) {
        return nodes.get(index).transform();
    }

    List<LightNode> nodes() {
        return nodes;
    }

    private static float range(ModelLight light, Vector3f color) {
        float brightest = Math.abs(color.get(color.maxComponent()));
        return Float.isFinite(light.range()) ? light.range() : Math.max(1, (float) Math.sqrt(brightest / FAINTEST));
    }

    private static Matrix4f defaultTransform(Model model, int node) {
        Matrix4f transform = new Matrix4f();
        for (int at = node; at >= 0; at = model.nodes().get(at).parent()) {
            transform.mulLocal(model.nodes().get(at).transform());
        }
        return transform;
    }
}
