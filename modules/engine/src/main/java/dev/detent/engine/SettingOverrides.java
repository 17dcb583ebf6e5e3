package dev.detent.engine;

import static java.util.Objects.requireNonNull;

import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.util.ArrayList;
import java.util.List;

/** A host's overrides of plugins' settings. */
final class SettingOverrides {
    private final List<SettingOverride> changes = new ArrayList<>();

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
        changes.add(new SettingOverride(
                requireNonNull(pluginId, "pluginId"), requireNonNull(key, "key"), requireNonNull(value, "value")));
    }

    /** The settings of a scene, by plugin id, with the overrides applied in order. */
    Data applyTo(Data written) {
        Data all = written;
        for (SettingOverride change : changes) {
            Location source = change.value().location();
            Data old = all.get(change.pluginId());
            Data own = Data.object()
                    .putAll(old)
                    .put(change.key(), source, change.value())
                    .build()
                    .at(old.isPresent() ? old.location() : source);
            all = Data.object()
                    .putAll(all)
                    .put(change.pluginId(), old.isPresent() ? old.keyLocation() : source, own)
                    .build();
        }
        return all;
    }

    private record SettingOverride(String pluginId, String key, Data value) {}
}
