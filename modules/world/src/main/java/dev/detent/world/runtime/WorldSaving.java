package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickClock;
import dev.detent.tick.api.host.TickOwners;
import dev.detent.tick.api.state.GraphReader;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import dev.detent.world.actions.SavedActions;
import dev.detent.world.input.SavedInput;
import dev.detent.world.source.ComponentSpecSource;
import dev.detent.world.source.SceneMigrations;
import dev.detent.world.source.StandInComponents;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One save or one load of a world, between frames. A load calls the methods from {@link #clear} on, in their order
 * here. If one throws, only the restoring of a snapshot makes the world whole again.
 */
@Rewound(false)
public final class WorldSaving {
    /** A component's {@code end} may spawn another, which must end too. */
    private static final int MAX_ROUNDS = 100;

    /** The most components on one actor, which keeps the searches along an actor's slots short. */
    private static final int MAX_COMPONENTS = 4096;

    private static final String TOO_MANY_COMPONENTS = "it has more than the limit of " + MAX_COMPONENTS + " components";

    private final WorldHost host;
    private final GameWorld world;
    private final Predicate<Class<?>> ofSdk;
    private final Consumer<String> warnings;
    private final SceneMigrations migrations;
    private final StandInComponents standIns;
    private final RemovedActors removedActors;
    private final SpecSaving specs;
    private final ActorLoader actors;
    private final List<ComponentLoader> components = new ArrayList<>();
    private final List<ComponentLoader> dropped = new ArrayList<>();
    private final List<GameLevel> newLevels = new ArrayList<>();

    /**
     * @param ofSdk tells the SDK's classes from a game's
     * @param standIns finds the stand-in for a component type in any plugin
     */
    public WorldSaving(
            WorldHost host,
            Predicate<Class<?>> ofSdk,
            SceneMigrations migrations,
            StandInComponents standIns,
            Consumer<String> warnings) {
        this.host = host;
        world = host.gameWorld();
        this.ofSdk = ofSdk;
        this.warnings = warnings;
        this.migrations = migrations;
        this.standIns = standIns;
        specs = new SpecSaving(world, migrations);
        actors = new ActorLoader(world, migrations::isRemovedType);
        removedActors = new RemovedActors(world, migrations);
    }

    /** The types of the world's objects that a game may hold. */
    public List<SavedType<?>> savedTypes() {
        return Stream.of(
                        new SavedReferences(world, actors).savedTypes(),
                        specs.savedTypes(),
                        SavedActions.savedTypes(host.actions()),
                        List.<SavedType<?>>of(SavedInput.gamepadType(host.input())))
                .flatMap(List::stream)
                .toList();
    }

    /** See {@link ComponentSpecSource#sharedObjects}. */
    public Map<String, Object> sharedObjects() {
        return world.source().sharedObjects();
    }

    public void save(SaveWriter out) {
        out.section("names", names -> {
            world.registry().saveCounters(names);
            world.spawner().uniqueNames.save(names);
        });
        out.section("random", world.randomStreams()::save);
        out.objects("removedNotOnServers", new TreeSet<>(world.removedNotOnServers()));
        // Those that are loading come first, in the order in which they take their turns.
        List<GameLevel> levels = Stream.concat(world.loadingLevels().stream(), world.levels().stream())
                .distinct()
                .toList();
        out.<GameLevel>sections("levels", levels, (entry, level) -> level.save(entry));
        out.<GameActor>sections("actors", world.livingActors(), (entry, actor) -> {
            ActorLoader.save(actor, entry);
            if (actor.slots().size() > MAX_COMPONENTS) {
                throw entry.refusal(TOO_MANY_COMPONENTS + ".");
            }
            entry.<ComponentSlot>sections(
                    "components", actor.slots(), (part, slot) -> ComponentLoader.save(slot, part, specs, ofSdk));
        });
        out.section("gone", GoneEntries.of(world)::save);
        removedActors.save(out);
        out.section("cosmetics", world.cosmeticRequests()::save);
        out.section("input", input -> SavedInput.save(host.input(), input));
        out.section("actions", actions -> SavedActions.save(host.actions(), actions));
    }

    /** Ends the components and removes the actors. For the game they were never there, so no listener hears of it. */
    public void clear() {
        discardWhere(actor -> true, slot -> true);
    }

    /** Makes the actors, and then their components. */
    public void create(SaveReader in) {
        loadLevels(in);
        actors.create(in.sections("actors"));
        loadCounters(in);
        removedActors.find(
                in,
                actor -> requireNonNull(actors.loaded().get(actor)).sections("components").stream()
                        .anyMatch(this::hasRemovedEntry));
        actors.loaded().forEach(this::addSlots);
        createComponents();
        // Undo whatever else the factories have done.
        actors.place();
        Set<ComponentSlot> saved = components.stream().map(each -> each.slot).collect(Collectors.toSet());
        discardWhere(actor -> !actors.loaded().containsKey(actor), slot -> !saved.contains(slot));
        for (ComponentLoader component : components) {
            if (!component.slot.isIndexed()) {
                throw in.error("a factory has removed the component " + component.slot.fullName());
            }
            component.readSpec();
        }
        actors.loaded().forEach((actor, entry) -> {
            if (Set.copyOf(actor.componentNames()).size()
                    != actor.componentNames().size()) {
                throw entry.error("two components have one name");
            }
        });
        loadLevels(in);
    }

    /** Lets the SDK's components take on their state. */
    public void loadOwnStates() {
        components.forEach(ComponentLoader::loadOwnState);
    }

    /** Registers the components' presentation functions in their old order, since one may wait for an older one. */
    public void loadPresentations() {
        List<Map.Entry<ComponentLoader, SaveReader>> later = new ArrayList<>();
        components.forEach(
                component -> component.adoptPresentations().forEach(saved -> later.add(Map.entry(component, saved))));
        later.sort(Comparator.comparingLong(each -> each.getValue().whole("order", 0, Long.MAX_VALUE)));
        later.forEach(each -> each.getKey().registerPresentation(each.getValue()));
    }

    /** Gives the components their random streams, listeners and handles. The scheduler then registers the functions. */
    public void loadRegistrations(TickOwners owners) {
        components.forEach(component -> component.register(owners));
        dropped.forEach(component -> component.drop(owners));
    }

    /** Call it once the scheduler has been loaded. */
    public void finish(SaveReader in, boolean keepsControls) {
        loadCounters(in);
        for (ComponentLoader component : components) {
            // Its class did not tick in the build that made the save.
            if (component.slot.tickHandleOrNull() == null) {
                component.slot.registerTick();
                world.prerequisites().connect(component.slot);
            }
        }
        for (GameLevel level : world.levels()) {
            level.tickLevel().setVisible(!level.isHidden());
            level.closeHoles();
        }
        world.poses().restored();
        world.neighbours().forgetIndex();
        world.cosmeticRequests().load(in.section("cosmetics"));
        SavedInput.load(host.input(), in.section("input"), keepsControls);
        SavedActions.load(host.actions(), in.section("actions"), keepsControls);
        host.sampledAt = world.control().nowNanos(TickClock.REAL);
    }

    /**
     * Removes what this build's scene has lost, adds what it has gained, and calls {@code afterRestore} of the
     * components.
     *
     * @param completeObjects migrates the game's objects, and tells those that are no components
     */
    public void start(SaveReader in, Runnable completeObjects) {
        for (ComponentLoader component : components) {
            if (component.isStandIn() && !removedActors.contains(component.slot.actor())) {
                world.destroyer().remove(component.slot);
            }
        }
        removedActors.destroy();
        components.removeIf(ComponentLoader::isStandIn);
        new SceneAdditions(
                        world,
                        GoneEntries.load(in.section("gone"), world.source(), migrations),
                        newLevels.stream().filter(host::isLoadedAtStart).toList())
                .addAround(() -> {
                    completeObjects.run();
                    for (ComponentLoader component : components) {
                        component.slot.begun = true;
                        component.slot.afterRestore();
                    }
                });
    }

    private void loadLevels(SaveReader in) {
        Map<String, GameLevel> unsaved = new LinkedHashMap<>();
        for (GameLevel level : world.levels()) {
            level.stopLoading();
            level.setLoaded(level.isMain());
            unsaved.put(level.name(), level);
        }
        for (SaveReader saved : in.sections("levels")) {
            GameLevel level = unsaved.remove(saved.text("name"));
            if (level != null) {
                level.load(saved);
            } else if (saved.flag("loaded") || saved.has("stream")) {
                throw saved.error("the scene no longer has this level");
            }
        }
        newLevels.clear();
        newLevels.addAll(unsaved.values());
        newLevels.forEach(level -> level.setHidden(host.isHiddenAtStart(level)));
    }

    private void loadCounters(SaveReader in) {
        world.registry().loadCounters(in.section("names"));
        world.spawner().uniqueNames.load(in.section("names"));
        world.randomStreams().load(in.section("random"));
        world.removedNotOnServers().clear();
        world.removedNotOnServers().addAll(in.objects("removedNotOnServers", String.class));
    }

    /** The slots are empty at first, so that a factory's captured values can refer to any component's context. */
    private void addSlots(GameActor actor, SaveReader entry) {
        List<SaveReader> saved = entry.sections("components");
        if (saved.size() > MAX_COMPONENTS) {
            throw entry.error(TOO_MANY_COMPONENTS);
        }
        ComponentSlot last = null;
        for (SaveReader part : saved) {
            ComponentSpec placeholder = ComponentSpec.of(part.text("name"), Component.class, SpecSaving.UNSAVED);
            long salt = part.has("randomSalt") ? part.whole("randomSalt", Long.MIN_VALUE, Long.MAX_VALUE) : 0;
            ComponentSlot slot = new ComponentSlot().fillIn(actor, placeholder, salt, false);
            actors.addSlot(slot);
            ComponentLoader component = new ComponentLoader(slot, part, ofSdk);
            boolean removed = isRemoved(actor, part);
            if (removed && part.has("state")) {
                standIns.standInFor(part.text("type")).ifPresent(component::useStandIn);
            }
            if (removed && !component.isStandIn()) {
                slot.stop();
                slot.markRemoved();
                GraphReader.of(part).adopt("component", null);
                dropped.add(component);
            } else {
                actor.append(slot, last);
                last = slot;
                components.add(component);
            }
        }
        actor.beingCreated = false;
    }

    private boolean isRemoved(GameActor actor, SaveReader component) {
        return migrations.hasRemovals()
                && (migrations.isRemovedType(component.text("type"))
                        || removedActors.contains(actor)
                        || hasRemovedEntry(component));
    }

    private boolean hasRemovedEntry(SaveReader component) {
        return world.source().isRemoved(GraphReader.of(component).stateOf("spec"), migrations);
    }

    /** A factory that was made in code may have captured a component of a newer actor, or even its own. */
    private void createComponents() {
        FailureCollector failures = new FailureCollector();
        world.destroyer().deferEnds();
        failures.attempt(() -> {
            List<ComponentLoader> waiting = components.stream()
                    .filter(component -> !component.tryToCreate())
                    .toList();
            for (ComponentLoader component : waiting) {
                if (!component.tryToCreate()) {
                    component.createWithoutFactory();
                }
            }
        });
        world.destroyer().runDeferredEnds(failures);
        failures.rethrow();
    }

    private void discardWhere(Predicate<GameActor> unwantedActors, Predicate<ComponentSlot> unwantedSlots) {
        FailureCollector failures = new FailureCollector();
        for (int round = 0; ; round++) {
            List<GameActor> doomed = world.livingActors().stream()
                    .filter(unwantedActors)
                    .collect(Collectors.toCollection(ArrayList::new));
            List<ComponentSlot> slots = world.livingActors().stream()
                    .flatMap(actor -> actor.slots().stream())
                    .filter(unwantedSlots)
                    .toList();
            if (doomed.isEmpty() && slots.isEmpty()) {
                break;
            }
            if (round == MAX_ROUNDS) {
                throw new IllegalStateException("Components go on spawning actors as they end.");
            }
            Collections.reverse(doomed);
            world.destroyer().discard(doomed, slots, failures);
        }
        // A component that cannot end must not keep the player from every save.
        failures.reportAsWarning(warnings);
    }
}
