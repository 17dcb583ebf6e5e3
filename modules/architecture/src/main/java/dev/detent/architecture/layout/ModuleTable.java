package dev.detent.architecture.layout;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The table of the SDK's modules and plugins, and what each may depend on. */
public final class ModuleTable {
    /** Each line has a folder and what it may use. A star marks what it also passes on to its own users. */
    private static final List<ModuleTableRow> ROWS =
            """
            modules/tick.api
            modules/tick.scheduler   tick.api*
            modules/plugin.api       tick.api*
            modules/plugin.host      plugin.api*
            modules/json             plugin.api* JACKSON
            modules/world            plugin.api* JOML*
            modules/assets           plugin.api* JOML* CAFFEINE
            modules/physics          world* assets*
            modules/render           world* assets*
            modules/scene            world* json*
            modules/engine           tick.scheduler* plugin.host* scene*
            modules/insight          engine*
            modules/launcher         engine* insight physics* render*
            modules/testkit          engine* physics* render* JUNIT*
            modules/architecture     ARCHUNIT*
            plugins/physics.physx    physics PHYSX
            plugins/physics.ode      physics ODE
            plugins/render.opengl    render LWJGL
            plugins/render.vulkan    render LWJGL
            plugins/render.software  render
            plugins/window.glfw      render LWJGL
            plugins/assets.gltf      assets json LWJGL
            plugins/gameplay         world physics render
            """.lines().map(ModuleTable::row).toList();

    private ModuleTable() {}

    /** The names of what is under {@code modules/}. */
    public static List<String> moduleNames() {
        return ROWS.stream()
                .filter(row -> !row.isPlugin())
                .map(ModuleTableRow::name)
                .toList();
    }

    /** The module that a package belongs to. */
    public static Optional<ModuleTableRow> ofPackage(String packageName) {
        return within(packageName, "dev.detent")
                ? ROWS.stream().filter(row -> row.owns(packageName)).findFirst()
                : Optional.empty();
    }

    /** The module with a JPMS name. */
    public static Optional<ModuleTableRow> ofModule(String moduleName) {
        return ROWS.stream().filter(row -> row.moduleName().equals(moduleName)).findFirst();
    }

    /** Whether a module may use a package. */
    public static boolean mayUsePackage(ModuleTableRow user, String packageName) {
        return isJdk(packageName) || mayUse(user, ofPackage(packageName), packageName);
    }

    /** Whether a module may require another. The tick modules go into any game, so they take only java.base. */
    public static boolean mayRequire(ModuleTableRow user, String moduleName) {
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

    private static boolean mayUse(ModuleTableRow user, Optional<ModuleTableRow> row, String libraryName) {
        return row.map(ModuleTableRow::name)
                .or(() -> ThirdPartyLibrary.of(libraryName).map(ThirdPartyLibrary::name))
                .filter(used -> used.equals(user.name())
                        || used.equals(ThirdPartyLibrary.JSPECIFY.name())
                        || reaches(user.uses(), used))
                .isPresent();
    }

    /** Whether a module or library is among some, or is passed on by one of them. */
    public static boolean reaches(List<String> names, String wanted) {
        return names.contains(wanted)
                || ROWS.stream().anyMatch(row -> names.contains(row.name()) && reaches(row.passesOn(), wanted));
    }

    private static ModuleTableRow row(String line) {
        List<String> words = List.of(line.split(" +", -1));
        List<String> uses = words.subList(1, words.size());
        return new ModuleTableRow(
                words.get(0),
                uses.stream().map(word -> word.replace("*", "")).toList(),
                uses.stream()
                        .filter(word -> word.endsWith("*"))
                        .map(word -> word.replace("*", ""))
                        .toList());
    }
}
