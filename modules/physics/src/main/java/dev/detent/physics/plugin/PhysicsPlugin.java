package dev.detent.physics.plugin;

import dev.detent.assets.Assets;
import dev.detent.physics.Physics;
import dev.detent.physics.scene.BodyReader;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import org.jspecify.annotations.Nullable;

/** Publishes {@link Physics}. */
public final class PhysicsPlugin implements Plugin {
    private @Nullable LivePhysics physics;

    @Override
    public void install(PluginContext context) {
        PhysicsSettings settings = new PhysicsSettings(context);
        physics = new LivePhysics(context, settings);
        context.publish(BodyReader.class, new BodyReader(context.service(Assets.class), settings.layers()));
        context.publish(Physics.class, physics);
        context.publish(LivePhysics.class, physics);
    }

    @Override
    public void stop() {
        if (physics != null) {
            physics.close();
        }
    }
}
