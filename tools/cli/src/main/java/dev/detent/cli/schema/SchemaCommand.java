package dev.detent.cli.schema;

import static java.util.Objects.requireNonNull;

import dev.detent.cli.sdk.SdkFiles;
import dev.detent.cli.trial.PluginTrialStart;
import dev.detent.json.JsonReader;
import dev.detent.json.JsonWriter;
import dev.detent.launcher.output.OutputFile;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Provider;
import dev.detent.plugin.host.PluginCatalog;
import dev.detent.world.ComponentType;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code detent schema}. */
@Command(name = "schema", description = "Writes the JSON Schema of scenes, with plugins' component types and settings.")
public final class SchemaCommand implements Callable<Integer> {
    private static final int INDENTED_LEVELS = 4;

    @Option(
            names = "--plugins",
            paramLabel = "PATH",
            description = "Add a plugin jar, a folder of plugins or a folder of classes; repeatable.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--output", paramLabel = "FILE", description = "Where to write it (default: standard output).")
    @Nullable
    Path output;

    @Option(names = "--scene", paramLabel = "FILE", description = "Install the plugins with this scene's settings.")
    @Nullable
    Path scene;

    @Spec
    @Nullable
    CommandSpec spec;

    @Override
    public Integer call() {
        OutputFile file = output == null ? null : OutputFile.checked("--output", output);
        if (file != null) {
            List<Path> inputs =
                    Stream.concat(paths.stream(), Stream.ofNullable(scene)).toList();
            OutputFile.requireDistinct(inputs, List.of(file));
        }
        byte[] text = (JsonWriter.block(describePlugins(), INDENTED_LEVELS) + "\n").getBytes(StandardCharsets.UTF_8);
        if (file != null) {
            file.write(out -> out.write(text));
        } else {
            System.out.writeBytes(text);
            System.out.flush();
        }
        return 0;
    }

    private Data describePlugins() {
        PluginTrialStart trial = PluginTrialStart.of(
                paths, scene == null ? Data.absent() : JsonReader.read(scene).get("plugins"));
        if (!trial.failures().isEmpty()) {
            throw new InputException(String.join("\n", trial.failures().values()));
        }
        if (trial.startFailure().isPresent()) {
            throw trial.startFailure().get();
        }
        trial.settingErrors().forEach(this::warnOfSettings);

        SceneSchema schema =
                new SceneSchema(JsonReader.read(SdkFiles.installed().sceneSchema()));
        try (PluginCatalog catalog = new PluginCatalog(paths, Map.of())) {
            List<Provider<ComponentType>> provided = catalog.providers(ComponentType.class, (id, failure) -> {
                throw failure;
            });
            // The shipped schema describes the SDK's own types.
            provided.stream()
                    .map(Provider::get)
                    .filter(type -> !type.getClass().getName().startsWith("dev.detent."))
                    .forEach(type -> schema.addType(type.name(), type.schema()));
        }
        trial.addedTypes().forEach(type -> schema.addType(type.name(), type.schema()));
        trial.settingsSchemas().forEach(schema::addSettings);
        return schema.build();
    }

    private void warnOfSettings(String pluginId, String error) {
        requireNonNull(spec)
                .commandLine()
                .getErr()
                .println("warning: the schema has only what plugin " + Data.of(pluginId)
                        + " declared before this error; name a scene that has the settings with --scene: " + error);
    }
}
