package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.tick.api.state.ExternalState;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.world.ActorSpec;
import dev.detent.world.ComponentSpec;
import dev.detent.world.runtime.CosmeticRequest.Origin;
import dev.detent.world.spawn.PlannedActor;
import dev.detent.world.spawn.SpawnPlan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The cosmetic actors that should be there. They are rewound and saved with the simulation, also by a dedicated
 * server, but they are never digested. {@link CosmeticCreator} makes the actors.
 */
final class CosmeticRequests implements ExternalState {
    private static final int MIN_PRUNE_SIZE = 64;

    private final GameWorld world;
    private final transient Set<CosmeticRequest> standing = new LinkedHashSet<>();

    /** A copy of the set, which snapshots share; null if the set has changed since. */
    private transient CosmeticRequest @Nullable [] captured;

    private transient int pruneAtSize = MIN_PRUNE_SIZE;
    private transient long lastGroup;
    private transient boolean replaced;

    // Groups rise in every history, and these two are rewound. So they bound the groups of the present history.
    private long lastGroupBeforeLoad;
    private long lastGroupAdded;

    /** The lowest {@link #lastGroupAdded} that has been restored since {@link #replacementShown}. */
    private transient long lastGroupKept = Long.MAX_VALUE;

    CosmeticRequests(GameWorld world) {
        this.world = world;
    }

    /** Adds a request for each tree of cosmetic actors in a plan whose other actors have just been created. */
    List<CosmeticRequest> addPlan(Origin origin, GameLevel level, List<PlannedActor> plan) {
        List<CosmeticRequest> added = new ArrayList<>();
        long group = ++lastGroup;
        for (List<PlannedActor> tree : treesOf(plan)) {
            Data parentName = tree.get(0).parent();
            GameActor parent = parentName.isPresent() ? world.registry().find(parentName.asString()) : null;
            if (parent != null || !parentName.isPresent()) {
                added.add(new CosmeticRequest(origin, level, parent, group, tree));
            }
        }
        added.forEach(this::add);
        return added;
    }

    /**
     * Adds the request for a spawn. A dedicated server never learns when a cosmetic actor ends, so it keeps only those
     * that come with the scene or with a new parent.
     */
    CosmeticRequest addSpawn(GameLevel level, ActorSpec spec) {
        GameActor parent =
                spec.parent().isPresent() ? world.registry().find(spec.parent().asString()) : null;
        CosmeticRequest request = new CosmeticRequest(Origin.SPAWN, level, parent, ++lastGroup, planOfSpawn(spec));
        if (!world.isDedicatedServer()
                || world.control().frame() == 0
                || (parent != null && world.spawner().isCreating(parent))) {
            add(request);
        }
        return request;
    }

    void remove(CosmeticRequest request) {
        if (standing.remove(request)) {
            captured = null;
        }
    }

    void removeIf(Predicate<CosmeticRequest> test) {
        if (standing.removeIf(test)) {
            captured = null;
        }
    }

    /** Oldest first. Some may be {@linkplain CosmeticRequest#isObsolete obsolete}. */
    Set<CosmeticRequest> all() {
        return standing;
    }

    /** Whether there has been a restore or a load since {@link #replacementShown}. */
    boolean isReplaced() {
        return replaced;
    }

    /** Whether a request is newer than the snapshot that has been restored, or older than the last load. */
    boolean isOfOtherHistory(CosmeticRequest request) {
        return request.group > lastGroupKept || request.group <= lastGroupBeforeLoad;
    }

    void replacementShown() {
        replaced = false;
        lastGroupKept = Long.MAX_VALUE;
    }

    /** After a reload, takes the new component specs, and drops the requests that would keep the old classes. */
    void updateSpecs(Predicate<ComponentSpec> unloaded) {
        captured = null;
        standing.forEach(request -> request.plan = request.plan.stream()
                .map(each ->
                        new PlannedActor(each.name(), each.spec().mapComponents(world.source()::latest), each.parent()))
                .toList());
        standing.removeIf(request ->
                request.isObsolete() || request.plan.stream().anyMatch(each -> uses(each.spec(), unloaded)));
    }

    @Override
    public Object capture(@Nullable Object spare) {
        if (captured == null) {
            standing.removeIf(CosmeticRequest::isObsolete);
            captured = standing.toArray(new CosmeticRequest[0]);
        }
        return captured;
    }

    @Override
    public void restore(Object copy) {
        replaced = true;
        lastGroupKept = Math.min(lastGroupKept, lastGroupAdded);
        if (copy != captured) {
            captured = (CosmeticRequest[]) copy;
            standing.clear();
            Collections.addAll(standing, captured);
        }
    }

