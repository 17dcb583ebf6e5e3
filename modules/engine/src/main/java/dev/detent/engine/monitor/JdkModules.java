package dev.detent.engine.monitor;

import java.util.Optional;

/** Tells which optional modules of the JDK a runtime was linked with. */
final class JdkModules {
    private JdkModules() {}

    static boolean has(String name) {
        Optional<Module> module = ModuleLayer.boot().findModule(name);
        return module.isPresent() && JdkModules.class.getModule().canRead(module.get());
    }
}
