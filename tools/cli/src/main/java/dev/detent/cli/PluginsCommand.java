package dev.detent.cli;

import dev.detent.cli.trial.PluginTrialStart;
import dev.detent.json.JsonWriter;
import dev.detent.plugin.Data;
import dev.detent.plugin.host.PluginCatalog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code detent plugins}. */
@Command(name = "plugins", description = "Lists plugins, backends and component types, and why any is unavailable.")
final class PluginsCommand implements Callable<Integer> {
    @Option(names = "--format", paramLabel = "text|json", description = "The form of the list (default: text).")
    Format format = Format.TEXT;

    @Option(
            names = "--plugins",
            paramLabel = "PATH",
            description = "Add a plugin jar, a folder of plugins or a folder of classes; repeatable.")
    List<Path> paths = new ArrayList<>();

    @Override
    public Integer call() {
        for (Path path : paths) {
            if (!Files.exists(path)) {
                System.err.println(path + ": there is no such plugin jar or folder");
                return 2;
            }
        }
        try (PluginCatalog catalog = new PluginCatalog(paths, Map.of())) {
            PluginTrialStart trial = PluginTrialStart.of(paths);
            trial.startFailure().ifPresent(failure -> System.err.println("warning: " + failure.getMessage()));
            Data listing = PluginListing.of(catalog, trial);
            System.out.println(format == Format.JSON ? JsonWriter.block(listing, 2) : PluginListingText.of(listing));
        }
        return 0;
    }

    enum Format {
        TEXT,
        JSON
    }
}
