package dev.detent.architecture.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The table of the SDK's modules and plugins, and what each may depend on. */
public final class ModuleTable {
    /** Each line has a folder and what it may use. A star marks what it also passes on to its own users. */
    private static final List<Row> ROWS = """
            modules/tick.api
            modules/tick.scheduler   tick.api*
            modules/plugin.api       tick.api*
            modules/plugin.host      plugin.api*
            modules/json             plugin.api* JACKSON
            modules/world            plugin.api* JOML*
            modules/assets           plugin.api* JOML* CAFFEINE
            modules/animation        world* assets CAFFEINE
            modules/physics          world* assets*
            modules/render           world* assets*
            modules/scene            world* json*
            modules/state            world*
            modules/engine           tick.scheduler* plugin.host* scene* state*
            modules/insight          engine*
            modules/launcher         engine* insight animation* physics* render*
            modules/testkit          engine* animation* physics* render* JUNIT*
            modules/architecture     ARCHUNIT*
            plugins/physics.physx    physics PHYSX
            plugins/physics.ode      physics ODE
            plugins/physics.jolt     physics JOLT
            plugins/render.opengl    render LWJGL
            plugins/render.vulkan    render LWJGL
            plugins/render.software  render
            plugins/window.glfw      render LWJGL
            plugins/assets.gltf      assets json LWJGL
            plugins/assets.draco     assets
            plugins/assets.ktx       assets LWJGL
            plugins/gameplay         world physics render
            """.lines().map(ModuleTable::parseRow).toList();

    /** From the root of a library's packages or modules to its name in the rows. */
    private static final Map<String, String> LIBRARIES = Map.ofEntries(
            Map.entry("org.joml", "JOML"),
            Map.entry("com.github.benmanes.caffeine", "CAFFEINE"),
            Map.entry("tools.jackson.core", "JACKSON"),
            Map.entry("org.junit", "JUNIT"),
            Map.entry("com.tngtech.archunit", "ARCHUNIT"),
            Map.entry("org.jspecify", "JSPECIFY"),
            Map.entry("org.lwjgl", "LWJGL"),
            Map.entry("physx", "PHYSX"),
            Map.entry("de.fabmax.physxjni", "PHYSX"),
            Map.entry("org.ode4j", "ODE"),
            Map.entry("com.github.stephengold.joltjni", "JOLT"));

    private static final Set<String> BINDINGS = Set.of("LWJGL", "PHYSX", "ODE", "JOLT");

    private ModuleTable() {}

    /** The names of what is under {@code modules/}. */
    public static List<String> moduleNames() {
        return ROWS.stream().filter(row -> !row.isPlugin()).map(Row::name).toList();
    }

    /** The module that a package belongs to. */
    public static Optional<Row> ofPackage(String packageName) {
        return within(packageName, "dev.detent")
                ? ROWS.stream().filter(row -> row.owns(packageName)).findFirst()
                : Optional.empty();
    }

    /** The module with a JPMS name. */
    public static Optional<Row> ofModule(String moduleName) {
        return ROWS.stream().filter(row -> row.moduleName().equals(moduleName)).findFirst();
    }

    /** Whether a module may use a package. */
    public static boolean mayUsePackage(Row user, String packageName) {
        return isJdk(packageName) || mayUse(user, ofPackage(packageName), packageName);
    }

    /** Whether a module may require another. The tick modules go into any game, so they take only java.base. */
    public static boolean mayRequire(Row user, String moduleName) {
        return isJdk(moduleName)
                ? moduleName.equals("java.base") || !user.name().startsWith("tick.")
                : mayUse(user, ofModule(moduleName), moduleName);
    }

    /** The one internal package that stock plugins may use: the physics backends share the ledger of touches. */
    public static boolean isSharedWithPlugin(String packageName, String pluginModule) {
        return packageName.equals("dev.detent.physics.touch") && pluginModule.startsWith("dev.detent.plugin.physics.");
    }

    /** Whether a dotted name equals a root such as {@code java.util}, or lies below it. */
    public static boolean within(String name, String root) {
        return name.startsWith(root) && (name.length() == root.length() || name.charAt(root.length()) == '.');
    }

    /** Whether a package or module is the JDK's. */
    public static boolean isJdk(String name) {
        return Stream.of("java", "javax", "jdk", "com.sun.management", "sun.misc")
                .anyMatch(root -> within(name, root));
    }

    /** Whether a package or module belongs to a library that only a backend may use. */
    public static boolean isBinding(String name) {
        return libraryOf(name).filter(BINDINGS::contains).isPresent();
    }

    private static Optional<String> libraryOf(String name) {
        return LIBRARIES.keySet().stream()
                .filter(root -> within(name, root))
                .findAny()
                .map(LIBRARIES::get);
    }

    private static boolean mayUse(Row user, Optional<Row> row, String libraryName) {
        return row.map(Row::name)
                .or(() -> libraryOf(libraryName))
                .filter(used -> used.equals(user.name()) || used.equals("JSPECIFY") || reaches(user.uses(), used))
                .isPresent();
    }

    /** Whether a module or library is among some, or is passed on by one of them. */
    public static boolean reaches(List<String> names, String wanted) {
        return names.contains(wanted)
                || ROWS.stream().anyMatch(row -> names.contains(row.name()) && reaches(row.passesOn(), wanted));
    }

    private static Row parseRow(String line) {
        List<String> words = List.of(line.split(" +", -1));
        List<String> uses = words.subList(1, words.size());
        return new Row(
                words.get(0),
                uses.stream().map(word -> word.replace("*", "")).toList(),
                uses.stream()
                        .filter(word -> word.endsWith("*"))
                        .map(word -> word.replace("*", ""))
                        .toList());
    }

    /**
     * One module or plugin of the SDK, and what it may depend on.
     *
     * @param folder such as {@code modules/world} or {@code plugins/physics.physx}
     * @param uses the names of the modules and libraries that it may use
     * @param passesOn what the users of this module may use through it
     */
    public record Row(String folder, List<String> uses, List<String> passesOn) {
        /** The folder's last part, such as {@code world}. */
        public String name() {
            return folder.substring(folder.indexOf('/') + 1);
        }

        /** Whether it is under {@code plugins/}. */
        public boolean isPlugin() {
            return folder.startsWith("plugins/");
        }

        /** The name of its JPMS module. */
        public String moduleName() {
            return (isPlugin() ? "dev.detent.plugin." : "dev.detent.") + name();
        }

        /** Whether a package is the module's: named after it, or {@code dev.detent.tick} for {@code tick.api}. */
        boolean owns(String packageName) {
            return within(packageName, moduleName()) || moduleName().equals(packageName + ".api");
        }
    }
}
