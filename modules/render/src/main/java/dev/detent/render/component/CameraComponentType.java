package dev.detent.render.component;

import dev.detent.plugin.Data;
import dev.detent.render.RenderCapability;
import dev.detent.render.component.CameraComponent.CameraSettings;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import java.util.Set;
import org.joml.Vector3f;

/** Reads {@code camera} entries of scene files, and creates their components. */
public final class CameraComponentType implements ComponentType {
    @Override
    public String name() {
        return "camera";
    }

    @Override
    public Class<? extends Component> componentClass() {
        return CameraComponent.class;
    }

    @Override
    public Set<String> keys() {
        return Set.of("lookAt", "fov", "orthographic", "active");
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        return read(definition.data(), definition.service(RenderScene.class));
    }

    static ComponentFactory read(Data data, RenderScene renderScene) {
        Data lookAt = data.get("lookAt");
        Data height = data.get("orthographic");
        CameraSettings settings = new CameraSettings(
                data.get("fov").or(60).asFloat(CameraComponent.MIN_FOV, CameraComponent.MAX_FOV),
                height.isPresent() ? height.asFloat(CameraComponent.MIN_HEIGHT, CameraComponent.MAX_HEIGHT) : 0,
                lookAt.isPresent() ? new Vector3f(lookAt.asFloats(3)) : null,
                data.get("active").or(false).asBoolean());
        if (height.isPresent()) {
            renderScene.requireCapability(RenderCapability.ORTHOGRAPHIC, height);
        }
        return context -> new CameraComponent(context, renderScene, settings);
    }
}
