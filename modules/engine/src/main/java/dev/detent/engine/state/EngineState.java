package dev.detent.engine.state;

import dev.detent.engine.plugins.EngineSystems;
import dev.detent.engine.plugins.InstalledPlugins;
import dev.detent.plugin.host.PluginCatalog;
import dev.detent.plugin.host.load.LoadedPlugin;
import dev.detent.state.walk.ClassLayouts;
import dev.detent.state.walk.DigestWalker;
import dev.detent.state.walk.ListingWalker;
import dev.detent.state.walk.StateDigest;
import dev.detent.state.walk.StateListing;
import dev.detent.tick.TickHandle;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.api.state.Stateful;
import dev.detent.world.input.InputSample;
import dev.detent.world.runtime.ComponentLocator;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Digests and lists all the state of one engine, and lets a comparison look into its frames. For the game thread. */
public final class EngineState {
    /** Rises whenever the same state gets another digest, so that a replay knows that it cannot compare them. */
    public static final int DIGEST_VERSION = 1;

    private final EngineSystems engine;
    private final InstalledPlugins plugins;
    private final PluginCatalog catalog;
    private final ClassLayouts layouts;
    private final ComponentLocator components;
    private final DigestWalker digester;
    private final Stateful history;
    private final LongSupplier jumps;
    private final TrialFrames trials;

    /** The latest frame's input, if another engine takes that. A rewind after the frame changes the original. */
    private @Nullable InputSample sharedInput;

    /**
     * A part of the state.
     *
     * @param shared whether it has the state that belongs to no actor
     */
    public record Selection(Set<String> actors, boolean shared) {}

    /** {@code history} lists the settings of the game's history, and {@code jumps} gives {@link #jumps}. */
    public EngineState(
            EngineSystems engine,
            InstalledPlugins plugins,
            PluginCatalog catalog,
            Stateful history,
            LongSupplier jumps) {
        this.history = history;
        this.jumps = jumps;
        trials = new TrialFrames(engine.scheduler().registryForWorld().callers());
        this.engine = engine;
        this.plugins = plugins;
        this.catalog = catalog;
        layouts = new ClassLayouts(EngineState::open, engine.warnings());
        components = engine.world().newComponentLocator();
        digester = new DigestWalker(layouts, components::find);
    }

    public StateDigest digest() {
        return digest(this::visitAll);
    }

    public StateDigest digest(Selection part) {
        return digest(visitor -> visit(part, visitor));
    }

    public StateListing list() {
        return list(this::visitAll);
    }

    /** Lists the game's transient fields too. It is empty if that fails, since those may hold anything. */
    public Optional<StateListing> listWithTransients() {
        ClassLayouts wider = new ClassLayouts(EngineState::open, unreadable -> {});
        wider.includeTransientFields();
        try {
            return Optional.of(ListingWalker.list(this::visitAll, wider, components::find));
        } catch (RuntimeException | LinkageError e) {
            return Optional.empty();
        } finally {
            components.clear();
        }
    }

    public StateListing list(Selection part) {
        return list(visitor -> visit(part, visitor));
    }

    /** Call it after a reload, so that the old classes can be unloaded. */
    public void forgetClasses() {
        layouts.clear();
    }

    /** Leaves out each field that some engine's build of the same class lacks, so that two builds can be compared. */
    public void keepFieldsSharedBy(List<EngineState> builds) {
        layouts.filterFields((type, field) -> builds.stream()
                .flatMap(build -> build.findPluginClass(type.getName()).stream())
                .allMatch(twin -> Arrays.stream(twin.getDeclaredFields())
                        .anyMatch(each -> each.getName().equals(field))));
    }

    /** See {@link CallerCheck#observeCalls}. */
    public void observeCalls(@Nullable Consumer<@Nullable Object> observer) {
        trials.observeCalls(observer);
    }

    public TrialFrames trials() {
        return trials;
    }

    /** How many loads and rewinds gameplay has asked for. */
    public long jumps() {
        return jumps.getAsLong();
    }

    /** From now on, each frame gets the input and the actions of the latest frame of another engine. */
    public void takeInputFrom(EngineState other) {
        InputSample shared = Objects.requireNonNullElseGet(other.sharedInput, InputSample::new);
        other.sharedInput = shared;
        other.inputSampled();
        engine.world().input().replayFrom(shared);
    }

    /** Call it when a frame has its input. */
    public void inputSampled() {
        if (sharedInput != null) {
            sharedInput.set(engine.world().input().ofFrame());
            sharedInput.actionValues = sharedInput.actionValues.clone();
        }
    }

    /** Offers even the cheapest calls to the workers, so that a race between them can show. */
    public void shareAllWork() {
        engine.scheduler().shareAllWorkForEngine();
    }

    /** The simulation's tick functions, oldest first. */
    public List<TickHandle> functions() {
        return engine.scheduler().registryForWorld().functions();
    }

    private StateDigest digest(Stateful root) {
        try {
            return digester.digest(root);
        } finally {
            components.clear();
        }
    }

    private StateListing list(Stateful root) {
        try {
            return ListingWalker.list(root, layouts, components::find);
        } finally {
            components.clear();
        }
    }

    private void visitAll(StateVisitor visitor) {
        visitShared(visitor);
        engine.world().visitActors(visitor);
    }

    private void visit(Selection part, StateVisitor visitor) {
        if (part.shared()) {
            visitShared(visitor);
        }
        part.actors().forEach(actor -> engine.world().visitActor(actor, visitor));
    }

    private void visitShared(StateVisitor visitor) {
        engine.scheduler().visitStateForEngine(visitor);
        engine.world().visitSharedState(visitor);
        plugins.visitState(visitor);
        engine.services().visitState(visitor);
        engine.startHooks().visitState(visitor);
        engine.endHooks().visitState(visitor);
        history.visitState(visitor);
    }

    private static void open(Class<?> type) {
        LoadedPlugin.open(type, ClassLayouts.class.getModule());
    }

    private Optional<Class<?>> findPluginClass(String name) {
        for (LoadedPlugin plugin : catalog.resolved().usable()) {
            try {
                if (plugin.loader().isPresent()) {
                    return Optional.of(
                            Class.forName(name, false, plugin.loader().get()));
                }
            } catch (ClassNotFoundException | LinkageError notThere) {
                // Another plugin may have it.
            }
        }
        return Optional.empty();
    }
}
