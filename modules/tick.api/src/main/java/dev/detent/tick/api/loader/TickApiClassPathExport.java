package dev.detent.tick.api.loader;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.api.host.TickSource;
import dev.detent.tick.api.snapshot.GraphCopy;
import dev.detent.tick.api.state.Stateful;

/**
 * Exports the internal packages to the class path, as it is initialised. An IDE runs a modular plugin with this module
 * on the module path and much of the SDK on the class path, which no export in a descriptor can name.
 */
final class TickApiClassPathExport {
    static {
        Module api = TickApiClassPathExport.class.getModule();
        Module classPath = requireNonNull(api.getClassLoader()).getUnnamedModule();
        api.addExports(TickApiClassPathExport.class.getPackageName(), classPath);
        api.addExports(TickSource.class.getPackageName(), classPath);
        api.addExports(Stateful.class.getPackageName(), classPath);
        api.addExports(GraphCopy.class.getPackageName(), classPath);
    }

    private TickApiClassPathExport() {}
}
