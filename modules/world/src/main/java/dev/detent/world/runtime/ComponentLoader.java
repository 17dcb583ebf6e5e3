package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerHandle;
import dev.detent.tick.api.host.TickOwners;
import dev.detent.tick.api.state.GraphReader;
import dev.detent.tick.api.state.GraphWriter;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SelfSaving;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import dev.detent.world.source.StandInComponents;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Saves one component with what it has registered, and brings it back in the steps of a load. Its factory runs again,
 * so that its transient fields, and any that this build has added, have their initial values. Its {@code begin} does
 * not.
 */
@Rewound(false)
final class ComponentLoader {
    /** How many callbacks of a factory are looked at to find a saved one. They come in the same order as before. */
    private static final int MOST_TO_SKIP = 16;

    final ComponentSlot slot;

    private final GraphReader in;
    private final Predicate<Class<?>> ofSdk;

    /** The saved callbacks that its factory has registered again. */
    private List<GraphReader> adopted = List.of();

    /** Whether the component only takes the state of a removed one; see {@link StandInComponents}. */
    private boolean standIn;

    ComponentLoader(ComponentSlot slot, SaveReader in, Predicate<Class<?>> ofSdk) {
        this.slot = slot;
        this.in = GraphReader.of(in);
        this.ofSdk = ofSdk;
    }

    static void save(ComponentSlot slot, SaveWriter out, SpecSaving specs, Predicate<Class<?>> ofSdk) {
        out.text("name", slot.name());
        Component component = slot.component();
        if (component == null) {
            throw out.refusal("its plugin is not running.");
        }
        ComponentSpec spec = specs.savable(slot.spec());
        out.text("type", spec.type());
        out.object("spec", spec);
        boolean hasFactory = spec.factory() != SpecSaving.UNSAVED;
        if (hasFactory) {
            GraphWriter.of(out).remade("component", component);
        } else {
            out.object("component", component);
        }
        if (slot.randomSalt() != 0) {
            out.number("randomSalt", slot.randomSalt());
        }
        if (slot.random != null) {
            out.object("random", slot.random);
        }
        if (slot.tickHandle != null) {
            out.object("tick", slot.tickHandle);
        }
        ComponentResources resources = slot.resourcesOrNull();
        if (resources != null) {
            saveResources(slot, resources, out, ofSdk, hasFactory);
        }
        if (component instanceof SelfSaving own) {
            out.section("state", own::saveState);
        }
    }

    /** Makes it from this spec, and not from the saved one. */
    void useStandIn(ComponentSpec spec) {
        slot.spec = spec.named(slot.name());
        standIn = true;
    }

    boolean isStandIn() {
        return standIn;
    }

    /** Adds the remedy for a deleted component class to an error about a class that this build lacks. */
    static IllegalArgumentException withRemedy(IllegalArgumentException error, String type) {
        return String.valueOf(error.getMessage()).contains("SaveMigrations.")
                ? new IllegalArgumentException(
                        error.getMessage()
                                + "; if the game no longer has such components,"
                                + " call SaveMigrations.removedComponentType("
                                + Data.of(type) + ")",
                        error)
                : error;
    }

    /** Returns false if its factory has captured a component that has not been made yet. */
    boolean tryToCreate() {
        if (standIn) {
            slot.create();
            in.adopt("component", slot.component());
            return true;
        }
        try {
            if (!in.prepare("spec")) {
                return false;
            }
        } catch (IllegalArgumentException e) {
            throw in.stateOf("spec").has("factory") ? withRemedy(e, in.text("type")) : e;
        }
        create();
        return true;
    }

    /** Makes a component whose factory cannot run. */
    void createWithoutFactory() {
        slot.setComponent(in.construct("component", Component.class));
    }

    /** Call it once every component has been made. */
    void readSpec() {
        if (standIn) {
            return;
        }
        ComponentSpec spec = in.object("spec", ComponentSpec.class);
        if (slot.spec().componentClass() == Component.class && slot.spec().factory() == SpecSaving.UNSAVED) {
            slot.spec = spec;
        }
    }

    void loadOwnState() {
        Component component = in.object("component", Component.class);
        if (component != slot.component()) {
            // A record has been built again, with the saved values.
            if (!(component instanceof Record) || !component.getClass().isInstance(slot.component())) {
                throw in.error("two actors have one component");
            }
            slot.unindex();
            slot.setComponent(component);
        }
        if (component instanceof SelfSaving own) {
            own.loadState(in.section("state"));
        }
        slot.begun = ofSdk.test(component.getClass());
    }

