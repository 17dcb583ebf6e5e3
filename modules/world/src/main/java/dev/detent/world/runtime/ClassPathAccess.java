package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.world.actions.ActionInput;
import dev.detent.world.display.Display;
import dev.detent.world.input.InputBuffer;
import dev.detent.world.pose.PoseView;
import dev.detent.world.replay.BackendUser;
import dev.detent.world.source.ComponentSpecSource;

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
        world.addExports(WorldHost.class.getPackageName(), classPath);
        world.addExports(ActionInput.class.getPackageName(), classPath);
        world.addExports(Display.class.getPackageName(), classPath);
        world.addExports(InputBuffer.class.getPackageName(), classPath);
        world.addExports(BackendUser.class.getPackageName(), classPath);
        world.addExports(PoseView.class.getPackageName(), classPath);
        world.addExports(ComponentSpecSource.class.getPackageName(), classPath);
        world.addOpens(WorldHost.class.getPackageName(), classPath);
        world.addOpens(PoseView.class.getPackageName(), classPath);
    }

    private ClassPathAccess() {}
}