    /** A level's own are saved as the names of those that are gone, so that a later build can add and change them. */
    void save(SaveWriter out) {
        Map<Boolean, List<CosmeticRequest>> ofLevels = standing.stream()
                .filter(request -> !request.isObsolete() && !(request.actor != null && request.actor.isDead()))
                .collect(Collectors.partitioningBy(request -> request.origin == Origin.LEVEL));
        Set<String> present = requireNonNull(ofLevels.get(true)).stream()
                .map(request -> request.root().name())
                .collect(Collectors.toSet());
        out.objects(
                "gone",
                world.levels().stream()
                        .filter(GameLevel::isLoaded)
                        .flatMap(level -> treesOf(level.wholePlan()).stream())
                        .map(tree -> tree.get(0).name())
                        .filter(name -> !present.contains(name))
                        .toList());
        out.sections("requested", requireNonNull(ofLevels.get(false)), (section, request) -> {
            section.constant("origin", request.origin);
            section.number("group", request.group);
            section.object("level", request.level);
            section.object("parent", request.parent);
            section.text("name", request.root().name());
            section.object("spec", request.root().spec());
        });
    }

    /** Replaces all requests. Call it when the levels and the actors are as they were saved. */
    void load(SaveReader in) {
        removeIf(request -> true);
        replaced = true;
        lastGroupBeforeLoad = lastGroup;
        for (GameLevel level : world.levels()) {
            if (level.isLoaded()) {
                addPlan(Origin.LEVEL, level, level.wholePlan());
            }
        }
        Set<String> gone = new HashSet<>(in.objects("gone", String.class));
        removeIf(request -> gone.contains(request.root().name()));
        Set<String> names = new HashSet<>();
        standing.forEach(request -> request.plan.forEach(planned -> names.add(planned.name())));
        Map<List<Object>, Long> groups = new HashMap<>();
        for (SaveReader section : in.sections("requested")) {
            CosmeticRequest request = read(section, groups);
            // A later build of the scene may have taken a name.
            if (request.origin == Origin.SPAWN
                    || request.plan.stream().allMatch(planned -> names.add(planned.name()))) {
                add(request);
            }
        }
    }

    private CosmeticRequest read(SaveReader in, Map<List<Object>, Long> groups) {
        Origin origin = in.constant("origin", Origin.class);
        GameLevel level = in.object("level", GameLevel.class);
        GameActor parent = in.objectOrNull("parent", GameActor.class);
        ActorSpec spec = in.object("spec", ActorSpec.class).named(in.text("name"));
        boolean parentFits =
                parent == null ? origin == Origin.SPAWN && !spec.parent().isPresent() : parent.level() == level;
        if (origin == Origin.LEVEL || !spec.isCosmetic() || !parentFits || !(level.isLoaded() || level.isLoading())) {
            throw in.error("a cosmetic actor does not fit its level or its parent");
        }
        List<PlannedActor> plan = SpawnPlan.of(List.of(spec.childOf(Data.absent())), Map.of());
        long group = groups.computeIfAbsent(
                List.of(level, origin, in.whole("group", 0, Long.MAX_VALUE)), saved -> ++lastGroup);
        return new CosmeticRequest(origin, level, parent, group, origin == Origin.SPAWN ? planOfSpawn(spec) : plan);
    }

    private void add(CosmeticRequest request) {
        if (standing.size() >= pruneAtSize) {
            standing.removeIf(CosmeticRequest::isObsolete);
            pruneAtSize = MIN_PRUNE_SIZE + 2 * standing.size();
        }
        standing.add(request);
        lastGroupAdded = lastGroup;
        captured = null;
    }

    private static List<PlannedActor> planOfSpawn(ActorSpec spec) {
        return List.of(new PlannedActor(spec.name().asString(), spec, spec.parent()));
    }

    /** Each cosmetic actor of a plan that has no cosmetic parent, followed by its descendants. */
    static List<List<PlannedActor>> treesOf(List<PlannedActor> plan) {
        List<List<PlannedActor>> trees = new ArrayList<>();
        Map<String, List<PlannedActor>> byMember = new HashMap<>();
        for (PlannedActor planned : plan) {
            if (planned.spec().isCosmetic()) {
                List<PlannedActor> tree = planned.parent().isPresent()
                        ? byMember.get(planned.parent().asString())
                        : null;
                if (tree == null) {
                    tree = new ArrayList<>(1);
                    trees.add(tree);
                }
                tree.add(planned);
                byMember.put(planned.name(), tree);
            }
        }
        return trees;
    }

    private static boolean uses(ActorSpec spec, Predicate<ComponentSpec> test) {
        return spec.components().stream().anyMatch(test)
                || spec.children().stream().anyMatch(child -> uses(child, test));
    }
}
