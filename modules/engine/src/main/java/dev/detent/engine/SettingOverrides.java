package dev.detent.engine;

import static java.util.Objects.requireNonNull;

import dev.detent.engine.replay.RecordedRun;
import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.util.ArrayList;
import java.util.List;

/** The plugin settings that the program or the command line sets in place of the scene's. */
final class SettingOverrides {
    private final List<SettingOverride> overrides = new ArrayList<>();

    /** Text that starts as a list, an object or a quoted string must be JSON; any other may be a bare string. */
    static Data parse(String text, Location source) {
        try {
            return JsonReader.parse(text, source);
        } catch (InputException e) {
            if (text.startsWith("[") || text.startsWith("{") || text.startsWith("\"")) {
                throw e;
            }
            return Data.of(text).at(source);
        }
    }

    void set(String pluginId, String key, Data value) {
        overrides.add(new SettingOverride(
                requireNonNull(pluginId, "pluginId"), requireNonNull(key, "key"), requireNonNull(value, "value")));
    }

    /** These overrides, after those of a recording. Errors about the recorded ones point to its file. */
    SettingOverrides after(RecordedRun recording) {
        SettingOverrides all = new SettingOverrides();
        Data recorded = recording.setup().options().settings();
        for (String id : recorded.keys()) {
            for (String key : recorded.get(id).keys()) {
                all.set(id, key, recorded.get(id).get(key).at(recording.place()));
            }
        }
        recording
                .file()
                .backends()
                .forEach(
                        (id, backend) -> all.set(id, "backend", Data.of(backend).at(recording.place())));
        all.overrides.addAll(overrides);
        return all;
    }

    /** The settings of a scene, by plugin id, with the overrides applied in order. */
    Data applyTo(Data written) {
        Data all = written;
        for (SettingOverride override : overrides) {
            Location source = override.value().location();
            Data old = all.get(override.pluginId());
            Data own = Data.object()
                    .putAll(old)
                    .put(override.key(), source, override.value())
                    .build()
                    .at(old.isPresent() ? old.location() : source);
            all = Data.object()
                    .putAll(all)
                    .put(override.pluginId(), old.isPresent() ? old.keyLocation() : source, own)
                    .build();
        }
        return all;
    }

    private record SettingOverride(String pluginId, String key, Data value) {}
}
