package dev.detent.plugin.host.load;

import java.lang.module.FindException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the modules for a plugin's layer: the plugin's own, and the libraries that it needs directly or indirectly,
 * through {@code requires} or {@code uses}. A plain jar that is required becomes an automatic module; the other plain
 * jars stay in the unnamed module.
 */
final class PluginModuleFinder implements ModuleFinder {
    private final Map<String, ModuleReference> available = new LinkedHashMap<>();
    private final Map<String, ModuleReference> chosen = new LinkedHashMap<>();
    private final Map<String, PrivateJarCopy> jarsByModule = new HashMap<>();

    PluginModuleFinder(PluginJars jars) {
        for (PrivateJarCopy jar : jars.all()) {
            try {
                for (ModuleReference module : ModuleFinder.of(jar.original()).findAll()) {
                    available.putIfAbsent(module.descriptor().name(), module);
                    jarsByModule.putIfAbsent(module.descriptor().name(), jar);
                }
            } catch (FindException e) {
                // A plain jar that cannot be an automatic module still works as a plain jar.
                if (jar.has("module-info.class")) {
                    throw e;
                }
            }
        }
        available.keySet().stream().findFirst().ifPresent(this::choose);
    }

    Set<String> names() {
        return chosen.keySet();
    }

    @Nullable
    PrivateJarCopy jarOf(String module) {
        return jarsByModule.get(module);
    }

    boolean hasPlainJars() {
        return chosen.values().stream().anyMatch(module -> module.descriptor().isAutomatic());
    }

    /** The names of the modules that these modules require and that must come from another layer. */
    List<String> externalRequires() {
        return chosen.values().stream()
                .flatMap(module -> module.descriptor().requires().stream())
                .filter(required -> !required.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
                .map(ModuleDescriptor.Requires::name)
                .filter(name -> !chosen.containsKey(name))
                .distinct()
                .sorted()
                .toList();
    }

    @Override
    public Optional<ModuleReference> find(String name) {
        return Optional.ofNullable(chosen.get(name));
    }

    @Override
    public Set<ModuleReference> findAll() {
        return Set.copyOf(chosen.values());
    }

    private void choose(String name) {
        ModuleReference module = available.get(name);
        if (module == null || chosen.putIfAbsent(name, module) != null) {
            return;
        }
        module.descriptor().requires().forEach(required -> choose(required.name()));
        available.forEach((other, library) -> {
            if (library.descriptor().provides().stream()
                    .anyMatch(provides -> module.descriptor().uses().contains(provides.service()))) {
                choose(other);
            }
        });
    }
}
