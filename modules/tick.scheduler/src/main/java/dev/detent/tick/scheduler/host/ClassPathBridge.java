package dev.detent.tick.scheduler.host;

/**
 * Lets the parts of the SDK that are on the class path use the internal packages of a part that is on the module path.
 * An IDE splits the SDK like that when it runs the tests of a modular plugin.
 *
 * <p>Only a module's own code may add exports to it, and nobody can call that code before it has done so. So each such
 * module has a class whose static initialiser adds the exports, and this initialises that class by name.
 */
public final class ClassPathBridge {
    private ClassPathBridge() {}

    /** Initialises the exporting class of the module that holds {@code member}, if that is a named module. */
    public static void open(Class<?> member, String exportingClass) {
        if (member.getModule().isNamed()) {
            try {
                Class.forName(exportingClass, true, member.getClassLoader());
            } catch (ClassNotFoundException e) {
                throw new IllegalStateException(
                        member.getModule().getName() + " and the rest of the SDK are of different versions.", e);
            }
        }
    }
}
