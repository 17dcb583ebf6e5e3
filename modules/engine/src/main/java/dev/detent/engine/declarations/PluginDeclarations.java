package dev.detent.engine.declarations;

import dev.detent.plugin.Data;
import dev.detent.world.ComponentType;
import java.util.List;

/**
 * What a plugin has declared in its {@code install}. For the game thread, while the plugin is loaded.
 *
 * @param settingsSchema the JSON Schema of its settings; absent unless it has read them into a record
 */
public record PluginDeclarations(String id, List<ComponentType> addedTypes, Data settingsSchema) {}
