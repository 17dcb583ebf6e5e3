package dev.detent.testkit;

import static java.util.Objects.requireNonNull;

import dev.detent.engine.Engine;
import dev.detent.engine.Recording;
import dev.detent.engine.ReplayMismatchException;
import dev.detent.plugin.Data;
import dev.detent.plugin.FoundPlugin;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.Plugin;
import dev.detent.testkit.determinism.EngineWatcher;
import dev.detent.testkit.determinism.FrameWatch;
import dev.detent.tick.TickAccess;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Configures an engine for a test. By default the engine has every plugin on the class path except those with native
 * libraries, no workers, and the scene's rate. It holds every declared tick function to its {@link TickAccess}. For
 * the test's thread.
 */
public final class EngineSetup {
    private static final Set<String> ALWAYS = Set.of("animation", "assets", "physics", "render");

    private final @Nullable EngineWatcher run;
    private final Consumer<Engine> owner;
    private final List<Consumer<Engine.Builder>> changes = new ArrayList<>();
    private final Set<String> replaced = new HashSet<>();
    private @Nullable List<String> only;
    private boolean withResident;

    EngineSetup(@Nullable EngineWatcher run, Consumer<Engine> owner) {
        this.run = run;
        this.owner = owner;
    }

    /**
     * Loads only these plugins from the class path, with or without natives, and those that they require. The SDK's
     * {@code animation}, {@code assets}, {@code physics} and {@code render} are always loaded, as in every runtime.
     */
    public EngineSetup only(String... pluginIds) {
        only = List.of(pluginIds);
        return this;
    }

    /** Also takes the plugins with natives, which are those whose descriptor says {@code resident=true}. */
    public EngineSetup withResidentPlugins() {
        withResident = true;
        return this;
    }

    /** Adds a plugin from code. It replaces any plugin with that id on the class path. */
    public EngineSetup plugin(String id, Plugin plugin) {
        replaced.add(id);
        return configure(builder -> builder.plugin(id, plugin));
    }

    /** Overrides a plugin's setting as {@code --set} does: the value is JSON, or else a bare string. */
    public EngineSetup setting(String pluginId, String key, String value) {
        Location source = Location.named("the test's setting " + pluginId + "." + key);
        return configure(builder -> builder.settingText(pluginId, key, value, source));
    }

    /** Sets the rate of {@link TestEngine#step(int)}, in place of the scene's. */
    public EngineSetup hertz(int framesPerSecond) {
        if (framesPerSecond < 1) {
            throw new IllegalArgumentException("The rate must be at least 1, but is " + framesPerSecond + ".");
        }
        return configure(builder -> builder.rate(framesPerSecond));
    }

    /** Writes a recording of the test's frames, which is complete when the engine closes. */
    public EngineSetup record(Path file) {
        return configure(builder -> builder.record(file));
    }

    /**
     * Gives the frames the input and the settings of a recording; see {@link TestEngine#replayToEnd}. The first frame
     * whose state differs from the recorded one throws {@link ReplayMismatchException}.
     */
    public EngineSetup replay(Path recording) {
        return configure(builder -> builder.replay(Recording.read(recording)));
    }

    /** Sets anything else, such as workers. A {@link DeterministicTest} overrides the workers and the shuffle. */
    public EngineSetup configure(Consumer<Engine.Builder> change) {
        changes.add(requireNonNull(change, "change"));
        return this;
    }

    /**
     * Builds an engine, which has run no frame yet.
     *
     * @throws InputException if the scene, a setting or a plugin's id is wrong
     */
    public TestEngine start() {
        List<String> warnings = new CopyOnWriteArrayList<>();
        List<TickLog> tickLogs = new CopyOnWriteArrayList<>();
        FrameWatch watch = new FrameWatch(run);
        Engine.Builder builder = Engine.builder()
                .onFrame(watch::frameEnded)
                .workers(0)
                .checkAccess(true)
                .onWarning(warnings::add)
                .onTick(tick -> {
                    for (TickLog log : watch.isInTrial() ? List.<TickLog>of() : tickLogs) {
                        log.add(new RecordedTick(tick));
                    }
                });
        changes.forEach(change -> change.accept(builder));
        if (run != null) {
            run.applyVariant(builder);
        }
        Engine engine = build(builder);
        watch.start(engine);
        return new TestEngine(engine, warnings, tickLogs, watch);
    }

    /** Builds the engine with those plugins of the class path that the test wants. */
    private Engine build(Engine.Builder builder) {
        Set<String> found = new TreeSet<>(replaced);
        Set<String> leftOut = new TreeSet<>();
        builder.choosePlugins(plugin -> {
            found.add(plugin.id());
            if (replaced.contains(plugin.id())) {
                return false;
            }
            if (!wants(plugin)) {
                leftOut.add(plugin.id());
            }
            return wants(plugin);
        });
        Engine engine;
        try {
            engine = builder.build();
        } catch (InputException e) {
            // A scene that cannot be parsed fails before any plugin is looked for.
            if (found.containsAll(ALWAYS)) {
                requireNamedAmong(found);
            }
            if (!leftOut.isEmpty()) {
                e.addSuppressed(new InputException("The test did not ask for the plugins " + leftOut
                        + "; see EngineSetup.withResidentPlugins and EngineSetup.only."));
            }
            throw e;
        }
        owner.accept(engine);
        requireNamedAmong(found);
        return engine;
    }

    private boolean wants(FoundPlugin plugin) {
        if (plugin.isResident() && withResident) {
            return true;
        }
        return only == null ? !plugin.isResident() : only.contains(plugin.id()) || ALWAYS.contains(plugin.id());
    }

    private void requireNamedAmong(Set<String> found) {
        for (String id : Objects.requireNonNullElse(only, List.<String>of())) {
            if (!found.contains(id)) {
                throw Data.of(id).unknown("plugin", found);
            }
        }
    }
}
