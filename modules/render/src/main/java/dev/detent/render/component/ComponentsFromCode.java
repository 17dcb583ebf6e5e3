package dev.detent.render.component;

import dev.detent.assets.pose.ModelFileSource;
import dev.detent.plugin.Data;
import dev.detent.render.CameraSpec;
import dev.detent.render.LightSpec;
import dev.detent.render.MeshSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentSpec;

/** Turns specs into components, through the readers of scene entries. */
public record ComponentsFromCode(RenderScene scene, String pluginId) {
    /** A factory that can be saved as its spec. */
    record SpecFactory(Object spec, ComponentFactory factory) implements ComponentFactory, ModelFileSource {
        @Override
        public Data modelFile() {
            return factory instanceof ModelFileSource mesh ? mesh.modelFile() : Data.absent();
        }

        @Override
        public Component create(ComponentContext context) {
            return factory.create(context);
        }
    }

    public ComponentSpec mesh(MeshSpec spec) {
        ComponentFactory factory = MeshComponentType.read(spec, scene);
        return ComponentSpec.of("mesh", MeshComponent.class, new SpecFactory(spec, factory))
                .ownedBy(pluginId);
    }

    public ComponentSpec light(LightSpec spec) {
        ComponentFactory factory = LightComponentType.read(spec.entry(), "light made in code", scene);
        return ComponentSpec.of("light", LightComponent.class, new SpecFactory(spec, factory))
                .ownedBy(pluginId);
    }

    public ComponentSpec camera(CameraSpec spec) {
        ComponentFactory factory = CameraComponentType.read(spec.entry(), scene);
        return ComponentSpec.of("camera", CameraComponent.class, new SpecFactory(spec, factory))
                .ownedBy(pluginId);
    }
}
