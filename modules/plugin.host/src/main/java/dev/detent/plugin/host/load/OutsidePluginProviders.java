package dev.detent.plugin.host.load;

import dev.detent.plugin.Provider;
import dev.detent.plugin.host.find.PluginCandidate;
import dev.detent.tick.api.loader.ContextLoader;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Makes one outside plugin's providers for one engine. {@code ServiceLoader} will not do: it would also find those of
 * the parent loaders, and would miss a module's providers if the plugin has no layer.
 */
final class OutsidePluginProviders {
    private final PluginCandidate plugin;
    private final PluginClassLoader loader;

    /** Keyed by name, since a class as the key would keep another plugin's loader alive. */
    private final Map<String, List<?>> byService = new HashMap<>();

    OutsidePluginProviders(PluginCandidate plugin, PluginClassLoader loader) {
        this.plugin = plugin;
        this.loader = loader;
    }

    /** Makes all providers of the SDK's and other plugins' services. The plugin's libraries load their own. */
    void makeAll() {
        for (String name : plugin.providers().keySet()) {
            serviceNamed(name)
                    .filter(type -> type.getClassLoader() != null
                            && !type.getClassLoader().equals(loader)
                            && !type.getClassLoader().equals(ClassLoader.getPlatformClassLoader()))
                    .ifPresent(this::of);
        }
    }

    @SuppressWarnings("unchecked") // Each list is stored under the name of its own type.
    <T> List<Provider<T>> of(Class<T> type) {
        List<String> declared = plugin.providers().get(type.getName());
        if (declared == null || !serviceNamed(type.getName()).equals(Optional.of(type))) {
            return List.of();
        }
        return (List<Provider<T>>) byService.computeIfAbsent(
                type.getName(),
                absent -> declared.stream()
                        .map(name -> new ProviderInstance<>(
                                ContextLoader.callWith(loader, () -> make(type, name)), plugin.id()))
                        .toList());
    }

    void clear() {
        byService.clear();
    }

    private Optional<Class<?>> serviceNamed(String name) {
        try {
            return Optional.of(loader.loadClass(name));
        } catch (ClassNotFoundException | LinkageError e) {
            // The service belongs to an optional dependency, or to a module that this runtime lacks.
            return Optional.empty();
        }
    }

    private <T> T make(Class<T> service, String name) {
        Object instance;
        try {
            instance = instanceOf(loader.loadClass(name));
        } catch (ClassNotFoundException e) {
            throw PluginErrors.cannotSupply(plugin, service, "it declares " + name + ", but has no such class", e);
        } catch (NoSuchMethodException | IllegalAccessException | InstantiationException e) {
            throw PluginErrors.cannotSupply(
                    plugin, service, name + " must be a public class with a public constructor without arguments", e);
        } catch (ReflectiveOperationException | Error e) {
            throw PluginErrors.cannotSupply(
                    plugin, service, "making " + name + " threw " + PluginErrors.describe(e), e);
        }
        if (!service.isInstance(instance)) {
            throw PluginErrors.cannotSupply(plugin, service, name + " gives no " + service.getName(), null);
        }
        return service.cast(instance);
    }

    private Object instanceOf(Class<?> provider) throws ReflectiveOperationException {
        PluginModuleLayer layer = loader.layer();
        if (layer != null) {
            layer.exportToHost(provider);
        }
        Optional<Method> factory = factoryOf(provider);
        return factory.isPresent()
                ? factory.get().invoke(null)
                : provider.getConstructor().newInstance();
    }

    /** The method {@code public static provider()} that a class may have in place of a constructor. */
    static Optional<Method> factoryOf(Class<?> provider) {
        return Arrays.stream(provider.getMethods())
                .filter(method -> method.getName().equals("provider")
                        && method.getParameterCount() == 0
                        && Modifier.isStatic(method.getModifiers())
                        && method.getDeclaringClass().equals(provider))
                .findFirst();
    }
}
