package dev.detent.state.save;

import dev.detent.plugin.Location;
import dev.detent.tick.api.state.SavedType;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * What one engine contributes to a save or a load of objects.
 *
 * @param types those of the world, the scheduler and the SDK's plugins
 * @param named the SDK's objects that exist once in an engine, such as its services, by a name that lasts
 * @param shared the factories that the scene and the plugins have set up, by a name that changes when they do. They are
 *     not state, but what they share with the components must be shared again after a load
 * @param scene where the {@code Data} that came from a file is taken to be, for its relative paths
 * @param opener opens a class's package to this module, if it can
 */
public record SaveEnvironment(
        GameClasses classes,
        List<SavedType<?>> types,
        Map<String, Object> named,
        Map<String, Object> shared,
        Location scene,
        Consumer<Class<?>> opener) {}