    /** The saved presentation functions that its factory has not registered again. */
    List<SaveReader> adoptPresentations() {
        ComponentResources resources = slot.resourcesOrNull();
        Deque<PresentationFunctions.Registration> own =
                new ArrayDeque<>(resources == null ? List.of() : resources.presentations);
        List<SaveReader> rest = new ArrayList<>();
        for (SaveReader saved : sections("presentations")) {
            if (saved.has("function")) {
                rest.add(saved);
            } else if (!own.isEmpty()) {
                TickHandle handle = own.remove().handle;
                GraphReader.of(saved).adopt("handle", handle);
                handle.setEnabled(saved.flag("enabled"));
                if (!saved.flag("registered")) {
                    handle.unregister();
                }
            }
        }
        return rest;
    }

    void registerPresentation(SaveReader saved) {
        PresentationFunctions.Registration added = slot.world()
                .presentationFunctions()
                .register(
                        saved.object("spec", TickSpec.class),
                        saved.object("function", TickFunction.class),
                        slot.actor().level());
        slot.ownResources("Loading").add(added);
        GraphReader.of(saved).adopt("handle", added.handle);
        added.handle.setEnabled(saved.flag("enabled"));
    }

    /** Replaces what its factory has registered by what the save has. The SDK's own listeners stay. */
    void register(TickOwners owners) {
        TickLevel level = slot.actor().level().tickLevel();
        slot.random = in.objectOrNull("random", RandomStream.class);
        TickHandle tick = in.objectOrNull("tick", TickHandle.class);
        if (tick != null && slot.spec().tick().isPresent() && slot.component() instanceof TickFunction function) {
            slot.tickHandle = tick;
            owners.ofComponent(tick, slot.spec().tick().get(), function, slot, level);
            slot.world().prerequisites().remember(slot);
        } else if (tick != null) {
            owners.drop(tick);
        }
        if (slot.resourcesOrNull() == null
                && Stream.of("ticks", "timers", "onMoved", "onDestroyed").noneMatch(in::has)) {
            return;
        }
        ComponentResources resources = slot.ownResources("Loading");
        resources.ticks.clear();
        for (SaveReader saved : sections("ticks")) {
            TickHandle handle = saved.object("handle", TickHandle.class);
            resources.ticks.add(handle);
            owners.ofActor(handle, new ExtraTickSource(slot, saved.text("name")), level);
        }
        resources.timers.clear();
        resources.timers.addAll(objects("timers", TimerHandle.class));
        replaceListeners(resources.moveListeners, "onMoved");
        replaceListeners(resources.destroyListeners, "onDestroyed");
        if (!resources.moveListeners.isEmpty()) {
            slot.actor().watchMoves();
        }
        if (!resources.fromFactory.isEmpty()) {
            // A lambda that has captured other values is another object now.
            resources.fromFactory = Stream.concat(
                            resources.fromFactory.stream().filter(TickHandle.class::isInstance),
                            adopted.stream().map(saved -> saved.object("callback", Object.class)))
                    .toList();
        }
    }

    /** For a component of a type that the game has removed. */
    void drop(TickOwners owners) {
        Stream.of(
                        Stream.ofNullable(in.objectOrNull("tick", TickHandle.class)),
                        sections("ticks").stream().map(saved -> saved.object("handle", TickHandle.class)),
                        objects("timers", TimerHandle.class).stream())
                .flatMap(handles -> handles)
                .forEach(owners::drop);
    }

