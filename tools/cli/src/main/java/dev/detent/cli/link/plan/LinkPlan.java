package dev.detent.cli.link.plan;

import dev.detent.launcher.Launcher;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.module.ModuleDescriptor;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Everything that goes into a runtime image, resolved from a manifest before any file is written.
 *
 * @param jlink the command that links the JDK on this machine
 * @param runsHere whether this machine can run the image
 * @param plugins the ids of the stock plugins
 * @param outside the studio's plugins, linked or not
 * @param carried those of them that go in as jars, each with the reason
 * @param modules what is linked besides the JDK, by name
 * @param natives those of the modules that hold a binding's native libraries
 */
public record LinkPlan(
        RuntimeManifest manifest,
        InstalledJdk jdk,
        Path jlink,
        boolean runsHere,
        Set<String> plugins,
        List<OutsidePlugin> outside,
        Map<OutsidePlugin, String> carried,
        List<JarOrFolder> modules,
        List<JarOrFolder> natives,
        Set<String> jdkModules,
        BundledContent content) {
    /** The module that an image starts. */
    public static final String LAUNCHER = "dev.detent.launcher";

    /** A server publishes its statistics through JMX and Flight Recorder. */
    private static final List<String> MONITORING = List.of("java.management", "jdk.jfr");

    /** From the start of a JVM option to the module that the option needs. */
    private static final Map<String, String> AGENTS = Map.of(
            "-javaagent:", "java.instrument",
            "-agentlib:jdwp", "jdk.jdwp.agent",
            "-Xrunjdwp", "jdk.jdwp.agent",
            "-Dcom.sun.management", "jdk.management.agent");

    private static final String ADD_MODULES = "--add-modules=";

    /** Resolves a manifest, or throws an {@link InputException}. */
    public static LinkPlan of(RuntimeManifest manifest, StockModules stock, InstalledJdk jdk, InstalledJdk host) {
        checkPlatform(manifest.platform(), jdk);
        checkRunFlags(manifest.runFlags());
        Path jlink = jdk.jlinkOn(host);
        BundledContent content = BundledContent.of(manifest);
        PluginSelection selection = PluginSelection.of(manifest, content, stock);
        selection.outside().forEach(plugin -> plugin.requireNativesFor(jdk.platform()));
        OutsidePluginPlacement placement = new OutsidePluginPlacement(selection.outside(), stock);

        RuntimeModuleSet modules = new RuntimeModuleSet(stock, placement.linked(), jdk);
        modules.add(LAUNCHER, "every runtime");
        MONITORING.forEach(name -> modules.add(name, "every runtime"));
        selection.stock().forEach((id, jar) -> modules.add(jar.name(), id));
        placement.linked().keySet().forEach(name -> modules.add(name, name));
        addNeedsOfCarried(placement.carried().keySet(), new PlainJarDependencies(stock), modules);
        for (Data name : manifest.jdkModules()) {
            if (!jdk.modules().contains(name.asString())) {
                throw name.unknown("JDK module", jdk.modules());
            }
            modules.add(name.asString(), "the manifest");
        }
        for (Data option : manifest.jvmOptions()) {
            modulesNeededBy(option.asString())
                    .filter(jdk.modules()::contains)
                    .forEach(name -> modules.add(name, "the manifest"));
        }
        return new LinkPlan(
                manifest,
                jdk,
                jlink,
                jdk.platform() == host.platform(),
                selection.stock().keySet(),
                selection.outside(),
                placement.carried(),
                modules.jars(),
                modules.jars().stream()
                        .filter(jar -> stock.isNatives(jar.name()))
                        .toList(),
                modules.jdkModules(),
                content);
    }

    /** The outside plugins that become modules of the image. */
    public List<OutsidePlugin> linkedOutside() {
        return outside.stream().filter(plugin -> !carried.containsKey(plugin)).toList();
    }

    /** Whether any plugin is a window system. */
    public boolean opensWindows() {
        return plugins.contains(PluginSelection.WINDOWS) || outside.stream().anyMatch(OutsidePlugin::opensWindows);
    }

    /** The names of the linked modules that came from the studio. */
    public Set<String> outsideModules() {
        Set<JarOrFolder> theirs = new HashSet<>();
        linkedOutside().forEach(plugin -> theirs.addAll(plugin.jars()));
        return modules.stream()
                .filter(theirs::contains)
                .map(JarOrFolder::name)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Each package with classes in those modules, as {@code MODULE/PACKAGE}, in order. */
    public List<String> outsidePackages() {
        Set<String> theirs = outsideModules();
        return modules.stream()
                .filter(jar -> theirs.contains(jar.name()))
                .flatMap(jar -> jar.packagesWithClasses().stream().map(name -> jar.name() + "/" + name))
                .sorted()
                .toList();
    }

    /**
     * The modules that need {@code --add-modules}. A JVM resolves by itself only those that export a package or provide
     * a service that is used.
     */
    public List<String> notResolvedByDefault() {
        Stream<String> withoutServices = linkedOutside().stream()
                .flatMap(plugin -> plugin.jar().module().stream())
                .filter(module -> module.provides().stream()
                        .noneMatch(provides -> provides.service().startsWith("dev.detent.")))
                .map(ModuleDescriptor::name);
        return Stream.concat(jdkModules.stream().filter(name -> name.startsWith("jdk.incubator.")), withoutServices)
                .toList();
    }

    /** The names of all modules to link, in order. */
    public List<String> moduleNames() {
        return Stream.concat(jdkModules.stream(), modules.stream().map(JarOrFolder::name))
                .sorted()
                .toList();
    }

    /**
     * Adds the modules that carried plugins need. One that cannot be added is supplied by another carried plugin, since
     * the catalog would otherwise have refused the plugin.
     */
    private static void addNeedsOfCarried(
            Set<OutsidePlugin> carried, PlainJarDependencies dependencies, RuntimeModuleSet modules) {
        for (OutsidePlugin plugin : carried) {
            Set<String> needs = new TreeSet<>(dependencies.modulesOf(plugin));
            plugin.jars().forEach(jar -> needs.addAll(jar.requiredModules()));
            plugin.jars().forEach(jar -> needs.remove(jar.name()));
            needs.stream().filter(modules::canAdd).forEach(name -> modules.add(name, plugin.id()));
        }
    }

    private static Stream<String> modulesNeededBy(String option) {
        return option.startsWith(ADD_MODULES)
                ? Stream.of(option.substring(ADD_MODULES.length()).split(",", -1))
                : AGENTS.entrySet().stream()
                        .filter(agent -> option.startsWith(agent.getKey()))
                        .map(Map.Entry::getValue);
    }

    private static void checkPlatform(Data wanted, InstalledJdk jdk) {
        if (wanted.isPresent() && !wanted.asString().equals(jdk.platform().toString())) {
            throw wanted.error("the runtime is for " + wanted.asString() + ", but the JDK " + jdk.home() + " is for "
                    + jdk.platform() + "; name a JDK for " + wanted.asString() + " with --jdk");
        }
    }

    /** Has the launcher parse the flags. With {@code --help} it checks them all, and runs nothing. */
    private static void checkRunFlags(List<Data> flags) {
        List<String> words = new ArrayList<>(List.of("--help"));
        flags.forEach(flag -> words.add(flag.asString()));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        PrintStream ignored = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        if (!flags.isEmpty()
                && Launcher.run(words, ignored, new PrintStream(errors, true, StandardCharsets.UTF_8)) != 0) {
            String message = errors.toString(StandardCharsets.UTF_8)
                    .strip()
                    .lines()
                    .findFirst()
                    .orElse("");
            throw flags.stream()
                    .filter(flag -> message.contains(flag.asString().replaceFirst("=.*", "")))
                    .findFirst()
                    .orElse(flags.get(0))
                    .error(message);
        }
    }
}
