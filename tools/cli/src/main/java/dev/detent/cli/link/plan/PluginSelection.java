package dev.detent.cli.link.plan;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.AssetLoader;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.host.PluginCatalog;
import dev.detent.plugin.host.PluginInfo;
import dev.detent.render.RenderBackend;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The plugins that a manifest asks for, with those that they require. Making it runs no plugin's code.
 *
 * @param stock the stock plugins, by id
 * @param outside the outside plugins, in the order in which they are installed
 */
record PluginSelection(Map<String, JarOrFolder> stock, List<OutsidePlugin> outside) {
    static final String WINDOWS = "window.glfw";

    /** Every runtime has these, so that one scene runs on a server and a client. */
    private static final List<String> ALWAYS = List.of("animation", "assets", "physics", "render");

    /** These need a window system, to draw into or to create their context. */
    private static final Set<String> WINDOWED = Set.of("render.opengl", "render.vulkan");

    static PluginSelection of(RuntimeManifest manifest, BundledContent content, StockModules modules) {
        Map<String, PluginInfo> found = find(manifest, modules);
        Deque<String> wanted = new ArrayDeque<>(ALWAYS);
        List<OutsidePlugin> outside = new ArrayList<>();
        Map<String, String> ids = new TreeMap<>();
        for (PluginInfo plugin : found.values()) {
            if (modules.at(Path.of(plugin.source())).isPresent()) {
                ids.putIfAbsent(plugin.id().substring(plugin.id().indexOf('.') + 1), plugin.id());
            } else {
                outside.add(OutsidePlugin.of(plugin));
                wanted.addAll(plugin.requires());
            }
            ids.put(plugin.id(), plugin.id());
        }
        manifest.with().forEach(id -> wanted.add(resolve(id, ids)));
        if (Stream.of("--window", "--fullscreen").map(Data::of).anyMatch(manifest.runFlags()::contains)
                && outside.stream().noneMatch(OutsidePlugin::opensWindows)) {
            wanted.add(WINDOWS);
        }

        boolean draws = wanted.stream().anyMatch(id -> id.startsWith("render."))
                || outside.stream().anyMatch(plugin -> plugin.provides(RenderBackend.class));
        ModelPlugins models = content.modelPlugins();
        if (models.needsLoader(draws) && outside.stream().noneMatch(plugin -> plugin.provides(AssetLoader.class))) {
            wanted.add(ModelPlugins.GLTF);
        }
        if (wanted.contains(ModelPlugins.GLTF)) {
            wanted.addAll(models.decoders(draws));
        }

        Map<String, JarOrFolder> stock = new TreeMap<>();
        while (!wanted.isEmpty()) {
            PluginInfo plugin = requireNonNull(found.get(wanted.remove()));
            JarOrFolder jar = modules.at(Path.of(plugin.source())).orElse(null);
            if (jar != null && stock.put(plugin.id(), jar) == null) {
                wanted.addAll(plugin.requires());
                if (WINDOWED.contains(plugin.id())) {
                    wanted.add(WINDOWS);
                }
            }
        }
        return new PluginSelection(stock, outside);
    }

    private static Map<String, PluginInfo> find(RuntimeManifest manifest, StockModules modules) {
        for (Data path : manifest.plugins()) {
            if (!Files.exists(path.asPath())) {
                throw path.error("there is no plugin jar or folder " + path.asPath() + "; has it been built?");
            }
            if (Files.isDirectory(path.asPath()) && !holdsPlugin(path.asPath(), modules)) {
                throw path.error("there is no plugin in the folder " + path.asPath() + "; has it been built?");
            }
        }
        Map<String, PluginInfo> found = new LinkedHashMap<>();
        try (PluginCatalog catalog =
                new PluginCatalog(manifest.plugins().stream().map(Data::asPath).toList(), Map.of())) {
            List<String> problems = catalog.plugins().stream()
                    .flatMap(plugin -> plugin.problem().stream())
                    .distinct()
                    .toList();
            if (!problems.isEmpty()) {
                throw new InputException(String.join("\n", problems));
            }
            catalog.plugins().forEach(plugin -> found.put(plugin.id(), plugin));
        }
        return found;
    }

    /** Whether a folder holds an outside plugin. A broken one counts, since its own error says more. */
    private static boolean holdsPlugin(Path folder, StockModules modules) {
        try (PluginCatalog catalog = new PluginCatalog(List.of(folder), Map.of())) {
            return catalog.plugins().stream()
                    .anyMatch(plugin -> plugin.problem().isPresent()
                            || modules.at(Path.of(plugin.source())).isEmpty());
        }
    }

    private static String resolve(Data id, Map<String, String> ids) {
        String whole = ids.get(id.asString());
        if (whole != null) {
            return whole;
        }
        String nearest =
                String.valueOf(id.unknown("plugin or backend", ids.keySet()).getMessage());
        Set<String> listed = new TreeSet<>(ids.keySet());
        ids.forEach((name, plugin) -> {
            if (!name.equals(plugin)) {
                listed.remove(plugin);
            }
        });
        throw new InputException(nearest + "\nThe ids are: " + String.join(", ", listed)
                + ". An outside plugin is added by its path, with --plugins or under \"plugins\".");
    }
}