    private static void saveResources(
            ComponentSlot slot,
            ComponentResources resources,
            SaveWriter out,
            Predicate<Class<?>> ofSdk,
            boolean hasFactory) {
        List<Object> fromFactory = hasFactory ? resources.fromFactory : List.of();
        saveSections(
                out,
                "fromFactory",
                fromFactory.stream()
                        .filter(each -> !ofSdk.test(each.getClass()))
                        .toList(),
                (entry, callback) -> GraphWriter.of(entry).remade("callback", callback));
        saveSections(
                out,
                "ticks",
                resources.ticks.stream().filter(TickHandle::isRegistered).toList(),
                (entry, handle) -> {
                    entry.text(
                            "name",
                            handle.name()
                                    .substring(Math.min(
                                            handle.name().length(),
                                            slot.fullName().length() + 1)));
                    entry.object("handle", handle);
                });
        saveObjects(
                out,
                "timers",
                resources.timers.stream().filter(TimerHandle::isActive).toList());
        saveObjects(
                out,
                "onMoved",
                resources.moveListeners.stream()
                        .filter(each -> !ofSdk.test(each.getClass()))
                        .toList());
        saveObjects(
                out,
                "onDestroyed",
                resources.destroyListeners.stream()
                        .filter(each -> !ofSdk.test(each.getClass()))
                        .toList());
        // A factory's presentation functions are not state, so it is enough that the factory registers them again.
        List<Object> presentations = new ArrayList<>(
                fromFactory.stream().filter(TickHandle.class::isInstance).toList());
        resources.presentations.stream()
                .filter(function -> function.handle.isRegistered() && !fromFactory.contains(function.handle))
                .forEach(presentations::add);
        saveSections(out, "presentations", presentations, (entry, each) -> {
            TickHandle handle =
                    each instanceof PresentationFunctions.Registration function ? function.handle : (TickHandle) each;
            entry.object("handle", handle);
            entry.flag("registered", handle.isRegistered());
            entry.flag("enabled", handle.isEnabled());
            if (each instanceof PresentationFunctions.Registration function) {
                entry.number("order", function.order);
                entry.object("spec", function.spec);
                entry.object("function", function.function);
            }
        });
    }

    private void create() {
        ComponentSpec spec = in.object("spec", ComponentSpec.class);
        slot.spec = spec;
        if (spec.factory() == SpecSaving.UNSAVED) {
            createWithoutFactory();
            return;
        }
        try {
            slot.create();
        } catch (RuntimeException failure) {
            // It may have looked for an actor that has been destroyed since. The saved fields may be enough.
            ComponentResources resources = slot.resourcesOrNull();
            if (resources != null) {
                resources.presentations.forEach(PresentationFunctions.Registration::end);
                requireNonNull(slot.extras).resources = null;
            }
            try {
                createWithoutFactory();
            } catch (RuntimeException notEnough) {
                throw failure;
            }
            return;
        }
        in.adopt("component", slot.component());
        if (in.has("random") && slot.random != null) {
            in.adopt("random", slot.random);
        }
        adoptCallbacks();
    }

    /** First by their code, and then the rest by their order, if there are as many on both sides. */
    private void adoptCallbacks() {
        ComponentResources resources = slot.resourcesOrNull();
        if (resources == null || !in.has("fromFactory")) {
            return;
        }
        List<Object> own = new ArrayList<>(resources.fromFactory);
        own.removeIf(callback -> ofSdk.test(callback.getClass()));
        List<GraphReader> all =
                in.sections("fromFactory").stream().map(GraphReader::of).toList();
        List<GraphReader> rest = new ArrayList<>();
        for (GraphReader saved : all) {
            if (!adoptByCode(saved, own)) {
                rest.add(saved);
            }
        }
        Set<GraphReader> gone = new HashSet<>(rest);
        for (int i = 0; rest.size() == own.size() && i < rest.size(); i++) {
            if (rest.get(i).adoptEdit("callback", own.get(i))) {
                gone.remove(rest.get(i));
            }
        }
        adopted = all.stream().filter(saved -> !gone.contains(saved)).toList();
    }

    private static boolean adoptByCode(GraphReader saved, List<Object> own) {
        for (int i = 0; i < Math.min(own.size(), MOST_TO_SKIP); i++) {
            if (saved.matches("callback", own.get(i))) {
                saved.adopt("callback", own.remove(i));
                return true;
            }
        }
        return false;
    }

    private void replaceListeners(List<Runnable> listeners, String name) {
        listeners.removeIf(listener -> !ofSdk.test(listener.getClass()));
        listeners.addAll(objects(name, Runnable.class));
    }

    private List<SaveReader> sections(String name) {
        return in.has(name) ? in.sections(name) : List.of();
    }

    private <T> List<T> objects(String name, Class<T> type) {
        return in.has(name) ? in.objects(name, type) : List.of();
    }

    private static <T> void saveSections(
            SaveWriter out, String name, List<T> items, BiConsumer<SaveWriter, T> content) {
        if (!items.isEmpty()) {
            out.sections(name, items, content);
        }
    }

    private static void saveObjects(SaveWriter out, String name, List<?> items) {
        if (!items.isEmpty()) {
            out.objects(name, items);
        }
    }
}
