package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.tick.api.state.Rewound;
import dev.detent.world.runtime.CosmeticRequest.Origin;
import dev.detent.world.spawn.PlannedActor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Creates and destroys cosmetic actors, when a presentation starts, until they agree with the {@link CosmeticRequests}.
 */
@Rewound(false)
final class CosmeticCreator {
    private final CosmeticActors link;
    private final GameWorld simulated;
    private final GameWorld cosmetic;
    private final CosmeticRequests requests;

    private final List<CosmeticRequest> pending = new ArrayList<>();
    private final List<CosmeticRequest> shown = new ArrayList<>();
    private final Set<GameLevel> unloaded = new LinkedHashSet<>();

    CosmeticCreator(CosmeticActors link, GameWorld simulated, GameWorld cosmetic) {
        this.link = link;
        this.simulated = simulated;
        this.cosmetic = cosmetic;
        requests = simulated.cosmeticRequests();
    }

    void createLater(CosmeticRequest request) {
        if (!link.isDedicatedServer()) {
            pending.add(request);
        }
    }

    void clearLater(GameLevel level) {
        requests.removeIf(request -> request.level == level);
        pending.removeIf(request -> request.level == level);
        unloaded.add(level);
    }

    /** Lets go of the requests that a reload has dropped. Their actors stay. */
    void forgetDropped() {
        shown.removeIf(this::isDropped);
        link.origins().remove(this::isDropped);
    }

    void catchUp(FailureCollector failures) {
        // Nothing has been destroyed for the simulation's sake since the last call.
        forgetDead(true);
        boolean replaced = requests.isReplaced();
        if (replaced) {
            undoOtherHistory(failures);
        }
        boolean destroyed = link.destroyUnusedAnchors(failures);
        if (clearUnloadedLevels(failures) || destroyed || replaced) {
            forgetDead(false);
        }
        if (replaced) {
            cosmetic.destroyer().destroy(link.origins().remove(this::isUndoneOrMadeAgain), failures);
            requests.replacementShown();
            pending.clear();
            requests.all().stream().filter(request -> request.actor == null).forEach(this::createLater);
        }
        if (!pending.isEmpty()) {
            createPending(failures);
        }
    }

    private boolean isDropped(CosmeticRequest request) {
        return !requests.all().contains(request);
    }

    private boolean isUndoneOrMadeAgain(CosmeticRequest request) {
        return isDropped(request) ? requests.isOfOtherHistory(request) : request.actor == null && !request.isObsolete();
    }

    private void forgetDead(boolean byThemselves) {
        int kept = 0;
        for (int i = 0; i < shown.size(); i++) {
            CosmeticRequest request = shown.get(i);
            if (requireNonNull(request.actor).isDead()) {
                request.actor = null;
                request.finished = byThemselves;
                if (request.isObsolete()) {
                    requests.remove(request);
                }
            } else {
                shown.set(kept++, request);
            }
        }
        while (shown.size() > kept) {
            shown.remove(shown.size() - 1);
        }
    }

    private void undoOtherHistory(FailureCollector failures) {
        for (GameLevel level : simulated.levels()) {
            link.setVisible(level, !level.isHidden());
            if (!level.isLoaded() && !level.isLoading()) {
                unloaded.add(level);
            }
        }
        cosmetic.destroyer()
                .destroy(
                        shown.stream()
                                .filter(this::isDropped)
                                .map(request -> requireNonNull(request.actor))
                                .toList(),
                        failures);
    }

    private boolean clearUnloadedLevels(FailureCollector failures) {
        if (unloaded.isEmpty()) {
            return false;
        }
        for (GameLevel level : unloaded) {
            GameLevel twin = link.twinOf(level);
            failures.attempt(twin::unload);
            twin.setLoaded(true);
        }
        unloaded.clear();
        return true;
    }

    private void createPending(FailureCollector failures) {
        Collection<List<CosmeticRequest>> groups = pending.stream()
                .filter(request -> !request.isObsolete())
                .collect(Collectors.groupingBy(request -> request.group, LinkedHashMap::new, Collectors.toList()))
                .values();
        pending.clear();
        for (List<CosmeticRequest> group : groups) {
            failures.attempt(() -> cosmetic.spawner()
                    .run(() -> group.forEach(
                            request -> request.actor = link.origins().create(request, () -> create(request)))));
            for (CosmeticRequest request : group) {
                // One that has failed is not tried again.
                request.finished = request.actor == null;
                if (!request.finished) {
                    shown.add(request);
                }
            }
        }
    }

    private @Nullable GameActor create(CosmeticRequest request) {
        GameLevel twin = link.twinOf(request.level);
        PlannedActor root = request.root();
        Data parent = request.parent == null ? Data.absent() : link.anchorName(request.parent, root.parent());
        if (request.origin == Origin.SPAWN) {
            return (GameActor) twin.spawn(root.spec().childOf(parent));
        }
        cosmetic.spawner().create(twin, new PlannedActor(root.name(), root.spec(), parent), true);
        GameActor actor = cosmetic.registry().find(root.name());
        request.plan
                .subList(1, request.plan.size())
                .forEach(planned -> cosmetic.spawner().create(twin, planned, true));
        return actor;
    }
}
