package dev.detent.plugin.host.load;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Provider;
import dev.detent.plugin.host.find.BuiltInPlugins;
import dev.detent.plugin.host.find.PluginCandidate;
import dev.detent.plugin.host.find.PluginOrigin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Makes the built-in plugins' providers for one engine with {@link ServiceLoader}, and works out which plugin each
 * provider, and each failure to make one, belongs to.
 */
public final class BuiltInPluginProviders {
    private final List<PluginCandidate> plugins;
    private final Set<String> unwantedClasses = new HashSet<>();
    private final Map<Class<?>, LoadedProviders<?>> byService = new HashMap<>();

    /** Takes all the plugins that were found, usable or not, and the unwanted ones, whose providers are never made. */
    public BuiltInPluginProviders(List<PluginCandidate> found, List<PluginCandidate> unwantedPlugins) {
        unwantedPlugins.forEach(plugin -> plugin.providers().values().forEach(unwantedClasses::addAll));
        plugins = found.stream().filter(PluginCandidate::isBuiltIn).toList();
    }

    /** The SDK's services that the plugins have providers of. Other services may belong to a bundled library. */
    public List<Class<?>> services() {
        return plugins.stream()
                .flatMap(plugin -> plugin.providers().keySet().stream())
                .filter(BuiltInPlugins::isSdk)
                .distinct()
                .flatMap(name -> classNamed(name).stream())
                .toList();
    }

    /**
     * The providers of a service, made on the first call.
     *
     * @param onFailure takes the id of a plugin whose provider cannot be made, which may be empty, and the error
     */
    @SuppressWarnings("unchecked") // Each list is stored under its own type.
    public <T> List<Provider<T>> of(Class<T> type, BiConsumer<String, InputException> onFailure) {
        if (type.getClassLoader() instanceof PluginClassLoader) {
            return List.of();
        }
        LoadedProviders<T> loaded = (LoadedProviders<T>) byService.computeIfAbsent(type, absent -> load(type));
        loaded.failures().forEach(onFailure);
        return loaded.providers();
    }

    /** Discards the providers that were made, so that the next request makes new ones. */
    public void clear() {
        byService.clear();
    }

    private <T> LoadedProviders<T> load(Class<T> type) {
        BuiltInPluginProviders.class.getModule().addUses(type);
        LoadedProviders<T> loaded = new LoadedProviders<>(new ArrayList<>(), new TreeMap<>());
        Iterator<ServiceLoader.Provider<T>> found =
                ServiceLoader.load(type, BuiltInPlugins.loader()).stream().iterator();
        Set<String> failures = new HashSet<>();
        while (true) {
            try {
                if (!found.hasNext()) {
                    return loaded;
                }
                ServiceLoader.Provider<T> provider = found.next();
                if (!unwantedClasses.contains(provider.type().getName())) {
                    T instance = provider.get();
                    loaded.providers().add(new ProviderInstance<>(instance, ownerOf(type, provider.type(), instance)));
                }
            } catch (ServiceConfigurationError | LinkageError e) {
                String cause = PluginErrors.describe(e);
                if (!failures.add(cause)) {
                    // The same failure twice means that the iterator cannot get past it.
                    return loaded;
                }
                Optional<PluginCandidate> owner =
                        declaring(type, name -> mentions(cause, name)).findFirst();
                loaded.failures()
                        .putIfAbsent(
                                owner.map(PluginCandidate::id).orElse(""),
                                PluginErrors.cannotSupply(
                                        owner.map(PluginCandidate::toString).orElse("a plugin"), type, cause, e));
            }
        }
    }

    /**
     * The id of a provider's plugin. With a static {@code provider()} method, {@code type} is only that method's return
     * type, which may come from anywhere.
     */
    private String ownerOf(Class<?> service, Class<?> type, Object instance) {
        List<PluginCandidate> declarers =
                declaring(service, type.getName()::equals).toList();
        if (declarers.isEmpty()) {
            declarers = declaring(service, name -> hasFactoryOf(name, type)).toList();
        }
        String home = BuiltInPlugins.moduleOrJarOf(instance.getClass());
        return (declarers.isEmpty() ? plugins : declarers)
                .stream()
                        .filter(plugin -> ((PluginOrigin.BuiltIn) plugin.origin())
                                .moduleOrJar()
                                .equals(home))
                        .findFirst()
                        .or(declarers.stream()::findFirst)
                        .map(PluginCandidate::id)
                        .orElse(type.getPackageName());
    }

    private Stream<PluginCandidate> declaring(Class<?> service, Predicate<String> provider) {
        return plugins.stream()
                .filter(plugin -> plugin.providers().getOrDefault(service.getName(), List.of()).stream()
                        .anyMatch(provider));
    }

    private static boolean hasFactoryOf(String provider, Class<?> type) {
        return classNamed(provider)
                .flatMap(OutsidePluginProviders::factoryOf)
                .filter(factory -> factory.getReturnType().equals(type))
                .isPresent();
    }

    private static Optional<Class<?>> classNamed(String name) {
        try {
            return Optional.of(Class.forName(name, false, BuiltInPlugins.loader()));
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.empty();
        }
    }

    private static boolean mentions(String message, String className) {
        return message.replace('/', '.').matches("(?s)(.*[^\\w.])?" + Pattern.quote(className) + "([^\\w$].*)?");
    }

    private record LoadedProviders<T>(List<Provider<T>> providers, Map<String, InputException> failures) {}
}
