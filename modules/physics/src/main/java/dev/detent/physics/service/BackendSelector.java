package dev.detent.physics.service;

import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.touch.TouchLedger;
import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import dev.detent.plugin.PluginContext;
import dev.detent.plugin.Provider;
import dev.detent.tick.api.loader.ContextLoader;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Chooses the physics backend. Its constructor checks the names that it is given, but loads no backend. */
final class BackendSelector {
    private static final String KIND = "physics backend";
    private static final List<String> BY_DEFAULT = List.of("physx", "ode", "*");

    private final List<Provider<PhysicsBackend>> providers;
    private final Consumer<String> warnings;

    /** An id, a list of ids in order of preference, or absent. */
    private final Data requested;

    private final boolean overridden;

    /** Kept so that its warnings do not come again after a rewind. */
    private @Nullable BackendChoice<PhysicsBackend> chosen;

    /** The plugin's setting, which {@code --physics} gives, overrides the scene's key. */
    BackendSelector(PluginContext context, Data setting, Data sceneKey, Data options) {
        warnings = context::warn;
        providers = context.providers(PhysicsBackend.class);
        // The qualified export of the package touch does not reach a stock backend that is loaded as an outside plugin.
        for (PhysicsBackend backend : installed()) {
            TouchLedger.class
                    .getModule()
                    .addExports(
                            TouchLedger.class.getPackageName(),
                            backend.getClass().getModule());
        }
        overridden = setting.isPresent();
        requested = overridden ? setting : sceneKey;
        // Neither is an error, since one scene may run in runtimes that have different backends.
        options.keys().forEach(id -> warnIfMissing(id, options.get(id).keyLocation(), "its options are unused"));
        if (isList()) {
            checkList();
        } else if (requested.isPresent() && !ids().contains(requested.asString())) {
            throw requested.unknown(KIND, ids());
        }
    }

    List<PhysicsBackend> installed() {
        return providers.stream().map(Provider::get).toList();
    }

    /**
     * Chooses the backend, which may load native libraries. If the scene names none and none is available, the error
     * points to the place that needs one.
     */
    BackendChoice<PhysicsBackend> choose(Location neededAt) {
        if (chosen == null) {
            chosen = isList() || !requested.isPresent()
                    ? firstAvailable(Data.absent().at(isList() ? requested.location() : neededAt))
                    : BackendChoice.choose(KIND, providers, requested, BY_DEFAULT);
        }
        return chosen;
    }

    /** The backend that a save was made with, if it can run the scene here, and the user has not named one. */
    Optional<BackendChoice<PhysicsBackend>> chooseAsSaved(String id, Set<PhysicsCapability> needs) {
        return installed().stream()
                .filter(backend -> !overridden && backend.id().equals(id))
                .filter(backend -> ContextLoader.call(backend, PhysicsCapability::declaredBy)
                        .containsAll(needs))
                .filter(backend -> BackendChoice.probe(backend).isEmpty())
                .findFirst()
                .map(backend -> BackendChoice.choose(KIND, providers, Data.of(id), BY_DEFAULT));
    }

    private BackendChoice<PhysicsBackend> firstAvailable(Data place) {
        List<String> preference = isList() ? listedIds() : BY_DEFAULT;
        List<Provider<PhysicsBackend>> candidates = providers.stream()
                .filter(provider ->
                        !isList() || preference.contains(provider.get().id()))
                .toList();
        BackendChoice<PhysicsBackend> choice = BackendChoice.choose(KIND, candidates, place, preference);
        String used = choice.backend().id();
        choice.passedOver().forEach((id, reason) -> {
            if (isBroken(id)) {
                throw place.error(KIND + " " + Data.of(id) + " is unavailable: " + reason + "\n  To go on with "
                        + Data.of(used) + ", which gives other results, ask for it with --physics " + used);
            }
        });
        choice.passedOver()
                .forEach((id, reason) -> warnings.accept("backend " + Data.of(id) + " is unavailable, so "
                        + Data.of(used) + " is used, which gives other results: " + reason));
        return choice;
    }

    private void checkList() {
        List<Data> items = requested.items();
        if (items.isEmpty()) {
            throw requested.expected("at least one " + KIND);
        }
        if (Collections.disjoint(listedIds(), ids())) {
            throw items.get(0).unknown(KIND, ids());
        }
        for (Data item : items) {
            if (ids().contains(item.asString())) {
                break;
            }
            warnIfMissing(item.asString(), item.location(), "the next one is tried");
        }
    }

    private void warnIfMissing(String id, Location place, String consequence) {
        if (!ids().contains(id)) {
            warnings.accept(place + ": no " + KIND + " " + Data.of(id) + " is installed, so " + consequence
                    + "; there is " + String.join(", ", ids()));
        }
    }

    private boolean isList() {
        return requested.kind() == Data.Kind.LIST;
    }

    private List<String> listedIds() {
        return requested.items().stream().map(Data::asString).toList();
    }

    private List<String> ids() {
        return installed().stream().map(PhysicsBackend::id).toList();
    }

    private boolean isBroken(String id) {
        return installed().stream().anyMatch(each -> each.id().equals(id) && each.isBroken());
    }
}
