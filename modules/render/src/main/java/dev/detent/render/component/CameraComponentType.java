package dev.detent.render.component;

import dev.detent.plugin.Data;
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
        return Set.of("lookAt", "fov", "active");
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Data data = definition.data();
        Data lookAt = data.get("lookAt");
        CameraSettings settings = new CameraSettings(
                (float) Math.toRadians(data.get("fov").or(60).asDouble(1, 179)),
                lookAt.isPresent() ? new Vector3f(lookAt.asFloats(3)) : null,
                data.get("active").or(false).asBoolean());
        RenderScene renderScene = definition.service(RenderScene.class);
        return context -> new CameraComponent(context, renderScene, settings);
    }
}
