package dev.detent.cli;

import dev.detent.engine.Engine;
import dev.detent.plugin.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Starts an engine with an empty scene, to find the plugins whose {@code install} throws. */
final class PluginTrialStart {
    private final Map<String, String> failures = new HashMap<>();

    /** Errors about missing settings. They are not failures, since a real scene would supply the settings. */
    private final List<String> settingErrors = new ArrayList<>();

    private PluginTrialStart() {}

    /** The error of each plugin that failed to start, by id. */
    static Map<String, String> failuresOf(List<Path> pluginPaths) {
        PluginTrialStart trial = new PluginTrialStart();
        Engine.Builder builder =
                Engine.builder().workers(0).onWarning(warning -> {}).skipBrokenPlugins(trial::recordFailure);
        pluginPaths.forEach(builder::pluginPath);
        try {
            builder.build().close();
        } catch (RuntimeException e) {
            System.err.println("warning: " + e.getMessage());
        }
        return trial.failures;
    }

    private void recordFailure(String id, RuntimeException failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof InputException && failure.getCause() instanceof InputException) {
            settingErrors.add(message);
        }
        // A plugin's error quotes that of its dependency, so a missing setting excuses both. A broken file without an
        // id is listed by the catalog already.
        if (!id.isEmpty() && settingErrors.stream().noneMatch(message::contains)) {
            failures.put(id, message);
        }
    }
}
