package dev.detent.architecture.layout;

import java.util.List;

/**
 * One module or plugin of the SDK, and what it may depend on.
 *
 * @param folder such as {@code modules/world} or {@code plugins/physics.physx}
 * @param uses the names of the modules and libraries that it may use
 * @param passesOn what the users of this module may use through it
 */
public record ModuleTableRow(String folder, List<String> uses, List<String> passesOn) {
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
        return ModuleTable.within(packageName, moduleName()) || moduleName().equals(packageName + ".api");
    }
}
