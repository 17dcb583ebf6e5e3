package dev.detent.plugin.assets.gltf;

import dev.detent.assets.ModelLight;
import dev.detent.plugin.Data;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Reads {@code KHR_lights_punctual}. */
final class GltfLightReader {
    private GltfLightReader() {}

    /** The light of each node that has one. */
    static List<ModelLight> read(GltfDocument document, GltfNodeTree nodes) {
        List<Data> all = extension(document.get("extensions")).get("lights").items();
        List<ModelLight> lights = new ArrayList<>();
        for (int index = 0; index < nodes.nodes().size(); index++) {
            int node = index;
            Data reference = extension(nodes.data(node).get("extensions")).get("light");
            if (reference.isPresent()) {
                lights.add(GltfErrors.within("the light of " + nodes.name(node), reference, () -> {
                    int light = reference.asInt(0, Integer.MAX_VALUE);
                    if (light >= all.size()) {
                        throw reference.expected("an index into the " + all.size() + " lights");
                    }
                    return light(nodes.requireFinite(node), all.get(light));
                }));
            }
        }
        return lights;
    }

    private static Data extension(Data extensions) {
        return extensions.get(UnsupportedFeatures.LIGHTS);
    }

    private static ModelLight light(int node, Data data) {
        ModelLight.Kind kind = switch (data.get("type").asString()) {
            case "directional" -> ModelLight.Kind.DIRECTIONAL;
            case "point" -> ModelLight.Kind.POINT;
            case "spot" -> ModelLight.Kind.SPOT;
            default -> throw data.get("type").expected("directional, point or spot");
        };
        ModelLight light = ModelLight.of(
                node,
                kind,
                new Vector3f(data.get("color").or(Data.numbers(1, 1, 1)).asFloats(3)),
                data.get("intensity").or(1).asFloat(0, Float.MAX_VALUE));
        // Some exporters write a range of 0 for none.
        float range = data.get("range").or(0).asFloat(0, Float.MAX_VALUE);
        if (range > 0 && kind != ModelLight.Kind.DIRECTIONAL) {
            light = light.withRange(range);
        }
        Data cone = data.get("spot");
        return kind != ModelLight.Kind.SPOT
                ? light
                : light.withCone(
                        cone.get("innerConeAngle").or(0).asFloat(),
                        cone.get("outerConeAngle").or(light.outerAngle()).asFloat());
    }
}
