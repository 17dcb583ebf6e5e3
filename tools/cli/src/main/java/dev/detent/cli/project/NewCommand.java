package dev.detent.cli.project;

import static java.util.Objects.requireNonNull;

import dev.detent.cli.sdk.SdkFiles;
import dev.detent.plugin.host.PluginCatalog;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code detent new}. */
@Command(name = "new", description = "Writes a Maven project for a plugin, with a test and a scene.")
public final class NewCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "A folder that is new or empty.")
    Path folder = Path.of("");

    @Option(
            names = "--kind",
            paramLabel = "tick|physics|render",
            description = "A component that ticks (the default), a physics backend or a render backend.")
    PluginKind kind = PluginKind.TICK;

    @Option(names = "--id", paramLabel = "ID", description = "The plugin's id (default: from the folder's name).")
    @Nullable
    String id;

    @Option(names = "--package", paramLabel = "NAME", description = "Its package (default: com.example.ID).")
    @Nullable
    String packageName;

    @Option(names = "--plugins", paramLabel = "PATH", description = "Plugins whose ids it must not take; repeatable.")
    List<Path> others = new ArrayList<>();

    @Spec
    @Nullable
    CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        String name = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "");
        NewPluginNames names = NewPluginNames.of(name, id, packageName, takenIds());
        ProjectFolderWriter.write(folder, ProjectTemplate.files(SdkFiles.installed(), kind, names));
        PrintWriter out = requireNonNull(spec).commandLine().getOut();
        out.println("Wrote the " + kind + " plugin \"" + names.id() + "\" to " + folder + ". In that folder:");
        out.println("  " + (File.separatorChar == '/' ? "./mvnw" : "mvnw") + " verify");
        out.println("  detent run scene.json " + kind.runFlags(names.id()) + " --screenshot scene.png");
        return 0;
    }

    /** The ids of existing plugins and backends. A new backend takes its plugin's id, so it must not be, say, ode. */
    private Set<String> takenIds() {
        Set<String> taken = new HashSet<>(Set.of("auto", "none"));
        try (PluginCatalog catalog = new PluginCatalog(others, Map.of())) {
            catalog.plugins().forEach(plugin -> {
                taken.add(plugin.id());
                taken.add(plugin.id().replaceFirst("^(physics|render)\\.", ""));
            });
        }
        return taken;
    }
}
