package dev.detent.physics.plugin;

import dev.detent.physics.Physics;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import org.jspecify.annotations.Nullable;

/** Publishes {@link Physics}. */
public final class PhysicsPlugin implements Plugin {
    private @Nullable LivePhysics physics;

    @Override
    public void install(PluginContext context) {
        physics = new LivePhysics(context, new PhysicsSettings(context));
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
