package dev.detent.cli.link.plan;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Decides for each outside plugin whether it is linked into the image as modules, or carried as jars. jlink takes only
 * real modules, and no two may share a name or a package. A plugin that does not fit is carried, and gets a class
 * loader of its own at each start, exactly as with {@code --plugins}.
 */
final class OutsidePluginPlacement {
    private final StockModules stock;
    private final Map<String, JarOrFolder> linked = new TreeMap<>();
    private final Map<String, String> moduleByPackage = new HashMap<>();
    private final Map<OutsidePlugin, String> carried = new LinkedHashMap<>();

    /** Each plugin must come after those that it depends on. */
    OutsidePluginPlacement(List<OutsidePlugin> plugins, StockModules stock) {
        this.stock = stock;
        ModuleFinder.ofSystem()
                .findAll()
                .forEach(module -> module.descriptor()
                        .packages()
                        .forEach(name ->
                                moduleByPackage.put(name, module.descriptor().name())));
        stock.all().forEach(this::claimPackages);
        for (OutsidePlugin plugin : plugins) {
            whyNotLinkable(plugin).ifPresentOrElse(reason -> carried.put(plugin, reason), () -> link(plugin));
        }
    }

    /** The modules of the linked plugins and their libraries, without those that the SDK has too. */
    Map<String, JarOrFolder> linked() {
        return linked;
    }

    /** The plugins that are carried as jars, each with the reason. */
    Map<OutsidePlugin, String> carried() {
        return carried;
    }

    private Optional<String> whyNotLinkable(OutsidePlugin plugin) {
        return plugin.jars().stream()
                .filter(jar -> jar.module().isEmpty())
                .map(jar -> jar.fileName() + " is no module")
                .findFirst()
                .or(() -> plugin.serviceOutsideItsModule().map("its module does not provide "::concat))
                .or(() -> carriedDependency(plugin))
                .or(() -> clash(plugin));
    }

    private Optional<String> carriedDependency(OutsidePlugin plugin) {
        Set<String> required = plugin.modules().stream()
                .flatMap(jar -> jar.module().orElseThrow().requires().stream())
                .map(ModuleDescriptor.Requires::name)
                .collect(Collectors.toSet());
        return carried.keySet().stream()
                .filter(other -> plugin.requires().contains(other.id())
                        || required.contains(other.jar().name()))
                .map(other -> "it depends on \"" + other.id() + "\"")
                .findFirst();
    }

    private Optional<String> clash(OutsidePlugin plugin) {
        Map<String, String> owners = new HashMap<>(moduleByPackage);
        for (JarOrFolder jar : plugin.modules()) {
            JarOrFolder sameName = stock.find(jar.name()).orElse(linked.get(jar.name()));
            if (sameName != null && !sameName.isSameAs(jar)) {
                return Optional.of("it has another build of the module " + jar.name());
            }
            for (String name : new TreeSet<>(jar.packages())) {
                String owner = owners.putIfAbsent(name, jar.name());
                if (owner != null && !owner.equals(jar.name())) {
                    return Optional.of("the package " + name + " is in both " + owner + " and " + jar.name());
                }
            }
        }
        return Optional.empty();
    }

    private void link(OutsidePlugin plugin) {
        for (JarOrFolder jar : plugin.modules()) {
            if (stock.find(jar.name()).isEmpty()) {
                linked.putIfAbsent(jar.name(), jar);
                claimPackages(jar);
            }
        }
    }

    private void claimPackages(JarOrFolder jar) {
        jar.packages().forEach(name -> moduleByPackage.put(name, jar.name()));
    }
}
