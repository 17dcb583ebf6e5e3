package dev.detent.cli.trial;

import dev.detent.engine.Engine;
import dev.detent.engine.declarations.PluginDeclarations;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Starts an engine with an empty scene, to find what plugins declare in {@code install}, and those whose {@code
 * install} throws. It never invents a setting that is missing, since a plugin may act on the value.
 */
public final class PluginTrialStart {
    private final Map<String, String> failures = new TreeMap<>();

    /** Errors about settings. They are not failures, since a real scene would supply the settings. */
    private final Map<String, String> settingErrors = new TreeMap<>();

    private final Map<String, List<AddedType>> addedTypes = new TreeMap<>();
    private final Map<String, Data> settingsSchemas = new TreeMap<>();
    private Optional<RuntimeException> startFailure = Optional.empty();

    /** A component type that a plugin has added, copied while the plugin's classes could still be loaded. */
    public record AddedType(String plugin, String name, Set<String> keys, Data schema) {}

    private PluginTrialStart() {}

    /** Runs the trial, with no settings. */
    public static PluginTrialStart of(List<Path> pluginPaths) {
        return of(pluginPaths, Data.absent());
    }

    /** Runs the trial, with an object of settings for each of some plugin ids. Those of {@code render} are unused. */
    public static PluginTrialStart of(List<Path> pluginPaths, Data settings) {
        PluginTrialStart trial = new PluginTrialStart();
        Engine.Builder builder = Engine.builder()
                .workers(0)
                .onWarning(warning -> {})
                .skipBrokenPlugins(trial::recordFailure)
                .onDeclarations(trial::recordDeclarations);
        pluginPaths.forEach(builder::pluginPath);
        for (String id : settings.keys()) {
            // The renderer's settings could open a window, or need a graphics card.
            if (!id.equals("render")) {
                settings.get(id)
                        .keys()
                        .forEach(
                                key -> builder.setting(id, key, settings.get(id).get(key)));
            }
        }
        // What plugins print must not mix with the command's result.
        PrintStream out = System.out;
        System.setOut(System.err);
        try {
            builder.build().close();
        } catch (RuntimeException e) {
            trial.startFailure = Optional.of(e);
        } finally {
            System.setOut(out);
        }
        return trial;
    }

    /** The error of each plugin that failed to start, by id. The id of an unreadable file is empty. */
    public Map<String, String> failures() {
        return failures;
    }

    /** The error of each plugin that stopped at its settings, or at those of a plugin that it requires, by id. */
    public Map<String, String> settingErrors() {
        return settingErrors;
    }

    /** What stopped the whole engine, such as two component types with one name. */
    public Optional<RuntimeException> startFailure() {
        return startFailure;
    }

    /** The types that were added, also by a plugin that then stopped at its settings. */
    public List<AddedType> addedTypes() {
        return addedTypes.values().stream().flatMap(List::stream).toList();
    }

    /** The JSON Schema of each plugin's settings, by id; absent for one that has not read them into a record. */
    public Map<String, Data> settingsSchemas() {
        return settingsSchemas;
    }

    private void recordDeclarations(PluginDeclarations plugin) {
        settingsSchemas.put(plugin.id(), plugin.settingsSchema());
        addedTypes.put(
                plugin.id(),
                plugin.addedTypes().stream()
                        .map(type -> new AddedType(plugin.id(), type.name(), type.keys(), type.schema()))
                        .toList());
    }

    private void recordFailure(String id, RuntimeException failure) {
        String message = String.valueOf(failure.getMessage());
        // A plugin's error quotes that of its dependency, so a missing setting excuses both.
        if ((failure instanceof InputException && failure.getCause() instanceof InputException)
                || settingErrors.values().stream().anyMatch(message::contains)) {
            settingErrors.put(id, message);
        } else {
            failures.put(id, message);
            addedTypes.remove(id);
        }
    }
}
