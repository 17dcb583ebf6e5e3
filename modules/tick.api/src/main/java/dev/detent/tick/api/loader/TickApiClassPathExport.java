package dev.detent.tick.api.loader;

import static java.util.Objects.requireNonNull;

/**
 * Exports the internal packages to the class path, as it is initialised. An IDE runs a modular plugin with this module
 * on the module path and much of the SDK on the class path, which no export in a descriptor can name.
 */
final class TickApiClassPathExport {
    static {
        Module api = TickApiClassPathExport.class.getModule();
        Module classPath = requireNonNull(api.getClassLoader()).getUnnamedModule();
        api.getDescriptor().exports().forEach(exported -> api.addExports(exported.source(), classPath));
    }

    private TickApiClassPathExport() {}
}
