package dev.detent.physics.plugin;

import dev.detent.assets.Assets;
import dev.detent.physics.Physics;
import dev.detent.physics.service.PhysicsWorld;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.api.state.Stateful;
import dev.detent.world.replay.BackendUser;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The plugin {@code physics}, which publishes the {@link Physics} service. */
@Rewound
public final class PhysicsPlugin implements Plugin, Stateful, BackendUser {
    private @Nullable PhysicsWorld physics;

    @Override
    public void install(PluginContext context) {
        physics = new PhysicsWorld(context);
        context.publish(ShapeReader.class, new ShapeReader(context.service(Assets.class)));
        context.publish(Physics.class, physics);
        context.publish(PhysicsWorld.class, physics);
    }

    @Override
    public void stop() {
        if (physics != null) {
            physics.close();
        }
    }

    @Override
    public void visitState(StateVisitor visitor) {
        if (physics != null) {
            physics.visitState(visitor);
        }
    }

    @Override
    public Optional<String> backendId() {
        return physics == null
                ? Optional.empty()
                : physics.backend().map(choice -> choice.backend().id());
    }
}
