package dev.detent.engine;

import dev.detent.world.World;

/** Lets an engine, physics or rendering on the class path use a world on the module path. */
final class MixedPaths {
    private static final String WORLD_ACCESS = "dev.detent.world.host.ClassPathAccess";

    private MixedPaths() {}

    static void bridge() {
        if (World.class.getModule().isNamed()) {
            try {
                Class.forName(WORLD_ACCESS, true, World.class.getClassLoader());
            } catch (ClassNotFoundException e) {
                throw new IllegalStateException("The engine and dev.detent.world are of different versions.", e);
            }
        }
    }
}
