package dev.detent.plugin.host.load;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Provider;
import dev.detent.plugin.host.find.BuiltIn;
import dev.detent.plugin.host.find.Candidate;
import dev.detent.plugin.host.find.Origin;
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
public final class BuiltInProviders {
    private final List<Candidate> plugins;
    private final Set<String> unwanted = new HashSet<>();
    private final Map<Class<?>, Batch<?>> batches = new HashMap<>();

    /** Takes all the plugins that were found, usable or not, and those whose providers must not even be made. */
    public BuiltInProviders(List<Candidate> found, List<Candidate> unchosen) {
        unchosen.forEach(plugin -> plugin.providers().values().forEach(unwanted::addAll));
        plugins = found.stream()
                .filter(plugin -> plugin.origin() instanceof Origin.Program)
                .toList();
    }

    /** The SDK's services that the plugins declare providers of. Others may be those of a library shaded into one. */
    public List<Class<?>> services() {
        return plugins.stream()
                .flatMap(plugin -> plugin.providers().keySet().stream())
                .filter(BuiltIn::isSdk)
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
        if (type.getClassLoader() instanceof PluginLoader) {
            return List.of();
        }
        Batch<T> batch = (Batch<T>) batches.computeIfAbsent(type, absent -> make(type));
        batch.faults().forEach(onFault);
        return batch.made();
    }

    /** Makes new ones from now on. */
    public void forget() {
        batches.clear();
    }

    private <T> Batch<T> make(Class<T> type) {
        BuiltInProviders.class.getModule().addUses(type);
        Batch<T> batch = new Batch<>(new ArrayList<>(), new TreeMap<>());
        Iterator<ServiceLoader.Provider<T>> found =
                ServiceLoader.load(type, BuiltIn.loader()).stream().iterator();
        Set<String> failures = new HashSet<>();
        while (true) {
            try {
                if (!found.hasNext()) {
                    return batch;
                }
                ServiceLoader.Provider<T> provider = found.next();
                if (!unwanted.contains(provider.type().getName())) {
                    T instance = provider.get();
                    batch.made().add(new Made<>(instance, ownerOf(type, provider.type(), instance)));
                }
            } catch (ServiceConfigurationError | LinkageError e) {
                String cause = Faults.describe(e);
                if (!failures.add(cause)) {
                    // The search makes no headway.
                    return batch;
                }
                Optional<Candidate> culprit =
                        declaring(type, name -> mentions(cause, name)).findFirst();
                batch.faults()
                        .putIfAbsent(
                                culprit.map(Candidate::id).orElse(""),
                                Faults.cannotSupply(
                                        culprit.map(Candidate::toString).orElse("a plugin"), type, cause, e));
            }
        }
    }

    /** For a static {@code provider()}, the type is only what the method returns, which may be anybody's. */
    private String ownerOf(Class<?> service, Class<?> type, Object instance) {
        List<Candidate> suspects = declaring(service, type.getName()::equals).toList();
        if (suspects.isEmpty()) {
            suspects = declaring(service, name -> hasFactoryOf(name, type)).toList();
        }
        String home = BuiltIn.homeOf(instance.getClass());
        return (suspects.isEmpty() ? plugins : suspects)
                .stream()
                        .filter(plugin ->
                                ((Origin.Program) plugin.origin()).home().equals(home))
                        .findFirst()
                        .or(suspects.stream()::findFirst)
                        .map(Candidate::id)
                        .orElse(type.getPackageName());
    }

    private Stream<Candidate> declaring(Class<?> service, Predicate<String> provider) {
        return plugins.stream()
                .filter(plugin -> plugin.providers().getOrDefault(service.getName(), List.of()).stream()
                        .anyMatch(provider));
    }

    private static boolean hasFactoryOf(String provider, Class<?> type) {
        return classNamed(provider)
                .flatMap(OutsideProviders::factoryOf)
                .filter(factory -> factory.getReturnType().equals(type))
                .isPresent();
    }

    private static Optional<Class<?>> classNamed(String name) {
        try {
            return Optional.of(Class.forName(name, false, BuiltIn.loader()));
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.empty();
        }
    }

    private static boolean mentions(String message, String className) {
        return message.replace('/', '.').matches("(?s)(.*[^\\w.])?" + Pattern.quote(className) + "([^\\w$].*)?");
    }

    private record Batch<T>(List<Provider<T>> made, Map<String, InputException> faults) {}
}
