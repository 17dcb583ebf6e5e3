package dev.detent.plugin.host.find;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Plugin;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.module.ResolvedModule;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Finds the plugins that are part of the running program: on its module path, in its image, or on its class path. */
public final class BuiltInPlugins {
    private static final String ENTRY_POINTS = "META-INF/services/" + Plugin.class.getName();

    private BuiltInPlugins() {}

    /** Whether a class or a module is the SDK's. */
    public static boolean isSdk(String name) {
        return name.startsWith("dev.detent.");
    }

    /** Whether a module is the JDK's. */
    public static boolean isJdkModule(String name) {
        return name.startsWith("java.") || name.startsWith("jdk.");
    }

    /** The class loader of the program, which sees all built-in plugins. */
    public static ClassLoader loader() {
        return requireNonNull(BuiltInPlugins.class.getClassLoader());
    }

    /** The layer of the SDK's modules, or the boot layer if the SDK is on the class path. */
    public static ModuleLayer layer() {
        return Objects.requireNonNullElse(BuiltInPlugins.class.getModule().getLayer(), ModuleLayer.boot());
    }

    /** Adds the built-in plugins to a scan's result. */
    public static void scan(PluginScanResult scan) {
        Set<String> seen = new HashSet<>();
        for (ResolvedModule module : layer().configuration().modules()) {
            if (!isJdkModule(module.name())) {
                String source = module.reference()
                        .location()
                        .map(BuiltInPlugins::displayName)
                        .orElse(module.name());
                seen.add(source);
                scan.scanSource(source, () -> addModule(module.reference(), source, scan));
            }
        }
        scan.scanSource("the class path", () -> {
            for (String resource : List.of(PluginDescriptor.RESOURCE, ENTRY_POINTS)) {
                for (URL url : Collections.list(loader().getResources(resource))) {
                    String source = rootOf(url.toString(), resource);
                    if (!url.getProtocol().equals("jrt") && seen.add(source)) {
                        scan.scanSource(source, () -> addClassPathEntry(url, resource, source, scan));
                    }
                }
            }
        });
    }

    /** The module or class-path entry that a class came from. */
    public static String moduleOrJarOf(Class<?> type) {
        if (type.getModule().isNamed()) {
            return type.getModule().getName();
        }
        CodeSource code = type.getProtectionDomain().getCodeSource();
        return code == null || code.getLocation() == null
                ? ""
                : rootOf(code.getLocation().toString(), "");
    }

    private static void addModule(ModuleReference reference, String source, PluginScanResult scan) throws IOException {
        ModuleDescriptor module = reference.descriptor();
        Optional<PluginDescriptor> descriptor = PluginArchive.defaultDescriptor(module);
        try (ModuleReader reader = reference.open();
                InputStream file = reader.open(PluginDescriptor.RESOURCE).orElse(null)) {
            if (file != null) {
                descriptor = Optional.of(PluginDescriptor.of(module).overriddenBy(file, source));
            }
        }
        PluginOrigin origin = new PluginOrigin.BuiltIn(source, module.name());
        descriptor.ifPresent(found -> scan.add(new PluginCandidate(found, origin, PluginArchive.providersOf(module))));
    }

    private static void addClassPathEntry(URL url, String resource, String source, PluginScanResult scan)
            throws IOException {
        PluginOrigin origin = new PluginOrigin.BuiltIn(source, source);
        if (url.toString().matches("(jar:)?file:.*") && !source.contains("!/")) {
            try (PluginArchive archive = new PluginArchive(Path.of(source))) {
                Map<String, List<String>> providers = archive.providers();
                archive.descriptor().ifPresent(found -> scan.add(new PluginCandidate(found, origin, providers)));
            }
        } else if (resource.equals(PluginDescriptor.RESOURCE)) {
            // A jar nested in another jar, which only the program's class loader can open.
            try (InputStream file = url.openStream()) {
                scan.add(new PluginCandidate(
                        PluginDescriptor.defaults("").overriddenBy(file, source), origin, Map.of()));
            }
        }
    }

    private static String rootOf(String url, String resource) {
        String root = url.substring(0, url.length() - resource.length()).replaceAll("^jar:|!/$", "");
        try {
            return displayName(new URI(root.replace(" ", "%20")));
        } catch (URISyntaxException e) {
            return root;
        }
    }

    private static String displayName(URI location) {
        return "file".equals(location.getScheme()) && location.getPath() != null
                ? new File(location.getPath()).getPath()
                : location.toString();
    }
}
