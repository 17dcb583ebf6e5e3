package dev.detent.plugin.host.load;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.host.find.BuiltInPlugins;
import dev.detent.plugin.host.find.PluginCandidate;
import java.lang.module.Configuration;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ResolutionException;
import java.lang.module.ResolvedModule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The module layer of one plugin, whose parents are the layers of its dependencies. Safe on any thread. */
final class PluginModuleLayer {
    private final PluginModuleFinder modules;
    private final ModuleLayer.Controller controller;
    private final Map<String, ClassLoader> exporters = new HashMap<>();

    private PluginModuleLayer(
            PluginClassLoader loader, PluginModuleFinder modules, Configuration graph, List<ModuleLayer> parents) {
        this.modules = modules;
        controller = ModuleLayer.defineModules(graph, parents, module -> loader);
        for (ResolvedModule module : graph.modules()) {
            // The unnamed module holds the plain jars that no module requires.
            controller.addReads(controller.layer().findModule(module.name()).orElseThrow(), loader.getUnnamedModule());
            if (!module.reference().descriptor().isAutomatic()) {
                module.reads().stream()
                        .filter(read -> !read.configuration().equals(graph))
                        .forEach(read -> addExporter(read, loader));
            }
        }
    }

    /**
     * Makes a plugin's layer, if it can have one. A module cannot read the class path, so the SDK and all the plugin's
     * dependencies must be modules too.
     *
     * @throws InputException if the plugin requires a module that cannot be found
     */
    static Optional<PluginModuleLayer> define(PluginCandidate plugin, PluginClassLoader loader) {
        if (!loader.jars().own().has("module-info.class")) {
            return Optional.empty();
        }
        PluginModuleFinder modules = new PluginModuleFinder(loader.jars());
        List<ModuleLayer> parents = new ArrayList<>();
        for (PluginClassLoader dependency : loader.dependencies()) {
            PluginModuleLayer layer = dependency.layer();
            if (layer != null) {
                parents.add(layer.controller.layer());
            }
        }
        boolean modular = PluginModuleLayer.class.getModule().isNamed()
                && parents.size() == loader.dependencies().size();
        parents.add(BuiltInPlugins.layer());
        for (String needed : modules.externalRequires()) {
            if (parents.stream().allMatch(parent -> parent.findModule(needed).isEmpty())
                    && (modular || BuiltInPlugins.isJdkModule(needed))) {
                throw new InputException(plugin + " needs the module " + needed + missingModuleHint(needed));
            }
        }
        return modular
                ? resolve(modules, parents).map(graph -> new PluginModuleLayer(loader, modules, graph, parents))
                : Optional.empty();
    }

    /** The loader outside this layer that the module graph takes a package from; null if there is none. */
    @Nullable
    ClassLoader exporterOf(String packageName) {
        return exporters.get(packageName);
    }

    boolean containsPackage(String name) {
        return controller.layer().modules().stream()
                .anyMatch(module -> module.getPackages().contains(name));
    }

    @Nullable
    PrivateJarCopy jarOf(String module) {
        return modules.jarOf(module);
    }

    /** Lets the host make a provider whose package is not exported. */
    void exportToHost(Class<?> provider) {
        if (controller.layer().equals(provider.getModule().getLayer())) {
            controller.addExports(provider.getModule(), provider.getPackageName(), PluginModuleLayer.class.getModule());
        }
    }

    /** Lets a module of the SDK read the private fields of a class in this layer. */
    void open(Class<?> type, Module reader) {
        if (controller.layer().equals(type.getModule().getLayer())) {
            controller.addOpens(type.getModule(), type.getPackageName(), reader);
        }
    }

    /** Lets its modules load native code without a warning. Java 17 has neither the warning nor the call. */
    void enableNativeAccess() {
        if (Runtime.version().feature() < 22) {
            return;
        }
        try {
            for (Module module : controller.layer().modules()) {
                ModuleLayer.Controller.class
                        .getMethod("enableNativeAccess", Module.class)
                        .invoke(controller, module);
            }
        } catch (ReflectiveOperationException e) {
            throw new InputException(
                    Location.nowhere(),
                    "the plugin host cannot grant native access; start Java with"
                            + " --enable-native-access=dev.detent.plugin.host",
                    e);
        }
    }

    private static Optional<Configuration> resolve(PluginModuleFinder modules, List<ModuleLayer> parents) {
        try {
            List<Configuration> graphs =
                    parents.stream().map(ModuleLayer::configuration).toList();
            return Optional.of(Configuration.resolve(modules, graphs, ModuleFinder.of(), modules.names()));
        } catch (ResolutionException e) {
            // An automatic module reads all others, so it clashes with a parent's module of its name or packages.
            if (modules.hasPlainJars()) {
                return Optional.empty();
            }
            throw e;
        }
    }

    private static String missingModuleHint(String module) {
        return BuiltInPlugins.isJdkModule(module)
                ? MissingJdkModuleHints.forModule(module)
                : ": put its jar into a folder \"lib\" beside the plugin and name the plugin's folder or, if it is a"
                        + " plugin, list that under \"requires\"";
    }

    private void addExporter(ResolvedModule read, PluginClassLoader reader) {
        ClassLoader exporter = reader.getParent();
        for (PluginClassLoader dependency : reader.dependencies()) {
            PluginModuleLayer layer = dependency.layer();
            if (layer != null && layer.controller.layer().configuration().equals(read.configuration())) {
                exporter = dependency;
            }
        }
        ModuleDescriptor module = read.reference().descriptor();
        List<String> packages = module.isAutomatic()
                ? List.copyOf(module.packages())
                : module.exports().stream()
                        .filter(export -> !export.isQualified())
                        .map(ModuleDescriptor.Exports::source)
                        .toList();
        for (String name : packages) {
            exporters.putIfAbsent(name, exporter);
        }
    }
}
