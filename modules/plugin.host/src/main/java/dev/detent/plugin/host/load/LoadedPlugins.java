package dev.detent.plugin.host.load;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.Provider;
import dev.detent.plugin.host.find.BuiltIn;
import dev.detent.plugin.host.find.Candidate;
import dev.detent.plugin.host.find.Origin;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.FindException;
import java.lang.module.ResolutionException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.BiConsumer;

/** The usable plugins, with the loaders of the outside ones. All calls of {@link ServiceLoader} are here. */
public final class LoadedPlugins implements AutoCloseable {
    private final Map<String, Candidate> plugins = new LinkedHashMap<>();
    private final Map<String, PluginLoader> loaders = new LinkedHashMap<>();
    private final Map<String, String> idsByHome = new HashMap<>();

    /**
     * Adds a plugin after its dependencies. None of its code runs.
     *
     * @param problems why each unusable plugin is so, by id
     * @throws InputException if it cannot be used
     */
    public void add(Candidate plugin, Map<String, String> problems) {
        Requirements.check(plugin, plugins::get, problems);
        if (plugin.origin() instanceof Origin.Outside outside) {
            loaders.put(plugin.id(), open(plugin, outside));
        } else if (plugin.origin() instanceof Origin.Resident resident) {
            idsByHome.put(resident.home(), plugin.id());
        }
        plugins.put(plugin.id(), plugin);
    }

    /** The plugins, in the order of adding. */
    public Collection<Candidate> all() {
        return plugins.values();
    }

    /**
     * Makes the providers of a service, by plugin id and then class name.
     *
     * @param onFault takes the id of a plugin whose providers cannot all be made, and the error
     */
    public <T> List<Provider<T>> providers(Class<T> type, BiConsumer<String, InputException> onFault) {
        LoadedPlugins.class.getModule().addUses(type);
        List<Provider<T>> made = new ArrayList<>();
        collect(type, BuiltIn.loader(), "", made, onFault);
        loaders.forEach((id, loader) -> collect(type, loader, id, made, onFault));
        made.sort(Comparator.comparing((Provider<T> provider) -> provider.pluginId())
                .thenComparing(provider -> provider.get().getClass().getName()));
        return List.copyOf(made);
    }

    /** Closes the jars of the outside plugins. */
    @Override
    public void close() {
        loaders.values().forEach(LoadedPlugins::close);
    }

    private static void close(PluginLoader loader) {
        try {
            loader.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private PluginLoader open(Candidate plugin, Origin.Outside outside) {
        List<PluginLoader> dependencies = plugin.descriptor().uses().stream()
                .map(loaders::get)
                .filter(Objects::nonNull)
                .toList();
        PluginLoader loader;
        try {
            loader = new PluginLoader(plugin.id(), outside.path(), dependencies);
        } catch (IOException e) {
            throw new InputException(Location.nowhere(), plugin + " cannot be opened: " + e.getMessage(), e);
        }
        // With the SDK on the class path, a module could not read it.
        if (outside.module().isPresent() && Plugin.class.getModule().isNamed()) {
            try {
                loader.defineModule(outside.path(), outside.module().get().name());
            } catch (FindException | ResolutionException | LayerInstantiationException e) {
                close(loader);
                throw new InputException(Location.nowhere(), plugin + " cannot be loaded: " + causes(e), e);
            }
        }
        return loader;
    }

    /** The owner is empty for the program's own loader, which holds many plugins. */
    private <T> void collect(
            Class<T> type,
            ClassLoader loader,
            String owner,
            List<Provider<T>> made,
            BiConsumer<String, InputException> onFault) {
        String suspect = owner;
        try {
            for (ServiceLoader.Provider<T> provider :
                    ServiceLoader.load(type, loader).stream().toList()) {
                if (owner.isEmpty() || loader.equals(provider.type().getClassLoader())) {
                    suspect = owner.isEmpty() ? builtInOwner(provider.type()) : owner;
                    made.add(new Made<>(provider.get(), suspect));
                }
            }
        } catch (ServiceConfigurationError | LinkageError e) {
            String who = plugins.containsKey(suspect) ? String.valueOf(plugins.get(suspect)) : "a plugin";
            String message = who + " cannot supply its " + type.getSimpleName() + ": " + causes(e);
            onFault.accept(suspect, new InputException(Location.nowhere(), message, e));
        }
    }

    private String builtInOwner(Class<?> provider) {
        return idsByHome.getOrDefault(BuiltIn.homeOf(provider), provider.getPackageName());
    }

    private static String causes(Throwable failure) {
        String message = failure instanceof LinkageError ? failure.toString() : String.valueOf(failure.getMessage());
        return failure.getCause() == null ? message : message + ": " + failure.getCause();
    }

    private record Made<T>(T get, String pluginId) implements Provider<T> {}
}
