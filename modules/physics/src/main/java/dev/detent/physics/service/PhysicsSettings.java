package dev.detent.physics.service;

import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.SimulationSettings;
import dev.detent.physics.Stepping;
import dev.detent.physics.touch.TouchLedger;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import dev.detent.plugin.PluginContext;
import dev.detent.plugin.Provider;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3fc;

/** The scene's {@code physics} key and the plugin's settings, checked without loading any backend. */
final class PhysicsSettings {
    private static final String KIND = "physics backend";
    private static final int MAX_THREADS = 64;

    final Vector3fc gravity;
    final Stepping stepping;
    final CollisionLayers layers;
    final boolean showsColliders;
    private final List<Provider<PhysicsBackend>> providers;
    private final Data backend;
    private final Data options;
    private final int threads;

    private final Consumer<String> warnings;

    PhysicsSettings(PluginContext context) {
        warnings = context::warn;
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
        providers = context.providers(PhysicsBackend.class);
        // The qualified export of the package touch does not reach a stock backend that is loaded as an outside plugin.
        for (Provider<PhysicsBackend> provider : providers) {
            Module module = provider.get().getClass().getModule();
            TouchLedger.class.getModule().addExports(TouchLedger.class.getPackageName(), module);
        }
        backend = settings.get("backend").isPresent() ? settings.get("backend") : scene.get("backend");
        List<String> ids =
                providers.stream().map(provider -> provider.get().id()).toList();
        for (String id : options.keys()) {
            if (!ids.contains(id)) {
                // This is not an error, since one scene may run in runtimes that have different backends.
                context.warn(options.get(id).keyLocation() + ": no " + KIND + " " + Data.of(id)
                        + " is installed, so its options are unused; there is " + String.join(", ", ids));
            }
        }
        if (backend.isPresent() && !ids.contains(backend.asString())) {
            throw backend.unknown(KIND, ids);
        }
    }

    /**
     * Chooses the backend, which may load native libraries. If the scene names none and none is available, the error
     * points to the place that needs one.
     */
    BackendChoice<PhysicsBackend> chooseBackend(Location neededAt) {
        Data requested = backend.isPresent() ? backend : Data.absent().at(neededAt);
        BackendChoice<PhysicsBackend> choice =
                BackendChoice.choose(KIND, providers, requested, List.of("physx", "ode", "*"));
        String used = choice.backend().id();
        choice.passedOver().forEach((id, reason) -> {
            if (isBroken(id)) {
                throw requested.error(KIND + " " + Data.of(id) + " is unavailable: " + reason + "\n  To go on with "
                        + Data.of(used) + ", which gives other results, ask for it with --physics " + used);
            }
        });
        choice.passedOver()
                .forEach((id, reason) -> warnings.accept("backend " + Data.of(id) + " is unavailable, so "
                        + Data.of(used) + " is used, which gives other results: " + reason));
        return choice;
    }

    SimulationSettings forBackend(String id) {
        return SimulationSettings.defaults().withThreads(threads).withOptions(options.get(id));
    }

    private boolean isBroken(String id) {
        return providers.stream().map(Provider::get).anyMatch(each -> each.id().equals(id) && each.isBroken());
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
