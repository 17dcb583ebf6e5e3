package dev.detent.physics.plugin;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.Assets;
import dev.detent.physics.BodySpec;
import dev.detent.physics.CharacterSpec;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Physics;
import dev.detent.physics.Shape;
import dev.detent.physics.service.PhysicsWorld;
import dev.detent.plugin.Data;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.api.state.SavingPlugin;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.api.state.Stateful;
import dev.detent.world.ComponentSpec;
import dev.detent.world.replay.BackendUser;
import dev.detent.world.source.StandInComponents;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The plugin {@code physics}, which publishes the {@link Physics} service. */
@Rewound
public final class PhysicsPlugin implements Plugin, Stateful, SavingPlugin, StandInComponents, BackendUser {
    static {
        // Packages are opened by name to the module that takes snapshots, which does not reach it on the class path.
        Module module = PhysicsPlugin.class.getModule();
        if (module.isNamed()) {
            Module classPath = requireNonNull(module.getClassLoader()).getUnnamedModule();
            module.getDescriptor().opens().forEach(opened -> module.addOpens(opened.source(), classPath));
        }
    }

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

    @Override
    public List<SavedType<?>> savedTypes() {
        return PhysicsSavedTypes.of(requireNonNull(physics));
    }

    @Override
    public Optional<ComponentSpec> standInFor(String type) {
        PhysicsWorld world = requireNonNull(physics);
        return switch (type) {
            case "body" ->
                Optional.of(world.body(BodySpec.of(new Shape.Sphere(1)).withMotion(Motion.STATIC)));
            case "character" -> Optional.of(world.character(CharacterSpec.of(new Shape.Capsule(0.5f, 2))));
            case "joint" ->
                Optional.of(ComponentSpec.of(
                        type,
                        SceneJoint.class,
                        context -> new SceneJoint(context, JointSpec.of(JointSpec.Kind.FIXED), Data.absent())));
            default -> Optional.empty();
        };
    }

    @Override
    public void saveState(SaveWriter out) {
        requireNonNull(physics).saveState(out);
    }

    @Override
    public void beginLoad(SaveReader in) {
        requireNonNull(physics).beginLoad(in);
    }

    @Override
    public void loadState(SaveReader in) {
        requireNonNull(physics).loadState(in);
    }

    @Override
    public void finishLoad(SaveReader in) {
        requireNonNull(physics).finishLoad(in);
    }

    @Override
    public void commitLoad() {
        requireNonNull(physics).commitLoad();
    }

    @Override
    public void abortLoad() {
        requireNonNull(physics).abortLoad();
    }
}
