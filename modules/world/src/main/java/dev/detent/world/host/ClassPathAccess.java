package dev.detent.world.host;

import static java.util.Objects.requireNonNull;

import dev.detent.world.pose.PoseView;
import dev.detent.world.source.ComponentSource;

/**
 * Exports the SDK's packages of this module to the class path, as it is initialised. An IDE runs a modular plugin
 * with the world on the module path and the engine on the class path, which no export in a descriptor can name. The
 * engine cannot call into this package before then, so it initialises this class by name.
 */
final class ClassPathAccess {
    static {
        Module world = ClassPathAccess.class.getModule();
        Module classPath = requireNonNull(world.getClassLoader()).getUnnamedModule();
        world.addExports(WorldHost.class.getPackageName(), classPath);
        world.addExports(PoseView.class.getPackageName(), classPath);
        world.addExports(ComponentSource.class.getPackageName(), classPath);
    }

    private ClassPathAccess() {}
}
