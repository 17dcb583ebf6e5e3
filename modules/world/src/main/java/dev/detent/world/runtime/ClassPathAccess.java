package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

/**
 * Exports this module's internal packages to the class path when the class is initialised. An IDE runs a modular plugin
 * with the world on the module path and the engine on the class path, and {@code module-info.java} cannot name the
 * class path in a qualified export. Until then the engine cannot call this package, so it initialises the class by
 * name.
 */
final class ClassPathAccess {
    static {
        Module world = ClassPathAccess.class.getModule();
        Module classPath = requireNonNull(world.getClassLoader()).getUnnamedModule();
        world.getDescriptor().exports().forEach(exported -> world.addExports(exported.source(), classPath));
        world.getDescriptor().opens().forEach(opened -> world.addOpens(opened.source(), classPath));
    }

    private ClassPathAccess() {}
}
