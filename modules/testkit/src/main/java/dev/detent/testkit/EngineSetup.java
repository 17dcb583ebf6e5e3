package dev.detent.testkit;

import static java.util.Objects.requireNonNull;

import dev.detent.engine.Engine;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.Plugin;
import dev.detent.testkit.determinism.TestRun;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * Configures an engine for a test. By default the engine has every plugin on the class path except those with native
 * libraries, no workers, and 60 frames a second. For the test's thread.
 */
public final class EngineSetup {
    private final TestRun run;
    private final Consumer<Engine> owner;
    private final TestPluginFilter plugins = new TestPluginFilter();
    private final List<Consumer<Engine.Builder>> changes = new ArrayList<>();
    private int hertz = 60;

    EngineSetup(TestRun run, Consumer<Engine> owner) {
        this.run = run;
        this.owner = owner;
    }

    /**
     * Loads only these plugins from the class path, with or without natives, and those that they require. The SDK's
     * {@code assets}, {@code physics} and {@code render} are always loaded, as in every runtime.
     */
    public EngineSetup only(String... pluginIds) {
        plugins.only(List.of(pluginIds));
        return this;
    }

    /** Also takes the plugins with natives, which are those whose descriptor says {@code resident=true}. */
    public EngineSetup withResidentPlugins() {
        plugins.allowNatives();
        return this;
    }

    /** Adds a plugin from code. It replaces any plugin with that id on the class path. */
    public EngineSetup plugin(String id, Plugin plugin) {
        plugins.replace(id);
        return configure(builder -> builder.plugin(id, plugin));
    }

    /** Overrides a plugin's setting as {@code --set} does: the value is JSON, or else a bare string. */
    public EngineSetup setting(String pluginId, String key, String value) {
        Location source = Location.named("the test's setting " + pluginId + "." + key);
        return configure(builder -> builder.settingText(pluginId, key, value, source));
    }

    /** Sets the rate of {@link TestEngine#step(int)}. */
    public EngineSetup hertz(int framesPerSecond) {
        if (framesPerSecond < 1) {
            throw new IllegalArgumentException("The rate must be at least 1, but is " + framesPerSecond + ".");
        }
        hertz = framesPerSecond;
        return this;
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
        Engine.Builder builder = Engine.builder()
                .workers(0)
                .onWarning(warnings::add)
                .onTick(tick -> {
                    for (TickLog log : tickLogs) {
                        log.add(new RecordedTick(tick));
                    }
                });
        changes.forEach(change -> change.accept(builder));
        run.applyVariation(builder);
        Engine engine = plugins.build(builder, owner);
        return new TestEngine(engine, hertz, warnings, tickLogs, run.watch(engine));
    }
}
