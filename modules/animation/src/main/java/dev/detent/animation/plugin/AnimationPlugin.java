package dev.detent.animation.plugin;

import static java.util.Objects.requireNonNull;

import dev.detent.animation.Animations;
import dev.detent.animation.component.AnimationComponent;
import dev.detent.animation.component.AnimationServices;
import dev.detent.animation.definition.AnimationSetCache;
import dev.detent.animation.sampling.NodeTurns;
import dev.detent.assets.Assets;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.api.state.SavingPlugin;
import dev.detent.tick.api.state.SceneFolder;
import dev.detent.world.Presentation;
import java.util.List;

/** The plugin {@code animation}, which publishes the {@link Animations} service. Its components hold all its state. */
public final class AnimationPlugin implements Plugin, SavingPlugin {
    private List<SavedType<?>> savedTypes = List.of();

    static {
        // An IDE may run this module with the engine on the class path, which no descriptor can name.
        Module module = AnimationPlugin.class.getModule();
        for (Class<?> rewound : List.of(AnimationComponent.class, NodeTurns.class)) {
            module.addOpens(
                    rewound.getPackageName(),
                    requireNonNull(module.getClassLoader()).getUnnamedModule());
        }
    }

    @Override
    public void install(PluginContext context) {
        AnimationServices services = new AnimationServices(
                context.service(TickControl.class),
                context.service(Presentation.class),
                new AnimationSetCache(context.service(Assets.class)),
                context.service(SceneFolder.class),
                context.isDedicatedServer());
        savedTypes = new AnimationSavedTypes(services).types();
        context.publish(AnimationServices.class, services);
        context.publish(Animations.class, new AnimationsService(services, context.id()));
    }

    @Override
    public List<SavedType<?>> savedTypes() {
        return savedTypes;
    }

    @Override
    public void saveState(SaveWriter out) {}

    @Override
    public void loadState(SaveReader in) {}
}
