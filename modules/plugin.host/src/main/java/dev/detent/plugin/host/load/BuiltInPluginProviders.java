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

/** Makes the running program's providers for one engine, and finds the plugin that each belongs to. */
public final class BuiltInPluginProviders {
    private final List<PluginCandidate> plugins;
    private final Set<String> unwanted = new HashSet<>();
    private final Map<Class<?>, LoadedProviders<?>> byService = new HashMap<>();

    /** Takes all the plugins that were found, usable or not, and those whose providers must not even be made. */
    public BuiltInPluginProviders(List<PluginCandidate> found, List<PluginCandidate> unchosen) {
        unchosen.forEach(plugin -> plugin.providers().values().forEach(unwanted::addAll));
        plugins = found.stream()
                .filter(plugin -> plugin.origin() instanceof PluginOrigin.BuiltIn)
                .toList();
    }

    /** The SDK's services that the plugins declare providers of. Others may be those of a library shaded into one. */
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
     * @param onFault takes the id of a plugin whose provider cannot be made, which may be empty, and the error
     */
    @SuppressWarnings("unchecked") // Each batch is stored under its own type.
    public <T> List<Provider<T>> of(Class<T> type, BiConsumer<String, InputException> onFault) {
        if (type.getClassLoader() instanceof PluginClassLoader) {
            return List.of();
        }
        LoadedProviders<T> batch = (LoadedProviders<T>) byService.computeIfAbsent(type, absent -> load(type));
        batch.failures().forEach(onFault);
        return batch.providers();
    }

    /** Makes new ones from now on. */
    public void clear() {
        byService.clear();
    }

    private <T> LoadedProviders<T> load(Class<T> type) {
        BuiltInPluginProviders.class.getModule().addUses(type);
        LoadedProviders<T> batch = new LoadedProviders<>(new ArrayList<>(), new TreeMap<>());
        Iterator<ServiceLoader.Provider<T>> found =
                ServiceLoader.load(type, BuiltInPlugins.loader()).stream().iterator();
        Set<String> failures = new HashSet<>();
        while (true) {
            try {
                if (!found.hasNext()) {
                    return batch;
                }
                ServiceLoader.Provider<T> provider = found.next();
                if (!unwanted.contains(provider.type().getName())) {
                    T instance = provider.get();
                    batch.providers().add(new ProviderInstance<>(instance, ownerOf(type, provider.type(), instance)));
                }
            } catch (ServiceConfigurationError | LinkageError e) {
                String cause = PluginErrors.describe(e);
                if (!failures.add(cause)) {
                    // The search makes no headway.
                    return batch;
                }
                Optional<PluginCandidate> culprit =
                        declaring(type, name -> mentions(cause, name)).findFirst();
                batch.failures()
                        .putIfAbsent(
                                culprit.map(PluginCandidate::id).orElse(""),
                                PluginErrors.cannotSupply(
                                        culprit.map(PluginCandidate::toString).orElse("a plugin"), type, cause, e));
            }
        }
    }

    /** For a static {@code provider()}, the type is only what the method returns, which may be anybody's. */
    private String ownerOf(Class<?> service, Class<?> type, Object instance) {
        List<PluginCandidate> suspects =
                declaring(service, type.getName()::equals).toList();
        if (suspects.isEmpty()) {
            suspects = declaring(service, name -> hasFactoryOf(name, type)).toList();
        }
        String home = BuiltInPlugins.moduleOrJarOf(instance.getClass());
        return (suspects.isEmpty() ? plugins : suspects)
                .stream()
                        .filter(plugin -> ((PluginOrigin.BuiltIn) plugin.origin())
                                .moduleOrJar()
                                .equals(home))
                        .findFirst()
                        .or(suspects.stream()::findFirst)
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
