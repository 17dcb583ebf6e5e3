package dev.detent.cli;

import dev.detent.engine.Engine;
import dev.detent.plugin.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Starts the plugins once, with an empty scene, since an install that throws shows in no other way. */
final class TrialStart {
    private final Map<String, String> failures = new HashMap<>();

    /** What plugins said of their settings, which a real scene would give them. */
    private final List<String> complaints = new ArrayList<>();

    private TrialStart() {}

    /** Why each plugin that could not start did not, by id. */
    static Map<String, String> failuresOf(List<Path> pluginPaths) {
        TrialStart trial = new TrialStart();
        Engine.Builder builder =
                Engine.builder().workers(0).onWarning(warning -> {}).skipBrokenPlugins(trial::note);
        pluginPaths.forEach(builder::pluginPath);
        try {
            builder.build().close();
        } catch (RuntimeException e) {
            System.err.println("warning: " + e.getMessage());
        }
        return trial.failures;
    }

    private void note(String id, RuntimeException failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof InputException && failure.getCause() instanceof InputException) {
            complaints.add(message);
        }
        // A dependent quotes the failure of its dependency. A file without an id is in the catalog's own list.
        if (!id.isEmpty() && complaints.stream().noneMatch(message::contains)) {
            failures.put(id, message);
        }
    }
}
