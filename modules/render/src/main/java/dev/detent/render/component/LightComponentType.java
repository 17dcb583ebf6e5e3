package dev.detent.render.component;

import dev.detent.plugin.Data;
import dev.detent.render.RenderCapability;
import dev.detent.render.component.LightComponent.AmbientLight;
import dev.detent.render.component.LightComponent.LightSource;
import dev.detent.render.component.LightComponent.PointLight;
import dev.detent.render.component.LightComponent.SunLight;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** Reads {@code light} entries of scene files, and creates their components. */
public final class LightComponentType implements ComponentType {
    private static final double MAX_INTENSITY = 1e6;

    private enum LightKind {
        SUN("direction", "shadows"),
        AMBIENT("groundColor"),
        POINT("range");

        private final List<String> keys;

        LightKind(String... own) {
            keys = Stream.concat(Stream.of("type", "name", "tick", "kind", "color", "intensity"), Stream.of(own))
                    .toList();
        }
    }

    @Override
    public String name() {
        return "light";
    }

    @Override
    public Class<? extends Component> componentClass() {
        return LightComponent.class;
    }

    @Override
    public Set<String> keys() {
        return Set.of("kind", "color", "intensity", "direction", "shadows", "groundColor", "range");
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        return read(definition.data(), definition.description(), definition.service(RenderScene.class));
    }

    static ComponentFactory read(Data data, String description, RenderScene renderScene) {
        LightKind kind = data.get("kind").or("sun").asEnum(LightKind.class);
        data.allowKeys(kind.name().toLowerCase(Locale.ROOT) + " " + description, kind.keys);
        LightSource source = switch (kind) {
            case SUN -> sun(data, renderScene);
            case AMBIENT -> ambient(data);
            case POINT -> point(data, renderScene);
        };
        return context -> new LightComponent(context, renderScene, source);
    }

    /** Reads a sun's entry. An absent entry gives the default sun. */
    public static SunLight sun(Data data, RenderScene renderScene) {
        Data given = data.get("direction").or(Data.numbers(0.6, -1, -0.45));
        Vector3f direction = new Vector3f(given.asFloats(3)).normalize();
        if (!(direction.isFinite() && direction.lengthSquared() > 0)) {
            throw given.error("\"direction\" needs a length that is neither zero nor huge");
        }
        boolean shadows = data.get("shadows")
                .or(renderScene.supports(RenderCapability.SHADOWS))
                .asBoolean();
        if (shadows) {
            renderScene.requireCapability(RenderCapability.SHADOWS, data.get("shadows"));
        }
        return new SunLight(color(data, "#fff5e6", 0.9), direction, shadows);
    }

    /** Reads an ambient light's entry. An absent entry gives the default ambient light. */
    public static AmbientLight ambient(Data data) {
        double intensity = 0.42;
        Vector3f sky = color(data, "#dfeaff", intensity);
        Data ground = data.get("groundColor");
        return new AmbientLight(
                sky,
                ground.isPresent()
                        ? HexColors.read(ground).mul(intensity(data, intensity))
                        : sky.mul(0.5f, new Vector3f()));
    }

    private static PointLight point(Data data, RenderScene renderScene) {
        renderScene.requireCapability(RenderCapability.POINT_LIGHTS, data.get("kind"));
        return new PointLight(
                color(data, "#ffffff", 10), data.get("range").or(20).asPositiveFloat());
    }

    private static Vector3f color(Data data, String defaultColor, double defaultIntensity) {
        return HexColors.read(data.get("color").or(defaultColor)).mul(intensity(data, defaultIntensity));
    }

    private static float intensity(Data data, double fallback) {
        return data.get("intensity").or(fallback).asFloat(0, MAX_INTENSITY);
    }
}
