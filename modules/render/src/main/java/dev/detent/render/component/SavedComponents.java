package dev.detent.render.component;

import dev.detent.plugin.Data;
import dev.detent.render.CameraSpec;
import dev.detent.render.LightSpec;
import dev.detent.render.MeshSpec;
import dev.detent.render.component.ComponentsFromCode.SpecFactory;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.api.state.SelfSaving;
import java.util.List;
import java.util.function.Supplier;

/** Saves the factories of components that were built in code, and components that a game holds after their end. */
public record SavedComponents(ComponentsFromCode components) {
    public List<SavedType<?>> types() {
        RenderScene scene = components.scene();
        return List.of(
                SavedType.of(
                        "render.factory",
                        SpecFactory.class,
                        (out, factory) -> out.object("spec", factory.spec()),
                        this::readFactory),
                ended(
                        "render.endedMesh",
                        MeshComponent.class,
                        () -> new MeshComponent(null, MeshComponentType.empty(scene))),
                ended(
                        "render.endedLight",
                        LightComponent.class,
                        () -> new LightComponent(null, scene, LightComponentType.ambient(Data.absent()))),
                SavedType.of("render.endedCamera", CameraComponent.class, SavedComponents::writeLens, this::readLens));
    }

    private SpecFactory readFactory(SaveReader in) {
        Object spec = in.object("spec", Object.class);
        if (spec instanceof MeshSpec mesh) {
            return (SpecFactory) components.mesh(mesh).factory();
        }
        if (spec instanceof LightSpec light) {
            return (SpecFactory) components.light(light).factory();
        }
        return (SpecFactory)
                components.camera(in.object("spec", CameraSpec.class)).factory();
    }

    private static void writeLens(SaveWriter out, CameraComponent camera) {
        out.floats("lens", camera.fov(), camera.orthographicHeight());
    }

    /** It is never drawn from, so any lens will do. */
    private CameraComponent readLens(SaveReader in) {
        float[] lens = in.finiteFloats("lens", 2);
        return new CameraComponent(
                null, components.scene(), new CameraComponent.CameraSettings(lens[0], lens[1], null, false));
    }

    private static <T extends SelfSaving> SavedType<T> ended(String name, Class<T> type, Supplier<T> blank) {
        return SavedType.of(name, type, (out, component) -> component.saveState(out), in -> {
            T component = blank.get();
            component.loadState(in);
            return component;
        });
    }
}
