package dev.detent.physics.plugin;

import dev.detent.assets.Assets;
import dev.detent.physics.Physics;
import dev.detent.physics.scene.BodyReader;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import org.jspecify.annotations.Nullable;

/** The plugin {@code physics}, which publishes the {@link Physics} service. */
public final class PhysicsPlugin implements Plugin {
    private @Nullable PhysicsService physics;

    @Override
    public void install(PluginContext context) {
        PhysicsSettings settings = new PhysicsSettings(context);
        physics = new PhysicsService(context, settings);
        context.publish(BodyReader.class, new BodyReader(context.service(Assets.class), settings.layers));
        context.publish(Physics.class, physics);
        context.publish(PhysicsService.class, physics);
    }

    @Override
    public void stop() {
        if (physics != null) {
            physics.close();
        }
    }
}
