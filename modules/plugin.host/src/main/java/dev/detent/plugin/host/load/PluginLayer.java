package dev.detent.plugin.host.load;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.host.find.BuiltIn;
import dev.detent.plugin.host.find.Candidate;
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

/** The module layer of one plugin, above those of its dependencies. Safe on any thread. */
final class PluginLayer {
    private final BundleModules modules;
    private final ModuleLayer.Controller controller;
    private final Map<String, ClassLoader> exporters = new HashMap<>();

    private PluginLayer(PluginLoader loader, BundleModules modules, Configuration graph, List<ModuleLayer> parents) {
        this.modules = modules;
        controller = ModuleLayer.defineModules(graph, parents, module -> loader);
        for (ResolvedModule module : graph.modules()) {
            // The plain jars that no module requires are in there.
            controller.addReads(controller.layer().findModule(module.name()).orElseThrow(), loader.getUnnamedModule());
            if (!module.reference().descriptor().isAutomatic()) {
                module.reads().stream()
                        .filter(read -> !read.configuration().equals(graph))
                        .forEach(read -> addExporter(read, loader));
            }
        }
    }

    /**
     * Makes the layer of a plugin, if it can have one. A module cannot read a class path, so the SDK and all its
     * dependencies must be modules too.
     *
     * @throws InputException if it needs a module that is nowhere
     */
    static Optional<PluginLayer> define(Candidate plugin, PluginLoader loader) {
        if (!loader.bundle().own().has("module-info.class")) {
            return Optional.empty();
        }
        BundleModules modules = new BundleModules(loader.bundle());
        List<ModuleLayer> parents = new ArrayList<>();
        for (PluginLoader dependency : loader.dependencies()) {
            PluginLayer layer = dependency.layer();
            if (layer != null) {
                parents.add(layer.controller.layer());
            }
        }
        boolean modular = PluginLayer.class.getModule().isNamed()
                && parents.size() == loader.dependencies().size();
        parents.add(BuiltIn.layer());
        for (String needed : modules.needs()) {
            if (parents.stream().allMatch(parent -> parent.findModule(needed).isEmpty())
                    && (modular || BuiltIn.isJdkModule(needed))) {
                throw new InputException(plugin + " needs the module " + needed + remedy(needed));
            }
        }
        return modular
                ? resolve(modules, parents).map(graph -> new PluginLayer(loader, modules, graph, parents))
                : Optional.empty();
    }

    /** The loader outside this layer that the module graph takes a package from; null if there is none. */
    @Nullable
    ClassLoader exporterOf(String packageName) {
        return exporters.get(packageName);
    }

    boolean holdsPackage(String name) {
        return controller.layer().modules().stream()
                .anyMatch(module -> module.getPackages().contains(name));
    }

    @Nullable
    Snapshot homeOf(String module) {
        return modules.homeOf(module);
    }

    /** Lets the host make a provider whose package is not exported. */
    void reveal(Class<?> provider) {
        if (controller.layer().equals(provider.getModule().getLayer())) {
            controller.addExports(provider.getModule(), provider.getPackageName(), PluginLayer.class.getModule());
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

    private static Optional<Configuration> resolve(BundleModules modules, List<ModuleLayer> parents) {
        try {
            List<Configuration> graphs =
                    parents.stream().map(ModuleLayer::configuration).toList();
            return Optional.of(Configuration.resolve(modules, graphs, ModuleFinder.of(), modules.names()));
        } catch (ResolutionException e) {
            // An automatic module reads every other, so it clashes with a namesake below or with a split package.
            if (modules.hasPlainJars()) {
                return Optional.empty();
            }
            throw e;
        }
    }

    private static String remedy(String module) {
        return BuiltIn.isJdkModule(module)
                ? JdkModules.remedy(module)
                : ": put its jar into a folder \"lib\" beside the plugin and name the plugin's folder or, if it is a"
                        + " plugin, list that under \"requires\"";
    }

    private void addExporter(ResolvedModule read, PluginLoader reader) {
        ClassLoader exporter = reader.getParent();
        for (PluginLoader dependency : reader.dependencies()) {
            PluginLayer layer = dependency.layer();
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
