package dev.detent.physics.service;

import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.Simulation;
import dev.detent.physics.SimulationSettings;
import dev.detent.physics.Stepping;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.plugin.Data;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.api.loader.ContextLoader;
import java.util.List;
import org.joml.Vector3fc;

/** The scene's {@code physics} key and the plugin's settings, checked without loading any backend. */
final class PhysicsSettings {
    private static final int MAX_THREADS = 64;

    final Vector3fc gravity;
    final Stepping stepping;
    final CollisionLayers layers;
    final boolean showsColliders;
    final BackendSelector backends;
    private final Data options;
    private final int threads;

    PhysicsSettings(PluginContext context) {
        Data scene = context.claimSceneKey("physics")
                .allowKeys("physics", List.of("gravity", "mode", "hz", "maxSteps", "layers", "backend", "options"));
        Data settings =
                context.settings().allowKeys("the settings of physics", List.of("backend", "threads", "showColliders"));
        gravity = PhysicsRange.GRAVITY.readVector(scene.get("gravity").or(Data.numbers(0, -9.81, 0)));
        stepping = stepping(scene);
        threads = settings.get("threads").or(0).asInt(0, MAX_THREADS);
        showsColliders = settings.get("showColliders").or(false).asBoolean();
        layers = new CollisionLayers(scene.get("layers"));
        options = scene.get("options");
        options.keys().forEach(id -> options.get(id).keys());
        backends = new BackendSelector(context, settings.get("backend"), scene.get("backend"), options);
    }

    /** Opens a simulation, whose calls run with the class loader of the backend's plugin. */
    Simulation open(PhysicsBackend backend) {
        PhysicsBackend wrapped = ContextLoader.wrap(PhysicsBackend.class, backend);
        SimulationSettings settings =
                SimulationSettings.defaults().withThreads(threads).withOptions(options.get(wrapped.id()));
        return ContextLoader.wrap(Simulation.class, wrapped.open(settings));
    }

    private static Stepping stepping(Data scene) {
        int hertz = PhysicsRange.HERTZ.readInt(scene.get("hz").or(60));
        int maxSteps = PhysicsRange.STEPS.readInt(scene.get("maxSteps").or(6));
        return switch (scene.get("mode").or("fixed").asEnum(Stepping.Mode.class)) {
            case FIXED -> Stepping.fixed(hertz, maxSteps);
            case VARIABLE -> Stepping.variable();
            case SUBSTEP -> Stepping.substep(hertz, maxSteps);
        };
    }
}
